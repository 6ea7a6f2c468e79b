# Data Share.
version: 1
type_prefixes: azurerm_data_share
rules:
  - use: azure-more-timestamps
    types: azurerm_data_share
