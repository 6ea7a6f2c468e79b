# Database for MySQL.
version: 1
type_prefixes: [azurerm_mysql_, "azure-native:dbformysql:"]
rules:
  - use: azure-more-any-case
    types: azurerm_mysql_flexible_database
  - use: azure-stable-host
    types: azurerm_mysql_flexible_server
  - use: azure-native-stable-service-address
    types: "azure-native:dbformysql:Server"
