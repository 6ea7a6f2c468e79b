# Cache for Redis.
version: 1
type_prefixes: [azurerm_redis_, "azure-native:cache:", "azure-native:redis:"]
rules:
  - use: azure-stable-host
    types: [azurerm_redis_cache, "azure-native:cache:Redis", "azure-native:redis:Redis"]
  - use: azure-choice-case
    types: azurerm_redis_cache
