# Spring Apps.
version: 1
type_prefixes: azurerm_spring_cloud_
rules:
  - use: azure-more-json
    types: [azurerm_spring_cloud_app, "azurerm_spring_cloud_*_deployment"]
