# Rules that several services of AWS have in common.
# Each holds only for the types that a file gives it with `use`.
version: 1
provider: aws
rules:
  - id: aws-user-data
    paths: ["**.{user_data,user_data_base64}"]
    relation: exact
    evidence: User data reaches the instance byte for byte.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {type: aws_instance, before: {user_data: '{"role":"web"}'}, after: {user_data: '{ "role": "web" }'}}

  - id: aws-new-version
    paths: [latest_version, version]
    relation: changes-on-update
    with: {unless: [tags, tags_all, default_version, update_default_version, overwrite]}
    evidence: Each edit makes a new version.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/ec2_launch_template.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ssm/parameter.go
    example: {type: aws_launch_template, output: latest_version, before: {instance_type: t3.small}, after: {instance_type: t3.large}}
    twin: {after: {instance_type: t3.small, tags: {a: "1"}}}

  - id: aws-container-switches
    paths:
      - container_{definitions,properties}.{privileged,readonlyRootFilesystem,interactive,pseudoTerminal,disableNetworking}
      - container_{definitions,properties}.linuxParameters.initProcessEnabled
      - container_properties.mountPoints.readOnly
    relation: default
    with: {value: false}
    evidence: This is off for a container that does not turn it on.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/batch/2016-08-10/service-2.json
    example: {type: aws_ecs_task_definition, before: {container_definitions: '[{"privileged":false}]'}, after: {container_definitions: '[{}]'}}
    twin: {before: {container_definitions: '[{"privileged":true}]'}}

  - id: aws-container-sets
    paths:
      - container_definitions.{portMappings,dependsOn}
      - container_definitions.linuxParameters.capabilities.{add,drop}
      - container_properties.resourceRequirements
    relation: unordered
    evidence: Each of these entries holds, wherever it stands in the list.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/batch/2016-08-10/service-2.json
    example:
      type: aws_ecs_task_definition
      before: {container_definitions: '[{"portMappings":[{"containerPort":80},{"containerPort":443}]}]'}
      after: {container_definitions: '[{"portMappings":[{"containerPort":443},{"containerPort":80}]}]'}
    twin: {after: {container_definitions: '[{"portMappings":[{"containerPort":443},{"containerPort":81}]}]'}}

  - id: aws-event-json
    paths: [event_pattern, "**.filter_criteria.filter.pattern"]
    relation: json
    evidence: EventBridge parses this JSON, and both texts say the same.
    on_apply: settles
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/events/2015-10-07/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/notifications/2018-05-10/service-2.json
    example: {type: aws_cloudwatch_event_rule, before: {event_pattern: '{"a":[1],"b":[9007199254740993]}'}, after: {event_pattern: '{ "b": [9007199254740993], "a": [1] }'}}
    twin: {after: {event_pattern: '{ "b": [9007199254740992], "a": [1] }'}}

  - id: aws-event-pattern-alternatives
    paths: ["{event_pattern,filter_policy}.**.*", "**.filter_criteria.filter.pattern.**.*"]
    priority: 1 # ahead of aws-membership-lists
    relation: unordered
    cause: equivalent-document
    evidence: A list in an event pattern or a filter policy matches if any of its entries does.
    on_apply: settles
    source:
      - https://github.com/awsdocs/amazon-eventbridge-user-guide/blob/896fdda/doc_source/eb-event-patterns-arrays.md
      - https://docs.amazonaws.cn/en_us/sns/latest/dg/and-or-logic.md
    example: {type: aws_cloudwatch_event_rule, before: {event_pattern: '{"source":["aws.iam","aws.sts"]}'}, after: {event_pattern: '{"source":["aws.sts","aws.iam"]}'}}
    twin: {after: {event_pattern: '{"source":["aws.sts","aws.IAM"]}'}}

  - id: aws-event-pattern-text
    paths: ["{event_pattern,filter_policy}.**.*", "**.filter_criteria.filter.pattern.**.*"]
    relation: exact-text
    evidence: A pattern matches text character by character.
    source:
      - https://github.com/awsdocs/amazon-eventbridge-user-guide/blob/896fdda/doc_source/eb-event-patterns.md
      - https://docs.aws.amazon.com/sns/latest/dg/subscription-filter-policy-constraints.html
    example: {type: aws_cloudwatch_event_rule, before: {event_pattern: '{"state":["stopped"]}'}, after: {event_pattern: '{"state":["Stopped"]}'}}

  - id: aws-event-pattern-ranges
    paths: ["{event_pattern,filter_policy}.**.numeric", "**.filter_criteria.filter.pattern.**.numeric"]
    relation: ordered
    evidence: A numeric match pairs each operator with the number after it.
    source: https://github.com/awsdocs/amazon-eventbridge-user-guide/blob/896fdda/doc_source/eb-event-patterns-content-based-filtering.md
    example:
      type: aws_cloudwatch_event_rule
      before: {event_pattern: '{"n":[{"numeric":[">",0,"<",5]}]}'}
      after: {event_pattern: '{"n":[{"numeric":[">",5,"<",0]}]}'}

  - id: aws-messaging-json
    paths: ["{redrive,redrive_allow,delivery,filter,archive,replay}_policy"]
    priority: 1 # ahead of aws-iam-policy
    relation: json
    evidence: The service parses this policy, and both texts say the same.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/sqs/2012-11-05/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/sns/topic_subscription.go
    example: {type: aws_sns_topic_subscription, before: {filter_policy: '{"a":["1"],"b":[2]}'}, after: {filter_policy: '{"b": [2], "a": ["1"]}'}}
    twin: {after: {filter_policy: '{"b": [2], "a": [1]}'}}

  - id: aws-settings-json
    paths: ["{dashboard_body,rule_definition,policy_document,table_mappings,replication_task_settings,replication_settings,pipeline_definition,document,policy_body}"]
    priority: 1 # ahead of aws-iam-policy and aws-other-policy
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/logs/2014-03-28/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/route53/2013-04-01/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cloudformation/stack.go
    example: {type: aws_cloudwatch_dashboard, before: {dashboard_body: '{"widgets":[{"x":0,"y":6}]}'}, after: {dashboard_body: '{"widgets": [{"y": 6, "x": 0}]}'}}
    twin: {after: {dashboard_body: '{"widgets": [{"y": 0, "x": 6}]}'}}

  # Not a Systems Manager document or a registered schema: callers may pin those by a hash of their text.
  - id: aws-definition-json
    paths:
      - "{schema,monitor_specification,desired_state,content,input_parameters,external_table_definition}"
      - "{configuration,configuration_values,configurations_json,template_body,routing_rules,parameters,rule_json,rules_json}"
      - security_service_policy_data.managed_service_data
      - resource_query.query
      - website.routing_rules
      - core_instance_group.autoscaling_policy
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/apigateway/2015-07-09/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/config/2014-11-12/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/eks/2017-11-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/fms/2018-01-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
    example: {type: aws_eks_addon, before: {configuration_values: '{"a":1,"b":2}'}, after: {configuration_values: '{"b": 2, "a": 1}'}}
    twin: {after: {configuration_values: '{"b": 2, "a": "1"}'}}

  - id: aws-fight-inline-policy
    paths: policy
    relation: contested
    with: {by: ["aws_{s3_bucket,sqs_queue,sns_topic,kms_key,secretsmanager_secret}_policy"], link: id, target: id}
    evidence: &single The object has one such setting, and each write replaces it.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_policy.html.markdown
    example:
      type: aws_s3_bucket
      before: {id: logs, policy: a}
      after: {id: logs, policy: b}
      unchanged: [{type: aws_s3_bucket_policy, values: {id: logs}}]
    twin: {unchanged: [{type: aws_s3_bucket_policy, values: {id: site}}]}

  - id: aws-fight-one-object
    paths: "*"
    relation: contested
    with: {link: id, target: id}
    evidence: *single
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_policy.html.markdown
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_notification.html.markdown
    example:
      type: aws_s3_bucket_policy
      before: {id: logs, region: eu-west-1, policy: a}
      after: {id: logs, region: eu-west-1, policy: b}
      unchanged: [{type: aws_s3_bucket_policy, values: {id: logs}}]
    twin: {unchanged: [{type: aws_s3_bucket_policy, values: {id: logs, region: us-east-1}}]}

  # Terraform's schema says so too, but a Pulumi preview shows these sets as lists.
  - id: aws-placement-sets
    paths:
      - "{vpc_security_group_ids,security_group_ids,security_groups,subnet_ids,subnets,vpc_zone_identifier,route_table_ids}"
      - "vpc_config.{security_group_ids,subnet_ids}"
      - "network_configuration.{security_groups,subnets}"
      - network_interfaces.security_groups
    priority: 1 # ahead of aws-membership-lists
    relation: unordered
    evidence: The provider holds these ids as a set, so their order never reaches AWS.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/lambda/function.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/ec2_launch_template.go
    example: {type: aws_instance, before: {security_groups: [sg-a, sg-b]}, after: {security_groups: [sg-b, sg-a]}}
    twin: {after: {security_groups: [sg-b, sg-c]}}

  # A security group knows no other names, and has revoked the old rule by the time it refuses one.
  - id: aws-ip-protocol
    paths: [ip_protocol, protocol, "{ingress,egress}.protocol"]
    when:
      protocol: &known [null, "-1", all, ALL, "1", icmp, ICMP, "6", tcp, TCP, "17", udp, UDP, "58", icmpv6]
      ip_protocol: *known
    relation: protocol
    evidence: EC2 takes this protocol by name or by number.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {type: aws_vpc_security_group_ingress_rule, before: {ip_protocol: tcp}, after: {ip_protocol: "6"}}
    twin: {after: {ip_protocol: "17"}}

  # Not types whose id or ARN holds a revision or an editable input, as a Batch job definition's or a DNS record's does.
  - id: aws-service-identity
    paths: ["{arn,id,iam_arn,cloudfront_access_identity_path,invoke_arn,invoke_url,execution_arn}"]
    relation: stable
    with: {unless: ["*name", "*name_prefix", "*identifier", "*identifier_prefix", endpoint_configuration, region]}
    evidence: This identifier is fixed at creation or made from the name, holds no version, and the name is not edited.
    source: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference-arns
    example: {type: aws_cloudfront_function, output: arn, before: {name: a, code: x}, after: {name: a, code: y}}
    twin: {output: etag}

  - id: aws-own-id
    paths: id
    relation: stable
    with: {unless: [name, name_prefix, cluster_identifier, cluster_identifier_prefix, bucket, expected_bucket_owner, region]}
    evidence: This id is fixed at creation or made from the name, and the name is not edited.
    source: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference-arns
    example: {type: aws_rds_cluster, output: id, before: {cluster_identifier: db, port: 1}, after: {cluster_identifier: db, port: 2}}
    twin: {type: aws_db_instance}

  - id: aws-addresses
    paths:
      - "{dns_name,address,endpoint,reader_endpoint,cluster_resource_id,api_endpoint,function_url,url_id,fqdn,name_servers}"
      - "{root_resource_id,default_security_group_id,default_network_acl_id}"
      - identity.oidc.issuer
      - vpc_config.cluster_security_group_id
    relation: stable
    with: {unless: [name, name_prefix, "*identifier", "*identifier_prefix", port, zone_id, body, parameters, put_rest_api_mode, "*_address_type", "*network_type", region]}
    evidence: The service assigns this at creation or makes it from the name, and neither the name nor the port is edited.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/eks/2017-11-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {type: aws_db_instance, output: endpoint, before: {port: 5432, multi_az: false}, after: {port: 5432, multi_az: true}}
    twin: {after: {port: 5433, multi_az: false}}

  # Other edits can move these: turning on encryption in transit gives a cache new endpoints.
  - id: aws-through-tags
    paths:
      - "{primary,reader,configuration}_endpoint_address"
      - "{endpoint,certificate_authority,arn,arn_without_revision,revision}"
      - "{cloudfront,regional}_{domain_name,zone_id}"
    when: {track_latest: [null, false]}
    relation: stable
    with: {only: [tags, tags_all]}
    evidence: Only tags are edited, and they have no bearing on this output.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/docs/resource-tagging.md
    example: {type: aws_elasticache_replication_group, output: primary_endpoint_address, before: {tags: {a: "1"}}, after: {tags: {a: "2"}}}
    twin: {after: {tags: {a: "2"}, transit_encryption_enabled: true}}

  - id: aws-placement
    paths: ["{vpc_id,owner_id,availability_zone,availability_zone_id,default_route_table_id}"]
    relation: stable
    with: {unless: [vpc_id, "availability_zone*", region]}
    evidence: No call moves this to another account, network or zone.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example:
      type: aws_subnet
      output: availability_zone_id
      before: {map_public_ip_on_launch: false}
      after: {map_public_ip_on_launch: true}
    twin: {output: ipv6_cidr_block_association_id}

  - id: aws-more-identities
    paths: ["{arn,security_group_rule_id,association_arn,association_id,access_entry_arn,collection_endpoint,registry_id}"]
    relation: stable
    with: {unless: ["*name", bucket, region]}
    evidence: This identifier is fixed at creation, and an update addresses the resource by it or by its name.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/eks/2017-11-01/service-2.json
    example: {type: aws_vpc_security_group_ingress_rule, output: security_group_rule_id, before: {description: a}, after: {description: b}}
    twin: {output: description}

  - id: aws-off-by-default
    paths: [apply_immediately, publish, logs.audit, "**.rule.bucket_key_enabled"]
    relation: default
    with: {values: [false, "false", ""]}
    evidence: This is off unless it is turned on.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/mq/broker.go
      - https://github.com/boto/botocore/blob/develop/botocore/data/s3/2006-03-01/service-2.json
    example: {type: aws_db_instance, before: {apply_immediately: null}, after: {apply_immediately: false}}
    twin: {after: {apply_immediately: true}}

  - id: aws-disabled-blocks
    paths: [ttl, origin.origin_shield, "{default_action,action}.forward.stickiness"]
    relation: inert-element
    with: {where: {enabled: false}}
    cause: default-value
    evidence: A feature that is turned off is the same as one that is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/dynamodb/2012-08-10/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example: {type: aws_dynamodb_table, before: {ttl: []}, after: {ttl: [{enabled: false, attribute_name: expires}]}}
    twin: {before: {ttl: [{enabled: true, attribute_name: expires}]}}

  - id: aws-disabled-settings
    paths: [ttl.attribute_name, origin.origin_shield.origin_shield_region, "{default_action,action}.forward.stickiness.duration"]
    when: {enabled: false}
    relation: unused
    evidence: The setting has no effect while its feature is turned off.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/dynamodb/2012-08-10/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example: {type: aws_dynamodb_table, before: {ttl: {enabled: false, attribute_name: ""}}, after: {ttl: {enabled: false, attribute_name: expires}}}
    twin: {before: {ttl: {enabled: true, attribute_name: ends}}, after: {ttl: {enabled: true, attribute_name: expires}}}

  - id: aws-selection-lists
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
    paths: [parameter, attribute, "{global,local}_secondary_index", "**.rule_action_override"]
    relation: unordered
    with: {key: name}
    evidence: These entries go by name, not by their place in the list.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/dynamodb/2012-08-10/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example:
      type: aws_db_parameter_group
      before: {parameter: [{name: a, value: "1"}, {name: b, value: "2"}]}
      after: {parameter: [{name: b, value: "2"}, {name: a, value: "1"}]}
    twin: {after: {parameter: [{name: b, value: "1"}, {name: a, value: "2"}]}}

  - id: aws-keyed-entries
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
      type: aws_s3_bucket_lifecycle_configuration
      before: {rule: [{id: a, status: Enabled}, {id: b, status: Disabled}]}
      after: {rule: [{id: b, status: Disabled}, {id: a, status: Enabled}]}
    twin: {after: {rule: [{id: b, status: Enabled}, {id: a, status: Disabled}]}}

  - id: aws-sequences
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
    example: {type: aws_appsync_resolver, before: {pipeline_config: [{functions: [check, save]}]}, after: {pipeline_config: [{functions: [save, check]}]}}

  # Not `name`: in older providers an instance's is that of its database, where case matters.
  - id: aws-lower-case-names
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
    example: {type: aws_db_instance, before: {db_subnet_group_name: shop}, after: {db_subnet_group_name: Shop}}
    twin: {before: {name: shop, db_name: shop}, after: {name: Shop, db_name: shop}}

  - id: aws-any-case-words
    paths: ["{engine,engine_type,deployment_mode,storage_type,authentication_strategy,thumbprint_list}", maintenance_window_start_time.day_of_week]
    relation: case
    evidence: The service takes this value in any case.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/mq/broker.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elasticache/user.go
      - https://github.com/boto/botocore/blob/develop/botocore/data/iam/2010-05-08/service-2.json
    example: {type: aws_mq_broker, before: {engine_type: RabbitMQ}, after: {engine_type: RABBITMQ}}
    twin: {after: {engine_type: ACTIVEMQ}}

  - id: aws-header-matches
    paths: [condition.host_header.values, "condition.http_header.{http_header_name,values}", "**.{single_header,single_query_argument}.name"]
    relation: case
    evidence: The service matches this in any case.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example: {type: aws_lb_listener_rule, before: {condition: [{host_header: [{values: [a.example.com]}]}]}, after: {condition: [{host_header: [{values: [A.example.com]}]}]}}
    twin: {before: {condition: [{path_pattern: [{values: [/a]}]}]}, after: {condition: [{path_pattern: [{values: [/A]}]}]}}

  - id: aws-domain-names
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

  # Not a Systems Manager window or an Auto Scaling group's schedule, whose times may be read in a separate time zone.
  - id: aws-instants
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
    example: {type: aws_ami, before: {deprecation_time: "2030-01-01T00:00:00.000Z"}, after: {deprecation_time: "2030-01-01T09:00:00+09:00"}}
    twin: {after: {deprecation_time: "2030-01-01T00:00:00+09:00"}}

  - id: aws-public-keys
    paths: [encoded_key, public_key, body, certificate_body, certificate_chain]
    relation: trimmed
    evidence: White space around a public key or a certificate is no part of it.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/iam/2010-05-08/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {type: aws_cloudfront_public_key, before: {encoded_key: "MIIB\n"}, after: {encoded_key: MIIB}}
    twin: {after: {encoded_key: MIIb}}

  - id: aws-served-text
    paths: ["**.{message_body,search_string,regex_string}", custom_response_body.content]
    relation: exact-text
    evidence: This text is served, or searched for, as it is written.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example: {type: aws_lb_listener, before: {fixed_response: [{message_body: ok}]}, after: {fixed_response: [{message_body: OK}]}}

  - id: aws-more-lower-case-names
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
    paths: [task_report_config.report_overrides, configuration]
    relation: empty-block
    evidence: A block that sets nothing is the same as none.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/36016
      - https://github.com/hashicorp/terraform-provider-aws/issues/37057
    example: {type: aws_accessanalyzer_analyzer, before: {configuration: []}, after: {configuration: [{unused_access: []}]}}
    twin: {after: {configuration: [{unused_access: [{unused_access_age: 90}]}]}}

  # Only storage that is bound to one key for good. Elsewhere an alias is looked up at each use, by S3 in the caller's account.
  - id: aws-kms-alias
    paths:
      - "{kms_key_id,kms_key_arn,performance_insights_kms_key_id}"
      - "{root_block_device,ebs_block_device,encrypt_at_rest}.kms_key_id"
      - encryption_configuration.kms_key
    priority: 1 # ahead of aws-kms-key-id
    relation: alias
    evidence: The alias is in this plan, unchanged, and names the key that is in use.
    remedy: Use the alias's target_key_arn.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/1477
    example:
      type: aws_db_instance
      before: {kms_key_id: "arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556666"}
      after: {kms_key_id: "arn:aws:kms:eu-west-1:111122223333:alias/db"}
      unchanged:
        type: aws_kms_alias
        values:
          arn: arn:aws:kms:eu-west-1:111122223333:alias/db
          target_key_arn: arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556666
    twin:
      before: {kms_key_id: "arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556677"}

  - id: aws-stored-content
    paths: [content, content_base64, key, value, insecure_value, secret_string, secret_binary, code, metadata.*]
    relation: exact
    evidence: AWS stores these bytes and hands them back as they are.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/s3/2006-03-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/ssm/2014-11-06/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/secretsmanager/2017-10-17/service-2.json
    example: {type: aws_s3_object, before: {content: '{"a":1}'}, after: {content: '{ "a": 1 }'}}

  - id: aws-maintenance-window
    paths: [maintenance_window, preferred_maintenance_window]
    relation: case
    evidence: The days of a maintenance window are the same in any case.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/types/timestamp/timestamp.go
    example: {type: aws_db_instance, before: {maintenance_window: "mon:00:00-mon:03:00"}, after: {maintenance_window: "Mon:00:00-Mon:03:00"}}
    twin: {after: {maintenance_window: "Sun:00:00-Sun:03:00"}}

  - id: aws-identity
    paths:
      - "{arn,id,name,url,unique_id,key_id,zone_id,hosted_zone_id,arn_suffix,invoke_arn,execution_arn,repository_url}"
      - "{function_name,domain_name,bucket,bucket_domain_name,bucket_regional_domain_name}"
    relation: stable
    with: {unless: [name, name_prefix, path, bucket, function_name, event_bus_name, region]}
    evidence: This identifier is fixed at creation or made from the name, holds no version, and the name is not edited.
    source:
      - https://docs.aws.amazon.com/IAM/latest/UserGuide/reference-arns
      - https://github.com/awsdocs/iam-user-guide/blob/e2b8637/doc_source/reference_identifiers.md
    example: {type: aws_iam_user, output: arn, before: {path: /, force_destroy: false}, after: {path: /, force_destroy: true}}
    twin: {after: {path: /ci/, force_destroy: false}}

  # Only the ARN: a blue/green update gives a database another id, and a file system takes its name from a tag.
  - id: aws-arn
    paths: arn
    relation: stable
    with: {unless: [arn, name, name_prefix, identifier, identifier_prefix, cluster_identifier, cluster_identifier_prefix, alarm_name, region]}
    evidence: This ARN is fixed at creation or made from the name, holds no version, and the name is not edited.
    source: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference-arns
    example: {type: aws_db_instance, output: arn, before: {identifier: db, multi_az: false}, after: {identifier: db, multi_az: true}}
    twin: {after: {identifier: orders, multi_az: false}}

  - id: aws-account-lookups
    paths: ["{id,account_id,partition,dns_suffix,reverse_dns_prefix}"]
    relation: stable
    cause: deferred-read
    evidence: The account and partition come from the provider's configuration, which an apply does not change.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/d/caller_identity.html.markdown
    example: {type: data.aws_caller_identity, output: account_id, after: {}}
    twin: {output: user_id}

  - id: aws-autoscaling-group-bare-metal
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

  - id: aws-cors-header-case
    paths: ["cors{,_configuration}.{allow,expose}_headers"]
    relation: case
    evidence: Header names are the same in any case, and the service stores them in lower case.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_lambda_function_url, before: {cors: [{allow_headers: [content-type]}]}, after: {cors: [{allow_headers: [Content-Type]}]}}
    twin: {after: {cors: [{allow_headers: [Content-Length]}]}}

  - id: aws-batch-type-case
    paths: [type, retry_strategy.evaluate_on_exit.action]
    relation: case
    evidence: The service accepts this word in any case.
    source:
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
      - https://github.com/boto/botocore/blob/develop/botocore/data/batch/2016-08-10/service-2.json
    example: {type: aws_batch_compute_environment, before: {type: MANAGED}, after: {type: managed}}
    twin: {after: {type: unmanaged}}

  - id: aws-option-group-name-case
    paths: name
    relation: case
    evidence: The service stores the name in lower case.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_db_option_group, before: {name: main}, after: {name: Main}}
    twin: {after: {name: Other}}

  - id: aws-log-group-wildcard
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

  - id: aws-token-audiences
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

  - id: aws-apply-in-window
    paths: apply_immediately
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/docdb_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/neptune_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/rds_cluster_instance.html.markdown
      - https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/elasticache_cluster.html.markdown
    example: {type: aws_docdb_cluster, before: {apply_immediately: null}, after: {apply_immediately: false}}
    twin: {after: {apply_immediately: true}}
