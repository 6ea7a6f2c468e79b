# What single AWS services use for a setting that is left out.
version: 1
provider: aws
rules:
  - id: aws-api-gateway-integration-connection-type
    types: [aws_api_gateway_integration, aws_apigatewayv2_integration]
    paths: connection_type
    relation: default
    with: {values: [INTERNET, '']}
    evidence: API Gateway uses INTERNET when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/apigateway/2015-07-09/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/apigatewayv2/2018-11-29/service-2.json
    example: {type: aws_api_gateway_integration, before: {connection_type: INTERNET}, after: {connection_type: null}}
    twin: {before: {connection_type: VPC_LINK}}

  - id: aws-api-gateway-integration-response-transfer-mode
    types: aws_api_gateway_integration
    paths: response_transfer_mode
    relation: default
    with: {values: [BUFFERED, '']}
    evidence: API Gateway uses BUFFERED when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {response_transfer_mode: BUFFERED}, after: {response_transfer_mode: null}}
    twin: {before: {response_transfer_mode: STREAM}}

  - id: aws-api-gateway-integration-timeout-milliseconds
    types: aws_api_gateway_integration
    paths: timeout_milliseconds
    relation: default
    with: {value: 29000}
    evidence: API Gateway uses 29000 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {timeout_milliseconds: 29000}, after: {timeout_milliseconds: null}}
    twin: {before: {timeout_milliseconds: 29001}}

  - id: aws-api-gateway-documentation-part-method
    types: aws_api_gateway_documentation_part
    paths: ["location.{method,status_code}"]
    relation: default
    with: {values: ['*', '']}
    evidence: API Gateway uses * when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/apigateway/2015-07-09/service-2.json
    example: {before: {location: [{method: '*'}]}, after: {location: [{method: null}]}}
    twin: {before: {location: [{method: GET}]}}

  - id: aws-api-gateway-documentation-part-path
    types: aws_api_gateway_documentation_part
    paths: location.path
    relation: default
    with: {values: [/, '']}
    evidence: API Gateway uses / when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/apigateway/2015-07-09/service-2.json
    example: {before: {location: [{path: /}]}, after: {location: [{path: null}]}}
    twin: {before: {location: [{path: /pets}]}}

  - id: aws-apigatewayv2-integration-payload-format-version
    types: aws_apigatewayv2_integration
    paths: payload_format_version
    relation: default
    with: {values: ['1.0', '']}
    evidence: API Gateway uses 1.0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {payload_format_version: '1.0'}, after: {payload_format_version: null}}
    twin: {before: {payload_format_version: '2.0'}}

  - id: aws-apigatewayv2-stage-logging-level
    types: aws_apigatewayv2_stage
    paths: default_route_settings.logging_level
    relation: default
    with: {values: ['OFF', '']}
    evidence: API Gateway uses OFF when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {default_route_settings: [{logging_level: 'OFF'}]}, after: {default_route_settings: [{logging_level: null}]}}
    twin: {before: {default_route_settings: [{logging_level: INFO}]}}

  - id: aws-appautoscaling-policy-max-capacity-breach-behavior
    types: ["aws_{appautoscaling,autoscaling}_policy"]
    paths: ["predictive_scaling_{policy_,}configuration.max_capacity_breach_behavior"]
    relation: default
    with: {values: [HonorMaxCapacity, '']}
    evidence: Predictive scaling uses HonorMaxCapacity when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/application-autoscaling/2016-02-06/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example:
      type: aws_appautoscaling_policy
      before: {predictive_scaling_policy_configuration: [{max_capacity_breach_behavior: HonorMaxCapacity}]}
      after: {predictive_scaling_policy_configuration: [{max_capacity_breach_behavior: null}]}
    twin: {before: {predictive_scaling_policy_configuration: [{max_capacity_breach_behavior: IncreaseMaxCapacity}]}}

  - id: aws-autoscaling-policy-policy-type
    types: aws_autoscaling_policy
    paths: policy_type
    relation: default
    with: {values: [SimpleScaling, '']}
    evidence: Auto Scaling uses SimpleScaling when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example: {before: {policy_type: SimpleScaling}, after: {policy_type: null}}
    twin: {before: {policy_type: StepScaling}}

  - id: aws-autoscaling-policy-period
    types: aws_autoscaling_policy
    paths: target_tracking_configuration.customized_metric_specification.period
    relation: default
    with: {values: [60, 0]}
    evidence: Auto Scaling uses 60 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example:
      before: {target_tracking_configuration: [{customized_metric_specification: [{period: 60}]}]}
      after: {target_tracking_configuration: [{customized_metric_specification: [{period: null}]}]}
    twin: {before: {target_tracking_configuration: [{customized_metric_specification: [{period: 30}]}]}}

  - id: aws-autoscaling-lifecycle-hook-heartbeat-timeout
    types: aws_autoscaling_lifecycle_hook
    paths: heartbeat_timeout
    relation: default
    with: {values: [3600, 0]}
    evidence: Auto Scaling uses 3600 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example: {before: {heartbeat_timeout: 3600}, after: {heartbeat_timeout: null}}
    twin: {before: {heartbeat_timeout: 3601}}

  - id: aws-autoscaling-group-capacity-distribution-strategy
    types: aws_autoscaling_group
    paths: availability_zone_distribution.capacity_distribution_strategy
    relation: default
    with: {values: [balanced-best-effort, '']}
    evidence: Auto Scaling uses balanced-best-effort when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example:
      before: {availability_zone_distribution: [{capacity_distribution_strategy: balanced-best-effort}]}
      after: {availability_zone_distribution: [{capacity_distribution_strategy: null}]}
    twin: {before: {availability_zone_distribution: [{capacity_distribution_strategy: balanced-only}]}}

  - id: aws-autoscaling-group-termination-policies
    types: aws_autoscaling_group
    paths: termination_policies
    relation: default
    with: {values: [[Default], []]}
    evidence: A group with no termination policy uses the one named Default.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {termination_policies: [Default]}, after: {termination_policies: []}}
    twin: {after: {termination_policies: [OldestInstance]}}

  - id: aws-autoscaling-group-bare-metal
    types: [aws_autoscaling_group, aws_ec2_fleet, aws_launch_template]
    paths: ["**.instance_requirements.{bare_metal,burstable_performance}"]
    relation: default
    with: {values: [excluded, '']}
    evidence: EC2 uses excluded when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example:
      type: aws_autoscaling_group
      before: {mixed_instances_policy: [{launch_template: [{override: [{instance_requirements: [{bare_metal: excluded}]}]}]}]}
      after: {mixed_instances_policy: [{launch_template: [{override: [{instance_requirements: [{bare_metal: null}]}]}]}]}
    twin: {before: {mixed_instances_policy: [{launch_template: [{override: [{instance_requirements: [{bare_metal: required}]}]}]}]}}

  - id: aws-autoscaling-group-local-storage
    types: [aws_autoscaling_group, aws_ec2_fleet, aws_launch_template]
    paths: ["**.instance_requirements.local_storage"]
    relation: default
    with: {values: [included, '']}
    evidence: EC2 uses included when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example:
      type: aws_autoscaling_group
      before: {mixed_instances_policy: [{launch_template: [{override: [{instance_requirements: [{local_storage: included}]}]}]}]}
      after: {mixed_instances_policy: [{launch_template: [{override: [{instance_requirements: [{local_storage: null}]}]}]}]}
    twin: {before: {mixed_instances_policy: [{launch_template: [{override: [{instance_requirements: [{local_storage: required}]}]}]}]}}

  - id: aws-apprunner-service-ip-address-type
    types: aws_apprunner_service
    paths: network_configuration.ip_address_type
    relation: default
    with: {values: [IPV4, '']}
    evidence: App Runner uses IPV4 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/apprunner/2020-05-15/service-2.json
    example: {before: {network_configuration: [{ip_address_type: IPV4}]}, after: {network_configuration: [{ip_address_type: null}]}}
    twin: {before: {network_configuration: [{ip_address_type: DUAL_STACK}]}}

  - id: aws-appsync-graphql-api-query-depth-limit
    types: aws_appsync_graphql_api
    paths: ["{query_depth,resolver_count}_limit"]
    relation: default
    with: {value: 0}
    evidence: AppSync uses 0 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/appsync/2017-07-25/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {query_depth_limit: 0}, after: {query_depth_limit: null}}
    twin: {before: {query_depth_limit: 1}}

  - id: aws-appsync-graphql-api-api-type
    types: aws_appsync_graphql_api
    paths: api_type
    relation: default
    with: {values: [GRAPHQL, '']}
    evidence: AppSync uses GRAPHQL when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/appsync/2017-07-25/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {api_type: GRAPHQL}, after: {api_type: null}}
    twin: {before: {api_type: MERGED}}

  - id: aws-appsync-graphql-api-visibility
    types: aws_appsync_graphql_api
    paths: visibility
    relation: default
    with: {values: [GLOBAL, '']}
    evidence: AppSync uses GLOBAL when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/appsync/2017-07-25/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {visibility: GLOBAL}, after: {visibility: null}}
    twin: {before: {visibility: PRIVATE}}

  - id: aws-appsync-graphql-api-introspection-config
    types: aws_appsync_graphql_api
    paths: introspection_config
    relation: default
    with: {values: [ENABLED, '']}
    evidence: AppSync uses ENABLED when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/appsync/2017-07-25/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {introspection_config: ENABLED}, after: {introspection_config: null}}
    twin: {before: {introspection_config: DISABLED}}

  - id: aws-appsync-resolver-max-batch-size
    types: ["aws_appsync_{resolver,function}"]
    paths: max_batch_size
    relation: default
    with: {value: 0}
    evidence: AppSync uses 0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_appsync_resolver, before: {max_batch_size: 0}, after: {max_batch_size: null}}
    twin: {before: {max_batch_size: 1}}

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

  - id: aws-backup-plan-schedule-expression-timezone
    types: aws_backup_plan
    paths: rule.schedule_expression_timezone
    relation: default
    with: {values: [Etc/UTC, '']}
    evidence: AWS Backup uses Etc/UTC when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {rule: [{schedule_expression_timezone: Etc/UTC}]}, after: {rule: [{schedule_expression_timezone: null}]}}
    twin: {before: {rule: [{schedule_expression_timezone: Europe/Paris}]}}

  - id: aws-batch-compute-environment-bid-percentage
    types: aws_batch_compute_environment
    paths: compute_resources.bid_percentage
    relation: default
    with: {values: [100, 0]}
    evidence: Batch uses 100 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/batch/2016-08-10/service-2.json
    example: {before: {compute_resources: [{bid_percentage: 100}]}, after: {compute_resources: [{bid_percentage: null}]}}
    twin: {before: {compute_resources: [{bid_percentage: 50}]}}

  - id: aws-batch-scheduling-policy-weight-factor
    types: aws_batch_scheduling_policy
    paths: fair_share_policy.share_distribution.weight_factor
    relation: default
    with: {value: 1}
    evidence: Batch uses 1 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/batch/2016-08-10/service-2.json
    example:
      before: {fair_share_policy: [{share_distribution: [{weight_factor: 1}]}]}
      after: {fair_share_policy: [{share_distribution: [{weight_factor: null}]}]}
    twin: {before: {fair_share_policy: [{share_distribution: [{weight_factor: 2}]}]}}

  - id: aws-batch-runtime-platform
    types: aws_batch_job_definition
    paths: container_properties.runtimePlatform
    relation: default
    with: {value: {cpuArchitecture: X86_64, operatingSystemFamily: LINUX}}
    evidence: A job runs on Linux and x86-64 unless it says otherwise.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {container_properties: '{"runtimePlatform":{"cpuArchitecture":"X86_64","operatingSystemFamily":"LINUX"}}'}
      after: {container_properties: '{}'}
    twin: {after: {container_properties: '{"runtimePlatform":{"cpuArchitecture":"ARM64","operatingSystemFamily":"LINUX"}}'}}

  - id: aws-ce-cost-category-type
    types: aws_ce_cost_category
    paths: rule.type
    relation: default
    with: {values: [REGULAR, '']}
    evidence: Cost Explorer uses REGULAR when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {rule: [{type: REGULAR}]}, after: {rule: [{type: null}]}}
    twin: {before: {rule: [{type: INHERITED_VALUE}]}}

  - id: aws-cloudtrail-event-data-store-billing-mode
    types: aws_cloudtrail_event_data_store
    paths: billing_mode
    relation: default
    with: {values: [EXTENDABLE_RETENTION_PRICING, '']}
    evidence: CloudTrail uses EXTENDABLE_RETENTION_PRICING when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudtrail/2013-11-01/service-2.json
    example: {before: {billing_mode: EXTENDABLE_RETENTION_PRICING}, after: {billing_mode: null}}
    twin: {before: {billing_mode: FIXED_RETENTION_PRICING}}

  - id: aws-cloudfront-distribution-connection-attempts
    types: aws_cloudfront_distribution
    paths: origin.connection_attempts
    relation: default
    with: {value: 3}
    evidence: CloudFront uses 3 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {origin: [{connection_attempts: 3}]}, after: {origin: [{connection_attempts: null}]}}
    twin: {before: {origin: [{connection_attempts: 2}]}}

  - id: aws-cloudfront-distribution-connection-timeout
    types: aws_cloudfront_distribution
    paths: origin.connection_timeout
    relation: default
    with: {value: 10}
    evidence: CloudFront uses 10 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {origin: [{connection_timeout: 10}]}, after: {origin: [{connection_timeout: null}]}}
    twin: {before: {origin: [{connection_timeout: 5}]}}

  - id: aws-cloudfront-distribution-origin-keepalive-timeout
    types: aws_cloudfront_distribution
    paths: origin.custom_origin_config.origin_keepalive_timeout
    relation: default
    with: {value: 5}
    evidence: CloudFront uses 5 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {origin: [{custom_origin_config: [{origin_keepalive_timeout: 5}]}]}
      after: {origin: [{custom_origin_config: [{origin_keepalive_timeout: null}]}]}
    twin: {before: {origin: [{custom_origin_config: [{origin_keepalive_timeout: 6}]}]}}

  - id: aws-cloudwatch-event-archive-retention-days
    types: aws_cloudwatch_event_archive
    paths: retention_days
    relation: default
    with: {value: 0}
    evidence: EventBridge uses 0 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/events/2015-10-07/service-2.json
    example: {before: {retention_days: 0}, after: {retention_days: null}}
    twin: {before: {retention_days: 1}}

  - id: aws-cloudwatch-event-bus-level
    types: aws_cloudwatch_event_bus
    paths: log_config.level
    relation: default
    with: {values: ['OFF', '']}
    evidence: EventBridge uses OFF when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {log_config: [{level: 'OFF'}]}, after: {log_config: [{level: null}]}}
    twin: {before: {log_config: [{level: INFO}]}}

  - id: aws-cloudwatch-event-bus-include-detail
    types: aws_cloudwatch_event_bus
    paths: log_config.include_detail
    relation: default
    with: {values: [NONE, '']}
    evidence: EventBridge uses NONE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {log_config: [{include_detail: NONE}]}, after: {log_config: [{include_detail: null}]}}
    twin: {before: {log_config: [{include_detail: FULL}]}}

  - id: aws-cloudwatch-log-subscription-filter-distribution
    types: aws_cloudwatch_log_subscription_filter
    paths: distribution
    relation: default
    with: {values: [ByLogStream, '']}
    evidence: CloudWatch Logs uses ByLogStream when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {distribution: ByLogStream}, after: {distribution: null}}
    twin: {before: {distribution: Random}}

  - id: aws-cloudwatch-log-metric-filter-unit
    types: aws_cloudwatch_log_metric_filter
    paths: metric_transformation.unit
    relation: default
    with: {values: [None, '']}
    evidence: CloudWatch Logs uses None when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/logs/2014-03-28/service-2.json
    example: {before: {metric_transformation: [{unit: None}]}, after: {metric_transformation: [{unit: null}]}}
    twin: {before: {metric_transformation: [{unit: Count}]}}

  - id: aws-cloudwatch-metric-alarm-datapoints-to-alarm
    types: aws_cloudwatch_metric_alarm
    paths: datapoints_to_alarm
    when: {evaluation_periods: 1}
    relation: default
    with: {values: [1, 0]}
    evidence: An alarm over one period uses 1 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
      - https://github.com/binbashar/terraform-aws-cost-billing-alarm/issues/18
    example: {before: {evaluation_periods: 1, datapoints_to_alarm: 1}, after: {evaluation_periods: 1, datapoints_to_alarm: null}}
    twin: {before: {evaluation_periods: 1, datapoints_to_alarm: 2}}

  - id: aws-codebuild-project-namespace-type
    types: aws_codebuild_project
    paths: ["{secondary_,}artifacts.namespace_type"]
    relation: default
    with: {values: [NONE, '']}
    evidence: CodeBuild uses NONE when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {secondary_artifacts: [{namespace_type: NONE}]}, after: {secondary_artifacts: [{namespace_type: null}]}}
    twin: {before: {secondary_artifacts: [{namespace_type: BUILD_ID}]}}

  - id: aws-codebuild-project-packaging
    types: aws_codebuild_project
    paths: ["{secondary_,}artifacts.packaging"]
    relation: default
    with: {values: [NONE, '']}
    evidence: CodeBuild uses NONE when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {secondary_artifacts: [{packaging: NONE}]}, after: {secondary_artifacts: [{packaging: null}]}}
    twin: {before: {secondary_artifacts: [{packaging: ZIP}]}}

  - id: aws-codebuild-project-type
    types: aws_codebuild_project
    paths: environment.environment_variable.type
    relation: default
    with: {values: [PLAINTEXT, '']}
    evidence: CodeBuild uses PLAINTEXT when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {environment: [{environment_variable: [{type: PLAINTEXT}]}]}, after: {environment: [{environment_variable: [{type: null}]}]}}
    twin: {before: {environment: [{environment_variable: [{type: PARAMETER_STORE}]}]}}

  - id: aws-codebuild-project-image-pull-credentials-type
    types: aws_codebuild_project
    paths: environment.image_pull_credentials_type
    relation: default
    with: {values: [CODEBUILD, '']}
    evidence: CodeBuild uses CODEBUILD when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {environment: [{image_pull_credentials_type: CODEBUILD}]}, after: {environment: [{image_pull_credentials_type: null}]}}
    twin: {before: {environment: [{image_pull_credentials_type: SERVICE_ROLE}]}}

  - id: aws-codebuild-project-project-visibility
    types: aws_codebuild_project
    paths: project_visibility
    relation: default
    with: {values: [PRIVATE, '']}
    evidence: CodeBuild uses PRIVATE when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {project_visibility: PRIVATE}, after: {project_visibility: null}}
    twin: {before: {project_visibility: PUBLIC_READ}}

  - id: aws-codebuild-project-cache-type
    types: aws_codebuild_project
    paths: cache.type
    relation: default
    with: {values: [NO_CACHE, '']}
    evidence: CodeBuild uses NO_CACHE when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {cache: [{type: NO_CACHE}]}, after: {cache: [{type: null}]}}
    twin: {before: {cache: [{type: LOCAL}]}}

  - id: aws-codebuild-project-git-clone-depth
    types: aws_codebuild_project
    paths: ["{source,secondary_sources}.git_clone_depth"]
    relation: default
    with: {value: 0}
    evidence: CodeBuild uses 0 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {source: [{git_clone_depth: 0}]}, after: {source: [{git_clone_depth: null}]}}
    twin: {before: {source: [{git_clone_depth: 1}]}}

  - id: aws-codebuild-project-insecure-ssl
    types: aws_codebuild_project
    paths: ["{source,secondary_sources}.{insecure_ssl,report_build_status}"]
    relation: default
    with: {value: false}
    evidence: CodeBuild uses false when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {source: [{insecure_ssl: false}]}, after: {source: [{insecure_ssl: null}]}}
    twin: {before: {source: [{insecure_ssl: true}]}}

  - id: aws-codedeploy-deployment-group-outdated-instances-strategy
    types: aws_codedeploy_deployment_group
    paths: outdated_instances_strategy
    relation: default
    with: {values: [UPDATE, '']}
    evidence: CodeDeploy uses UPDATE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {outdated_instances_strategy: UPDATE}, after: {outdated_instances_strategy: null}}
    twin: {before: {outdated_instances_strategy: IGNORE}}

  - id: aws-codedeploy-deployment-group-deployment-type
    types: aws_codedeploy_deployment_group
    paths: deployment_style.deployment_type
    relation: default
    with: {values: [IN_PLACE, '']}
    evidence: CodeDeploy uses IN_PLACE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {deployment_style: [{deployment_type: IN_PLACE}]}, after: {deployment_style: [{deployment_type: null}]}}
    twin: {before: {deployment_style: [{deployment_type: BLUE_GREEN}]}}

  - id: aws-codedeploy-deployment-group-deployment-option
    types: aws_codedeploy_deployment_group
    paths: deployment_style.deployment_option
    relation: default
    with: {values: [WITHOUT_TRAFFIC_CONTROL, '']}
    evidence: CodeDeploy uses WITHOUT_TRAFFIC_CONTROL when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {deployment_style: [{deployment_option: WITHOUT_TRAFFIC_CONTROL}]}, after: {deployment_style: [{deployment_option: null}]}}
    twin: {before: {deployment_style: [{deployment_option: WITH_TRAFFIC_CONTROL}]}}

  - id: aws-codepipeline-run-order
    types: aws_codepipeline
    paths: stage.action.run_order
    relation: default
    with: {value: 1}
    evidence: CodePipeline uses 1 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {stage: [{action: [{run_order: 1}]}]}, after: {stage: [{action: [{run_order: null}]}]}}
    twin: {before: {stage: [{action: [{run_order: 2}]}]}}

  - id: aws-cognito-user-pool-deletion-protection
    types: aws_cognito_user_pool
    paths: deletion_protection
    relation: default
    with: {values: [INACTIVE, '']}
    evidence: Cognito uses INACTIVE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {deletion_protection: INACTIVE}, after: {deletion_protection: null}}
    twin: {before: {deletion_protection: ACTIVE}}

  - id: aws-cognito-user-pool-email-sending-account
    types: aws_cognito_user_pool
    paths: email_configuration.email_sending_account
    relation: default
    with: {values: [COGNITO_DEFAULT, '']}
    evidence: Cognito uses COGNITO_DEFAULT when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {email_configuration: [{email_sending_account: COGNITO_DEFAULT}]}, after: {email_configuration: [{email_sending_account: null}]}}
    twin: {before: {email_configuration: [{email_sending_account: DEVELOPER}]}}

  - id: aws-cognito-user-pool-temporary-password-validity-days
    types: aws_cognito_user_pool
    paths: password_policy.temporary_password_validity_days
    relation: default
    with: {values: [7, 0]}
    evidence: Cognito uses 7 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {password_policy: [{temporary_password_validity_days: 7}]}, after: {password_policy: [{temporary_password_validity_days: null}]}}
    twin: {before: {password_policy: [{temporary_password_validity_days: 8}]}}

  - id: aws-cognito-user-pool-default-email-option
    types: aws_cognito_user_pool
    paths: verification_message_template.default_email_option
    relation: default
    with: {values: [CONFIRM_WITH_CODE, '']}
    evidence: Cognito uses CONFIRM_WITH_CODE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {verification_message_template: [{default_email_option: CONFIRM_WITH_CODE}]}
      after: {verification_message_template: [{default_email_option: null}]}
    twin: {before: {verification_message_template: [{default_email_option: CONFIRM_WITH_LINK}]}}

  - id: aws-cognito-user-pool-max-length
    types: aws_cognito_user_pool
    paths: schema.string_attribute_constraints.max_length
    relation: default
    with: {values: ['2048', '']}
    evidence: Cognito uses 2048 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {schema: [{string_attribute_constraints: [{max_length: '2048'}]}]}
      after: {schema: [{string_attribute_constraints: [{max_length: null}]}]}
    twin: {before: {schema: [{string_attribute_constraints: [{max_length: '256'}]}]}}

  - id: aws-cognito-user-pool-client-auth-session-validity
    types: aws_cognito_user_pool_client
    paths: auth_session_validity
    relation: default
    with: {value: 3}
    evidence: Cognito uses 3 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {auth_session_validity: 3}, after: {auth_session_validity: null}}
    twin: {before: {auth_session_validity: 4}}

  - id: aws-cognito-identity-provider-username
    types: aws_cognito_identity_provider
    paths: attribute_mapping.username
    when: {/provider_type: Google}
    relation: default
    with: {values: [sub, '']}
    evidence: Cognito uses sub when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {provider_type: Google, attribute_mapping: {username: sub}}, after: {provider_type: Google, attribute_mapping: {username: null}}}
    twin: {before: {provider_type: Google, attribute_mapping: {username: email}}}

  - id: aws-config-configuration-recorder-recording-frequency
    types: aws_config_configuration_recorder
    paths: recording_mode.recording_frequency
    relation: default
    with: {values: [CONTINUOUS, '']}
    evidence: AWS Config uses CONTINUOUS when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {recording_mode: [{recording_frequency: CONTINUOUS}]}, after: {recording_mode: [{recording_frequency: null}]}}
    twin: {before: {recording_mode: [{recording_frequency: DAILY}]}}

  - id: aws-dlm-lifecycle-policy-policy-type
    types: aws_dlm_lifecycle_policy
    paths: policy_details.policy_type
    relation: default
    with: {values: [EBS_SNAPSHOT_MANAGEMENT, '']}
    evidence: Data Lifecycle Manager uses EBS_SNAPSHOT_MANAGEMENT when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dlm/2018-01-12/service-2.json
    example: {before: {policy_details: [{policy_type: EBS_SNAPSHOT_MANAGEMENT}]}, after: {policy_details: [{policy_type: null}]}}
    twin: {before: {policy_details: [{policy_type: IMAGE_MANAGEMENT}]}}

  - id: aws-dlm-lifecycle-policy-create-interval
    types: aws_dlm_lifecycle_policy
    paths: policy_details.create_interval
    relation: default
    with: {values: [1, 0]}
    evidence: Data Lifecycle Manager uses 1 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dlm/2018-01-12/service-2.json
    example: {before: {policy_details: [{create_interval: 1}]}, after: {policy_details: [{create_interval: null}]}}
    twin: {before: {policy_details: [{create_interval: 2}]}}

  - id: aws-dlm-lifecycle-policy-retain-interval
    types: aws_dlm_lifecycle_policy
    paths: policy_details.retain_interval
    relation: default
    with: {values: [7, 0]}
    evidence: Data Lifecycle Manager uses 7 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dlm/2018-01-12/service-2.json
    example: {before: {policy_details: [{retain_interval: 7}]}, after: {policy_details: [{retain_interval: null}]}}
    twin: {before: {policy_details: [{retain_interval: 8}]}}

  - id: aws-dms-endpoint-message-max-bytes
    types: aws_dms_endpoint
    paths: kafka_settings.message_max_bytes
    relation: default
    with: {value: 1000000}
    evidence: DMS uses 1000000 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
    example: {before: {kafka_settings: [{message_max_bytes: 1000000}]}, after: {kafka_settings: [{message_max_bytes: null}]}}
    twin: {before: {kafka_settings: [{message_max_bytes: 500000}]}}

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

  - id: aws-docdb-cluster-storage-type
    types: aws_docdb_cluster
    paths: storage_type
    relation: default
    with: {values: [standard, '']}
    evidence: DocumentDB uses standard when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/docdb/2014-10-31/service-2.json
    example: {before: {storage_type: standard}, after: {storage_type: null}}
    twin: {before: {storage_type: iopt1}}

  - id: aws-dynamodb-table-recovery-period-in-days
    types: aws_dynamodb_table
    paths: point_in_time_recovery.recovery_period_in_days
    relation: default
    with: {value: 35}
    evidence: DynamoDB uses 35 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {point_in_time_recovery: [{recovery_period_in_days: 35}]}, after: {point_in_time_recovery: [{recovery_period_in_days: null}]}}
    twin: {before: {point_in_time_recovery: [{recovery_period_in_days: 7}]}}

  - id: aws-ec2-client-vpn-endpoint-session-timeout-hours
    types: aws_ec2_client_vpn_endpoint
    paths: session_timeout_hours
    relation: default
    with: {value: 24}
    evidence: Client VPN uses 24 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {session_timeout_hours: 24}, after: {session_timeout_hours: null}}
    twin: {before: {session_timeout_hours: 8}}

  - id: aws-ec2-client-vpn-endpoint-vpn-port
    types: aws_ec2_client_vpn_endpoint
    paths: vpn_port
    relation: default
    with: {value: 443}
    evidence: Client VPN uses 443 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {vpn_port: 443}, after: {vpn_port: null}}
    twin: {before: {vpn_port: 1194}}

  - id: aws-ec2-transit-gateway-security-group-referencing-support
    types: aws_ec2_transit_gateway
    paths: ["{security_group_referencing,multicast}_support"]
    relation: default
    with: {values: [disable, '']}
    evidence: A transit gateway uses disable when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {security_group_referencing_support: disable}, after: {security_group_referencing_support: null}}
    twin: {before: {security_group_referencing_support: enable}}

  - id: aws-ec2-transit-gateway-vpc-attachment-appliance-mode-support
    types: aws_ec2_transit_gateway_vpc_attachment
    paths: ["{appliance_mode,ipv6}_support"]
    relation: default
    with: {values: [disable, '']}
    evidence: An attachment uses disable when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {appliance_mode_support: disable}, after: {appliance_mode_support: null}}
    twin: {before: {appliance_mode_support: enable}}

  - id: aws-ecs-cluster-logging
    types: aws_ecs_cluster
    paths: configuration.execute_command_configuration.logging
    relation: default
    with: {values: [DEFAULT, '']}
    evidence: ECS uses DEFAULT when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {configuration: [{execute_command_configuration: [{logging: DEFAULT}]}]}
      after: {configuration: [{execute_command_configuration: [{logging: null}]}]}
    twin: {before: {configuration: [{execute_command_configuration: [{logging: NONE}]}]}}

  - id: aws-ecs-cluster-capacity-providers-base
    types: ["aws_ecs_{service,cluster_capacity_providers}"]
    paths: ["{default_,}capacity_provider_strategy.{base,weight}"]
    relation: default
    with: {value: 0}
    evidence: ECS uses 0 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      type: aws_ecs_cluster_capacity_providers
      before: {default_capacity_provider_strategy: [{base: 0}]}
      after: {default_capacity_provider_strategy: [{base: null}]}
    twin: {before: {default_capacity_provider_strategy: [{base: 1}]}}

  - id: aws-ecs-service-type
    types: aws_ecs_service
    paths: deployment_controller.type
    relation: default
    with: {values: [ECS, '']}
    evidence: ECS uses ECS when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {deployment_controller: [{type: ECS}]}, after: {deployment_controller: [{type: null}]}}
    twin: {before: {deployment_controller: [{type: CODE_DEPLOY}]}}

  - id: aws-ecs-service-scheduling-strategy
    types: aws_ecs_service
    paths: scheduling_strategy
    relation: default
    with: {values: [REPLICA, '']}
    evidence: ECS uses REPLICA when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {scheduling_strategy: REPLICA}, after: {scheduling_strategy: null}}
    twin: {before: {scheduling_strategy: DAEMON}}

  - id: aws-ecs-service-health-check-grace-period-seconds
    types: aws_ecs_service
    paths: health_check_grace_period_seconds
    relation: default
    with: {value: 0}
    evidence: ECS uses 0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {health_check_grace_period_seconds: 0}, after: {health_check_grace_period_seconds: null}}
    twin: {before: {health_check_grace_period_seconds: 1}}

  - id: aws-ecs-service-enable-execute-command
    types: aws_ecs_service
    paths: enable_execute_command
    relation: default
    with: {value: false}
    evidence: ECS uses false when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {enable_execute_command: false}, after: {enable_execute_command: null}}
    twin: {before: {enable_execute_command: true}}

  - id: aws-ecs-task-definition-root-directory
    types: aws_ecs_task_definition
    paths: volume.efs_volume_configuration.root_directory
    relation: default
    with: {values: [/, '']}
    evidence: ECS uses / when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {volume: [{efs_volume_configuration: [{root_directory: /}]}]}
      after: {volume: [{efs_volume_configuration: [{root_directory: null}]}]}
    twin: {before: {volume: [{efs_volume_configuration: [{root_directory: /data}]}]}}

  - id: aws-ecs-task-definition-transit-encryption
    types: aws_ecs_task_definition
    paths: [volume.efs_volume_configuration.transit_encryption, volume.efs_volume_configuration.authorization_config.iam]
    relation: default
    with: {values: [DISABLED, '']}
    evidence: ECS uses DISABLED when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {volume: [{efs_volume_configuration: [{transit_encryption: DISABLED}]}]}
      after: {volume: [{efs_volume_configuration: [{transit_encryption: null}]}]}
    twin: {before: {volume: [{efs_volume_configuration: [{transit_encryption: ENABLED}]}]}}

  - id: aws-elasticache-cluster-snapshot-retention-limit
    types: ["aws_elasticache_{cluster,replication_group}"]
    paths: snapshot_retention_limit
    relation: default
    with: {value: 0}
    evidence: ElastiCache uses 0 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/elasticache/2015-02-02/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_elasticache_cluster, before: {snapshot_retention_limit: 0}, after: {snapshot_retention_limit: null}}
    twin: {before: {snapshot_retention_limit: 1}}

  - id: aws-emrserverless-application-idle-timeout-minutes
    types: aws_emrserverless_application
    paths: auto_stop_configuration.idle_timeout_minutes
    relation: default
    with: {value: 15}
    evidence: EMR Serverless uses 15 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/emr-serverless/2021-07-13/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {auto_stop_configuration: [{idle_timeout_minutes: 15}]}, after: {auto_stop_configuration: [{idle_timeout_minutes: null}]}}
    twin: {before: {auto_stop_configuration: [{idle_timeout_minutes: 16}]}}

  - id: aws-emrserverless-application-architecture
    types: aws_emrserverless_application
    paths: architecture
    relation: default
    with: {values: [X86_64, '']}
    evidence: EMR Serverless uses X86_64 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/emr-serverless/2021-07-13/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {architecture: X86_64}, after: {architecture: null}}
    twin: {before: {architecture: ARM64}}

  - id: aws-flow-log-file-format
    types: aws_flow_log
    paths: destination_options.file_format
    relation: default
    with: {values: [plain-text, '']}
    evidence: A flow log uses plain-text when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {destination_options: [{file_format: plain-text}]}, after: {destination_options: [{file_format: null}]}}
    twin: {before: {destination_options: [{file_format: parquet}]}}

  - id: aws-glue-crawler-recrawl-behavior
    types: aws_glue_crawler
    paths: recrawl_policy.recrawl_behavior
    relation: default
    with: {values: [CRAWL_EVERYTHING, '']}
    evidence: Glue uses CRAWL_EVERYTHING when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {recrawl_policy: [{recrawl_behavior: CRAWL_EVERYTHING}]}, after: {recrawl_policy: [{recrawl_behavior: null}]}}
    twin: {before: {recrawl_policy: [{recrawl_behavior: CRAWL_NEW_FOLDERS_ONLY}]}}

  - id: aws-glue-crawler-update-behavior
    types: aws_glue_crawler
    paths: schema_change_policy.update_behavior
    relation: default
    with: {values: [UPDATE_IN_DATABASE, '']}
    evidence: Glue uses UPDATE_IN_DATABASE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {schema_change_policy: [{update_behavior: UPDATE_IN_DATABASE}]}, after: {schema_change_policy: [{update_behavior: null}]}}
    twin: {before: {schema_change_policy: [{update_behavior: LOG}]}}

  - id: aws-glue-crawler-delete-behavior
    types: aws_glue_crawler
    paths: schema_change_policy.delete_behavior
    relation: default
    with: {values: [DEPRECATE_IN_DATABASE, '']}
    evidence: Glue uses DEPRECATE_IN_DATABASE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {schema_change_policy: [{delete_behavior: DEPRECATE_IN_DATABASE}]}, after: {schema_change_policy: [{delete_behavior: null}]}}
    twin: {before: {schema_change_policy: [{delete_behavior: LOG}]}}

  - id: aws-glue-job-max-concurrent-runs
    types: aws_glue_job
    paths: execution_property.max_concurrent_runs
    relation: default
    with: {value: 1}
    evidence: Glue uses 1 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {execution_property: [{max_concurrent_runs: 1}]}, after: {execution_property: [{max_concurrent_runs: null}]}}
    twin: {before: {execution_property: [{max_concurrent_runs: 2}]}}

  - id: aws-glue-job-max-retries
    types: aws_glue_job
    paths: max_retries
    relation: default
    with: {value: 0}
    evidence: Glue uses 0 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {max_retries: 0}, after: {max_retries: null}}
    twin: {before: {max_retries: 1}}

  - id: aws-glue-job-job-mode
    types: aws_glue_job
    paths: job_mode
    relation: default
    with: {values: [SCRIPT, '']}
    evidence: Glue uses SCRIPT when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {job_mode: SCRIPT}, after: {job_mode: null}}
    twin: {before: {job_mode: VISUAL}}

  - id: aws-glue-catalog-table-retention
    types: aws_glue_catalog_table
    paths: [retention, storage_descriptor.number_of_buckets]
    relation: default
    with: {value: 0}
    evidence: Glue uses 0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {retention: 0}, after: {retention: null}}
    twin: {before: {retention: 1}}

  - id: aws-imagebuilder-image-pipeline-pipeline-execution-start-condition
    types: aws_imagebuilder_image_pipeline
    paths: schedule.pipeline_execution_start_condition
    relation: default
    with: {values: [EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE, '']}
    evidence: Image Builder uses EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/imagebuilder/2019-12-02/service-2.json
    example:
      before: {schedule: [{pipeline_execution_start_condition: EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE}]}
      after: {schedule: [{pipeline_execution_start_condition: null}]}
    twin: {before: {schedule: [{pipeline_execution_start_condition: EXPRESSION_MATCH_ONLY}]}}

  - id: aws-instance-network-card-index
    types: [aws_instance, aws_launch_template]
    paths: ["network_interface{,s}.network_card_index"]
    relation: default
    with: {value: 0}
    evidence: EC2 uses 0 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {type: aws_instance, before: {network_interface: [{network_card_index: 0}]}, after: {network_interface: [{network_card_index: null}]}}
    twin: {before: {network_interface: [{network_card_index: 1}]}}

  - id: aws-launch-template-instance-interruption-behavior
    types: aws_launch_template
    paths: instance_market_options.spot_options.instance_interruption_behavior
    relation: default
    with: {values: [terminate, '']}
    evidence: EC2 uses terminate when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example:
      before: {instance_market_options: [{spot_options: [{instance_interruption_behavior: terminate}]}]}
      after: {instance_market_options: [{spot_options: [{instance_interruption_behavior: null}]}]}
    twin: {before: {instance_market_options: [{spot_options: [{instance_interruption_behavior: stop}]}]}}

  - id: aws-iot-topic-rule-qos
    types: aws_iot_topic_rule
    paths: [error_action.republish.qos, republish.qos]
    relation: default
    with: {value: 0}
    evidence: IoT Core uses 0 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/iot/2015-05-28/service-2.json
    example: {before: {error_action: [{republish: [{qos: 0}]}]}, after: {error_action: [{republish: [{qos: null}]}]}}
    twin: {before: {error_action: [{republish: [{qos: 1}]}]}}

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

  - id: aws-lambda-event-source-mapping-maximum-retry-attempts
    types: aws_lambda_event_source_mapping
    paths: ["maximum_{retry_attempts,record_age_in_seconds}"]
    relation: default
    with: {value: -1}
    evidence: Lambda uses -1 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {maximum_retry_attempts: -1}, after: {maximum_retry_attempts: null}}
    twin: {before: {maximum_retry_attempts: 60}}

  - id: aws-lambda-event-source-mapping-parallelization-factor
    types: aws_lambda_event_source_mapping
    paths: parallelization_factor
    relation: default
    with: {value: 1}
    evidence: Lambda uses 1 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {parallelization_factor: 1}, after: {parallelization_factor: null}}
    twin: {before: {parallelization_factor: 2}}

  - id: aws-lambda-event-source-mapping-tumbling-window-in-seconds
    types: aws_lambda_event_source_mapping
    paths: tumbling_window_in_seconds
    relation: default
    with: {value: 0}
    evidence: Lambda uses 0 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {tumbling_window_in_seconds: 0}, after: {tumbling_window_in_seconds: null}}
    twin: {before: {tumbling_window_in_seconds: 1}}

  - id: aws-lambda-function-url-invoke-mode
    types: aws_lambda_function_url
    paths: invoke_mode
    relation: default
    with: {values: [BUFFERED, '']}
    evidence: Lambda uses BUFFERED when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {before: {invoke_mode: BUFFERED}, after: {invoke_mode: null}}
    twin: {before: {invoke_mode: RESPONSE_STREAM}}

  - id: aws-lambda-function-package-type
    types: aws_lambda_function
    paths: package_type
    relation: default
    with: {values: [Zip, '']}
    evidence: Lambda uses Zip when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {package_type: Zip}, after: {package_type: null}}
    twin: {before: {package_type: Image}}

  - id: aws-lambda-function-size
    types: aws_lambda_function
    paths: ephemeral_storage.size
    relation: default
    with: {value: 512}
    evidence: Lambda uses 512 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {ephemeral_storage: [{size: 512}]}, after: {ephemeral_storage: [{size: null}]}}
    twin: {before: {ephemeral_storage: [{size: 1024}]}}

  - id: aws-lambda-function-mode
    types: aws_lambda_function
    paths: tracing_config.mode
    relation: default
    with: {values: [PassThrough, '']}
    evidence: Lambda uses PassThrough when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {tracing_config: [{mode: PassThrough}]}, after: {tracing_config: [{mode: null}]}}
    twin: {before: {tracing_config: [{mode: Active}]}}

  - id: aws-lambda-runtime-management-config-update-runtime-on
    types: aws_lambda_runtime_management_config
    paths: update_runtime_on
    relation: default
    with: {values: [Auto, '']}
    evidence: Lambda uses Auto when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {before: {update_runtime_on: Auto}, after: {update_runtime_on: null}}
    twin: {before: {update_runtime_on: FunctionUpdate}}

  - id: aws-lb-listener-scope
    types: ["aws_{lb,alb}_listener{,_rule}"]
    paths: ["{default_,}action.authenticate_{cognito,oidc}.scope"]
    relation: default
    with: {values: [openid, '']}
    evidence: A listener uses openid when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example:
      type: aws_lb_listener
      before: {default_action: [{authenticate_cognito: [{scope: openid}]}]}
      after: {default_action: [{authenticate_cognito: [{scope: null}]}]}
    twin: {before: {default_action: [{authenticate_cognito: [{scope: email}]}]}}

  - id: aws-lb-listener-session-cookie-name
    types: ["aws_{lb,alb}_listener{,_rule}"]
    paths: ["{default_,}action.authenticate_{cognito,oidc}.session_cookie_name"]
    relation: default
    with: {values: [AWSELBAuthSessionCookie, '']}
    evidence: A listener uses AWSELBAuthSessionCookie when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example:
      type: aws_lb_listener
      before: {default_action: [{authenticate_cognito: [{session_cookie_name: AWSELBAuthSessionCookie}]}]}
      after: {default_action: [{authenticate_cognito: [{session_cookie_name: null}]}]}
    twin: {before: {default_action: [{authenticate_cognito: [{session_cookie_name: session}]}]}}

  - id: aws-lb-listener-session-timeout
    types: ["aws_{lb,alb}_listener{,_rule}"]
    paths: ["{default_,}action.authenticate_{cognito,oidc}.session_timeout"]
    relation: default
    with: {value: 604800}
    evidence: A listener uses 604800 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example:
      type: aws_lb_listener
      before: {default_action: [{authenticate_cognito: [{session_timeout: 604800}]}]}
      after: {default_action: [{authenticate_cognito: [{session_timeout: null}]}]}
    twin: {before: {default_action: [{authenticate_cognito: [{session_timeout: 3600}]}]}}

  - id: aws-lb-listener-mode
    types: ["aws_{lb,alb}_listener"]
    paths: ["mutual_authentication.{mode,advertise_trust_store_ca_names}"]
    relation: default
    with: {values: ['off', '']}
    evidence: A listener uses off when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_lb_listener, before: {mutual_authentication: [{mode: 'off'}]}, after: {mutual_authentication: [{mode: null}]}}
    twin: {before: {mutual_authentication: [{mode: verify}]}}

  - id: aws-nat-gateway-connectivity-type
    types: aws_nat_gateway
    paths: connectivity_type
    relation: default
    with: {values: [public, '']}
    evidence: A NAT gateway uses public when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {connectivity_type: public}, after: {connectivity_type: null}}
    twin: {before: {connectivity_type: private}}

  - id: aws-networkfirewall-firewall-policy-rule-order
    types: aws_networkfirewall_firewall_policy
    paths: firewall_policy.stateful_engine_options.rule_order
    relation: default
    with: {values: [DEFAULT_ACTION_ORDER, '']}
    evidence: Network Firewall uses DEFAULT_ACTION_ORDER when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/network-firewall/2020-11-12/service-2.json
    example:
      before: {firewall_policy: [{stateful_engine_options: [{rule_order: DEFAULT_ACTION_ORDER}]}]}
      after: {firewall_policy: [{stateful_engine_options: [{rule_order: null}]}]}
    twin: {before: {firewall_policy: [{stateful_engine_options: [{rule_order: STRICT_ORDER}]}]}}

  - id: aws-networkfirewall-firewall-policy-stream-exception-policy
    types: aws_networkfirewall_firewall_policy
    paths: firewall_policy.stateful_engine_options.stream_exception_policy
    relation: default
    with: {values: [DROP, '']}
    evidence: Network Firewall uses DROP when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/network-firewall/2020-11-12/service-2.json
    example:
      before: {firewall_policy: [{stateful_engine_options: [{stream_exception_policy: DROP}]}]}
      after: {firewall_policy: [{stateful_engine_options: [{stream_exception_policy: null}]}]}
    twin: {before: {firewall_policy: [{stateful_engine_options: [{stream_exception_policy: CONTINUE}]}]}}

  - id: aws-networkfirewall-firewall-policy-tcp-idle-timeout-seconds
    types: aws_networkfirewall_firewall_policy
    paths: firewall_policy.stateful_engine_options.flow_timeouts.tcp_idle_timeout_seconds
    relation: default
    with: {value: 350}
    evidence: Network Firewall uses 350 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/network-firewall/2020-11-12/service-2.json
    example:
      before: {firewall_policy: [{stateful_engine_options: [{flow_timeouts: [{tcp_idle_timeout_seconds: 350}]}]}]}
      after: {firewall_policy: [{stateful_engine_options: [{flow_timeouts: [{tcp_idle_timeout_seconds: null}]}]}]}
    twin: {before: {firewall_policy: [{stateful_engine_options: [{flow_timeouts: [{tcp_idle_timeout_seconds: 351}]}]}]}}

  - id: aws-opensearch-domain-automated-snapshot-start-hour
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: snapshot_options.automated_snapshot_start_hour
    relation: default
    with: {value: 0}
    evidence: OpenSearch Service uses 0 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/opensearch/2021-01-01/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      type: aws_opensearch_domain
      before: {snapshot_options: [{automated_snapshot_start_hour: 0}]}
      after: {snapshot_options: [{automated_snapshot_start_hour: null}]}
    twin: {before: {snapshot_options: [{automated_snapshot_start_hour: 1}]}}

  - id: aws-opensearch-domain-availability-zone-count
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: cluster_config.zone_awareness_config.availability_zone_count
    relation: default
    with: {value: 2}
    evidence: OpenSearch Service uses 2 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/opensearch/2021-01-01/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      type: aws_opensearch_domain
      before: {cluster_config: [{zone_awareness_config: [{availability_zone_count: 2}]}]}
      after: {cluster_config: [{zone_awareness_config: [{availability_zone_count: null}]}]}
    twin: {before: {cluster_config: [{zone_awareness_config: [{availability_zone_count: 3}]}]}}

  - id: aws-pipes-pipe-level
    types: aws_pipes_pipe
    paths: log_configuration.level
    relation: default
    with: {values: ['OFF', '']}
    evidence: A pipe uses OFF when this is left out.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/42565
    example: {before: {log_configuration: [{level: 'OFF'}]}, after: {log_configuration: [{level: null}]}}
    twin: {before: {log_configuration: [{level: INFO}]}}

  - id: aws-pipes-pipe-task-count
    types: [aws_pipes_pipe, aws_scheduler_schedule]
    paths: [target_parameters.ecs_task_parameters.task_count, target.ecs_parameters.task_count]
    relation: default
    with: {values: [1, 0]}
    evidence: EventBridge uses 1 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/pipes/2015-10-07/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/scheduler/2021-06-30/service-2.json
    example:
      type: aws_pipes_pipe
      before: {target_parameters: [{ecs_task_parameters: [{task_count: 1}]}]}
      after: {target_parameters: [{ecs_task_parameters: [{task_count: null}]}]}
    twin: {before: {target_parameters: [{ecs_task_parameters: [{task_count: 2}]}]}}

  - id: aws-rds-cluster-backtrack-window
    types: aws_rds_cluster
    paths: backtrack_window
    relation: default
    with: {value: 0}
    evidence: RDS uses 0 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
    example: {before: {backtrack_window: 0}, after: {backtrack_window: null}}
    twin: {before: {backtrack_window: 1}}

  - id: aws-rds-cluster-seconds-before-timeout
    types: aws_rds_cluster
    paths: scaling_configuration.seconds_before_timeout
    relation: default
    with: {value: 300}
    evidence: RDS uses 300 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
    example: {before: {scaling_configuration: [{seconds_before_timeout: 300}]}, after: {scaling_configuration: [{seconds_before_timeout: null}]}}
    twin: {before: {scaling_configuration: [{seconds_before_timeout: 301}]}}

  - id: aws-route53-health-check-request-interval
    types: aws_route53_health_check
    paths: request_interval
    relation: default
    with: {values: [30, 0]}
    evidence: Route 53 uses 30 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/route53/2013-04-01/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {request_interval: 30}, after: {request_interval: null}}
    twin: {before: {request_interval: 10}}

  - id: aws-route53-health-check-failure-threshold
    types: aws_route53_health_check
    paths: failure_threshold
    relation: default
    with: {values: [3, 0]}
    evidence: Route 53 uses 3 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/route53/2013-04-01/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {failure_threshold: 3}, after: {failure_threshold: null}}
    twin: {before: {failure_threshold: 4}}

  - id: aws-route53-record-bias
    types: aws_route53_record
    paths: geoproximity_routing_policy.bias
    relation: default
    with: {value: 0}
    evidence: Route 53 uses 0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {geoproximity_routing_policy: [{bias: 0}]}, after: {geoproximity_routing_policy: [{bias: null}]}}
    twin: {before: {geoproximity_routing_policy: [{bias: 1}]}}

  - id: aws-route53-resolver-firewall-rule-firewall-domain-redirection-action
    types: aws_route53_resolver_firewall_rule
    paths: firewall_domain_redirection_action
    relation: default
    with: {values: [INSPECT_REDIRECTION_DOMAIN, '']}
    evidence: DNS Firewall uses INSPECT_REDIRECTION_DOMAIN when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/route53resolver/2018-04-01/service-2.json
    example: {before: {firewall_domain_redirection_action: INSPECT_REDIRECTION_DOMAIN}, after: {firewall_domain_redirection_action: null}}
    twin: {before: {firewall_domain_redirection_action: TRUST_REDIRECTION_DOMAIN}}

  - id: aws-rum-app-monitor-status
    types: aws_rum_app_monitor
    paths: custom_events.status
    relation: default
    with: {values: [DISABLED, '']}
    evidence: CloudWatch RUM uses DISABLED when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/rum/2018-05-10/service-2.json
    example: {before: {custom_events: [{status: DISABLED}]}, after: {custom_events: [{status: null}]}}
    twin: {before: {custom_events: [{status: ENABLED}]}}

  - id: aws-sagemaker-domain-tag-propagation
    types: aws_sagemaker_domain
    paths: tag_propagation
    relation: default
    with: {values: [DISABLED, '']}
    evidence: SageMaker uses DISABLED when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example: {before: {tag_propagation: DISABLED}, after: {tag_propagation: null}}
    twin: {before: {tag_propagation: ENABLED}}

  - id: aws-sagemaker-domain-notebook-output-option
    types: aws_sagemaker_domain
    paths: default_user_settings.sharing_settings.notebook_output_option
    relation: default
    with: {values: [Disabled, '']}
    evidence: SageMaker uses Disabled when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example:
      before: {default_user_settings: [{sharing_settings: [{notebook_output_option: Disabled}]}]}
      after: {default_user_settings: [{sharing_settings: [{notebook_output_option: null}]}]}
    twin: {before: {default_user_settings: [{sharing_settings: [{notebook_output_option: Allowed}]}]}}

  - id: aws-sagemaker-app-image-config-default-gid
    types: aws_sagemaker_app_image_config
    paths: ["*.file_system_config.default_gid"]
    relation: default
    with: {value: 100}
    evidence: SageMaker uses 100 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example:
      before: {code_editor_app_image_config: [{file_system_config: [{default_gid: 100}]}]}
      after: {code_editor_app_image_config: [{file_system_config: [{default_gid: null}]}]}
    twin: {before: {code_editor_app_image_config: [{file_system_config: [{default_gid: 101}]}]}}

  - id: aws-sagemaker-app-image-config-default-uid
    types: aws_sagemaker_app_image_config
    paths: ["*.file_system_config.default_uid"]
    relation: default
    with: {value: 1000}
    evidence: SageMaker uses 1000 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example:
      before: {code_editor_app_image_config: [{file_system_config: [{default_uid: 1000}]}]}
      after: {code_editor_app_image_config: [{file_system_config: [{default_uid: null}]}]}
    twin: {before: {code_editor_app_image_config: [{file_system_config: [{default_uid: 1001}]}]}}

  - id: aws-sagemaker-app-image-config-mount-path
    types: aws_sagemaker_app_image_config
    paths: ["*.file_system_config.mount_path"]
    relation: default
    with: {values: [/home/sagemaker-user, '']}
    evidence: SageMaker uses /home/sagemaker-user when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example:
      before: {code_editor_app_image_config: [{file_system_config: [{mount_path: /home/sagemaker-user}]}]}
      after: {code_editor_app_image_config: [{file_system_config: [{mount_path: null}]}]}
    twin: {before: {code_editor_app_image_config: [{file_system_config: [{mount_path: /home/a}]}]}}

  - id: aws-sagemaker-model-mode
    types: aws_sagemaker_model
    paths: ["{primary_,}container.mode"]
    relation: default
    with: {values: [SingleModel, '']}
    evidence: SageMaker uses SingleModel when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {primary_container: [{mode: SingleModel}]}, after: {primary_container: [{mode: null}]}}
    twin: {before: {primary_container: [{mode: MultiModel}]}}

  - id: aws-sagemaker-feature-group-table-format
    types: aws_sagemaker_feature_group
    paths: offline_store_config.table_format
    relation: default
    with: {values: [Glue, '']}
    evidence: SageMaker uses Glue when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example: {before: {offline_store_config: [{table_format: Glue}]}, after: {offline_store_config: [{table_format: null}]}}
    twin: {before: {offline_store_config: [{table_format: Iceberg}]}}

  - id: aws-scheduler-schedule-action-after-completion
    types: aws_scheduler_schedule
    paths: action_after_completion
    relation: default
    with: {values: [NONE, '']}
    evidence: EventBridge Scheduler uses NONE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {action_after_completion: NONE}, after: {action_after_completion: null}}
    twin: {before: {action_after_completion: DELETE}}

  - id: aws-scheduler-schedule-group-name
    types: aws_scheduler_schedule
    paths: group_name
    relation: default
    with: {values: [default, '']}
    evidence: EventBridge Scheduler uses default when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {group_name: default}, after: {group_name: null}}
    twin: {before: {group_name: jobs}}

  - id: aws-scheduler-schedule-schedule-expression-timezone
    types: aws_scheduler_schedule
    paths: schedule_expression_timezone
    relation: default
    with: {values: [UTC, '']}
    evidence: EventBridge Scheduler uses UTC when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {schedule_expression_timezone: UTC}, after: {schedule_expression_timezone: null}}
    twin: {before: {schedule_expression_timezone: Europe/Paris}}

  - id: aws-scheduler-schedule-maximum-event-age-in-seconds
    types: aws_scheduler_schedule
    paths: target.retry_policy.maximum_event_age_in_seconds
    relation: default
    with: {value: 86400}
    evidence: EventBridge Scheduler uses 86400 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {target: [{retry_policy: [{maximum_event_age_in_seconds: 86400}]}]}
      after: {target: [{retry_policy: [{maximum_event_age_in_seconds: null}]}]}
    twin: {before: {target: [{retry_policy: [{maximum_event_age_in_seconds: 3600}]}]}}

  - id: aws-scheduler-schedule-maximum-retry-attempts
    types: aws_scheduler_schedule
    paths: target.retry_policy.maximum_retry_attempts
    relation: default
    with: {value: 185}
    evidence: EventBridge Scheduler uses 185 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {target: [{retry_policy: [{maximum_retry_attempts: 185}]}]}, after: {target: [{retry_policy: [{maximum_retry_attempts: null}]}]}}
    twin: {before: {target: [{retry_policy: [{maximum_retry_attempts: 3}]}]}}

  - id: aws-service-discovery-service-resource-path
    types: aws_service_discovery_service
    paths: health_check_config.resource_path
    relation: default
    with: {values: [/, '']}
    evidence: Cloud Map uses / when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/servicediscovery/2017-03-14/service-2.json
    example: {before: {health_check_config: [{resource_path: /}]}, after: {health_check_config: [{resource_path: null}]}}
    twin: {before: {health_check_config: [{resource_path: /health}]}}

  - id: aws-ses-receipt-rule-tls-policy
    types: aws_ses_receipt_rule
    paths: tls_policy
    relation: default
    with: {values: [Optional, '']}
    evidence: SES uses Optional when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {tls_policy: Optional}, after: {tls_policy: null}}
    twin: {before: {tls_policy: Require}}

  - id: aws-sesv2-configuration-set-tls-policy
    types: aws_sesv2_configuration_set
    paths: delivery_options.tls_policy
    relation: default
    with: {values: [OPTIONAL, '']}
    evidence: SES uses OPTIONAL when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sesv2/2019-09-27/service-2.json
    example: {before: {delivery_options: [{tls_policy: OPTIONAL}]}, after: {delivery_options: [{tls_policy: null}]}}
    twin: {before: {delivery_options: [{tls_policy: REQUIRE}]}}

  - id: aws-sfn-state-machine-type
    types: ["aws_sfn_{state_machine,activity}"]
    paths: encryption_configuration.type
    relation: default
    with: {values: [AWS_OWNED_KEY, '']}
    evidence: Step Functions uses AWS_OWNED_KEY when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      type: aws_sfn_state_machine
      before: {encryption_configuration: [{type: AWS_OWNED_KEY}]}
      after: {encryption_configuration: [{type: null}]}
    twin: {before: {encryption_configuration: [{type: CUSTOMER_MANAGED_KMS_KEY}]}}

  - id: aws-sfn-state-machine-level
    types: aws_sfn_state_machine
    paths: logging_configuration.level
    relation: default
    with: {values: ['OFF', '']}
    evidence: Step Functions uses OFF when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {logging_configuration: [{level: 'OFF'}]}, after: {logging_configuration: [{level: null}]}}
    twin: {before: {logging_configuration: [{level: ALL}]}}

  - id: aws-sns-topic-subscription-filter-policy-scope
    types: aws_sns_topic_subscription
    paths: filter_policy_scope
    relation: default
    with: {values: [MessageAttributes, '']}
    evidence: SNS uses MessageAttributes when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {filter_policy_scope: MessageAttributes}, after: {filter_policy_scope: null}}
    twin: {before: {filter_policy_scope: MessageBody}}

  - id: aws-ssm-association-document-version
    types: aws_ssm_association
    paths: document_version
    relation: default
    with: {values: [$DEFAULT, '']}
    evidence: Systems Manager uses $DEFAULT when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/ssm/2014-11-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {document_version: $DEFAULT}, after: {document_version: null}}
    twin: {before: {document_version: $LATEST}}

  - id: aws-ssm-activation-registration-limit
    types: aws_ssm_activation
    paths: registration_limit
    relation: default
    with: {values: [1, 0]}
    evidence: Systems Manager uses 1 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ssm/2014-11-06/service-2.json
    example: {before: {registration_limit: 1}, after: {registration_limit: null}}
    twin: {before: {registration_limit: 2}}

  - id: aws-synthetics-canary-duration-in-seconds
    types: aws_synthetics_canary
    paths: [schedule.duration_in_seconds, schedule.retry_config.max_retries]
    relation: default
    with: {value: 0}
    evidence: Synthetics uses 0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {schedule: [{duration_in_seconds: 0}]}, after: {schedule: [{duration_in_seconds: null}]}}
    twin: {before: {schedule: [{duration_in_seconds: 1}]}}

  - id: aws-transfer-server-passive-ip
    types: aws_transfer_server
    paths: protocol_details.passive_ip
    relation: default
    with: {values: [AUTO, '']}
    evidence: Transfer Family uses AUTO when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {protocol_details: [{passive_ip: AUTO}]}, after: {protocol_details: [{passive_ip: null}]}}
    twin: {before: {protocol_details: [{passive_ip: 192.0.2.1}]}}

  - id: aws-transfer-server-set-stat-option
    types: aws_transfer_server
    paths: protocol_details.set_stat_option
    relation: default
    with: {values: [DEFAULT, '']}
    evidence: Transfer Family uses DEFAULT when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {protocol_details: [{set_stat_option: DEFAULT}]}, after: {protocol_details: [{set_stat_option: null}]}}
    twin: {before: {protocol_details: [{set_stat_option: ENABLE_NO_OP}]}}

  - id: aws-transfer-server-tls-session-resumption-mode
    types: aws_transfer_server
    paths: protocol_details.tls_session_resumption_mode
    relation: default
    with: {values: [ENFORCED, '']}
    evidence: Transfer Family uses ENFORCED when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {protocol_details: [{tls_session_resumption_mode: ENFORCED}]}, after: {protocol_details: [{tls_session_resumption_mode: null}]}}
    twin: {before: {protocol_details: [{tls_session_resumption_mode: DISABLED}]}}

  - id: aws-transfer-connector-port-number
    types: aws_transfer_connector
    paths: egress_config.vpc_lattice.port_number
    relation: default
    with: {values: [22, 0]}
    evidence: Transfer Family uses 22 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/transfer/2018-11-05/service-2.json
    example: {before: {egress_config: [{vpc_lattice: [{port_number: 22}]}]}, after: {egress_config: [{vpc_lattice: [{port_number: null}]}]}}
    twin: {before: {egress_config: [{vpc_lattice: [{port_number: 23}]}]}}

  - id: aws-vpn-connection-local-ipv4-network-cidr
    types: aws_vpn_connection
    paths: ["{local,remote}_ipv4_network_cidr"]
    relation: default
    with: {values: [0.0.0.0/0, '']}
    evidence: A VPN connection uses 0.0.0.0/0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {local_ipv4_network_cidr: 0.0.0.0/0}, after: {local_ipv4_network_cidr: null}}
    twin: {before: {local_ipv4_network_cidr: 10.0.0.0/8}}

  - id: aws-vpn-connection-outside-ip-address-type
    types: aws_vpn_connection
    paths: outside_ip_address_type
    relation: default
    with: {values: [PublicIpv4, '']}
    evidence: A VPN connection uses PublicIpv4 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {outside_ip_address_type: PublicIpv4}, after: {outside_ip_address_type: null}}
    twin: {before: {outside_ip_address_type: PrivateIpv4}}

  - id: aws-wafv2-web-acl-sensitivity-to-block
    types: aws_wafv2_web_acl
    paths: rule.statement.managed_rule_group_statement.managed_rule_group_configs.aws_managed_rules_anti_ddos_rule_set.sensitivity_to_block
    relation: default
    with: {values: [LOW, '']}
    evidence: WAF uses LOW when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example:
      before: {rule: [{statement: [{managed_rule_group_statement: [{managed_rule_group_configs: [{aws_managed_rules_anti_ddos_rule_set: [{sensitivity_to_block: LOW}]}]}]}]}]}
      after: {rule: [{statement: [{managed_rule_group_statement: [{managed_rule_group_configs: [{aws_managed_rules_anti_ddos_rule_set: [{sensitivity_to_block: null}]}]}]}]}]}
    twin: {before: {rule: [{statement: [{managed_rule_group_statement: [{managed_rule_group_configs: [{aws_managed_rules_anti_ddos_rule_set: [{sensitivity_to_block: HIGH}]}]}]}]}]}}

  - id: aws-wafv2-web-acl-immunity-time
    types: aws_wafv2_web_acl
    paths: ["{captcha,challenge}_config.immunity_time_property.immunity_time"]
    relation: default
    with: {value: 300}
    evidence: WAF uses 300 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example:
      before: {captcha_config: [{immunity_time_property: [{immunity_time: 300}]}]}
      after: {captcha_config: [{immunity_time_property: [{immunity_time: null}]}]}
    twin: {before: {captcha_config: [{immunity_time_property: [{immunity_time: 301}]}]}}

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

  - id: aws-opensearch-explicit-index
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: ["advanced_options.rest*allow_explicit_index"]
    relation: default
    with: {value: 'true'}
    evidence: The service adds this option, set to true, to every domain.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_opensearch_domain, before: {advanced_options: {rest.action.multi.allow_explicit_index: 'true'}}, after: {advanced_options: {}}}
    twin: {after: {advanced_options: {rest.action.multi.allow_explicit_index: 'false'}}}

  - id: aws-alarm-all-2-periods
    types: aws_cloudwatch_metric_alarm
    paths: datapoints_to_alarm
    when: {evaluation_periods: 2}
    relation: default
    with: {values: [2, 0]}
    evidence: Every period must breach unless the alarm asks for fewer.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
    example: {before: {evaluation_periods: 2, datapoints_to_alarm: 2}, after: {evaluation_periods: 2, datapoints_to_alarm: null}}
    twin: {before: {evaluation_periods: 2, datapoints_to_alarm: 1}}

  - id: aws-alarm-all-3-periods
    types: aws_cloudwatch_metric_alarm
    paths: datapoints_to_alarm
    when: {evaluation_periods: 3}
    relation: default
    with: {values: [3, 0]}
    evidence: Every period must breach unless the alarm asks for fewer.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
    example: {before: {evaluation_periods: 3, datapoints_to_alarm: 3}, after: {evaluation_periods: 3, datapoints_to_alarm: null}}
    twin: {before: {evaluation_periods: 3, datapoints_to_alarm: 1}}

  - id: aws-alarm-all-5-periods
    types: aws_cloudwatch_metric_alarm
    paths: datapoints_to_alarm
    when: {evaluation_periods: 5}
    relation: default
    with: {values: [5, 0]}
    evidence: Every period must breach unless the alarm asks for fewer.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
    example: {before: {evaluation_periods: 5, datapoints_to_alarm: 5}, after: {evaluation_periods: 5, datapoints_to_alarm: null}}
    twin: {before: {evaluation_periods: 5, datapoints_to_alarm: 1}}

  - id: aws-codepipeline-detect-changes
    types: aws_codepipeline
    paths: stage.action.configuration.DetectChanges
    when: {ConnectionArn: "*"}
    relation: default
    with: {value: 'true'}
    evidence: A source action detects changes unless it is told not to.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/38409
    example: {before: {stage: [{action: [{configuration: {ConnectionArn: c, DetectChanges: 'true'}}]}]}, after: {stage: [{action: [{configuration: {ConnectionArn: c}}]}]}}
    twin: {after: {stage: [{action: [{configuration: {ConnectionArn: c, DetectChanges: 'false'}}]}]}}

  - id: aws-codepipeline-artifact-format
    types: aws_codepipeline
    paths: stage.action.configuration.OutputArtifactFormat
    when: {BranchName: "*"}
    relation: default
    with: {value: CODE_ZIP}
    evidence: A source action writes a zip file unless it is told otherwise.
    source: https://github.com/awslabs/aws-deployment-framework/pull/389
    example: {before: {stage: [{action: [{configuration: {BranchName: main, OutputArtifactFormat: CODE_ZIP}}]}]}, after: {stage: [{action: [{configuration: {BranchName: main}}]}]}}
    twin: {after: {stage: [{action: [{configuration: {BranchName: main, OutputArtifactFormat: CODEBUILD_CLONE_REF}}]}]}}

  - id: aws-s3-lifecycle-no-days
    types: aws_s3_bucket_lifecycle_configuration
    paths: rule.expiration.days
    relation: default
    with: {value: 0}
    evidence: The provider writes 0 for an expiration that names no number of days.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/23674
    example: {before: {rule: [{expiration: [{days: 0}]}]}, after: {rule: [{expiration: [{days: null}]}]}}
    twin: {after: {rule: [{expiration: [{days: 30}]}]}}

  - id: aws-s3-lifecycle-keep-markers
    types: aws_s3_bucket_lifecycle_configuration
    paths: rule.expiration.expired_object_delete_marker
    relation: default
    with: {value: false}
    evidence: Delete markers stay unless this is true.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/s3/2006-03-01/service-2.json
    example:
      before: {rule: [{expiration: [{expired_object_delete_marker: false}]}]}
      after: {rule: [{expiration: [{expired_object_delete_marker: null}]}]}
    twin: {after: {rule: [{expiration: [{expired_object_delete_marker: true}]}]}}

  - id: aws-placement-spread-level
    types: aws_placement_group
    paths: spread_level
    when: {strategy: spread}
    relation: default
    with: {value: rack}
    evidence: A spread group is spread by rack unless it says otherwise.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/26958
    example: {before: {strategy: spread, spread_level: rack}, after: {strategy: spread, spread_level: null}}
    twin: {before: {strategy: spread, spread_level: host}}
