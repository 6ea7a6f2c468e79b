# Conventions that hold throughout AWS.
version: 1
provider: aws
rules:
  - id: aws-name-or-arn
    except_types: ["aws_{cloudformation_*,serverless*,servicecatalog_*,ssm_*,batch_job_definition,*organization*,*launch_*,imagebuilder_*}"]
    paths: "**.*"
    priority: 1 # ahead of aws-kms-alias
    relation: arn
    with: {service: "*"}
    evidence: A bare name is looked up in the resource's own account and region, where this ARN has that name.
    source: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference-arns
    example:
      type: aws_ecs_service
      before: {id: "arn:aws:ecs:eu-west-1:111122223333:service/main/web", cluster: "arn:aws:ecs:eu-west-1:111122223333:cluster/main"}
      after: {id: "arn:aws:ecs:eu-west-1:111122223333:service/main/web", cluster: main}
    twin:
      before: {id: "arn:aws:ecs:eu-west-1:111122223333:service/main/web", cluster: "arn:aws:ecs:eu-west-1:444455556666:cluster/main"}

  - use: aws-ip-protocol
    types: ["aws_*security_group", "aws_*network_acl"]

  - id: aws-ip-ranges
    except_types: ["aws_{cloudformation_*,serverless*,servicecatalog_*,ssm_association,glue_job,batch_*,s3_*object}"]
    paths: ["**.{*cidr_block,*cidr_blocks,cidr_ipv6,cidr,cidrs,ipv6_addresses}"]
    relation: ip
    evidence: Both texts are the same IP range.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/types/cidr_block.go
    example: {type: aws_route, before: {destination_ipv6_cidr_block: "2001:db8::/32"}, after: {destination_ipv6_cidr_block: "2001:0DB8:0::/32"}}
    twin: {after: {destination_ipv6_cidr_block: "2001:db8::/33"}}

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

  - id: aws-blank-timeouts
    paths: timeouts
    relation: empty-block
    evidence: A timeouts block that sets nothing leaves the provider's own limits in force.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/mq/broker.go
    example: {type: aws_mq_broker, before: {timeouts: {create: null}}, after: {timeouts: null}}
    twin: {before: {timeouts: {create: 2h}}}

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

  - id: aws-iam-policy
    paths: ["{*policy,*policies,policy_document,policy_text}", "{inline_policy,details,s3_access_point}.policy"]
    relation: iam-policy
    evidence: Both policies grant and deny the same things; only order, grouping, repeats or spelling differ.
    source:
      - https://github.com/awsdocs/iam-user-guide/blob/e2b8637/doc_source/reference_policies_grammar.md
      - https://github.com/awsdocs/iam-user-guide/blob/e2b8637/doc_source/reference_policies_elements_action.md
      - https://github.com/awsdocs/iam-user-guide/blob/e2b8637/doc_source/reference_policies_elements_principal.md
    example:
      type: aws_iam_policy
      before: {policy: '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject","s3:PutObject"],"Resource":"arn:aws:s3:::a/*"}]}'}
      after: {policy: '{"Statement":{"Effect":"Allow","Action":["s3:PutObject","s3:GetObject"],"Resource":["arn:aws:s3:::a/*"]}}'}
    twin:
      after: {policy: '{"Statement":{"Effect":"Allow","Action":["s3:PutObject","s3:GetObject"],"Resource":["arn:aws:s3:::A/*"]}}'}

  # This comes after aws-iam-policy, since the first that can parse a text is the one that compares it.
  - id: aws-other-policy
    except_types: ["aws_{sqs_queue*,sns_topic,sns_topic_subscription,ecr_lifecycle_policy}"] # which have their own
    paths: ["{*policy,*policy_document,policy_template}"]
    relation: json
    evidence: The service parses this policy, and both texts say the same.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/opensearchserverless/2021-11-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/logs/2014-03-28/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/networkmanager/2019-07-05/service-2.json
    example: {type: aws_opensearchserverless_access_policy, before: {policy: '[{"Rules":[],"Principal":["a"]}]'}, after: {policy: '[{"Principal": ["a"], "Rules": []}]'}}
    twin: {after: {policy: '[{"Principal": ["b"], "Rules": []}]'}}

  - id: aws-default-tags
    except_types: ["aws_{cloudformation_stack*,serverlessapplicationrepository_cloudformation_stack}"] # any edit updates the stack
    paths: tags
    relation: merged-into
    with: {target: tags_all}
    evidence: The tag only moves between the resource and default_tags; tags_all, which is what AWS gets, keeps it.
    remedy: Apply once, to record where the tag is set.
    on_apply: no-call
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/docs/resource-tagging.md
    example:
      type: aws_sns_topic
      before: {tags: {env: prod}, tags_all: {env: prod}}
      after: {tags: {}, tags_all: {env: prod}}
    twin: {after: {tags: {}, tags_all: {env: Prod}}}

  - id: aws-no-tags
    types: aws_*
    paths: tags_all
    relation: empty
    with: {of: collection}
    evidence: An empty map of tags and no map both leave the resource untagged.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/docs/resource-tagging.md
    example: {type: aws_appconfig_environment, before: {tags_all: {}}, after: {}}
    twin: {before: {tags_all: {backup: ""}}}

  # Left out: where another account may look a bare id up, and types whose maps pass text on to other programs.
  - id: aws-kms-key-id
    except_types: ["aws_{s3*,kms_grant,kms_ciphertext,launch_template,imagebuilder_*,cloudformation_*,serverless*,servicecatalog_*,ssm_association,glue_job,batch_*}"]
    paths: ["**.{*kms_key,*kms_key_id,*kms_key_arn,*kms_key_identifier,*kms_master_key_id,key_id,target_key_id,volume_encryption_key}"]
    relation: arn
    with: {service: kms, prefix: key/}
    evidence: The ARN and the id name the same KMS key.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/31297
      - https://github.com/boto/botocore/blob/develop/botocore/data/s3/2006-03-01/service-2.json
    example:
      type: aws_kms_key_policy
      before: {region: eu-west-1, key_id: 0b6f3c1e-1111-4222-8333-444455556666}
      after: {region: eu-west-1, key_id: "arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556666"}
    twin:
      after: {region: eu-west-1, key_id: "arn:aws:kms:eu-west-2:111122223333:key/0b6f3c1e-1111-4222-8333-444455556666"}

  - id: aws-last-default-tag
    paths: tags_all
    when: {tags: [null, {}]}
    relation: signals-change
    evidence: The provider plans tags_all as unknown when no tag is left, so the default tags may be removed.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/guides/resource-tagging.html.markdown
    example: {type: aws_sns_topic, output: tags_all, before: {tags: null, tags_all: {backup: daily}}, after: {tags: {}}}
