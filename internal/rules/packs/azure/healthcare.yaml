# Health Data Services.
version: 1
type_prefixes: azurerm_healthcare_
rules:
  - use: azure-more-json
    types: "azurerm_healthcare_medtech_service*"
