# Documents, spellings and names of single AWS types.
version: 1
provider: aws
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

  - id: aws-login-branding-settings
    types: aws_cognito_managed_login_branding
    paths: settings
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cognito-idp/2016-04-18/service-2.json
    example: {before: {settings: '{"a":1,"b":2}'}, after: {settings: '{"b": 2, "a": 1}'}}
    twin: {after: {settings: '{"b": 3, "a": 1}'}}

  - id: aws-dms-supplemental-settings
    types: aws_dms_replication_config
    paths: supplemental_settings
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
    example: {before: {supplemental_settings: '{"a":1,"b":2}'}, after: {supplemental_settings: '{"b": 2, "a": 1}'}}
    twin: {after: {supplemental_settings: '{"b": 3, "a": 1}'}}

  - id: aws-redshift-authentication-profile
    types: aws_redshift_authentication_profile
    paths: authentication_profile_content
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/redshift/2012-12-01/service-2.json
    example: {before: {authentication_profile_content: '{"a":1,"b":2}'}, after: {authentication_profile_content: '{"b": 2, "a": 1}'}}
    twin: {after: {authentication_profile_content: '{"b": 3, "a": 1}'}}

  - id: aws-custom-engine-manifest
    types: aws_rds_custom_db_engine_version
    paths: manifest
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
    example: {before: {manifest: '{"a":1,"b":2}'}, after: {manifest: '{"b": 2, "a": 1}'}}
    twin: {after: {manifest: '{"b": 3, "a": 1}'}}

  - id: aws-human-loop-conditions
    types: aws_sagemaker_flow_definition
    paths: human_loop_activation_config.human_loop_activation_conditions_config.human_loop_activation_conditions
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example:
      before: {human_loop_activation_config: [{human_loop_activation_conditions_config: [{human_loop_activation_conditions: '{"a":1,"b":2}'}]}]}
      after: {human_loop_activation_config: [{human_loop_activation_conditions_config: [{human_loop_activation_conditions: '{"b": 2, "a": 1}'}]}]}
    twin: {after: {human_loop_activation_config: [{human_loop_activation_conditions_config: [{human_loop_activation_conditions: '{"b": 3, "a": 1}'}]}]}}

  - id: aws-attribute-group
    types: aws_servicecatalogappregistry_attribute_group
    paths: attributes
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/servicecatalog-appregistry/2020-06-24/service-2.json
    example: {before: {attributes: '{"a":1,"b":2}'}, after: {attributes: '{"b": 2, "a": 1}'}}
    twin: {after: {attributes: '{"b": 3, "a": 1}'}}

  - id: aws-securityhub-criteria
    types: aws_securityhub_automation_rule_v2
    paths: criteria.ocsf_finding_criteria_json
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/securityhub/2018-10-26/service-2.json
    example:
      before: {criteria: [{ocsf_finding_criteria_json: '{"a":1,"b":2}'}]}
      after: {criteria: [{ocsf_finding_criteria_json: '{"b": 2, "a": 1}'}]}
    twin: {after: {criteria: [{ocsf_finding_criteria_json: '{"b": 3, "a": 1}'}]}}

  - id: aws-kendra-template
    types: aws_kendra_data_source
    paths: configuration.template_configuration.template
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/kendra/2019-02-03/service-2.json
    example:
      before: {configuration: [{template_configuration: [{template: '{"a":1,"b":2}'}]}]}
      after: {configuration: [{template_configuration: [{template: '{"b": 2, "a": 1}'}]}]}
    twin: {after: {configuration: [{template_configuration: [{template: '{"b": 3, "a": 1}'}]}]}}

  - id: aws-bedrock-api-schema
    types: aws_bedrockagent_agent_action_group
    paths: api_schema.payload
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/bedrock-agent/2023-06-05/service-2.json
    example: {before: {api_schema: [{payload: '{"a":1,"b":2}'}]}, after: {api_schema: [{payload: '{"b": 2, "a": 1}'}]}}
    twin: {after: {api_schema: [{payload: '{"b": 3, "a": 1}'}]}}

  - id: aws-cors-header-case
    types: [aws_apigatewayv2_api, aws_lambda_function_url]
    paths: ["cors{,_configuration}.{allow,expose}_headers"]
    relation: case
    evidence: Header names are the same in any case, and the service stores them in lower case.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_lambda_function_url, before: {cors: [{allow_headers: [content-type]}]}, after: {cors: [{allow_headers: [Content-Type]}]}}
    twin: {after: {cors: [{allow_headers: [Content-Length]}]}}

  - id: aws-batch-type-case
    types: ["aws_batch_{compute_environment,job_definition}", aws_emrserverless_application]
    paths: [type, retry_strategy.evaluate_on_exit.action]
    relation: case
    evidence: The service accepts this word in any case.
    source:
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
      - https://github.com/boto/botocore/blob/develop/botocore/data/batch/2016-08-10/service-2.json
    example: {type: aws_batch_compute_environment, before: {type: MANAGED}, after: {type: managed}}
    twin: {after: {type: unmanaged}}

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

  - id: aws-rds-engine-case
    types: ["aws_db_{instance,option_group,parameter_group}", "aws_rds_{cluster,cluster_parameter_group,global_cluster}"]
    paths: [engine, engine_name, family, option_group_name]
    relation: case
    evidence: RDS accepts this in any case and stores it in lower case.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_db_instance, before: {engine: mysql}, after: {engine: MySQL}}
    twin: {after: {engine: postgres}}

  - id: aws-option-group-name-case
    types: [aws_db_option_group, aws_dax_parameter_group]
    paths: name
    relation: case
    evidence: The service stores the name in lower case.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_db_option_group, before: {name: main}, after: {name: Main}}
    twin: {after: {name: Other}}

  - id: aws-elb-protocol-case
    types: aws_elb
    paths: ["listener.{lb,instance}_protocol"]
    relation: case
    evidence: The service accepts a protocol in any case.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {listener: [{lb_protocol: http}]}, after: {listener: [{lb_protocol: HTTP}]}}
    twin: {after: {listener: [{lb_protocol: HTTPS}]}}

  - id: aws-waf-redacted-header-case
    types: aws_wafv2_web_acl_logging_configuration
    paths: redacted_fields.single_header.name
    relation: case
    evidence: Header names are the same in any case, and WAF stores them in lower case.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {redacted_fields: [{single_header: [{name: authorization}]}]}
      after: {redacted_fields: [{single_header: [{name: Authorization}]}]}
    twin: {after: {redacted_fields: [{single_header: [{name: Cookie}]}]}}

  - id: aws-lb-query-case
    types: ["aws_{lb,alb}_listener_rule"]
    paths: condition.query_string.value
    relation: case
    evidence: The load balancer compares query strings without regard to case.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example: {type: aws_lb_listener_rule, before: {condition: [{query_string: [{value: blue}]}]}, after: {condition: [{query_string: [{value: Blue}]}]}}
    twin: {after: {condition: [{query_string: [{value: Green}]}]}}

  - id: aws-registered-domain-name
    types: ["aws_route53domains_{domain,registered_domain}"]
    paths: [domain_name, name_server.name]
    relation: dns-name
    evidence: A DNS name is the same in any case, with or without its final dot.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/route53domains/2014-05-15/service-2.json
    example: {type: aws_route53domains_domain, before: {domain_name: example.com}, after: {domain_name: Example.com.}}
    twin: {after: {domain_name: example.org}}

  - id: aws-budget-amounts
    types: aws_budgets_budget
    paths: [limit_amount, planned_limit.amount]
    relation: number
    evidence: AWS Budgets returns the amount with a decimal point.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {limit_amount: '100.0'}, after: {limit_amount: '100'}}
    twin: {after: {limit_amount: '1000'}}

  - id: aws-creation-template-prefix
    types: aws_ecr_repository_creation_template
    paths: prefix
    relation: affix
    with: {suffix: /}
    evidence: ECR drops the final slash of a prefix.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {prefix: team}, after: {prefix: team/}}
    twin: {after: {prefix: teams/}}

  - id: aws-canary-artifact-location
    types: aws_synthetics_canary
    paths: artifact_s3_location
    relation: affix
    with: {prefix: 's3://'}
    evidence: The location is in S3, with or without the scheme.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/synthetics_canary.html.markdown
      - https://github.com/boto/botocore/blob/develop/botocore/data/synthetics/2017-10-11/service-2.json
    example: {before: {artifact_s3_location: logs/a}, after: {artifact_s3_location: 's3://logs/a'}}
    twin: {after: {artifact_s3_location: 's3://logs/b'}}

  - id: aws-canary-hourly
    types: aws_synthetics_canary
    paths: schedule.expression
    relation: synonyms
    with: {values: [rate(1 hour), rate(60 minutes)]}
    evidence: Synthetics rewrites a rate in its largest whole unit.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {schedule: [{expression: rate(1 hour)}]}, after: {schedule: [{expression: rate(60 minutes)}]}}
    twin: {after: {schedule: [{expression: rate(30 minutes)}]}}

  - id: aws-apprunner-cpu
    types: aws_apprunner_service
    paths: instance_configuration.cpu
    relation: units
    with: {sizes: {vcpu: 1024}}
    evidence: One vCPU is 1024 units.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/apprunner/2020-05-15/service-2.json
    example: {before: {instance_configuration: [{cpu: '1024'}]}, after: {instance_configuration: [{cpu: 1 vCPU}]}}
    twin: {after: {instance_configuration: [{cpu: 2 vCPU}]}}

  - id: aws-apprunner-memory
    types: aws_apprunner_service
    paths: instance_configuration.memory
    relation: units
    with: {sizes: {gb: 1024}}
    evidence: One GB is 1024 MB.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/apprunner/2020-05-15/service-2.json
    example: {before: {instance_configuration: [{memory: '2048'}]}, after: {instance_configuration: [{memory: 2 GB}]}}
    twin: {after: {instance_configuration: [{memory: 4 GB}]}}

  - id: aws-task-set-timeout
    types: aws_ecs_task_set
    paths: wait_until_stable_timeout
    relation: duration
    evidence: Both are the same length of time.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecs_task_set.html.markdown
    example: {before: {wait_until_stable_timeout: 10m}, after: {wait_until_stable_timeout: 600s}}
    twin: {after: {wait_until_stable_timeout: 60s}}

  - id: aws-log-group-wildcard
    types: [aws_flow_log, "aws_{api_gateway,apigatewayv2}_stage", aws_datasync_task]
    paths: [log_destination, access_log_settings.destination_arn, cloudwatch_log_group_arn]
    relation: affix
    with: {suffix: ':*'}
    evidence: The ARN names the same log group with or without its final wildcard.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/15073
      - https://github.com/hashicorp/terraform-provider-aws/pull/14214
    example:
      type: aws_flow_log
      before: {log_destination: 'arn:aws:logs:eu-west-1:111122223333:log-group:a'}
      after: {log_destination: 'arn:aws:logs:eu-west-1:111122223333:log-group:a:*'}
    twin: {after: {log_destination: 'arn:aws:logs:eu-west-1:111122223333:log-group:b:*'}}

  - id: aws-elasticache-no-password
    types: aws_elasticache_user
    paths: authentication_mode.type
    relation: synonyms
    with: {values: [no-password, no-password-required]}
    evidence: ElastiCache takes one of these names and returns the other.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elasticache/2015-02-02/service-2.json
    example: {before: {authentication_mode: [{type: no-password}]}, after: {authentication_mode: [{type: no-password-required}]}}
    twin: {after: {authentication_mode: [{type: iam}]}}

  - id: aws-ecs-spread-by-host
    types: aws_ecs_service
    paths: ordered_placement_strategy.field
    relation: synonyms
    with: {values: [instanceId, host]}
    evidence: Spreading by host is spreading by instanceId.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example: {before: {ordered_placement_strategy: [{field: instanceId}]}, after: {ordered_placement_strategy: [{field: host}]}}
    twin: {after: {ordered_placement_strategy: [{field: 'attribute:ecs.availability-zone'}]}}
