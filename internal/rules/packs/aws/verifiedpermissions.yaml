# Verified Permissions.
version: 1
type_prefixes: aws_verifiedpermissions_
rules:
  - use: aws-token-audiences
    types: aws_verifiedpermissions_identity_source
