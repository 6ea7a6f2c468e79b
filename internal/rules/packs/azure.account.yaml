# Values that only Azure sets, and that a provider with no shipped schema plans as unknown.
version: 1
provider: azapi
rules:
  - id: azapi-response
    paths: [output, sensitive_output, "identity.{principal_id,tenant_id}"]
    relation: status
    evidence: This is taken from Azure's response; the provider has no argument for it.
    source: https://github.com/Azure/terraform-provider-azapi/blob/main/docs/resources/resource.md
    example: {type: azapi_resource, output: output, before: {output: {state: Succeeded}}, after: {}}
    twin: {output: tags, before: {tags: {team: web}}}
