# Automation.
version: 1
type_prefixes: azurerm_automation_
rules:
  - use: azure-more-timestamps
    types: azurerm_automation_webhook
  - use: azure-choice-case
    types: [azurerm_automation_runbook, azurerm_automation_schedule]
