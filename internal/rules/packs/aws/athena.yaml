# Athena.
version: 1
provider: aws
type_prefixes: aws_athena_
rules:
  - id: aws-athena-workgroup-selected-engine-version
    types: aws_athena_workgroup
    paths: configuration.engine_version.selected_engine_version
    relation: default
    with: {values: [AUTO, '']}
    evidence: Athena uses AUTO when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/athena/2017-05-18/service-2.json
    example:
      before: {configuration: [{engine_version: [{selected_engine_version: AUTO}]}]}
      after: {configuration: [{engine_version: [{selected_engine_version: null}]}]}
    twin: {before: {configuration: [{engine_version: [{selected_engine_version: Athena engine version 3}]}]}}

  - use: aws-service-identity
    types: aws_athena_workgroup
