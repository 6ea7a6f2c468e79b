# Event Hubs.
version: 1
type_prefixes: [azurerm_eventhub, "azure-native:eventhub:"]
rules:
  - use: azure-allow-lists
    types: azurerm_eventhub_namespace
  - use: azure-stable-host
    types: "azure-native:eventhub:Namespace"
  - use: azure-firewall-host
    types: azurerm_eventhub_namespace
