# Databricks.
version: 1
type_prefixes: azurerm_databricks_
rules:
  - use: azure-stable-host
    types: azurerm_databricks_workspace
