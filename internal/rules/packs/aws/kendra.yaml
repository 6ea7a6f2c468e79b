# Kendra.
version: 1
provider: aws
type_prefixes: aws_kendra_
rules:
  - id: aws-kendra-template
    types: aws_kendra_data_source
    paths: configuration.template_configuration.template
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/kendra/2019-02-03/service-2.json
    example:
      before: {configuration: [{template_configuration: [{template: '{"a":1,"b":2}'}]}]}
      after: {configuration: [{template_configuration: [{template: '{"b": 2, "a": 1}'}]}]}
    twin: {after: {configuration: [{template_configuration: [{template: '{"b": 3, "a": 1}'}]}]}}
