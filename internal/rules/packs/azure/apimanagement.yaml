# API Management.
version: 1
provider: [azurerm, azapi, azure-native]
type_prefixes: [azurerm_api_management, "azure-native:apimanagement:"]
rules:
  - id: azure-host-name-case
    types: ["azurerm_api_management{,_custom_domain}"]
    paths: ["hostname_configuration.*.host_name", "{gateway,developer_portal,management,portal,scm}.host_name"]
    relation: case
    evidence: A host name ignores case, and API Management returns it in small letters.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/apimanagement/schema.go
    example: {before: {gateway: [{host_name: api.example.com}]}, after: {gateway: [{host_name: API.example.com}]}}
    twin: {after: {gateway: [{host_name: API.example.org}]}}

  - id: azure-api-is-imported-again
    provider: [azurerm, azapi]
    types: azurerm_api_management_api
    paths: import
    relation: exact
    evidence: Any edit to the definition imports the API again, which drops the operations that it does not hold.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/apimanagement/api_management_api_resource.go
    example:
      before: {import: [{content_value: '{"a":1}'}]}
      after: {import: [{content_value: '{ "a": 1 }'}]}

  - id: azure-api-management-secret
    types: [azurerm_api_management_identity_provider_aad, azurerm_api_management_identity_provider_*, azurerm_api_management_openid_connect_provider]
    paths: ["{client_secret,app_secret,api_secret_key}"]
    relation: not-read-back
    evidence: API Management leaves the secret out when it is read.
    remedy: Upgrade the provider, which now keeps the configured secret in the state.
    on_apply: repeats
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/7298
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/7758
    example: {before: {client_secret: ""}, sent: {client_secret: first}, after: {client_secret: first}}
    twin: {after: {client_secret: second}}

  - id: azure-api-fragment-format
    provider: azurerm
    types: azurerm_api_management_workspace_policy_fragment
    paths: xml_format
    relation: default
    with: {values: [xml, ""]}
    evidence: API Management never returns the default format, which is xml.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/apimanagement/api_management_workspace_policy_fragment_resource.go
    example: {before: {xml_format: null}, after: {xml_format: xml}}
    twin: {after: {xml_format: rawxml}}

  - use: azure-xml-documents
    types:
      - azurerm_api_management_policy
      - azurerm_api_management_api_policy
      - azurerm_api_management_api_operation_policy
      - azurerm_api_management_product_policy
      - azurerm_api_management_workspace_policy
      - azurerm_api_management_policy_fragment
      - azurerm_api_management_workspace_policy_fragment
      - azurerm_api_management
  - use: azure-native-xml-documents
    types: ["azure-native:apimanagement:*Policy", "azure-native:apimanagement:*PolicyFragment"]
  - use: azure-more-json
    types: azurerm_api_management_api_schema
  - use: azure-creation-source
    types: azurerm_api_management_api
  - use: azure-native-stable-service-address
    types: "azure-native:apimanagement:ApiManagementService"
