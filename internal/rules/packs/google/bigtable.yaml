# Bigtable.
version: 1
provider: google
type_prefixes: google_bigtable_
rules:
  - id: google-bigtable-age
    types: google_bigtable_gc_policy
    paths: ["gc_rules.**.max_age"]
    relation: units
    with: {sizes: {s: 1, m: 60, h: 3600, d: 86400}}
    evidence: An age is a length of time, which the provider reads back in its own unit.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/bigtable/resource_bigtable_gc_policy.go
    example: {before: {gc_rules: '{"rules":{"max_age":"168h"}}'}, after: {gc_rules: '{"rules":{"max_age":"7d"}}'}}
    twin: {after: {gc_rules: '{"rules":{"max_age":"8d"}}'}}

  - use: google-more-json
    types: google_bigtable_gc_policy
