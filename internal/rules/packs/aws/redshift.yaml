# Redshift.
version: 1
provider: aws
type_prefixes: aws_redshift_
rules:
  - id: aws-redshift-authentication-profile
    types: aws_redshift_authentication_profile
    paths: authentication_profile_content
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/redshift/2012-12-01/service-2.json
    example: {before: {authentication_profile_content: '{"a":1,"b":2}'}, after: {authentication_profile_content: '{"b": 2, "a": 1}'}}
    twin: {after: {authentication_profile_content: '{"b": 3, "a": 1}'}}

  - use: aws-named-entries
    types: aws_redshift_parameter_group
  - use: aws-instants
    types: aws_redshift_scheduled_action
  - use: aws-more-lower-case-names
    types: [aws_redshift_subnet_group, aws_redshift_parameter_group]
  - use: aws-kms-alias
    types: aws_redshift_cluster
  - use: aws-maintenance-window
    types: aws_redshift_cluster
  - use: aws-token-audiences
    types: aws_redshift_idc_application
