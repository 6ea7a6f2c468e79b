# Managed Streaming for Apache Kafka.
version: 1
provider: aws
type_prefixes: aws_msk
rules:
  - id: aws-msk-no-logs
    types: [aws_msk_cluster, aws_mskconnect_connector]
    paths: ["logging_info.broker_logs.{cloudwatch_logs,firehose,s3}", logging_info, logging_info.broker_logs, "log_delivery.worker_log_delivery.{cloudwatch_logs,firehose,s3}"]
    relation: empty-block
    evidence: No logs go to a destination unless it is switched on.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/kafka/2018-11-14/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/kafkaconnect/2021-09-14/service-2.json
    example:
      type: aws_msk_cluster
      before: {logging_info: [{broker_logs: [{cloudwatch_logs: []}]}]}
      after: {logging_info: [{broker_logs: [{cloudwatch_logs: [{enabled: false}]}]}]}
    twin: {after: {logging_info: [{broker_logs: [{cloudwatch_logs: [{enabled: true}]}]}]}}

  - id: aws-msk-no-exporters
    types: aws_msk_cluster
    paths: ["open_monitoring.prometheus.{jmx,node}_exporter", open_monitoring, open_monitoring.prometheus]
    relation: empty-block
    evidence: An exporter is off unless it is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/kafka/2018-11-14/service-2.json
    example:
      before: {open_monitoring: [{prometheus: [{jmx_exporter: []}]}]}
      after: {open_monitoring: [{prometheus: [{jmx_exporter: [{enabled_in_broker: false}]}]}]}
    twin: {after: {open_monitoring: [{prometheus: [{jmx_exporter: [{enabled_in_broker: true}]}]}]}}

  - id: aws-msk-no-throughput
    types: aws_msk_cluster
    paths: broker_node_group_info.storage_info.ebs_storage_info.provisioned_throughput
    relation: empty-block
    evidence: Throughput is not provisioned unless that is switched on.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/26031
    example:
      before: {broker_node_group_info: [{storage_info: [{ebs_storage_info: [{provisioned_throughput: []}]}]}]}
      after: {broker_node_group_info: [{storage_info: [{ebs_storage_info: [{provisioned_throughput: [{enabled: false}]}]}]}]}
    twin: {after: {broker_node_group_info: [{storage_info: [{ebs_storage_info: [{provisioned_throughput: [{enabled: true}]}]}]}]}}

  - id: aws-msk-unused-throughput
    types: aws_msk_cluster
    paths: broker_node_group_info.storage_info.ebs_storage_info.provisioned_throughput.volume_throughput
    when: {enabled: false}
    relation: unused
    evidence: The figure has no effect while provisioned throughput is off.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/26031
    example:
      before: {broker_node_group_info: [{storage_info: [{ebs_storage_info: [{provisioned_throughput: [{enabled: false, volume_throughput: 0}]}]}]}]}
      after: {broker_node_group_info: [{storage_info: [{ebs_storage_info: [{provisioned_throughput: [{enabled: false, volume_throughput: 250}]}]}]}]}
    twin: {before: {broker_node_group_info: [{storage_info: [{ebs_storage_info: [{provisioned_throughput: [{enabled: true, volume_throughput: 0}]}]}]}]}, after: {broker_node_group_info: [{storage_info: [{ebs_storage_info: [{provisioned_throughput: [{enabled: true, volume_throughput: 250}]}]}]}]}}

  - id: aws-msk-no-sasl
    types: aws_msk_cluster
    paths: [client_authentication.sasl, broker_node_group_info.connectivity_info.vpc_connectivity.client_authentication.sasl]
    relation: empty-block
    evidence: Neither SASL mechanism is on unless it is switched on.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/kafka/2018-11-14/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {client_authentication: [{sasl: []}]}, after: {client_authentication: [{sasl: [{iam: false}]}]}}
    twin: {after: {client_authentication: [{sasl: [{iam: true}]}]}}

  - use: aws-service-identity
    types: aws_msk_cluster
