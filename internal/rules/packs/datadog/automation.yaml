# Workflows and App Builder.
version: 1
type_prefixes: [datadog_app_builder_, datadog_workflow_]
rules:
  - use: datadog-embedded-json
    types: [datadog_workflow_automation, datadog_app_builder_app]
