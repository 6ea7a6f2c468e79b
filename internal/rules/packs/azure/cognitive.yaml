# AI services.
version: 1
type_prefixes: [azurerm_cognitive_, "azure-native:cognitiveservices:"]
rules:
  - use: azure-allow-lists
    types: [azurerm_cognitive_account, "azure-native:cognitiveservices:Account"]
  - use: azure-native-stable-service-address
    types: "azure-native:cognitiveservices:Account"
  - use: azure-network-acl-host
    types: azurerm_cognitive_account
