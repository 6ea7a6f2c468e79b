# Rules that several providers have in common.
# Each holds only for the types that a file gives it with `use`.
version: 1
rules:
  - id: stored-content-is-exact
    paths: [input, content, sensitive_content, content_base64, prefix, separator, filename, file]
    not_in_schema:
      other_provider: file
    relation: exact
    evidence: The value is stored or passed on as it is written.
    source: https://github.com/hashicorp/terraform-provider-local/blob/main/docs/resources/file.md
    example: {type: terraform_data, before: {input: '{"a":1}'}, after: {input: '{ "a": 1 }'}}

  # Only for resources built on the older plugin SDK. One built on the plugin
  # framework sends an explicit 0 or false, so AWS types are listed by name.
  - id: zero-in-old-state
    provider: [aws, azurerm, azuread, google, kubernetes, github]
    except_types:
      - kubernetes_{manifest,validating_admission_policy*}
      - azurerm_{api_management_product,data_protection_backup_vault,application_insights_standard_web_test,redis_cache}
    paths: "**.*"
    priority: -1 # after the conventions
    relation: zero-in-state
    evidence: The state holds a zero value for an attribute that was never set, and a replacement is planned afresh.
    source: https://github.com/hashicorp/terraform-plugin-sdk/blob/main/helper/schema/grpc_provider.go
    example:
      type: aws_ecs_task_definition
      forces: cpu
      before: {cpu: "1024", track_latest: false}
      after: {cpu: 1 vCPU, track_latest: null}
    twin: {before: {cpu: "1024", track_latest: true}}

  - id: files-of-an-update
    paths: ["{source,template_url,policy_url}"]
    priority: -1 # after the conventions
    relation: read-again
    with: {on: update}
    evidence: An update may send again what this names, and no plan shows whether that was edited.
    remedy: Check that the file was not edited.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/s3/object.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cloudformation/stack.go
    example: {type: aws_s3_object, output: source, before: {source: site.zip}, after: {source: site.zip}}
    twin: {output: key, before: {key: site.zip}, after: {key: site.zip}}
