# Resource Groups.
version: 1
type_prefixes: aws_resourcegroups_
rules:
  - use: aws-definition-json
    types: aws_resourcegroups_group
