# What holds for more than one provider, and for the engines' own resources.
version: 1
rules:
  - id: triggers-are-exact
    types: "*"
    paths: ["{triggers,keepers,triggers_replace,replacement_triggers,replace_triggers_external_values}"]
    relation: exact
    evidence: A trigger is there to be compared as it is written, so any change to it is meant.
    source: https://github.com/hashicorp/terraform-provider-null/blob/main/docs/resources/resource.md
    example: {type: null_resource, before: {triggers: {ids: "a,b"}}, after: {triggers: {ids: "b,a"}}}

  - id: user-data-is-exact
    types: "*"
    except_types: google_cloud_run_service # which has its own
    paths:
      - "**.{tags,tags_all,labels,effective_labels,terraform_labels,app_settings,environment_variables}.*"
      - "**.{environment,variables,env_vars}.variables.*"
      - "**.{env,environment}.value"
    relation: exact
    evidence: Tags, labels and environment variables reach other programs byte for byte.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: aws_lambda_function
      before: {environment: [{variables: {TIMEOUT: 60s}}]}
      after: {environment: [{variables: {TIMEOUT: 1m}}]}

  - id: stored-content-is-exact
    types: [terraform_data, "local_{file,sensitive_file}", "random_*", "tls_*", github_repository_file]
    paths: [input, content, sensitive_content, content_base64, prefix, separator, filename, file]
    relation: exact
    evidence: The value is stored or passed on as it is written.
    source: https://github.com/hashicorp/terraform-provider-local/blob/main/docs/resources/file.md
    example: {before: {input: '{"a":1}'}, after: {input: '{ "a": 1 }'}}

  - id: terraform-data-output
    types: terraform_data
    paths: output
    relation: echoes
    with: {target: input}
    evidence: The output of terraform_data is its input.
    source: https://github.com/opentofu/opentofu/blob/main/internal/builtin/providers/tf/resource_data.go
    example:
      output: output.host
      before: {input: {host: db, note: a}, output: {host: db, note: a}}
      after: {input: {host: db, note: b}}
    twin: {output: output.note}

  - id: unset-is-empty
    provider: [aws, azurerm, azuread, google]
    paths: "**.*"
    relation: empty-attribute
    evidence: This provider takes an empty attribute and one that is unset as the same.
    source: https://github.com/hashicorp/terraform-plugin-sdk/blob/main/helper/schema/grpc_provider.go
    example: {type: aws_vpc_security_group_ingress_rule, before: {tags: null}, after: {tags: {}}}
    twin: {before: {tags: {}}, after: {tags: {scrape: ""}}}

  # Only for resources built on the older plugin SDK. One built on the plugin
  # framework sends an explicit 0 or false, so AWS types are listed by name.
  - id: zero-in-old-state
    provider: [aws, azurerm, azuread, google, kubernetes, github]
    types:
      - "{azurerm,azuread,google,kubernetes,github}_*"
      - aws_{instance,launch_template,launch_configuration,autoscaling_group,ebs_volume,efs_file_system,key_pair}
      - aws_{ecs_task_definition,ecs_service,eks_cluster,eks_node_group,batch_compute_environment,emr_cluster}
      - aws_{db_instance,rds_cluster,rds_cluster_instance,docdb_cluster,dynamodb_table,elasticache_cluster}
      - aws_{vpc,subnet,route,security_group,security_group_rule,lb,lb_target_group,route53_record,route53_zone}
      - aws_{s3_bucket,sqs_queue,sns_topic,sns_topic_subscription,cloudwatch_log_group,ecr_repository}
      - aws_{iam_role,iam_policy,lambda_function,lambda_permission,acm_certificate}
    except_types:
      - kubernetes_{manifest,validating_admission_policy*}
      - azurerm_{api_management_product,data_protection_backup_vault,application_insights_standard_web_test,redis_cache}
    paths: "**.*"
    relation: zero-in-state
    evidence: The state holds a zero value for an attribute that was never set, and a replacement is planned afresh.
    source: https://github.com/hashicorp/terraform-plugin-sdk/blob/main/helper/schema/grpc_provider.go
    example:
      type: aws_ecs_task_definition
      forces: cpu
      before: {cpu: "1024", track_latest: false}
      after: {cpu: 1 vCPU, track_latest: null}
    twin: {before: {cpu: "1024", track_latest: true}}
