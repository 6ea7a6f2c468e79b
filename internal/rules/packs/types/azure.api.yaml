# Settings that only the AzAPI provider reads.
version: 1
provider: azapi
rules:
  - id: azure-azapi-provider-defaults
    types: ["azapi_{resource,update_resource,data_plane_resource}"]
    paths: [ignore_missing_property, schema_validation_enabled]
    relation: default
    with: {value: true}
    evidence: Only the provider reads these switches, and unset is on.
    source: https://github.com/Azure/terraform-provider-azapi/blob/main/internal/services/azapi_resource.go
    example: {type: azapi_resource, before: {ignore_missing_property: null}, after: {ignore_missing_property: true}}
    twin: {after: {ignore_missing_property: false}}
