# Defaults, settings that only the provider reads, and values that the service fills in.
version: 1
provider: aws
rules:
  # Not a switch that is on by default: a destroy reads the state, and takes an unset one as off.
  - id: aws-provider-switches
    paths:
      - "{force_destroy,force_delete,skip_destroy,force_detach_policies,revoke_rules_on_delete,retain_on_delete,skip_final_snapshot}"
      - "{force_delete_warm_pool,force_overwrite_replica_secret,force_update_version,bypass_policy_lockout_safety_check}"
      - "{allow_major_version_upgrade,user_data_replace_on_change,get_password_data,wait_for_steady_state,endpoint_auto_confirms}"
    relation: default
    with: {value: false}
    evidence: This switch is not stored in AWS, and is off when it is unset.
    remedy: Apply once, to record it. An import or an older provider left it out of the state.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/sns/topic_subscription.go
    example: {type: aws_s3_bucket, before: {force_destroy: null}, after: {force_destroy: false}}
    twin: {after: {force_destroy: true}}

  - id: aws-off-by-default
    types: ["aws_{db_instance,rds_cluster,mq_broker,lambda_function,s3_bucket,s3_bucket_server_side_encryption_configuration}"]
    paths: [apply_immediately, publish, logs.audit, "**.rule.bucket_key_enabled"]
    relation: default
    with: {values: [false, "false", ""]}
    evidence: This is off unless it is turned on.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/mq/broker.go
      - https://github.com/boto/botocore/blob/develop/botocore/data/s3/2006-03-01/service-2.json
    example: {before: {apply_immediately: null}, after: {apply_immediately: false}}
    twin: {after: {apply_immediately: true}}

  - id: aws-confirmation-wait
    types: aws_sns_topic_subscription
    paths: confirmation_timeout_in_minutes
    relation: default
    with: {value: 1}
    evidence: The provider uses this wait only when it subscribes, and one minute is its default.
    on_apply: no-call
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/sns/topic_subscription.go
    example: {before: {}, after: {confirmation_timeout_in_minutes: 1}}
    twin: {after: {confirmation_timeout_in_minutes: 5}}

  - id: aws-lambda-blank-blocks
    types: aws_lambda_function
    paths: [environment, vpc_config]
    relation: empty-block
    evidence: A block that names no variable, subnet or security group is the same as none.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {before: {environment: []}, after: {environment: [{variables: null}]}}
    twin: {after: {environment: [{variables: {DEBUG: ""}}]}}

  - id: aws-blank-timeouts
    paths: timeouts
    relation: empty-block
    evidence: A timeouts block that sets nothing leaves the provider's own limits in force.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/mq/broker.go
    example: {type: aws_mq_broker, before: {timeouts: {create: null}}, after: {timeouts: null}}
    twin: {before: {timeouts: {create: 2h}}}

  - id: aws-disabled-blocks
    types: &switched ["aws_{dynamodb_table,cloudfront_distribution}", "aws_{lb,alb}_listener{,_rule}"]
    paths: [ttl, origin.origin_shield, "{default_action,action}.forward.stickiness"]
    relation: inert-element
    with: {where: {enabled: false}}
    cause: default-value
    evidence: A feature that is turned off is the same as one that is left out.
    source: &switches
      - https://github.com/boto/botocore/blob/develop/botocore/data/dynamodb/2012-08-10/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example: {before: {ttl: []}, after: {ttl: [{enabled: false, attribute_name: expires}]}}
    twin: {before: {ttl: [{enabled: true, attribute_name: expires}]}}

  - id: aws-disabled-settings
    types: *switched
    paths: [ttl.attribute_name, origin.origin_shield.origin_shield_region, "{default_action,action}.forward.stickiness.duration"]
    when: {enabled: false}
    relation: unused
    evidence: The setting has no effect while its feature is turned off.
    source: *switches
    example: {before: {ttl: {enabled: false, attribute_name: ""}}, after: {ttl: {enabled: false, attribute_name: expires}}}
    twin: {before: {ttl: {enabled: true, attribute_name: ends}}, after: {ttl: {enabled: true, attribute_name: expires}}}

  - id: aws-alarm-missing-data
    types: aws_cloudwatch_metric_alarm
    paths: treat_missing_data
    relation: default
    with: {values: [missing, ""]}
    evidence: An alarm treats missing data as missing unless told otherwise.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
    example: {before: {treat_missing_data: ""}, after: {treat_missing_data: missing}}
    twin: {after: {treat_missing_data: ignore}}

  - id: aws-ecs-tag-propagation
    types: aws_ecs_service
    paths: propagate_tags
    relation: default
    with: {values: [NONE, ""]}
    evidence: A service passes no tags to its tasks unless told to.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example: {before: {propagate_tags: NONE}, after: {propagate_tags: null}}
    twin: {before: {propagate_tags: SERVICE}}

  - id: aws-default-event-bus
    types: ["aws_cloudwatch_event_{rule,target}"]
    paths: event_bus_name
    relation: default
    with: {values: [default, ""]}
    evidence: A rule that names no bus is on the default one.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/events/2015-10-07/service-2.json
    example: {before: {}, after: {event_bus_name: default}}
    twin: {after: {event_bus_name: shop}}

  - id: aws-firehose-time-zone
    types: aws_kinesis_firehose_delivery_stream
    paths: extended_s3_configuration.custom_time_zone
    relation: default
    with: {values: [UTC, ""]}
    evidence: Firehose names its objects by UTC unless told otherwise.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/firehose/2015-08-04/service-2.json
    example: {before: {extended_s3_configuration: [{custom_time_zone: ""}]}, after: {extended_s3_configuration: [{custom_time_zone: UTC}]}}
    twin: {after: {extended_s3_configuration: [{custom_time_zone: Asia/Tokyo}]}}

  - id: aws-waf-oversize-body
    types: &waf ["aws_wafv2_{web_acl,rule_group}"]
    paths: "**.{body,json_body}.oversize_handling"
    relation: default
    with: {values: [CONTINUE, ""]}
    evidence: WAF inspects what fits of a large body unless told otherwise.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example: {before: {body: [{oversize_handling: CONTINUE}]}, after: {body: [{oversize_handling: null}]}}
    twin: {before: {body: [{oversize_handling: MATCH}]}}

  - id: aws-waf-sensitivity
    types: *waf
    paths: "**.sqli_match_statement.sensitivity_level"
    relation: default
    with: {values: [LOW, ""]}
    evidence: WAF looks for SQL injection with low sensitivity unless told otherwise.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example: {before: {sqli_match_statement: [{sensitivity_level: LOW}]}, after: {sqli_match_statement: [{sensitivity_level: ""}]}}
    twin: {before: {sqli_match_statement: [{sensitivity_level: HIGH}]}}

  # A narrower range is not honoured either, but whoever writes one expects it to be.
  - id: aws-all-protocols-ports
    types: ["aws_vpc_security_group_{ingress,egress}_rule", "aws_{security_group,default_security_group,security_group_rule}"]
    paths: ["{from,to}_port", "{ingress,egress}.{from,to}_port"]
    when: {protocol: &all [null, "-1", all], ip_protocol: *all, from_port: [null, -1, 0], to_port: [null, -1, 0, 65535]}
    relation: unused
    evidence: A rule for every protocol covers every port.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {ip_protocol: "-1"}, after: {ip_protocol: "-1", from_port: 0, to_port: 65535}}
    twin: {before: {ip_protocol: tcp, from_port: 0, to_port: 0}, after: {ip_protocol: tcp, from_port: 0, to_port: 65535}}

  - id: aws-cognito-social-endpoints
    types: aws_cognito_identity_provider
    paths: ["provider_details.{attributes_url,attributes_url_add_attributes,authorize_url,oidc_issuer,token_request_method,token_url}"]
    when:
      /provider_type: [Google, LoginWithAmazon, SignInWithApple, Facebook]
      attributes_url: &known
        - null
        - https://accounts.google.com
        - https://accounts.google.com/*
        - https://people.googleapis.com/*
        - https://www.googleapis.com/*
        - https://api.amazon.com/*
        - https://www.amazon.com/*
        - https://appleid.apple.com
        - https://appleid.apple.com/*
        - https://graph.facebook.com/*
        - https://www.facebook.com/*
      authorize_url: *known
      oidc_issuer: *known
      token_url: *known
    relation: server-owned
    evidence: Cognito fills in the endpoints of a social identity provider.
    remedy: Copy the values into provider_details.
    on_apply: repeats
    source: &cognito
      - https://github.com/boto/botocore/blob/develop/botocore/data/cognito-idp/2016-04-18/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cognitoidp/identity_provider.go
    example:
      before: {provider_type: Google, provider_details: {client_id: a, oidc_issuer: "https://accounts.google.com"}}
      after: {provider_type: Google, provider_details: {client_id: a}}
    twin:
      before: {provider_type: OIDC, provider_details: {client_id: a, oidc_issuer: "https://accounts.google.com"}}
      after: {provider_type: OIDC, provider_details: {client_id: a}}

  - id: aws-cognito-saml-details
    types: aws_cognito_identity_provider
    paths: ["provider_details.{ActiveEncryptionCertificate,SSORedirectBindingURI,SLORedirectBindingURI}"]
    relation: server-owned
    evidence: Cognito adds its own certificate, and the addresses that it finds in the SAML metadata.
    on_apply: repeats
    source: *cognito
    example: {before: {provider_details: {SSORedirectBindingURI: "https://idp.example.com/sso"}}, after: {provider_details: {}}}
    twin: {before: {provider_details: {EncryptedResponses: "true"}}}

  - id: aws-cognito-oidc-attributes
    types: aws_cognito_identity_provider
    paths: provider_details.attributes_url_add_attributes
    when: {/provider_type: OIDC}
    relation: default
    with: {value: "false"}
    evidence: An OpenID Connect provider reads back with this turned off when it is left out.
    source: *cognito
    example:
      before: {provider_type: OIDC, provider_details: {attributes_url_add_attributes: "false"}}
      after: {provider_type: OIDC, provider_details: {}}
    twin: {before: {provider_type: OIDC, provider_details: {attributes_url_add_attributes: "true"}}}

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

  - id: aws-quick-setup-output
    types: aws_ssmquicksetup_configuration_manager
    paths: ["configuration_definition.parameters.Output{BucketRegion,S3BucketName,S3KeyPrefix}"]
    relation: empty
    with: {of: string}
    evidence: A patch policy that names no place for its logs reads back with an empty one.
    remedy: Set the parameter to "".
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-aws/issues/49739
    example: {before: {configuration_definition: [{parameters: {OutputS3BucketName: ""}}]}, after: {configuration_definition: [{parameters: {}}]}}
    twin: {before: {configuration_definition: [{parameters: {OutputS3BucketName: logs}}]}}

  - id: aws-certificate-renewal
    types: aws_acm_certificate
    paths: pending_renewal
    when: {pending_renewal: [true, null]}
    relation: telltale
    evidence: The certificate is due for early renewal, and this update is what renews it.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/acm/certificate.go
    example: {output: pending_renewal, before: {pending_renewal: true, tags: null}, after: {tags: {}}}

  - id: aws-no-dedicated-masters
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: ["cluster_config.dedicated_master_{count,type}"]
    when: {dedicated_master_enabled: false}
    relation: unused
    evidence: The domain has no dedicated master nodes.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elasticsearch/domain.go
    example:
      before: {cluster_config: [{dedicated_master_enabled: false, dedicated_master_count: 0}]}
      after: {cluster_config: [{dedicated_master_enabled: false, dedicated_master_count: 3}]}
    twin: {after: {cluster_config: [{dedicated_master_enabled: true, dedicated_master_count: 3}]}}

  - id: aws-application-balancer-settings
    types: ["aws_{lb,alb}"]
    paths: [idle_timeout, enable_http2]
    when: {load_balancer_type: [network, gateway]}
    relation: unused
    evidence: Only an application load balancer has this setting.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elbv2/load_balancer.go
    example: {before: {load_balancer_type: network, idle_timeout: null}, after: {load_balancer_type: network, idle_timeout: 60}}
    twin: {before: {load_balancer_type: application, idle_timeout: 30}, after: {load_balancer_type: application, idle_timeout: 60}}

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

  - id: aws-lambda-log-levels
    types: aws_lambda_function
    paths: ["logging_config.{application,system}_log_level"]
    when: {log_format: JSON}
    relation: default
    with: {values: [INFO, ""]}
    evidence: A function that logs JSON does so from INFO up unless this is set.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/42181
    example:
      before: {logging_config: [{log_format: JSON, system_log_level: INFO}]}
      after: {logging_config: [{log_format: JSON, system_log_level: ""}]}
    twin: {after: {logging_config: [{log_format: JSON, system_log_level: WARN}]}}
