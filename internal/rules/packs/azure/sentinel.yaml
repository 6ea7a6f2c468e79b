# Sentinel.
version: 1
type_prefixes: azurerm_sentinel_
rules:
  - use: azure-more-json
    types: [azurerm_sentinel_threat_intelligence_indicator, azurerm_sentinel_metadata]
  - use: azure-more-timestamps
    types: azurerm_sentinel_automation_rule
  - use: azure-duration
    types: [azurerm_sentinel_alert_rule_scheduled, azurerm_sentinel_alert_rule_nrt]
  - use: azure-json-documents
    types: azurerm_sentinel_automation_rule
