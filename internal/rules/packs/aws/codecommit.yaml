# CodeCommit.
version: 1
type_prefixes: aws_codecommit_
rules:
  - use: aws-definition-json
    types: aws_codecommit_approval_rule_template
  - use: aws-selection-lists
    types: aws_codecommit_trigger
