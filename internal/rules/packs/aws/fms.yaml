# Firewall Manager.
version: 1
provider: aws
type_prefixes: aws_fms_
rules:
  - id: aws-fms-resource-types
    types: aws_fms_resource_set
    paths: resource_set.resource_type_list
    relation: unordered
    evidence: The list names the types that the set may hold.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/fms/2018-01-01/service-2.json
    example: {before: {resource_set: [{resource_type_list: [a, b]}]}, after: {resource_set: [{resource_type_list: [b, a]}]}}
    twin: {after: {resource_set: [{resource_type_list: [b, c]}]}}

  - use: aws-definition-json
    types: aws_fms_policy
