# Cloud Cost Management.
version: 1
provider: datadog
type_prefixes: [datadog_custom_allocation_, datadog_tag_pipeline_]
rules:
  - id: datadog-keeps-ui-rules
    types: [datadog_custom_allocation_rules, datadog_tag_pipeline_rulesets]
    paths: override_ui_defined_resources
    relation: default
    with: {value: false}
    evidence: Only the provider reads this switch, and unset is off.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/tag_pipeline_rulesets.md
    example:
      type: datadog_custom_allocation_rules
      before: {override_ui_defined_resources: null}
      after: {override_ui_defined_resources: false}
    twin: {after: {override_ui_defined_resources: true}}
