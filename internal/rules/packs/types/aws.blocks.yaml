# Blocks of single AWS types that are as good as none when blank or switched off, and what has no effect in them.
version: 1
provider: aws
rules:
  - id: aws-pca-no-revocation
    types: aws_acmpca_certificate_authority
    paths: ["revocation_configuration.{crl,ocsp}_configuration", revocation_configuration]
    relation: empty-block
    evidence: A certificate authority publishes no revocations unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/acm-pca/2017-08-22/service-2.json
    example:
      before: {revocation_configuration: [{crl_configuration: []}]}
      after: {revocation_configuration: [{crl_configuration: [{enabled: false}]}]}
    twin: {after: {revocation_configuration: [{crl_configuration: [{enabled: true}]}]}}

  - id: aws-appstream-no-settings
    types: aws_appstream_stack
    paths: application_settings
    relation: empty-block
    evidence: Settings do not persist unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/appstream/2016-12-01/service-2.json
    example: {before: {application_settings: []}, after: {application_settings: [{enabled: false}]}}
    twin: {after: {application_settings: [{enabled: true}]}}

  - id: aws-cloudfront-no-grpc
    types: aws_cloudfront_distribution
    paths: ["{default,ordered}_cache_behavior.grpc_config"]
    relation: empty-block
    evidence: A cache behavior takes no gRPC requests unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
    example: {before: {default_cache_behavior: [{grpc_config: []}]}, after: {default_cache_behavior: [{grpc_config: [{enabled: false}]}]}}
    twin: {after: {default_cache_behavior: [{grpc_config: [{enabled: true}]}]}}

  - id: aws-cloudfront-no-headers
    types: aws_cloudfront_response_headers_policy
    paths: ["{custom,remove}_headers_config"]
    relation: empty-block
    evidence: A list with no headers changes no response.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/26653
    example: {before: {custom_headers_config: []}, after: {custom_headers_config: [{items: []}]}}
    twin: {after: {custom_headers_config: [{items: [{header: X-A}]}]}}

  - id: aws-cloudfront-no-key-items
    types: ["aws_cloudfront_{cache,origin_request}_policy"]
    paths: ["**.{cookies,headers,query_strings}"]
    relation: empty-block
    evidence: CloudFront returns no block for a list with no items.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
    example:
      type: aws_cloudfront_cache_policy
      before: {parameters_in_cache_key_and_forwarded_to_origin: [{cookies_config: [{cookies: []}]}]}
      after: {parameters_in_cache_key_and_forwarded_to_origin: [{cookies_config: [{cookies: [{items: []}]}]}]}
    twin: {after: {parameters_in_cache_key_and_forwarded_to_origin: [{cookies_config: [{cookies: [{items: [a]}]}]}]}}

  - id: aws-codedeploy-switched-off
    types: aws_codedeploy_deployment_group
    paths: ["{alarm,auto_rollback}_configuration"]
    relation: empty-block
    evidence: Alarms and rollback are off unless they are switched on.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codedeploy/2014-10-06/service-2.json
      - https://github.com/cloudposse/terraform-aws-code-deploy/issues/21
    example: {before: {alarm_configuration: []}, after: {alarm_configuration: [{enabled: false}]}}
    twin: {after: {alarm_configuration: [{enabled: true}]}}

  - id: aws-codedeploy-no-rollback-events
    types: aws_codedeploy_deployment_group
    paths: auto_rollback_configuration.events
    when: {enabled: false}
    relation: unused
    evidence: No event rolls a deployment back while rollback is off.
    source: https://github.com/cloudposse/terraform-aws-code-deploy/issues/21
    example:
      before: {auto_rollback_configuration: [{enabled: false, events: []}]}
      after: {auto_rollback_configuration: [{enabled: false, events: [DEPLOYMENT_FAILURE]}]}
    twin: {before: {auto_rollback_configuration: [{enabled: true, events: []}]}, after: {auto_rollback_configuration: [{enabled: true, events: [DEPLOYMENT_FAILURE]}]}}

  - id: aws-codedeploy-default-style
    types: aws_codedeploy_deployment_group
    paths: deployment_style
    relation: empty-block
    evidence: A group with no style deploys in place, without traffic control.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {deployment_style: []}, after: {deployment_style: [{deployment_type: IN_PLACE}]}}
    twin: {after: {deployment_style: [{deployment_type: BLUE_GREEN}]}}

  - id: aws-codebuild-no-submodules
    types: aws_codebuild_project
    paths: ["{source,secondary_sources}.git_submodules_config"]
    relation: empty-block
    evidence: Submodules are not fetched unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
    example: {before: {source: [{git_submodules_config: []}]}, after: {source: [{git_submodules_config: [{fetch_submodules: false}]}]}}
    twin: {after: {source: [{git_submodules_config: [{fetch_submodules: true}]}]}}

  - id: aws-codebuild-blank-blocks
    types: aws_codebuild_project
    paths: [cache, "{source,secondary_sources}.build_status_config"]
    relation: empty-block
    evidence: A block that sets nothing but defaults leaves the project as it is.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {cache: []}, after: {cache: [{type: NO_CACHE}]}}
    twin: {after: {cache: [{type: LOCAL}]}}

  - id: aws-cognito-blank-blocks
    types: aws_cognito_user_pool
    paths: [user_attribute_update_settings, lambda_config, email_configuration]
    relation: empty-block
    evidence: Cognito returns nothing for a block that sets nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/34904
      - https://github.com/lgallard/terraform-aws-cognito-user-pool/issues/382
    example:
      before: {user_attribute_update_settings: []}
      after: {user_attribute_update_settings: [{attributes_require_verification_before_update: []}]}
    twin: {after: {user_attribute_update_settings: [{attributes_require_verification_before_update: [email]}]}}

  - id: aws-cognito-no-totp
    types: aws_cognito_user_pool
    paths: software_token_mfa_configuration
    relation: empty-block
    evidence: Authenticator apps are off unless they are switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cognito-idp/2016-04-18/service-2.json
    example: {before: {software_token_mfa_configuration: []}, after: {software_token_mfa_configuration: [{enabled: false}]}}
    twin: {after: {software_token_mfa_configuration: [{enabled: true}]}}

  - id: aws-cognito-no-constraints
    types: aws_cognito_user_pool
    paths: ["schema.{string,number}_attribute_constraints"]
    relation: empty-block
    evidence: Constraints that name no limit are as good as none.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {schema: [{string_attribute_constraints: []}]}
      after: {schema: [{string_attribute_constraints: [{min_length: '', max_length: ''}]}]}
    twin: {after: {schema: [{string_attribute_constraints: [{min_length: '1', max_length: '5'}]}]}}

  - id: aws-cognito-no-minimum-length
    types: aws_cognito_user_pool
    paths: schema.string_attribute_constraints.min_length
    relation: default
    with: {values: ['0', '']}
    evidence: A minimum length of 0 is no minimum.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {schema: [{string_attribute_constraints: [{min_length: '0'}]}]}
      after: {schema: [{string_attribute_constraints: [{min_length: null}]}]}
    twin: {after: {schema: [{string_attribute_constraints: [{min_length: '1'}]}]}}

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

  - id: aws-dax-no-encryption
    types: aws_dax_cluster
    paths: server_side_encryption
    relation: empty-block
    evidence: A cluster is not encrypted unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dax/2017-04-19/service-2.json
    example: {before: {server_side_encryption: []}, after: {server_side_encryption: [{enabled: false}]}}
    twin: {after: {server_side_encryption: [{enabled: true}]}}

  - id: aws-client-vpn-switched-off
    types: aws_ec2_client_vpn_endpoint
    paths: ["client_{connect,login_banner}_options"]
    relation: empty-block
    evidence: The connect handler and the banner are off unless they are switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {client_connect_options: []}, after: {client_connect_options: [{enabled: false}]}}
    twin: {after: {client_connect_options: [{enabled: true}]}}

  - id: aws-ec2-no-enclave
    types: [aws_instance, aws_spot_instance_request, aws_launch_template]
    paths: enclave_options
    when: {/launch_template: [null, []]}
    relation: empty-block
    evidence: An instance has no enclave unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {type: aws_instance, before: {enclave_options: []}, after: {enclave_options: [{enabled: false}]}}
    twin: {after: {enclave_options: [{enabled: true}]}}

  - id: aws-launch-template-blank-blocks
    types: aws_launch_template
    paths: [placement, credit_specification, hibernation_options, cpu_options]
    relation: empty-block
    evidence: A block that sets nothing leaves instances as they would be without it.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {placement: []}, after: {placement: [{tenancy: ''}]}}
    twin: {after: {placement: [{tenancy: dedicated}]}}

  - id: aws-ecs-switched-off
    types: aws_ecs_service
    paths: [deployment_circuit_breaker, alarms, deployment_controller]
    relation: empty-block
    evidence: A service has no circuit breaker and no alarms, and is deployed by ECS, unless it says otherwise.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {deployment_circuit_breaker: []}, after: {deployment_circuit_breaker: [{enable: false, rollback: false}]}}
    twin: {after: {deployment_circuit_breaker: [{enable: true, rollback: false}]}}

  - id: aws-ecs-cluster-blank-blocks
    types: aws_ecs_cluster
    paths: [configuration.execute_command_configuration, configuration, configuration.managed_storage_configuration, configuration.execute_command_configuration.log_configuration]
    relation: empty-block
    evidence: A block that sets nothing but defaults leaves the cluster as it is.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {configuration: [{execute_command_configuration: []}]}
      after: {configuration: [{execute_command_configuration: [{logging: DEFAULT}]}]}
    twin: {after: {configuration: [{execute_command_configuration: [{logging: NONE}]}]}}

  - id: aws-ecs-blank-efs-authorization
    types: aws_ecs_task_definition
    paths: volume.efs_volume_configuration.authorization_config
    relation: empty-block
    evidence: With no access point and no IAM, a volume is mounted as it is without the block.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {volume: [{efs_volume_configuration: [{authorization_config: []}]}]}
      after: {volume: [{efs_volume_configuration: [{authorization_config: [{iam: DISABLED}]}]}]}
    twin: {after: {volume: [{efs_volume_configuration: [{authorization_config: [{iam: ENABLED}]}]}]}}

  - id: aws-eks-switched-off
    types: aws_eks_cluster
    paths: ["{compute,zonal_shift}_config", storage_config, storage_config.block_storage, kubernetes_network_config.elastic_load_balancing]
    relation: empty-block
    evidence: Auto Mode and zonal shift are off unless they are switched on.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/eks/2017-11-01/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/pull/44334
    example: {before: {compute_config: []}, after: {compute_config: [{enabled: false}]}}
    twin: {after: {compute_config: [{enabled: true}]}}

  - id: aws-eks-no-node-repair
    types: aws_eks_node_group
    paths: node_repair_config
    relation: empty-block
    evidence: Nodes are not repaired unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/eks/2017-11-01/service-2.json
    example: {before: {node_repair_config: []}, after: {node_repair_config: [{enabled: false}]}}
    twin: {after: {node_repair_config: [{enabled: true}]}}

  - id: aws-event-bus-blank-blocks
    types: aws_cloudwatch_event_bus
    paths: [log_config, dead_letter_config]
    relation: empty-block
    evidence: A bus has no log and no dead-letter queue unless it names them.
    source:
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
      - https://github.com/boto/botocore/blob/develop/botocore/data/events/2015-10-07/service-2.json
    example: {before: {log_config: []}, after: {log_config: [{level: 'OFF', include_detail: NONE}]}}
    twin: {after: {log_config: [{level: INFO}]}}

  - id: aws-event-target-no-dead-letters
    types: aws_cloudwatch_event_target
    paths: dead_letter_config
    relation: empty-block
    evidence: A block that names no queue keeps no failed events.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/events/2015-10-07/service-2.json
    example: {before: {dead_letter_config: []}, after: {dead_letter_config: [{arn: null}]}}
    twin: {after: {dead_letter_config: [{arn: 'arn:aws:sqs:eu-west-1:111122223333:q'}]}}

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

  - id: aws-flow-log-default-options
    types: aws_flow_log
    paths: destination_options
    relation: empty-block
    evidence: A flow log is plain text, partitioned by day, unless it says otherwise.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {destination_options: []}, after: {destination_options: [{file_format: plain-text, per_hour_partition: false}]}}
    twin: {after: {destination_options: [{file_format: parquet}]}}

  - id: aws-glue-crawler-default-blocks
    types: aws_glue_crawler
    paths: ["{recrawl,schema_change}_policy", lake_formation_configuration]
    relation: empty-block
    evidence: Glue fills these blocks in with their defaults.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {recrawl_policy: []}, after: {recrawl_policy: [{recrawl_behavior: CRAWL_EVERYTHING}]}}
    twin: {after: {recrawl_policy: [{recrawl_behavior: CRAWL_NEW_FOLDERS_ONLY}]}}

  - id: aws-glue-blank-storage-blocks
    types: ["aws_glue_{catalog_table,partition}"]
    paths: storage_descriptor.skewed_info
    relation: empty-block
    evidence: A block that names no column describes nothing.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
    example:
      type: aws_glue_catalog_table
      before: {storage_descriptor: [{skewed_info: []}]}
      after: {storage_descriptor: [{skewed_info: [{skewed_column_names: []}]}]}
    twin: {after: {storage_descriptor: [{skewed_info: [{skewed_column_names: [a]}]}]}}

  - id: aws-lambda-no-routing
    types: aws_lambda_alias
    paths: routing_config
    relation: empty-block
    evidence: With no extra weights an alias sends all traffic to its own version.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {before: {routing_config: []}, after: {routing_config: [{additional_version_weights: {}}]}}
    twin: {after: {routing_config: [{additional_version_weights: {'2': 0.5}}]}}

  - id: aws-lambda-source-blank-blocks
    types: [aws_lambda_event_source_mapping, aws_lambda_function_event_invoke_config]
    paths: [scaling_config, destination_config, filter_criteria, metrics_config]
    relation: empty-block
    evidence: A block with no limit, destination, filter or metric is as good as none.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {type: aws_lambda_event_source_mapping, before: {scaling_config: []}, after: {scaling_config: [{maximum_concurrency: null}]}}
    twin: {after: {scaling_config: [{maximum_concurrency: 5}]}}

  - id: aws-lambda-default-blocks
    types: aws_lambda_function
    paths: [ephemeral_storage, tracing_config, image_config]
    relation: empty-block
    evidence: A block that sets nothing but defaults leaves the function as it is.
    source:
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
      - https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {before: {ephemeral_storage: []}, after: {ephemeral_storage: [{size: 512}]}}
    twin: {after: {ephemeral_storage: [{size: 1024}]}}

  - id: aws-lb-no-logs
    types: ["aws_{lb,alb}"]
    paths: ["{access,connection,health_check}_logs"]
    relation: empty-block
    evidence: A load balancer writes no logs unless they are switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example: {type: aws_lb, before: {access_logs: []}, after: {access_logs: [{enabled: false}]}}
    twin: {after: {access_logs: [{enabled: true}]}}

  - id: aws-lb-no-log-bucket
    types: ["aws_{lb,alb}"]
    paths: ["{access,connection,health_check}_logs.{bucket,prefix}"]
    when: {enabled: false}
    relation: unused
    evidence: Nothing is written to the bucket while these logs are off.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example: {type: aws_lb, before: {access_logs: [{enabled: false, bucket: ''}]}, after: {access_logs: [{enabled: false, bucket: logs}]}}
    twin: {before: {access_logs: [{enabled: true, bucket: ''}]}, after: {access_logs: [{enabled: true, bucket: logs}]}}

  - id: aws-lb-no-mutual-tls
    types: ["aws_{lb,alb}_listener"]
    paths: mutual_authentication
    relation: empty-block
    evidence: A listener asks for no client certificate unless that is switched on.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_lb_listener, before: {mutual_authentication: []}, after: {mutual_authentication: [{mode: 'off'}]}}
    twin: {after: {mutual_authentication: [{mode: passthrough}]}}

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

  - id: aws-opensearch-switched-off
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: [cognito_options, cluster_config.cold_storage_options, advanced_security_options.jwt_options]
    relation: empty-block
    evidence: Each of these features of a domain is off unless it is switched on.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/opensearch/2021-01-01/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/issues/18873
    example: {type: aws_opensearch_domain, before: {cognito_options: []}, after: {cognito_options: [{enabled: false}]}}
    twin: {after: {cognito_options: [{enabled: true}]}}

  - id: aws-opensearch-no-cognito
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: ["cognito_options.{user_pool_id,identity_pool_id,role_arn}"]
    when: {enabled: false}
    relation: unused
    evidence: The pools and the role are not used while Cognito sign-in is off.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/18873
    example:
      type: aws_opensearch_domain
      before: {cognito_options: [{enabled: false, user_pool_id: ''}]}
      after: {cognito_options: [{enabled: false, user_pool_id: eu-west-1_a}]}
    twin: {before: {cognito_options: [{enabled: true, user_pool_id: ''}]}, after: {cognito_options: [{enabled: true, user_pool_id: eu-west-1_a}]}}

  - id: aws-opensearch-no-volumes
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: ["ebs_options.{volume_size,volume_type,iops,throughput}"]
    when: {ebs_enabled: false}
    relation: unused
    evidence: The nodes have no EBS volumes while EBS is off.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/39495
    example:
      type: aws_opensearch_domain
      before: {ebs_options: [{ebs_enabled: false, volume_size: 0}]}
      after: {ebs_options: [{ebs_enabled: false, volume_size: 100}]}
    twin: {before: {ebs_options: [{ebs_enabled: true, volume_size: 0}]}, after: {ebs_options: [{ebs_enabled: true, volume_size: 100}]}}

  - id: aws-opensearch-no-warm-nodes
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: ["cluster_config.warm_{count,type}"]
    when: {warm_enabled: false}
    relation: unused
    evidence: The domain has no warm nodes while warm storage is off.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/opensearch/2021-01-01/service-2.json
    example:
      type: aws_opensearch_domain
      before: {cluster_config: [{warm_enabled: false, warm_count: 0}]}
      after: {cluster_config: [{warm_enabled: false, warm_count: 2}]}
    twin: {before: {cluster_config: [{warm_enabled: true, warm_count: 0}]}, after: {cluster_config: [{warm_enabled: true, warm_count: 2}]}}

  - id: aws-opensearch-one-zone
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: cluster_config.zone_awareness_config
    when: {zone_awareness_enabled: false}
    relation: unused
    evidence: The number of zones counts only while zone awareness is on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/opensearch/2021-01-01/service-2.json
    example:
      type: aws_opensearch_domain
      before: {cluster_config: [{zone_awareness_enabled: false, zone_awareness_config: []}]}
      after: {cluster_config: [{zone_awareness_enabled: false, zone_awareness_config: [{availability_zone_count: 3}]}]}
    twin: {before: {cluster_config: [{zone_awareness_enabled: true, zone_awareness_config: []}]}, after: {cluster_config: [{zone_awareness_enabled: true, zone_awareness_config: [{availability_zone_count: 3}]}]}}

  - id: aws-opensearch-no-custom-endpoint
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: ["domain_endpoint_options.custom_endpoint{,_certificate_arn}"]
    when: {custom_endpoint_enabled: false}
    relation: unused
    evidence: The name and its certificate are not used while the custom endpoint is off.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/opensearch/2021-01-01/service-2.json
    example:
      type: aws_opensearch_domain
      before: {domain_endpoint_options: [{custom_endpoint_enabled: false, custom_endpoint: ''}]}
      after: {domain_endpoint_options: [{custom_endpoint_enabled: false, custom_endpoint: a.example.com}]}
    twin: {before: {domain_endpoint_options: [{custom_endpoint_enabled: true, custom_endpoint: ''}]}, after: {domain_endpoint_options: [{custom_endpoint_enabled: true, custom_endpoint: a.example.com}]}}

  - id: aws-pipe-no-log
    types: aws_pipes_pipe
    paths: [log_configuration, source_parameters.filter_criteria]
    relation: empty-block
    evidence: A log that is off, and criteria with no filter, are as good as none.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/42565
      - https://github.com/boto/botocore/blob/develop/botocore/data/pipes/2015-10-07/service-2.json
    example: {before: {log_configuration: []}, after: {log_configuration: [{level: 'OFF', include_execution_data: []}]}}
    twin: {after: {log_configuration: [{level: INFO}]}}

  - id: aws-s3-lifecycle-blank-actions
    types: aws_s3_bucket_lifecycle_configuration
    paths: ["rule.{abort_incomplete_multipart_upload,noncurrent_version_expiration}"]
    relation: empty-block
    evidence: S3 keeps no action that names no number of days.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/25572
    example:
      before: {rule: [{abort_incomplete_multipart_upload: []}]}
      after: {rule: [{abort_incomplete_multipart_upload: [{days_after_initiation: null}]}]}
    twin: {after: {rule: [{abort_incomplete_multipart_upload: [{days_after_initiation: 7}]}]}}

  - id: aws-storage-lens-switched-off
    types: aws_s3control_storage_lens_configuration
    paths: [storage_lens_configuration.account_level.bucket_level.activity_metrics, storage_lens_configuration.account_level.bucket_level.advanced_cost_optimization_metrics, storage_lens_configuration.account_level.bucket_level.advanced_data_protection_metrics, storage_lens_configuration.account_level.bucket_level.detailed_status_code_metrics, storage_lens_configuration.account_level.activity_metrics, storage_lens_configuration.account_level.advanced_cost_optimization_metrics, storage_lens_configuration.account_level.advanced_data_protection_metrics, storage_lens_configuration.account_level.detailed_status_code_metrics, storage_lens_configuration.data_export.cloud_watch_metrics]
    relation: empty-block
    evidence: These metrics are off unless they are switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/s3control/2018-08-20/service-2.json
    example:
      before: {storage_lens_configuration: [{account_level: [{bucket_level: [{activity_metrics: []}]}]}]}
      after: {storage_lens_configuration: [{account_level: [{bucket_level: [{activity_metrics: [{enabled: false}]}]}]}]}
    twin: {after: {storage_lens_configuration: [{account_level: [{bucket_level: [{activity_metrics: [{enabled: true}]}]}]}]}}

  - id: aws-scheduler-default-retries
    types: aws_scheduler_schedule
    paths: target.retry_policy
    relation: inert-element
    with: {where: {maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 185}}
    evidence: The scheduler fills this block in with these defaults.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {target: [{retry_policy: [{maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 185}]}]}
      after: {target: [{retry_policy: []}]}
    twin: {after: {target: [{retry_policy: [{maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 0}]}]}}

  - id: aws-ses-default-delivery
    types: aws_sesv2_configuration_set
    paths: delivery_options
    relation: empty-block
    evidence: With no pool and optional TLS, mail is sent as it is without the block.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sesv2/2019-09-27/service-2.json
    example: {before: {delivery_options: []}, after: {delivery_options: [{tls_policy: OPTIONAL}]}}
    twin: {after: {delivery_options: [{tls_policy: REQUIRE}]}}

  - id: aws-verified-access-no-logs
    types: aws_verifiedaccess_instance_logging_configuration
    paths: ["access_logs.{cloudwatch_logs,kinesis_data_firehose,s3}"]
    relation: empty-block
    evidence: No logs go to a destination unless it is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {access_logs: [{cloudwatch_logs: []}]}, after: {access_logs: [{cloudwatch_logs: [{enabled: false}]}]}}
    twin: {after: {access_logs: [{cloudwatch_logs: [{enabled: true}]}]}}

  - id: aws-scaling-not-suspended
    types: aws_appautoscaling_target
    paths: suspended_state
    relation: empty-block
    evidence: Scaling is not suspended unless this block says so.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/application-autoscaling/2016-02-06/service-2.json
    example: {before: {suspended_state: []}, after: {suspended_state: [{dynamic_scaling_in_suspended: false}]}}
    twin: {after: {suspended_state: [{dynamic_scaling_in_suspended: true}]}}

  - id: aws-backup-no-lifecycle
    types: aws_backup_plan
    paths: rule.lifecycle
    relation: empty-block
    evidence: A lifecycle with no number of days neither moves nor deletes a backup.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/backup/2018-11-15/service-2.json
    example: {before: {rule: [{lifecycle: []}]}, after: {rule: [{lifecycle: [{delete_after: 0}]}]}}
    twin: {after: {rule: [{lifecycle: [{delete_after: 30}]}]}}

  - id: aws-backup-no-conditions
    types: aws_backup_selection
    paths: condition
    relation: empty-block
    evidence: A block with no condition selects what would be selected without it.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/backup/2018-11-15/service-2.json
    example: {before: {condition: []}, after: {condition: [{string_equals: []}]}}
    twin: {after: {condition: [{string_equals: [{key: a, value: b}]}]}}

  - id: aws-rds-no-blue-green
    types: aws_db_instance
    paths: blue_green_update
    relation: empty-block
    evidence: Only the provider reads this block, and updates are made in place unless it is switched on.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/db_instance.html.markdown
    example: {before: {blue_green_update: []}, after: {blue_green_update: [{enabled: false}]}}
    twin: {after: {blue_green_update: [{enabled: true}]}}

  - id: aws-batch-empty-variable
    types: aws_batch_job_definition
    paths: container_properties.environment
    relation: inert-element
    with: {where: {value: ''}}
    evidence: Batch drops an environment variable whose value is empty.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/batch/container_properties.go
    example: {before: {container_properties: '{"environment":[]}'}, after: {container_properties: '{"environment":[{"name":"A","value":""}]}'}}
    twin: {after: {container_properties: '{"environment":[{"name":"A","value":"1"}]}'}}

  - id: aws-batch-empty-options
    types: aws_batch_job_definition
    paths: [container_properties.linuxParameters.devices.permissions, container_properties.linuxParameters.tmpfs.mountOptions]
    relation: empty
    with: {of: collection}
    evidence: Batch returns an empty list for one that is left out.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/batch/container_properties.go
    example:
      before: {container_properties: '{"linuxParameters":{"tmpfs":{"mountOptions":[]}}}'}
      after: {container_properties: '{"linuxParameters":{"tmpfs":{}}}'}
    twin: {after: {container_properties: '{"linuxParameters":{"tmpfs":{"mountOptions":["ro"]}}}'}}

  - id: aws-emr-empty-configuration-parts
    types: ["aws_emr_{cluster,instance_group}"]
    paths: ["configurations_json.{Configurations,Properties,configurations,properties}", "configurations_json.{Configurations,configurations}.{Configurations,Properties,configurations,properties}"]
    relation: empty
    with: {of: collection}
    evidence: A classification with an empty list or map sets nothing more than one without it.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/7101
      - https://github.com/boto/botocore/blob/develop/botocore/data/emr/2009-03-31/service-2.json
    example:
      type: aws_emr_cluster
      before: {configurations_json: '[{"Classification":"spark"}]'}
      after: {configurations_json: '[{"Classification":"spark","Configurations":[]}]'}
    twin: {after: {configurations_json: '[{"Classification":"spark","Properties":{"a":"1"}}]'}}

  - id: aws-emr-no-configurations
    types: ["aws_emr_{cluster,instance_group}"]
    paths: configurations_json
    relation: synonyms
    with: {values: ['[]', 'null', '']}
    evidence: Each of these texts holds no configuration.
    source: https://github.com/terraform-aws-modules/terraform-aws-emr/issues/28
    example: {type: aws_emr_cluster, before: {configurations_json: '[]'}, after: {configurations_json: 'null'}}
    twin: {after: {configurations_json: '[{"Classification":"spark"}]'}}

  - id: aws-cloudfront-no-access-identity
    types: aws_cloudfront_distribution
    paths: origin.s3_origin_config
    relation: empty-block
    evidence: An origin with no custom configuration is an S3 origin, and the provider reads back no block that names no identity.
    source:
      - https://github.com/pulumi/pulumi-aws/issues/6623
      - https://github.com/hashicorp/terraform/pull/8770
    example:
      before: {origin: [{origin_id: a, s3_origin_config: []}]}
      after: {origin: [{origin_id: a, s3_origin_config: [{origin_access_identity: ''}]}]}
    twin: {after: {origin: [{origin_id: a, s3_origin_config: [{origin_access_identity: origin-access-identity/cloudfront/E1}]}]}}
