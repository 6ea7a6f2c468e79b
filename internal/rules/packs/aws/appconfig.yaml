# AppConfig.
version: 1
provider: aws
type_prefixes: aws_appconfig_
rules:
  - id: aws-appconfig-schema
    types: aws_appconfig_configuration_profile
    paths: validator.content
    when: {type: JSON_SCHEMA}
    relation: json
    evidence: AppConfig parses the schema, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/appconfig/2019-10-09/service-2.json
    example:
      before: {validator: [{type: JSON_SCHEMA, content: '{"a":1,"b":2}'}]}
      after: {validator: [{type: JSON_SCHEMA, content: '{"b": 2, "a": 1}'}]}
    twin: {after: {validator: [{type: JSON_SCHEMA, content: '{"b": 3, "a": 1}'}]}}

  - use: aws-more-identities
    types: [aws_appconfig_application, aws_appconfig_environment]
  - use: aws-stored-content
    types: aws_appconfig_hosted_configuration_version
