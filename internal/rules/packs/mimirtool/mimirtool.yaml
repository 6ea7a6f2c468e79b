# Grafana Mimir.
version: 1
provider: mimirtool
type_prefixes: mimirtool_
rules:
  - id: mimir-rule-groups
    types: mimirtool_ruler_namespace
    paths: config_yaml
    relation: yaml
    evidence: The provider parses the rule groups, and both texts say the same.
    source: https://github.com/ovh/terraform-provider-mimirtool/blob/main/internal/provider/ruler_namespace_resource.go
    example: {before: {config_yaml: "expr: up > 2\n"}, after: {config_yaml: "expr: |-\n  up > 2\n"}}
    twin: {after: {config_yaml: "expr: |-\n  up < 2\n"}}
