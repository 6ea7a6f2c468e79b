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
      - "**.{tags,tags_all,labels,effective_labels,terraform_labels,app_settings,environment_variables,runtime_environment_variables,runtime_environment_secrets,build_environment_variables,stage_variables}.*"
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
    not_in_schema:
      other_provider: file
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

  - id: records-of-the-service
    types: "*"
    paths:
      - "{etag,fingerprint,*_fingerprint,resource_version,generation,observed_generation,attachment_count,latest_restorable_time}"
      - "{created,updated,modified,last_modified,last_updated,creation,create,update}_{at,on,time,date,timestamp}"
      - "{last_modified,last_updated,*_modified_on}"
      - "metadata.{resource_version,generation,uid}"
    except_types: ["*_{certificate,cert,certificate_*,key,ssh_key,gpg_key,host_key,connection}", "*_object"] # where a fingerprint or an etag is an argument
    relation: status
    evidence: The service records when and how often the object was written. That is no setting of it.
    source:
      - https://github.com/kubernetes/apimachinery/blob/master/pkg/apis/meta/v1/types.go
      - https://github.com/aip-dev/google.aip.dev/blob/master/aip/general/0148.md
    example: {type: acme_record, output: modified_on, before: {modified_on: "2026-01-02"}, after: {}}
    twin: {output: expires_on, before: {expires_on: "2026-01-02"}}

  - id: tags-with-defaults
    types: "*"
    paths: "{tags_all,all_tags,effective_tags,labels_all,all_labels,effective_labels,terraform_labels,effective_annotations}"
    relation: derived
    with: {from: [tags, labels, annotations]}
    evidence: The provider adds its own defaults to this, so an edit to those would not show while it is unknown.
    remedy: Check that the provider's default tags or labels were not edited.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/guides/resource-tagging.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/guides/version_5_upgrade.html.markdown
    example: {type: google_pubsub_topic, output: effective_labels, before: {labels: {a: b}, effective_labels: {a: b}}, after: {labels: {a: b}}}
    twin: {before: {labels: null, effective_labels: {}}, after: {labels: null}}

  - id: files-of-a-new-object
    types: "*"
    paths:
      - "**.{filename,file,source,source_dir,source_file,source_path,source_uri,source_url,zip_file,package,archive,chart,context,dockerfile}"
      - "**.{*_file,*_filename,*file_path,content_path,local_path,template_url,policy_url,s3_key,source_archive_object,storage_source}"
    relation: read-again
    evidence: A new object is made from what this names today, which may not be what the old one was made from.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/lambda_function.html.markdown
    example: {type: aws_lambda_function, forces: function_name, output: filename, before: {filename: app.zip}, after: {filename: app.zip}}
    twin: {output: handler, before: {handler: app.main}, after: {handler: app.main}}

  - id: files-of-an-update
    types: ["aws_s3_{object,bucket_object}", google_storage_bucket_object, "aws_cloudformation_stack{,_set}"]
    paths: ["{source,template_url,policy_url}"]
    relation: read-again
    with: {on: update}
    evidence: An update may send again what this names, and no plan shows whether that was edited.
    remedy: Check that the file was not edited.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/s3/object.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cloudformation/stack.go
    example: {type: aws_s3_object, output: source, before: {source: site.zip}, after: {source: site.zip}}
    twin: {output: key, before: {key: site.zip}, after: {key: site.zip}}

  - id: identity-through-tags
    provider: [aws, azurerm, google]
    paths:
      - "{id,arn,name,url,uri,endpoint,self_link,email,fqdn,hostname,address,port,region,project,location,bucket,cidr_block}"
      - "*_{id,ids,arn,arns,name,url,uri,endpoint,address,ip}"
    except_types: [data.*, "azurerm_key_vault_{secret,key,certificate}", "aws_{efs_file_system,batch_job_definition,s3_object,s3_bucket_object}", "google_cloud{_run,functions}*"]
    relation: as-planned
    with: {only: [tags, tags_all, labels, effective_labels, terraform_labels]}
    evidence: Only tags are edited, and the provider plans this identifier as it is.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/docs/resource-tagging.md
      - https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-resource-manager/management/tag-resources.md
    example: {type: aws_glue_registry, output: arn, before: {tags: {a: "1"}}, after: {tags: {a: "2"}}}
    twin: {after: {tags: {a: "2"}, registry_name: other}}
