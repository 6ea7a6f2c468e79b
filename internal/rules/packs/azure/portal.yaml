# Dashboards of the portal.
version: 1
type_prefixes: [azurerm_dashboard, azurerm_portal_]
rules:
  - use: azure-json-documents
    types: [azurerm_portal_dashboard, azurerm_dashboard]
