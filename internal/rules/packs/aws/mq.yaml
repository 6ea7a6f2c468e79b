# Amazon MQ.
version: 1
provider: aws
type_prefixes: aws_mq_
rules:
  - id: aws-broker-xml
    types: aws_mq_configuration
    paths: data
    relation: xml
    evidence: Amazon MQ parses this XML, and returns it with its own indentation.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/mq/configuration.go
    example: {before: {data: "<broker>\n  <plugins/>\n</broker>"}, after: {data: <broker><plugins/></broker>}}
    twin: {after: {data: <broker/>}}

  - use: aws-off-by-default
    types: aws_mq_broker
  - use: aws-any-case-words
    types: [aws_mq_broker, aws_mq_configuration]
