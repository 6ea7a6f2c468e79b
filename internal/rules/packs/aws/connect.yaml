# Connect.
version: 1
type_prefixes: aws_connect_
rules:
  - use: aws-definition-json
    types: [aws_connect_contact_flow, aws_connect_contact_flow_module]
