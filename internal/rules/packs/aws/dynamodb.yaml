# DynamoDB and DAX.
version: 1
provider: aws
type_prefixes: [aws_dynamodb_, aws_dax_]
rules:
  - id: aws-dax-no-encryption
    types: aws_dax_cluster
    paths: server_side_encryption
    relation: empty-block
    evidence: A cluster is not encrypted unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dax/2017-04-19/service-2.json
    example: {before: {server_side_encryption: []}, after: {server_side_encryption: [{enabled: false}]}}
    twin: {after: {server_side_encryption: [{enabled: true}]}}

  - id: aws-table-stream
    types: aws_dynamodb_table
    paths: [stream_arn, stream_label]
    when: {stream_enabled: true}
    relation: stable
    with: {unless: [stream_view_type, replica, name, region]}
    evidence: A table keeps its stream while the stream's own settings are not edited.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dynamodb/2012-08-10/service-2.json
    example: {output: stream_arn, before: {stream_enabled: true, read_capacity: 1}, after: {stream_enabled: true, read_capacity: 2}}
    twin: {after: {stream_enabled: true, read_capacity: 1, stream_view_type: KEYS_ONLY}}

  - id: aws-dynamodb-switched-off
    types: aws_dynamodb_table
    paths: [point_in_time_recovery, server_side_encryption]
    relation: empty-block
    evidence: A table has no continuous backups, and uses a key that AWS owns, unless these are switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dynamodb/2012-08-10/service-2.json
    example: {before: {point_in_time_recovery: []}, after: {point_in_time_recovery: [{enabled: false}]}}
    twin: {after: {point_in_time_recovery: [{enabled: true}]}}

  - id: aws-dynamodb-no-recovery-period
    types: aws_dynamodb_table
    paths: point_in_time_recovery.recovery_period_in_days
    when: {enabled: false}
    relation: unused
    evidence: No backups are kept while recovery is off.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dynamodb/2012-08-10/service-2.json
    example:
      before: {point_in_time_recovery: [{enabled: false, recovery_period_in_days: 0}]}
      after: {point_in_time_recovery: [{enabled: false, recovery_period_in_days: 7}]}
    twin: {before: {point_in_time_recovery: [{enabled: true, recovery_period_in_days: 0}]}, after: {point_in_time_recovery: [{enabled: true, recovery_period_in_days: 7}]}}

  - id: aws-dynamodb-on-demand-capacity
    types: aws_dynamodb_table
    paths: ["{read,write}_capacity"]
    when: {billing_mode: PAY_PER_REQUEST}
    relation: unused
    evidence: A table that is billed by request has no provisioned capacity.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dynamodb/2012-08-10/service-2.json
    example: {before: {billing_mode: PAY_PER_REQUEST, read_capacity: 0}, after: {billing_mode: PAY_PER_REQUEST, read_capacity: 5}}
    twin: {before: {billing_mode: PROVISIONED, read_capacity: 0}, after: {billing_mode: PROVISIONED, read_capacity: 5}}

  - id: aws-dynamodb-on-demand-index
    types: aws_dynamodb_table
    paths: ["global_secondary_index.{read,write}_capacity"]
    when: {/billing_mode: PAY_PER_REQUEST}
    relation: unused
    evidence: An index of a table that is billed by request has no provisioned capacity.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dynamodb/2012-08-10/service-2.json
    example:
      before: {billing_mode: PAY_PER_REQUEST, global_secondary_index: [{name: a, read_capacity: 0}]}
      after: {billing_mode: PAY_PER_REQUEST, global_secondary_index: [{name: a, read_capacity: 5}]}
    twin: {after: {billing_mode: PROVISIONED, global_secondary_index: [{name: a, read_capacity: 5}]}}

  - id: aws-dynamodb-table-recovery-period-in-days
    types: aws_dynamodb_table
    paths: point_in_time_recovery.recovery_period_in_days
    relation: default
    with: {value: 35}
    evidence: DynamoDB uses 35 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {point_in_time_recovery: [{recovery_period_in_days: 35}]}, after: {point_in_time_recovery: [{recovery_period_in_days: null}]}}
    twin: {before: {point_in_time_recovery: [{recovery_period_in_days: 7}]}}

  - use: aws-disabled-blocks
    types: aws_dynamodb_table
  - use: aws-disabled-settings
    types: aws_dynamodb_table
  - use: aws-named-entries
    types: aws_dynamodb_table
  - use: aws-more-lower-case-names
    types: [aws_dax_cluster, aws_dax_subnet_group]
  - use: aws-maintenance-window
    types: aws_dax_cluster
  - use: aws-identity
    types: aws_dynamodb_table
  - use: aws-option-group-name-case
    types: aws_dax_parameter_group
  - use: zero-in-old-state
    types: aws_dynamodb_table
