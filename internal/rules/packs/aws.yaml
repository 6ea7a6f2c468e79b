# Conventions of AWS, and identity.
version: 1
provider: aws
rules:
  - id: aws-iam-policy
    paths: ["{*policy,*policies,policy_document,policy_text}", "{inline_policy,details,s3_access_point}.policy"]
    relation: iam-policy
    evidence: Both policies grant and deny the same things; only order, repeats or spelling differ.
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

  - id: aws-organization-policy
    types: [aws_organizations_policy, aws_organizations_resource_policy]
    paths: content
    when: {type: [null, SERVICE_CONTROL_POLICY, RESOURCE_CONTROL_POLICY]}
    relation: iam-policy
    evidence: Both control policies allow and deny the same things; only order, repeats or spelling differ.
    source: https://github.com/awsdocs/iam-user-guide/blob/e2b8637/doc_source/reference_policies_grammar.md
    example:
      before: {content: '{"Statement":[{"Effect":"Deny","Action":["iam:*"],"Resource":"*"}]}'}
      after: {content: '{"Statement":{"Effect":"Deny","Action":"iam:*","Resource":"*"}}'}
    twin: {after: {content: '{"Statement":{"Effect":"Deny","NotAction":"iam:*","Resource":"*"}}'}}

  # These two come after the rules above, since the first that can parse a text is the one that compares it.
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

  - id: aws-management-policy
    types: aws_organizations_policy
    paths: content
    relation: json
    evidence: Organizations parses the policy, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/organizations/2016-11-28/service-2.json
    example: {before: {type: TAG_POLICY, content: '{"tags":{"a":{},"b":{}}}'}, after: {type: TAG_POLICY, content: '{"tags": {"b": {}, "a": {}}}'}}
    twin: {after: {type: TAG_POLICY, content: '{"tags": {"b": {}, "c": {}}}'}}

  - id: aws-default-tags
    except_types: ["aws_{cloudformation_stack*,serverlessapplicationrepository_cloudformation_stack}"] # any edit updates the stack
    paths: tags
    relation: merged-into
    with: {target: tags_all}
    evidence: The tag only moves between the resource and default_tags; tags_all, which is what AWS gets, keeps it.
    remedy: Apply once, to record where the tag is set.
    on_apply: no-call
    source: &tagging https://github.com/hashicorp/terraform-provider-aws/blob/main/docs/resource-tagging.md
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
    source: *tagging
    example: {type: aws_appconfig_environment, before: {tags_all: {}}, after: {}}
    twin: {before: {tags_all: {backup: ""}}}

  - id: aws-kms-alias-names
    types: [aws_kms_alias, data.aws_kms_alias]
    paths: [name, arn]
    relation: names
    with: {target: target_key_arn}
    evidence: An alias names one key.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/kms/2014-11-01/service-2.json
    example: &aliased
      type: aws_db_instance
      before: {kms_key_id: "arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556666"}
      after: {kms_key_id: "arn:aws:kms:eu-west-1:111122223333:alias/db"}
      unchanged:
        type: aws_kms_alias
        values:
          arn: arn:aws:kms:eu-west-1:111122223333:alias/db
          target_key_arn: arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556666
    twin: {unchanged: []}

  # Only storage that is bound to one key for good. Elsewhere an alias is looked up at each use, by S3 in the caller's account.
  - id: aws-kms-alias
    types:
      - aws_{db_instance,rds_cluster,rds_cluster_instance,docdb_cluster,neptune_cluster,redshift_cluster,ebs_volume,efs_file_system}
      - aws_{instance,opensearch_domain,elasticsearch_domain,ecr_repository,fsx_*_file_system,backup_vault,dms_replication_instance}
    paths:
      - "{kms_key_id,kms_key_arn,performance_insights_kms_key_id}"
      - "{root_block_device,ebs_block_device,encrypt_at_rest}.kms_key_id"
      - encryption_configuration.kms_key
    relation: alias
    evidence: The alias is in this plan, unchanged, and names the key that is in use.
    remedy: Use the alias's target_key_arn.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/1477
    example: *aliased
    twin:
      before: {kms_key_id: "arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556677"}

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

  - id: aws-stored-content
    types: ["aws_s3_{object,bucket_object}", aws_ssm_parameter, aws_secretsmanager_secret_version, aws_cloudfront_function, aws_appconfig_hosted_configuration_version]
    paths: [content, content_base64, key, value, insecure_value, secret_string, secret_binary, code, metadata.*]
    relation: exact
    evidence: AWS stores these bytes and hands them back as they are.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/s3/2006-03-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/ssm/2014-11-06/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/secretsmanager/2017-10-17/service-2.json
    example: {before: {content: '{"a":1}'}, after: {content: '{ "a": 1 }'}}

  - id: aws-maintenance-window
    types: ["aws_{db_instance,rds_*,docdb_*,neptune_*,redshift_cluster,elasticache_*,memorydb_cluster,dax_cluster,dms_replication_*}"]
    paths: [maintenance_window, preferred_maintenance_window]
    relation: case
    evidence: The days of a maintenance window are the same in any case.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/types/timestamp/timestamp.go
    example: {type: aws_db_instance, before: {maintenance_window: "mon:00:00-mon:03:00"}, after: {maintenance_window: "Mon:00:00-Mon:03:00"}}
    twin: {after: {maintenance_window: "Sun:00:00-Sun:03:00"}}

  - id: aws-identity
    types:
      - aws_iam_{role,policy,user,group,instance_profile}
      - aws_{s3_bucket,sqs_queue,sns_topic,kms_key,dynamodb_table,kinesis_stream,secretsmanager_secret}
      - aws_{lambda_function,sfn_state_machine,ecr_repository,ecs_cluster,eks_cluster,instance,launch_template}
      - aws_{vpc,subnet,security_group,route_table,lb,alb,lb_target_group,alb_target_group,route53_zone,cloudfront_distribution}
      - aws_{cloudwatch_log_group,cloudwatch_event_bus,cloudwatch_event_rule,api_gateway_rest_api,apigatewayv2_api,cognito_user_pool}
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
    types:
      - aws_{db_instance,rds_cluster,ssm_parameter,acm_certificate,autoscaling_group,lb_listener,alb_listener}
      - aws_{cloudwatch_metric_alarm,kinesis_firehose_delivery_stream,wafv2_web_acl,efs_file_system}
    paths: arn
    relation: stable
    with: {unless: [arn, name, name_prefix, identifier, identifier_prefix, cluster_identifier, cluster_identifier_prefix, alarm_name, region]}
    evidence: This ARN is fixed at creation or made from the name, holds no version, and the name is not edited.
    source: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference-arns
    example: {output: arn, before: {identifier: db, multi_az: false}, after: {identifier: db, multi_az: true}}
    twin: {after: {identifier: orders, multi_az: false}}

  - id: aws-account-lookups
    types: ["data.aws_{caller_identity,partition,canonical_user_id}"]
    paths: ["{id,account_id,partition,dns_suffix,reverse_dns_prefix}"]
    relation: stable
    cause: deferred-read
    evidence: The account and partition come from the provider's configuration, which an apply does not change.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/d/caller_identity.html.markdown
    example: {output: account_id, after: {}}
    twin: {output: user_id}

  - id: aws-own-region
    types: data.aws_region
    paths: ["{id,name,region,description,endpoint}"]
    when: {name: null, region: null, endpoint: null}
    relation: stable
    cause: deferred-read
    evidence: With no argument this is the provider's own region, which an apply does not change.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/meta/region_data_source.go
    example: {output: description, after: {}}
    twin: {after: {name: eu-west-2}}

  - id: aws-last-default-tag
    paths: tags_all
    when: {tags: [null, {}]}
    relation: telltale
    evidence: The provider plans tags_all as unknown when no tag is left, so the default tags may be removed.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/guides/resource-tagging.html.markdown
    example: {type: aws_sns_topic, output: tags_all, before: {tags: null, tags_all: {backup: daily}}, after: {tags: {}}}

  - id: aws-policy-document-result
    types: data.aws_iam_policy_document
    paths: json
    relation: iam-policy
    evidence: Both documents grant and deny the same things.
    source: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_grammar.html
    example: {before: {json: '{"Statement":[{"Action":["a","b"]}]}'}, after: {json: '{"Statement":[{"Action":["b","a"]}]}'}}
    twin: {after: {json: '{"Statement":[{"Action":["b","c"]}]}'}}

  - id: aws-policy-document
    types: data.aws_iam_policy_document
    paths: ["{json,minified_json}"]
    relation: policy-document
    evidence: The document is rendered from its arguments alone, with no call to AWS.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/iam/policy_document_data_source.go
    example: {output: json, after: {}}
    twin: {type: data.aws_iam_policy}
