# IAM Identity Center.
version: 1
provider: aws
type_prefixes: aws_ssoadmin_
rules:
  - id: aws-session-length
    types: aws_ssoadmin_permission_set
    paths: session_duration
    relation: duration
    evidence: Both are the same length of time.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sso-admin/2020-07-20/service-2.json
    example: {before: {session_duration: PT1H}, after: {session_duration: PT60M}}
    twin: {after: {session_duration: PT1M}}

  - use: aws-service-identity
    types: aws_ssoadmin_permission_set
  - use: aws-token-audiences
    types: aws_ssoadmin_application_access_scope
