# The AzAPI provider, which sends a body to any service.
version: 1
provider: azapi
type_prefixes: azapi_
rules:
  - id: azure-azapi-body
    types: ["azapi_{resource,update_resource}"]
    paths: body
    relation: json
    evidence: The provider parses the body before it sends it.
    source: https://github.com/Azure/terraform-provider-azapi/blob/main/docs/guides/2.0-upgrade-guide.md
    example: {before: {body: '{"kind":"app","sku":{"name":"S1"}}'}, after: {body: '{"sku": {"name": "S1"}, "kind": "app"}'}}
    twin: {after: {body: '{"sku": {"name": "S2"}, "kind": "app"}'}}

  - id: azure-azapi-provider-defaults
    types: ["azapi_{resource,update_resource,data_plane_resource}"]
    paths: [ignore_missing_property, schema_validation_enabled]
    relation: default
    with: {value: true}
    evidence: Only the provider reads these switches, and unset is on.
    source: https://github.com/Azure/terraform-provider-azapi/blob/main/internal/services/azapi_resource.go
    example: {type: azapi_resource, before: {ignore_missing_property: null}, after: {ignore_missing_property: true}}
    twin: {after: {ignore_missing_property: false}}

  - id: azure-action-runs-again
    provider: [azurerm, azapi]
    types: azapi_resource_action
    paths: body
    relation: exact
    evidence: An update performs the action again.
    source: https://github.com/Azure/terraform-provider-azapi/blob/main/internal/services/azapi_resource_action_resource.go
    example:
      before: {body: '{"a":1}'}
      after: {body: '{ "a": 1 }'}

  - use: azure-native-xml-documents
    types: azapi_resource
