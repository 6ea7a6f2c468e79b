# Kinesis and Data Firehose.
version: 1
provider: aws
type_prefixes: aws_kinesis_
rules:
  - id: aws-firehose-time-zone
    types: aws_kinesis_firehose_delivery_stream
    paths: extended_s3_configuration.custom_time_zone
    relation: default
    with: {values: [UTC, ""]}
    evidence: Firehose names its objects by UTC unless told otherwise.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/firehose/2015-08-04/service-2.json
    example: {before: {extended_s3_configuration: [{custom_time_zone: ""}]}, after: {extended_s3_configuration: [{custom_time_zone: UTC}]}}
    twin: {after: {extended_s3_configuration: [{custom_time_zone: Asia/Tokyo}]}}

  - id: aws-firehose-no-logging
    types: aws_kinesis_firehose_delivery_stream
    paths: ["**.cloudwatch_logging_options.log_{group,stream}_name"]
    when: {enabled: false}
    relation: unused
    evidence: Logging is off, and Firehose then returns no names.
    source: https://github.com/hashicorp/terraform-provider-aws/pull/47474
    example:
      before: {extended_s3_configuration: [{cloudwatch_logging_options: [{enabled: false, log_group_name: ""}]}]}
      after: {extended_s3_configuration: [{cloudwatch_logging_options: [{enabled: false, log_group_name: a}]}]}
    twin: {after: {extended_s3_configuration: [{cloudwatch_logging_options: [{enabled: true, log_group_name: a}]}]}}

  - id: aws-firehose-switched-off
    types: aws_kinesis_firehose_delivery_stream
    paths: [server_side_encryption, "**.{cloudwatch_logging_options,processing_configuration,secrets_manager_configuration,dynamic_partitioning_configuration}"]
    relation: empty-block
    evidence: Each of these features of a stream is off unless it is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/firehose/2015-08-04/service-2.json
    example: {before: {server_side_encryption: []}, after: {server_side_encryption: [{enabled: false}]}}
    twin: {after: {server_side_encryption: [{enabled: true}]}}

  - id: aws-firehose-no-key-type
    types: aws_kinesis_firehose_delivery_stream
    paths: server_side_encryption.key_type
    when: {enabled: false}
    relation: unused
    evidence: No key is used while encryption is off.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/firehose/2015-08-04/service-2.json
    example:
      before: {server_side_encryption: [{enabled: false, key_type: ''}]}
      after: {server_side_encryption: [{enabled: false, key_type: AWS_OWNED_CMK}]}
    twin: {before: {server_side_encryption: [{enabled: true, key_type: ''}]}, after: {server_side_encryption: [{enabled: true, key_type: AWS_OWNED_CMK}]}}

  - id: aws-firehose-no-partition-retry
    types: aws_kinesis_firehose_delivery_stream
    paths: extended_s3_configuration.dynamic_partitioning_configuration.retry_duration
    when: {enabled: false}
    relation: unused
    evidence: Nothing is retried while dynamic partitioning is off.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/firehose/2015-08-04/service-2.json
    example:
      before: {extended_s3_configuration: [{dynamic_partitioning_configuration: [{enabled: false, retry_duration: 0}]}]}
      after: {extended_s3_configuration: [{dynamic_partitioning_configuration: [{enabled: false, retry_duration: 300}]}]}
    twin: {before: {extended_s3_configuration: [{dynamic_partitioning_configuration: [{enabled: true, retry_duration: 0}]}]}, after: {extended_s3_configuration: [{dynamic_partitioning_configuration: [{enabled: true, retry_duration: 300}]}]}}

  - id: aws-kinesis-firehose-delivery-stream-s3-backup-mode
    types: aws_kinesis_firehose_delivery_stream
    paths: extended_s3_configuration.s3_backup_mode
    relation: default
    with: {values: [Disabled, '']}
    evidence: Firehose uses Disabled when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {extended_s3_configuration: [{s3_backup_mode: Disabled}]}, after: {extended_s3_configuration: [{s3_backup_mode: null}]}}
    twin: {before: {extended_s3_configuration: [{s3_backup_mode: Enabled}]}}

  - id: aws-kinesis-firehose-delivery-stream-content-encoding
    types: aws_kinesis_firehose_delivery_stream
    paths: http_endpoint_configuration.request_configuration.content_encoding
    relation: default
    with: {values: [NONE, '']}
    evidence: Firehose uses NONE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {http_endpoint_configuration: [{request_configuration: [{content_encoding: NONE}]}]}
      after: {http_endpoint_configuration: [{request_configuration: [{content_encoding: null}]}]}
    twin: {before: {http_endpoint_configuration: [{request_configuration: [{content_encoding: GZIP}]}]}}

  - id: aws-firehose-processor-number-of-retries
    types: aws_kinesis_firehose_delivery_stream
    paths: ["*.processing_configuration.processors.parameters"]
    relation: inert-element
    with: {where: {parameter_name: NumberOfRetries, parameter_value: '3'}}
    evidence: Firehose gives a Lambda processor NumberOfRetries of 3 when it is left out.
    source: https://github.com/fdmsantos/terraform-aws-kinesis-firehose/issues/14
    example:
      before: {elasticsearch_configuration: [{processing_configuration: [{processors: [{parameters: []}]}]}]}
      after: {elasticsearch_configuration: [{processing_configuration: [{processors: [{parameters: [{parameter_name: NumberOfRetries, parameter_value: '3'}]}]}]}]}
    twin: {after: {elasticsearch_configuration: [{processing_configuration: [{processors: [{parameters: [{parameter_name: NumberOfRetries, parameter_value: '5'}]}]}]}]}}

  - id: aws-firehose-processor-buffer-interval-in-seconds
    types: aws_kinesis_firehose_delivery_stream
    paths: ["*.processing_configuration.processors.parameters"]
    relation: inert-element
    with: {where: {parameter_name: BufferIntervalInSeconds, parameter_value: '60'}}
    evidence: Firehose gives a Lambda processor BufferIntervalInSeconds of 60 when it is left out.
    source: https://github.com/fdmsantos/terraform-aws-kinesis-firehose/issues/14
    example:
      before: {elasticsearch_configuration: [{processing_configuration: [{processors: [{parameters: []}]}]}]}
      after: {elasticsearch_configuration: [{processing_configuration: [{processors: [{parameters: [{parameter_name: BufferIntervalInSeconds, parameter_value: '60'}]}]}]}]}
    twin: {after: {elasticsearch_configuration: [{processing_configuration: [{processors: [{parameters: [{parameter_name: BufferIntervalInSeconds, parameter_value: '90'}]}]}]}]}}

  - id: aws-firehose-processor-parameters
    types: aws_kinesis_firehose_delivery_stream
    paths: ["*.processing_configuration.processors.parameters"]
    relation: unordered
    with: {key: parameter_name}
    evidence: Parameters are looked up by name, and Firehose returns them in its own order.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/9827
    example:
      before: {elasticsearch_configuration: [{processing_configuration: [{processors: [{parameters: [{parameter_name: LambdaArn, parameter_value: a}, {parameter_name: BufferSizeInMBs, parameter_value: '2'}]}]}]}]}
      after: {elasticsearch_configuration: [{processing_configuration: [{processors: [{parameters: [{parameter_name: BufferSizeInMBs, parameter_value: '2'}, {parameter_name: LambdaArn, parameter_value: a}]}]}]}]}
    twin: {after: {elasticsearch_configuration: [{processing_configuration: [{processors: [{parameters: [{parameter_name: BufferSizeInMBs, parameter_value: '2'}, {parameter_name: LambdaArn, parameter_value: b}]}]}]}]}}

  - use: aws-identity
    types: aws_kinesis_stream
  - use: aws-arn
    types: aws_kinesis_firehose_delivery_stream
