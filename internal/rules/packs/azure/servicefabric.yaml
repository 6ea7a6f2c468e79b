# Service Fabric.
version: 1
type_prefixes: azurerm_service_fabric_
rules:
  - use: azure-more-any-case
    types: azurerm_service_fabric_cluster
