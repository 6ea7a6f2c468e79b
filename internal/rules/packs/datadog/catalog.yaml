# Software Catalog.
version: 1
provider: datadog
type_prefixes: [datadog_service_definition, datadog_software_catalog]
rules:
  - id: datadog-service-definition
    types: [datadog_service_definition_yaml, datadog_software_catalog]
    paths: [service_definition, entity]
    relation: yaml
    evidence: The definition is parsed as YAML, and both texts say the same.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_definition_yaml.go
    example: {before: {service_definition: "team: web\ntier: high\n"}, after: {service_definition: "tier: high\nteam: 'web'\n"}}
    twin: {after: {service_definition: "tier: low\nteam: web\n"}}

  - id: datadog-service-definition-blanks
    types: datadog_service_definition_yaml
    paths: ["service_definition.{tags,contacts,links,repos,docs,extensions,integrations,ci-pipeline-fingerprints}"]
    relation: empty
    with: {of: collection}
    evidence: Datadog returns an empty collection for one that the definition leaves out.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_definition_yaml.go
    example: {before: {service_definition: "team: web\nci-pipeline-fingerprints: []\n"}, after: {service_definition: "team: web\n"}}
    twin: {before: {service_definition: "team: web\nci-pipeline-fingerprints: [a]\n"}}

  - id: datadog-service-definition-sets
    types: datadog_service_definition_yaml
    paths: ["service_definition.{tags,contacts,links,repos,docs,ci-pipeline-fingerprints}"]
    relation: unordered
    evidence: The provider sorts this list, so its order never reaches Datadog.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_definition_yaml.go
    example: {before: {service_definition: "tags: [a, b]\n"}, after: {service_definition: "tags: [b, a]\n"}}
    twin: {after: {service_definition: "tags: [b, c]\n"}}

  - use: datadog-tag-case
    types: datadog_service_definition_yaml
