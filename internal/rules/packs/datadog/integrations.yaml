# Integrations with clouds.
version: 1
provider: datadog
type_prefixes: datadog_integration_
rules:
  - id: datadog-aws-integration-no-lists
    types: datadog_integration_aws_account
    paths: [account_tags, "logs_config.lambda_forwarder.{lambdas,sources}", metrics_config.tag_filters.tags]
    relation: empty
    with: {of: collection}
    evidence: These lists are empty unless set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/integration_aws_account.md
    example: {before: {account_tags: null}, after: {account_tags: []}}
    twin: {after: {account_tags: [a]}}

  - id: datadog-azure-integration-off
    types: datadog_integration_azure
    paths: [automute, custom_metrics_enabled, secretless_auth_enabled, "{host,app_service_plan,container_app}_filters"]
    relation: empty
    with: {of: ["false", string]}
    evidence: These settings of the integration are off or empty unless set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/integration_azure.md
    example: {before: {automute: null}, after: {automute: false}}
    twin: {after: {automute: true}}

  - id: datadog-azure-integration-on
    types: datadog_integration_azure
    paths: [metrics_enabled, metrics_enabled_default, usage_metrics_enabled]
    relation: default
    with: {value: true}
    evidence: The integration collects metrics unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/integration_azure.md
    example: {before: {metrics_enabled: null}, after: {metrics_enabled: true}}
    twin: {after: {metrics_enabled: false}}

  - id: datadog-gcp-integration-off
    types: ["datadog_integration_gcp{,_sts}"]
    paths: is_security_command_center_enabled
    relation: default
    with: {value: false}
    evidence: Findings are not collected unless asked for.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/integration_gcp_sts.md
    example:
      type: datadog_integration_gcp
      before: {is_security_command_center_enabled: null}
      after: {is_security_command_center_enabled: false}
    twin: {after: {is_security_command_center_enabled: true}}
