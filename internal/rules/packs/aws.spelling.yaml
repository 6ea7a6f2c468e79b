# Lists whose order has no meaning or has one, and text with more than one spelling.
version: 1
provider: aws
rules:
  - id: aws-membership-lists
    paths:
      - "**.{security_group_ids,vpc_security_group_ids,enabled_cloudwatch_logs_exports,non_key_attributes,trusted_key_groups,trusted_signers}"
      - "{alarm_actions,ok_actions,insufficient_data_actions,managed_policy_arns,guardrail_policy_arns,saml_provider_arns,monitor_arn_list}"
      - "{binary_media_types,thumbprint_list,client_id_list,idp_identifiers,log_group_names,notification_arns,trusted_resource_owners}"
      - "cors_rule.{allowed_headers,allowed_methods,allowed_origins,expose_headers}"
      - "account_aggregation_source.{account_ids,regions}"
      - organization_aggregation_source.regions
      - "*_cache_behavior.forwarded_values.query_string_cache_keys"
      - "finding_criteria.criterion.{equals,not_equals,matches,not_matches}"
      - suppression_options.suppressed_reasons
    relation: unordered
    evidence: The service asks only whether something is in this list.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/iam/2010-05-08/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/s3/2006-03-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
    example: {type: aws_iam_openid_connect_provider, before: {thumbprint_list: [a1, b2]}, after: {thumbprint_list: [b2, a1]}}
    twin: {after: {thumbprint_list: [b2, a2]}}

  - id: aws-selection-lists
    types:
      - aws_{cloudtrail,cloudtrail_event_data_store,budgets_budget,grafana_workspace,glue_crawler,codebuild_project,codecommit_trigger}
      - aws_ssm_{association,maintenance_window_target,maintenance_window_task,patch_baseline}
      - aws_{acm_certificate,wafv2_ip_set,wafv2_web_acl,wafv2_rule_group,shield_protection_group}
    paths:
      - "{advanced_event_selector,authentication_providers,data_sources,notification_destinations,organizational_units}"
      - "{subject_alternative_names,addresses,members}"
      - advanced_event_selector.field_selector.{equals,not_equals,starts_with,not_starts_with,ends_with,not_ends_with}
      - "**.{data_resource,cost_filter,targets,patch_filter,global_filter}.values"
      - "**.{and,or}_statement.statement"
      - "*_target.exclusions"
      - trigger.{branches,events}
      - cache.modes
    relation: unordered
    evidence: These entries are joined by plain logic, so their order has no effect.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudtrail/2013-11-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/ssm/2014-11-06/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/acm/certificate.go
    example: {type: aws_ssm_maintenance_window_target, before: {targets: [{values: [i-1, i-2]}]}, after: {targets: [{values: [i-2, i-1]}]}}
    twin: {after: {targets: [{values: [i-2, i-3]}]}}

  - id: aws-named-entries
    types:
      - aws_{db,rds_cluster,elasticache,redshift,docdb_cluster,neptune,neptune_cluster}_parameter_group
      - aws_{dynamodb_table,wafv2_web_acl}
    paths: [parameter, attribute, "{global,local}_secondary_index", "**.rule_action_override"]
    relation: unordered
    with: {key: name}
    evidence: These entries go by name, not by their place in the list.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/dynamodb/2012-08-10/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example:
      before: {parameter: [{name: a, value: "1"}, {name: b, value: "2"}]}
      after: {parameter: [{name: b, value: "2"}, {name: a, value: "1"}]}
    twin: {after: {parameter: [{name: b, value: "1"}, {name: a, value: "2"}]}}

  - id: aws-keyed-entries
    types: ["aws_{s3_bucket_lifecycle_configuration,cloudfront_distribution,launch_template,dms_replication_task,dms_replication_config}"]
    paths: [rule, origin, custom_error_response, tag_specifications, block_device_mappings, "replication_{task_,}settings.Logging.LogComponents"]
    relation: unordered
    with: {key: [id, Id, origin_id, error_code, resource_type, device_name]}
    evidence: Each entry has a key of its own, and none takes precedence by its place in the list.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/s3/2006-03-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/dms/task_settings_json.go
    example:
      before: {rule: [{id: a, status: Enabled}, {id: b, status: Disabled}]}
      after: {rule: [{id: b, status: Disabled}, {id: a, status: Enabled}]}
    twin: {after: {rule: [{id: b, status: Enabled}, {id: a, status: Disabled}]}}

  - id: aws-sequences
    types:
      - aws_{appsync_resolver,codepipeline,ecs_service,eks_node_group,emr_cluster,lambda_function,vpc_dhcp_options}
      - aws_{glue_crawler,glue_job,glue_catalog_table,elasticache_replication_group,ec2_client_vpn_endpoint,cloudformation_stack_*}
    paths:
      - "{stage,ordered_placement_strategy,instance_types,step,bootstrap_action,domain_name_servers,dns_servers}"
      - "{classifiers,connections,partition_keys,preferred_cache_cluster_azs}"
      - pipeline_config.functions
      - "image_config.{command,entry_point}"
      - storage_descriptor.columns
      - operation_preferences.region_order
      - "**.args"
    relation: ordered
    evidence: The service runs, tries or reads these from first to last.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/eks/2017-11-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/emr/2009-03-31/service-2.json
    example: {before: {pipeline_config: [{functions: [check, save]}]}, after: {pipeline_config: [{functions: [save, check]}]}}

  - id: aws-document-accounts
    types: aws_ssm_document
    paths: permissions.account_ids
    relation: delimited
    with: {separator: ","}
    evidence: The document is shared with each of these accounts, in any order.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ssm/document.go
    example: {before: {permissions: {account_ids: "111122223333,444455556666"}}, after: {permissions: {account_ids: "444455556666,111122223333"}}}
    twin: {after: {permissions: {account_ids: "444455556666,all"}}}

  # Not `name`: in older providers an instance's is that of its database, where case matters.
  - id: aws-lower-case-names
    types:
      - aws_{db_instance,rds_cluster,rds_cluster_instance,rds_global_cluster,db_proxy_target}
      - aws_elasticache_{cluster,replication_group,serverless_cache,user,user_group}
      - aws_dms_replication_{instance,subnet_group}
    paths:
      - "{identifier,*cluster_identifier,db_instance_identifier,*subnet_group_name,*parameter_group_name}"
      - "{cluster_id,replication_group_id,user_id,user_ids,user_group_id,user_group_ids,replication_instance_id,replication_subnet_group_id}"
    relation: case
    evidence: The service stores this name in lower case.
    remedy: Write the name in lower case.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/elasticache/2015-02-02/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
    example: {before: {db_subnet_group_name: shop}, after: {db_subnet_group_name: Shop}}
    twin: {before: {name: shop, db_name: shop}, after: {name: Shop, db_name: shop}}

  - id: aws-any-case-words
    types: ["aws_{mq_broker,mq_configuration,elasticache_user,elasticache_user_group,iam_openid_connect_provider}"]
    paths: ["{engine,engine_type,deployment_mode,storage_type,authentication_strategy,thumbprint_list}", maintenance_window_start_time.day_of_week]
    relation: case
    evidence: The service takes this value in any case.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/mq/broker.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elasticache/user.go
      - https://github.com/boto/botocore/blob/develop/botocore/data/iam/2010-05-08/service-2.json
    example: {before: {engine_type: RabbitMQ}, after: {engine_type: RABBITMQ}}
    twin: {after: {engine_type: ACTIVEMQ}}

  - id: aws-header-matches
    types: ["aws_{lb,alb}_listener_rule", "aws_wafv2_{web_acl,rule_group}"]
    paths: [condition.host_header.values, "condition.http_header.{http_header_name,values}", "**.{single_header,single_query_argument}.name"]
    relation: case
    evidence: The service matches this in any case.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example: {before: {condition: [{host_header: [{values: [a.example.com]}]}]}, after: {condition: [{host_header: [{values: [A.example.com]}]}]}}
    twin: {before: {condition: [{path_pattern: [{values: [/a]}]}]}, after: {condition: [{path_pattern: [{values: [/A]}]}]}}

  - id: aws-domain-names
    types:
      - aws_{acm_certificate,cloudfront_distribution,route53_resolver_rule,route53_resolver_firewall_domain_list,route53_resolver_firewall_rule}
      - aws_{route53_records_exclusive,ses_domain_identity}
    paths:
      - "{domain_name,subject_alternative_names,aliases,domains,domain,block_override_domain}"
      - resource_record_set.name
      - resource_record_set.alias_target.dns_name
    relation: dns-name
    evidence: DNS names ignore case, and the service takes this one as fully qualified.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/acm/certificate.go
      - https://github.com/awsdocs/amazon-route53-docs/blob/b5a28eb/doc_source/DomainNameFormat.md
    example: {type: aws_route53_resolver_firewall_domain_list, before: {domains: [example.com.]}, after: {domains: [example.com]}}
    twin: {after: {domains: ["*.example.com"]}}

  - id: aws-route53-hosts
    types: aws_route53_record
    paths: records
    when: {type: [MX, SRV]}
    relation: case
    evidence: The value is numbers and a DNS name, which ignores case.
    source: https://github.com/awsdocs/amazon-route53-docs/blob/b5a28eb/doc_source/ResourceRecordTypes.md
    example: {before: {type: MX, records: [1 mx.example.com]}, after: {type: MX, records: [1 MX.example.com]}}
    twin: {after: {type: MX, records: [5 MX.example.com]}}

  - id: aws-waf-addresses
    types: aws_wafv2_ip_set
    paths: addresses
    relation: ip
    evidence: Both texts are the same IP range.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example: {before: {addresses: ["2001:0db8:0000:0000:0000:0000:0000:0000/32"]}, after: {addresses: ["2001:db8::/32"]}}
    twin: {after: {addresses: ["2001:db8::/48"]}}

  # Not a Systems Manager window or an Auto Scaling group's schedule, whose times may be read in a separate time zone.
  - id: aws-instants
    types:
      - aws_{ami,ami_copy,ami_from_instance,appautoscaling_scheduled_action,scheduler_schedule,redshift_scheduled_action,ssm_activation}
      - aws_{ec2_capacity_reservation,ec2_fleet,spot_fleet_request,spot_instance_request,instance,launch_template,kms_external_key}
      - aws_{lambda_event_source_mapping,s3_object,s3_bucket_object,opensearch_domain,elasticsearch_domain,ssmcontacts_rotation}
    paths:
      - "{deprecation_time,start_time,end_time,start_date,end_date,expiration_date,valid_from,valid_until,valid_to}"
      - "{starting_position_timestamp,object_lock_retain_until_date}"
      - instance_market_options.spot_options.valid_until
      - auto_tune_options.maintenance_schedule.start_at
    relation: timestamp
    evidence: The API takes an instant, and both texts are the same one.
    remedy: Write the time in UTC.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/scheduler/2021-06-30/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/application-autoscaling/2016-02-06/service-2.json
    example: {before: {deprecation_time: "2030-01-01T00:00:00.000Z"}, after: {deprecation_time: "2030-01-01T09:00:00+09:00"}}
    twin: {after: {deprecation_time: "2030-01-01T00:00:00+09:00"}}

  - id: aws-session-length
    types: aws_ssoadmin_permission_set
    paths: session_duration
    relation: duration
    evidence: Both are the same length of time.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sso-admin/2020-07-20/service-2.json
    example: {before: {session_duration: PT1H}, after: {session_duration: PT60M}}
    twin: {after: {session_duration: PT1M}}

  - id: aws-public-keys
    types: ["aws_{cloudfront_public_key,key_pair,transfer_ssh_key,iam_user_ssh_key,iam_server_certificate,acm_certificate}"]
    paths: [encoded_key, public_key, body, certificate_body, certificate_chain]
    relation: trimmed
    evidence: White space around a public key or a certificate is no part of it.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/iam/2010-05-08/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {encoded_key: "MIIB\n"}, after: {encoded_key: MIIB}}
    twin: {after: {encoded_key: MIIb}}

  - id: aws-served-text
    types: ["aws_{lb,alb}_listener{,_rule}", "aws_wafv2_{web_acl,rule_group}"]
    paths: ["**.{message_body,search_string,regex_string}", custom_response_body.content]
    relation: literal
    evidence: This text is served, or searched for, as it is written.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example: {before: {fixed_response: [{message_body: ok}]}, after: {fixed_response: [{message_body: OK}]}}

  - id: aws-account-principal
    types: aws_lambda_permission
    paths: principal
    relation: aws-account
    evidence: AWS keeps an account's id as the ARN of its root.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/30722
    example: {before: {principal: "arn:aws:iam::111122223333:root"}, after: {principal: "111122223333"}}
    twin: {after: {principal: "444455556666"}}

  - id: aws-issuer-scheme
    types: aws_iam_openid_connect_provider
    paths: url
    relation: affix
    with: {prefix: "https://"}
    evidence: IAM requires https:// and returns the address without it.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/iam/openid_connect_provider.go
    example: {before: {url: a.example}, after: {url: "https://a.example"}}
    twin: {after: {url: "https://a.example/"}}

  - id: aws-more-lower-case-names
    types:
      - "aws_{docdb,neptune}_{cluster,cluster_instance,subnet_group,cluster_parameter_group}"
      - aws_neptune_cluster_endpoint
      - "aws_{dax_cluster,dax_subnet_group,neptune_parameter_group,rds_cluster_endpoint,db_cluster_snapshot,sagemaker_user_profile}"
      - "aws_{db,elasticache,redshift}_{subnet,parameter}_group"
      - "aws_{rds_cluster_parameter_group,elasticache_serverless_cache,glue_catalog_database,glue_catalog_table}"
    paths:
      - "{name,identifier,cluster_name,user_profile_name,*cluster_identifier,cluster_endpoint_identifier,db_cluster_snapshot_identifier}"
      - "{*subnet_group_name,*parameter_group_name}"
    relation: case
    evidence: The service keeps this name in lower case, or takes it in any.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/docdb/2014-10-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/neptune/2014-10-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/dax/2017-04-19/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/elasticache/2015-02-02/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/redshift/2012-12-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
    example: {type: aws_sagemaker_user_profile, before: {user_profile_name: ada}, after: {user_profile_name: ADA}}
    twin: {after: {user_profile_name: ida}}

  - id: aws-more-blank-blocks
    types: [aws_datasync_task, aws_accessanalyzer_analyzer]
    paths: [task_report_config.report_overrides, configuration]
    relation: empty-block
    evidence: A block that sets nothing is the same as none.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/36016
      - https://github.com/hashicorp/terraform-provider-aws/issues/37057
    example: {type: aws_accessanalyzer_analyzer, before: {configuration: []}, after: {configuration: [{unused_access: []}]}}
    twin: {after: {configuration: [{unused_access: [{unused_access_age: 90}]}]}}
