# Container Instances and Container Registry.
version: 1
type_prefixes: [azurerm_container_, "azure-native:containerregistry:"]
rules:
  - use: azure-allow-lists
    types: [azurerm_container_registry, "azure-native:containerregistry:Registry"]
  - use: azure-named-members
    types: azurerm_container_registry
  - use: azure-stable-host
    types: [azurerm_container_registry, "azure-native:containerregistry:Registry"]
  - use: azure-choice-case
    types: azurerm_container_group
  - use: azure-firewall-host
    types: azurerm_container_registry
