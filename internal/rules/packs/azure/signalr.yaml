# SignalR.
version: 1
type_prefixes: [azurerm_signalr_, "azure-native:signalrservice:"]
rules:
  - use: azure-stable-host
    types: azurerm_signalr_service
  - use: azure-native-stable-service-address
    types: "azure-native:signalrservice:SignalR"
  - use: azure-order-matters
    types: azurerm_signalr_service
