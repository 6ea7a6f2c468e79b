# Logic Apps.
version: 1
provider: azurerm
type_prefixes: azurerm_logic_app_
rules:
  - id: azure-logic-http-body
    types: azurerm_logic_app_action_http
    paths: body
    relation: json
    evidence: A body that is JSON is stored as part of the workflow definition, not as text.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/logic/logic_app_action_http_resource.go
    example: {before: {body: "{\"a\":1,\"b\":2}"}, after: {body: "{\"b\": 2, \"a\": 1}"}}
    twin: {after: {body: "{\"b\": 2, \"a\": 3}"}}

  - use: azure-more-json
    types: [azurerm_logic_app_integration_account_session, azurerm_logic_app_integration_account_agreement]
  - use: azure-json-settings
    types: [azurerm_logic_app_action_custom, azurerm_logic_app_trigger_custom]
  - use: azure-json-documents
    types: azurerm_logic_app_trigger_http_request
  - use: azure-app-no-cors
    types: azurerm_logic_app_standard
  - use: azure-app-no-restriction-headers
    types: azurerm_logic_app_standard
