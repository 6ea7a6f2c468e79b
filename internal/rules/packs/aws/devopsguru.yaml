# DevOps Guru.
version: 1
provider: aws
type_prefixes: aws_devopsguru_
rules:
  - id: aws-devops-guru-members
    types: aws_devopsguru_resource_collection
    paths: [cloudformation.stack_names, tags.tag_values]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/devops-guru/2020-12-01/service-2.json
    example: {before: {cloudformation: [{stack_names: [a, b]}]}, after: {cloudformation: [{stack_names: [b, a]}]}}
    twin: {after: {cloudformation: [{stack_names: [b, c]}]}}
