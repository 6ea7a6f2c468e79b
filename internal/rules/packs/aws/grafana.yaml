# Managed Grafana.
version: 1
provider: aws
type_prefixes: aws_grafana_
rules:
  - id: aws-grafana-saml-values
    types: aws_grafana_workspace_saml_configuration
    paths: ["{admin,editor}_role_values", allowed_organizations]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/grafana/2020-08-18/service-2.json
    example: {before: {admin_role_values: [a, b]}, after: {admin_role_values: [b, a]}}
    twin: {after: {admin_role_values: [b, c]}}

  - use: aws-definition-json
    types: aws_grafana_workspace
  - use: aws-selection-lists
    types: aws_grafana_workspace
