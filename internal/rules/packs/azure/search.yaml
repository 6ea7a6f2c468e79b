# AI Search.
version: 1
type_prefixes: azurerm_search_
rules:
  - use: azure-allow-lists
    types: azurerm_search_service
  - use: azure-choice-case
    types: azurerm_search_service
