# Virtual Desktop.
version: 1
type_prefixes: azurerm_virtual_desktop_
rules:
  - use: azure-more-json
    types: azurerm_virtual_desktop_host_pool
