# Lake Formation.
version: 1
provider: aws
type_prefixes: aws_lakeformation_
rules:
  - id: aws-lakeformation-session-tags
    types: aws_lakeformation_data_lake_settings
    paths: authorized_session_tag_value_list
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lakeformation/2017-03-31/service-2.json
    example: {before: {authorized_session_tag_value_list: [a, b]}, after: {authorized_session_tag_value_list: [b, a]}}
    twin: {after: {authorized_session_tag_value_list: [b, c]}}
