# Database Migration Service.
version: 1
provider: aws
type_prefixes: aws_dms_
rules:
  - id: aws-dms-endpoint-message-max-bytes
    types: aws_dms_endpoint
    paths: kafka_settings.message_max_bytes
    relation: default
    with: {value: 1000000}
    evidence: DMS uses 1000000 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
    example: {before: {kafka_settings: [{message_max_bytes: 1000000}]}, after: {kafka_settings: [{message_max_bytes: null}]}}
    twin: {before: {kafka_settings: [{message_max_bytes: 500000}]}}

  - id: aws-dms-identifier-case
    types: ["aws_dms_{endpoint,s3_endpoint,replication_task}"]
    paths: [endpoint_id, endpoint_type, replication_task_id]
    relation: case
    evidence: DMS accepts this in any case and stores it in one.
    source:
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
      - https://github.com/hashicorp/terraform-provider-aws/issues/2016
    example: {type: aws_dms_endpoint, before: {endpoint_id: orders}, after: {endpoint_id: Orders}}
    twin: {after: {endpoint_id: Users}}

  - id: aws-dms-supplemental-settings
    types: aws_dms_replication_config
    paths: supplemental_settings
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
    example: {before: {supplemental_settings: '{"a":1,"b":2}'}, after: {supplemental_settings: '{"b": 2, "a": 1}'}}
    twin: {after: {supplemental_settings: '{"b": 3, "a": 1}'}}

  - id: aws-dms-log-names
    types: ["aws_dms_replication_{task,config}"]
    paths: ["replication_{task_,}settings.Logging.CloudWatchLog{Group,Stream}"]
    relation: server-owned
    evidence: DMS names a task's log group and stream itself, and they cannot be set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/dms/task_settings_json.go
    example:
      before: {replication_task_settings: '{"Logging":{"EnableLogging":true,"CloudWatchLogGroup":"dms-tasks-a"}}'}
      after: {replication_task_settings: '{"Logging":{"EnableLogging":true}}'}
    twin: {after: {replication_task_settings: '{"Logging":{"EnableLogging":false}}'}}

  - id: aws-dms-s3-endpoint-cdc-max-batch-interval
    types: aws_dms_s3_endpoint
    paths: cdc_max_batch_interval
    relation: default
    with: {value: 60}
    evidence: DMS uses 60 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
    example: {before: {cdc_max_batch_interval: 60}, after: {cdc_max_batch_interval: null}}
    twin: {before: {cdc_max_batch_interval: 61}}

  - id: aws-dms-s3-endpoint-data-page-size
    types: aws_dms_s3_endpoint
    paths: [data_page_size, dict_page_size_limit]
    relation: default
    with: {value: 1048576}
    evidence: DMS uses 1048576 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
    example: {before: {data_page_size: 1048576}, after: {data_page_size: null}}
    twin: {before: {data_page_size: 524288}}

  - id: aws-dms-s3-endpoint-max-file-size
    types: aws_dms_s3_endpoint
    paths: max_file_size
    relation: default
    with: {value: 1048576}
    evidence: DMS uses 1048576 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
    example: {before: {max_file_size: 1048576}, after: {max_file_size: null}}
    twin: {before: {max_file_size: 524288}}

  - id: aws-dms-s3-endpoint-row-group-length
    types: aws_dms_s3_endpoint
    paths: row_group_length
    relation: default
    with: {value: 10000}
    evidence: DMS uses 10000 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
    example: {before: {row_group_length: 10000}, after: {row_group_length: null}}
    twin: {before: {row_group_length: 5000}}

  - id: aws-dms-s3-endpoint-date-partition-delimiter
    types: aws_dms_s3_endpoint
    paths: date_partition_delimiter
    relation: default
    with: {values: [SLASH, '']}
    evidence: DMS uses SLASH when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
    example: {before: {date_partition_delimiter: SLASH}, after: {date_partition_delimiter: null}}
    twin: {before: {date_partition_delimiter: DASH}}

  - id: aws-dms-s3-endpoint-date-partition-sequence
    types: aws_dms_s3_endpoint
    paths: date_partition_sequence
    relation: default
    with: {values: [YYYYMMDD, '']}
    evidence: DMS uses YYYYMMDD when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
    example: {before: {date_partition_sequence: YYYYMMDD}, after: {date_partition_sequence: null}}
    twin: {before: {date_partition_sequence: YYYYMM}}

  - use: aws-settings-json
    types: [aws_dms_replication_task, aws_dms_replication_config]
  - use: aws-definition-json
    types: aws_dms_s3_endpoint
  - use: aws-keyed-entries
    types: [aws_dms_replication_task, aws_dms_replication_config]
  - use: aws-lower-case-names
    types: [aws_dms_replication_instance, aws_dms_replication_subnet_group]
  - use: aws-kms-alias
    types: aws_dms_replication_instance
  - use: aws-maintenance-window
    types: "aws_dms_replication_*"
  - use: aws-apply-in-window
    types: aws_dms_replication_instance
