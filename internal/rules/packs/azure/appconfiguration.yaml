# App Configuration.
version: 1
type_prefixes: [azurerm_app_configuration, "azure-native:appconfiguration:"]
rules:
  - use: azure-stable-host
    types: [azurerm_app_configuration, "azure-native:appconfiguration:ConfigurationStore"]
