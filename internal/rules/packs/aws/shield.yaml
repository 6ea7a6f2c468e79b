# Shield.
version: 1
type_prefixes: aws_shield_
rules:
  - use: aws-selection-lists
    types: aws_shield_protection_group
