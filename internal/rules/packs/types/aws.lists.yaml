# Lists of single AWS types whose order means nothing.
version: 1
provider: aws
rules:
  - id: aws-analyzer-filter-values
    types: aws_accessanalyzer_archive_rule
    paths: ["filter.{contains,eq,neq}"]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/accessanalyzer/2019-11-01/service-2.json
    example: {before: {filter: [{contains: [a, b]}]}, after: {filter: [{contains: [b, a]}]}}
    twin: {after: {filter: [{contains: [b, c]}]}}

  - id: aws-budget-filter-values
    types: [aws_budgets_budget, aws_billing_view]
    paths: ["*filter_expression.**.values", "filter_expression.**.match_options"]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/budgets/2016-10-20/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/billing/2023-09-07/service-2.json
    example:
      type: aws_budgets_budget
      before: {filter_expression: [{and: [{and: [{cost_categories: [{values: [a, b]}]}]}]}]}
      after: {filter_expression: [{and: [{and: [{cost_categories: [{values: [b, a]}]}]}]}]}
    twin: {after: {filter_expression: [{and: [{and: [{cost_categories: [{values: [b, c]}]}]}]}]}}

  - id: aws-appstream-members
    types: ["aws_appstream_{fleet,stack}"]
    paths: [vpc_config.subnet_ids, storage_connectors.domains]
    relation: unordered
    evidence: These name the subnets and domains that may be used, with no preference.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/appstream/2016-12-01/service-2.json
    example: {type: aws_appstream_fleet, before: {vpc_config: [{subnet_ids: [a, b]}]}, after: {vpc_config: [{subnet_ids: [b, a]}]}}
    twin: {after: {vpc_config: [{subnet_ids: [b, c]}]}}

  - id: aws-autoscaling-members
    types: aws_autoscaling_group
    paths: instance_refresh.preferences.alarm_specification.alarms
    relation: unordered
    evidence: These name the alarms to watch, with no preference.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example:
      before: {instance_refresh: [{preferences: [{alarm_specification: [{alarms: [a, b]}]}]}]}
      after: {instance_refresh: [{preferences: [{alarm_specification: [{alarms: [b, a]}]}]}]}
    twin: {after: {instance_refresh: [{preferences: [{alarm_specification: [{alarms: [b, c]}]}]}]}}

  - id: aws-guardrail-members
    types: aws_bedrock_guardrail
    paths: ["content_policy_config.filters_config.{input,output}_modalities", topic_policy_config.topics_config, "word_policy_config.{words,managed_word_lists}_config", sensitive_information_policy_config.pii_entities_config]
    relation: unordered
    evidence: A guardrail applies every entry, and Bedrock returns them in its own order.
    source:
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
      - https://github.com/boto/botocore/blob/develop/botocore/data/bedrock/2023-04-20/service-2.json
    example:
      before: {content_policy_config: [{filters_config: [{input_modalities: [TEXT, IMAGE]}]}]}
      after: {content_policy_config: [{filters_config: [{input_modalities: [IMAGE, TEXT]}]}]}
    twin: {after: {content_policy_config: [{filters_config: [{input_modalities: [IMAGE, AUDIO]}]}]}}

  - id: aws-codepipeline-trigger-filters
    types: aws_codepipeline
    paths: [trigger.git_configuration.pull_request.events, "trigger.git_configuration.{push,pull_request}.{branches,file_paths}.{includes,excludes}", "trigger.git_configuration.push.tags.{includes,excludes}"]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {trigger: [{git_configuration: [{pull_request: [{events: [OPEN, CLOSED]}]}]}]}
      after: {trigger: [{git_configuration: [{pull_request: [{events: [CLOSED, OPEN]}]}]}]}
    twin: {after: {trigger: [{git_configuration: [{pull_request: [{events: [CLOSED, UPDATED]}]}]}]}}

  - id: aws-codebuild-compute-types
    types: aws_codebuild_project
    paths: build_batch_config.restrictions.compute_types_allowed
    relation: unordered
    evidence: The list names the compute types that are allowed.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
    example:
      before: {build_batch_config: [{restrictions: [{compute_types_allowed: [a, b]}]}]}
      after: {build_batch_config: [{restrictions: [{compute_types_allowed: [b, a]}]}]}
    twin: {after: {build_batch_config: [{restrictions: [{compute_types_allowed: [b, c]}]}]}}

  - id: aws-log-transformer-keys
    types: aws_cloudwatch_log_transformer
    paths: ["transformer_config.{delete_keys,lower_case_string,upper_case_string,trim_string}.with_keys"]
    relation: unordered
    evidence: The same thing is done to each of the keys.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/logs/2014-03-28/service-2.json
    example: {before: {transformer_config: [{delete_keys: [{with_keys: [a, b]}]}]}, after: {transformer_config: [{delete_keys: [{with_keys: [b, a]}]}]}}
    twin: {after: {transformer_config: [{delete_keys: [{with_keys: [b, c]}]}]}}

  - id: aws-datazone-regions
    types: aws_datazone_environment_blueprint_configuration
    paths: enabled_regions
    relation: unordered
    evidence: The blueprint is enabled in each of the regions.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/datazone/2018-05-10/service-2.json
    example: {before: {enabled_regions: [a, b]}, after: {enabled_regions: [b, a]}}
    twin: {after: {enabled_regions: [b, c]}}

  - id: aws-devops-guru-members
    types: aws_devopsguru_resource_collection
    paths: [cloudformation.stack_names, tags.tag_values]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/devops-guru/2020-12-01/service-2.json
    example: {before: {cloudformation: [{stack_names: [a, b]}]}, after: {cloudformation: [{stack_names: [b, a]}]}}
    twin: {after: {cloudformation: [{stack_names: [b, c]}]}}

  - id: aws-dlm-members
    types: aws_dlm_lifecycle_policy
    paths: [policy_details.resource_types, policy_details.resource_locations, policy_details.exclusions.exclude_volume_types]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dlm/2018-01-12/service-2.json
    example: {before: {policy_details: [{resource_types: [a, b]}]}, after: {policy_details: [{resource_types: [b, a]}]}}
    twin: {after: {policy_details: [{resource_types: [b, c]}]}}

  - id: aws-ecs-hook-stages
    types: aws_ecs_service
    paths: deployment_configuration.lifecycle_hook.lifecycle_stages
    relation: unordered
    evidence: The hook runs at each stage named, in the order of the deployment.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {deployment_configuration: [{lifecycle_hook: [{lifecycle_stages: [PRE_SCALE_UP, POST_SCALE_UP]}]}]}
      after: {deployment_configuration: [{lifecycle_hook: [{lifecycle_stages: [POST_SCALE_UP, PRE_SCALE_UP]}]}]}
    twin: {after: {deployment_configuration: [{lifecycle_hook: [{lifecycle_stages: [POST_SCALE_UP, TEST_TRAFFIC_SHIFT]}]}]}}

  - id: aws-fms-resource-types
    types: aws_fms_resource_set
    paths: resource_set.resource_type_list
    relation: unordered
    evidence: The list names the types that the set may hold.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/fms/2018-01-01/service-2.json
    example: {before: {resource_set: [{resource_type_list: [a, b]}]}, after: {resource_set: [{resource_type_list: [b, a]}]}}
    twin: {after: {resource_set: [{resource_type_list: [b, c]}]}}

  - id: aws-glue-permissions
    types: aws_glue_catalog
    paths: ["create_{database,table}_default_permissions.permissions"]
    relation: unordered
    evidence: Each of the permissions is granted.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
    example:
      before: {create_database_default_permissions: [{permissions: [ALTER, DROP]}]}
      after: {create_database_default_permissions: [{permissions: [DROP, ALTER]}]}
    twin: {after: {create_database_default_permissions: [{permissions: [DROP, SELECT]}]}}

  - id: aws-glue-crawler-tables
    types: aws_glue_crawler
    paths: [catalog_target.tables, jdbc_target.enable_additional_metadata]
    relation: unordered
    evidence: The crawler reads each of them.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
    example: {before: {catalog_target: [{tables: [a, b]}]}, after: {catalog_target: [{tables: [b, a]}]}}
    twin: {after: {catalog_target: [{tables: [b, c]}]}}

  - id: aws-grafana-saml-values
    types: aws_grafana_workspace_saml_configuration
    paths: ["{admin,editor}_role_values", allowed_organizations]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/grafana/2020-08-18/service-2.json
    example: {before: {admin_role_values: [a, b]}, after: {admin_role_values: [b, a]}}
    twin: {after: {admin_role_values: [b, c]}}

  - id: aws-imagebuilder-exclusions
    types: aws_imagebuilder_lifecycle_policy
    paths: ["policy_detail.exclusion_rules.amis.{regions,shared_accounts}"]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/imagebuilder/2019-12-02/service-2.json
    example:
      before: {policy_detail: [{exclusion_rules: [{amis: [{regions: [a, b]}]}]}]}
      after: {policy_detail: [{exclusion_rules: [{amis: [{regions: [b, a]}]}]}]}
    twin: {after: {policy_detail: [{exclusion_rules: [{amis: [{regions: [b, c]}]}]}]}}

  - id: aws-lakeformation-session-tags
    types: aws_lakeformation_data_lake_settings
    paths: authorized_session_tag_value_list
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lakeformation/2017-03-31/service-2.json
    example: {before: {authorized_session_tag_value_list: [a, b]}, after: {authorized_session_tag_value_list: [b, a]}}
    twin: {after: {authorized_session_tag_value_list: [b, c]}}

  - id: aws-lightsail-domains
    types: aws_lightsail_container_service
    paths: public_domain_names.certificate.domain_names
    relation: unordered
    evidence: The service answers on each of the names.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lightsail/2016-11-28/service-2.json
    example:
      before: {public_domain_names: [{certificate: [{domain_names: [a, b]}]}]}
      after: {public_domain_names: [{certificate: [{domain_names: [b, a]}]}]}
    twin: {after: {public_domain_names: [{certificate: [{domain_names: [b, c]}]}]}}

  - id: aws-macie-members
    types: aws_macie2_classification_job
    paths: [custom_data_identifier_ids, s3_job_definition.bucket_definitions.buckets]
    relation: unordered
    evidence: The job uses every identifier on every bucket.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/macie2/2020-01-01/service-2.json
    example: {before: {custom_data_identifier_ids: [a, b]}, after: {custom_data_identifier_ids: [b, a]}}
    twin: {after: {custom_data_identifier_ids: [b, c]}}

  - id: aws-cloud-wan-edges
    types: aws_networkmanager_dx_gateway_attachment
    paths: edge_locations
    relation: unordered
    evidence: The gateway is attached at each of the locations.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/networkmanager/2019-07-05/service-2.json
    example: {before: {edge_locations: [a, b]}, after: {edge_locations: [b, a]}}
    twin: {after: {edge_locations: [b, c]}}

  - id: aws-token-audiences
    types: [aws_redshift_idc_application, aws_verifiedpermissions_identity_source, aws_ssoadmin_application_access_scope]
    paths: [authorized_token_issuer.authorized_audiences_list, configuration.cognito_user_pool_configuration.client_ids, authorized_targets]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/redshift/2012-12-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/verifiedpermissions/2021-12-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/sso-admin/2020-07-20/service-2.json
    example:
      type: aws_redshift_idc_application
      before: {authorized_token_issuer: [{authorized_audiences_list: [a, b]}]}
      after: {authorized_token_issuer: [{authorized_audiences_list: [b, a]}]}
    twin: {after: {authorized_token_issuer: [{authorized_audiences_list: [b, c]}]}}

  - id: aws-recovery-controls
    types: aws_route53recoverycontrolconfig_safety_rule
    paths: ["{asserted,gating,target}_controls"]
    relation: unordered
    evidence: The rule counts the controls that are on, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/route53-recovery-control-config/2020-11-02/service-2.json
    example: {before: {asserted_controls: [a, b]}, after: {asserted_controls: [b, a]}}
    twin: {after: {asserted_controls: [b, c]}}

  - id: aws-rum-domains
    types: aws_rum_app_monitor
    paths: domain_list
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/rum/2018-05-10/service-2.json
    example: {before: {domain_list: [a, b]}, after: {domain_list: [b, a]}}
    twin: {after: {domain_list: [b, c]}}

  - id: aws-access-point-scope
    types: aws_s3control_directory_bucket_access_point_scope
    paths: ["scope.{permissions,prefixes}"]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/s3control/2018-08-20/service-2.json
    example: {before: {scope: [{permissions: [a, b]}]}, after: {scope: [{permissions: [b, a]}]}}
    twin: {after: {scope: [{permissions: [b, c]}]}}

  - id: aws-patch-source-products
    types: aws_ssm_patch_baseline
    paths: source.products
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ssm/2014-11-06/service-2.json
    example: {before: {source: [{products: [a, b]}]}, after: {source: [{products: [b, a]}]}}
    twin: {after: {source: [{products: [b, c]}]}}

  - id: aws-transcribe-filter-words
    types: aws_transcribe_vocabulary_filter
    paths: words
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/transcribe/2017-10-26/service-2.json
    example: {before: {words: [a, b]}, after: {words: [b, a]}}
    twin: {after: {words: [b, c]}}

  - id: aws-workspaces-web-members
    types: ["aws_workspacesweb_{user,data_protection}_settings"]
    paths: [toolbar_configuration.hidden_toolbar_items, inline_redaction_configuration.global_enforced_urls, inline_redaction_configuration.global_exempt_urls, inline_redaction_configuration.inline_redaction_pattern.enforced_urls, inline_redaction_configuration.inline_redaction_pattern.exempt_urls]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/workspaces-web/2020-07-08/service-2.json
    example:
      type: aws_workspacesweb_user_settings
      before: {toolbar_configuration: [{hidden_toolbar_items: [a, b]}]}
      after: {toolbar_configuration: [{hidden_toolbar_items: [b, a]}]}
    twin: {after: {toolbar_configuration: [{hidden_toolbar_items: [b, c]}]}}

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

  - id: aws-ecs-container-links
    types: aws_ecs_task_definition
    paths: container_definitions.links
    relation: unordered
    evidence: ECS returns these in its own order.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {container_definitions: '{"links":["a:a","b:b"]}'}, after: {container_definitions: '{"links":["b:b","a:a"]}'}}
    twin: {after: {container_definitions: '{"links":["b:b","c:c"]}'}}

  - id: aws-express-service-variables
    types: aws_ecs_express_gateway_service
    paths: ["primary_container.{environment,secret}"]
    relation: unordered
    with: {key: name}
    evidence: Variables are looked up by name.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {primary_container: [{environment: [{name: A, value: '1'}, {name: B, value: '2'}]}]}
      after: {primary_container: [{environment: [{name: B, value: '2'}, {name: A, value: '1'}]}]}
    twin: {after: {primary_container: [{environment: [{name: B, value: '2'}, {name: A, value: '3'}]}]}}
