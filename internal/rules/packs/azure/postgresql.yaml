# Database for PostgreSQL.
version: 1
type_prefixes: [azurerm_postgresql_, "azure-native:dbforpostgresql:"]
rules:
  - use: azure-more-any-case
    types: azurerm_postgresql_flexible_server_database
  - use: azure-stable-host
    types: azurerm_postgresql_flexible_server
  - use: azure-native-stable-service-address
    types: "azure-native:dbforpostgresql:Server"
