# Data Explorer.
version: 1
type_prefixes: azurerm_kusto_
rules:
  - use: azure-allow-lists
    types: azurerm_kusto_cluster
  - use: azure-duration
    types: azurerm_kusto_database
