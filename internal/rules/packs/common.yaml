# Conventions that hold for more than one provider.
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
    except_types:
      - google_cloud_run_service # which has its own
      - google_monitoring_uptime_check_config # whose labels name what it checks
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

  - use: stored-content-is-exact
    types: ["random_*", "tls_*"]

  - id: unset-is-empty
    provider: [aws, azurerm, azuread, google]
    paths: "**.*"
    relation: empty-attribute
    evidence: This provider takes an empty attribute and one that is unset as the same.
    source: https://github.com/hashicorp/terraform-plugin-sdk/blob/main/helper/schema/grpc_provider.go
    example: {type: aws_vpc_security_group_ingress_rule, before: {tags: null}, after: {tags: {}}}
    twin: {before: {tags: {}}, after: {tags: {scrape: ""}}}

  - use: zero-in-old-state
    types: ["azurerm_*", "google_*"]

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

  - id: identity-through-tags
    provider: [aws, azurerm, google]
    paths:
      - "{id,arn,name,url,uri,endpoint,self_link,email,fqdn,hostname,address,port,region,project,location,bucket,cidr_block}"
      - availability_zone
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
