# Monitor, Log Analytics and Application Insights.
version: 1
provider: azurerm
type_prefixes:
  - azurerm_monitor_
  - azurerm_log_analytics_
  - azurerm_application_insights
  - "azure-native:monitor:"
  - "azure-native:insights:"
  - "azure-native:applicationinsights:"
  - "azure-native:operationalinsights:"
rules:
  - id: azure-export-rule-name-case
    types: azurerm_log_analytics_data_export_rule
    paths: name
    relation: case
    evidence: Azure returns the name of an export rule in another case, and its names ignore case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/loganalytics/log_analytics_data_export_rule_resource.go
    example: {before: {name: export1}, after: {name: Export1}}
    twin: {after: {name: Export2}}

  - id: azure-stable-workspace-id
    provider: [azurerm, azapi, azure-native]
    types: azurerm_log_analytics_workspace
    paths: workspace_id
    relation: stable
    evidence: A workspace keeps the id by which agents know it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/log_analytics_workspace.html.markdown
    example: {output: workspace_id, before: {retention_in_days: 30}, after: {retention_in_days: 90}}
    twin: {output: primary_shared_key}

  - id: azure-activity-alert-blank-health
    types: azurerm_monitor_activity_log_alert
    paths: ["criteria.{service,resource}_health"]
    relation: empty-block
    evidence: A health block that lists nothing adds no condition, and one is read back for every alert of its category.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_activity_log_alert_resource.go
    example: {before: {criteria: [{service_health: []}]}, after: {criteria: [{service_health: [{events: [], locations: []}]}]}}
    twin: {after: {criteria: [{service_health: [{events: [Incident], locations: []}]}]}}

  - id: azure-activity-alert-any-of
    types: azurerm_monitor_activity_log_alert
    paths: ["criteria.{levels,statuses,sub_statuses,resource_providers,resource_types,resource_groups,resource_ids}", "criteria.service_health.{events,locations,services}", "criteria.resource_health.{current,previous,reason}"]
    relation: unordered
    evidence: An event matches if it has any one of the listed values.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_activity_log_alert_resource.go
    example: {before: {criteria: [{levels: [Error, Critical]}]}, after: {criteria: [{levels: [Critical, Error]}]}}
    twin: {after: {criteria: [{levels: [Critical, Warning]}]}}

  - id: azure-autoscale-no-email
    types: azurerm_monitor_autoscale_setting
    paths: notification.email
    relation: empty-block
    evidence: An email notification without recipients sends nothing.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_autoscale_setting_resource.go
    example:
      before: {notification: [{email: []}]}
      after: {notification: [{email: [{custom_emails: [], send_to_subscription_administrator: false}]}]}
    twin: {after: {notification: [{email: [{custom_emails: ["ops@example.com"], send_to_subscription_administrator: false}]}]}}

  - id: azure-diagnostic-table
    provider: [azurerm, azapi, azure-native]
    types: [azurerm_monitor_diagnostic_setting, "azure-native:{insights,monitor}:DiagnosticSetting"]
    paths: log_analytics_destination_type
    relation: default
    with: {values: [AzureDiagnostics, ""]}
    evidence: Only Dedicated asks for other tables than the default ones.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/monitor_diagnostic_setting.html.markdown
    example: {before: {log_analytics_destination_type: AzureDiagnostics}, after: {log_analytics_destination_type: null}}
    twin: {before: {log_analytics_destination_type: Dedicated}}

  - id: azure-diagnostic-no-retention
    provider: [azurerm, azapi, azure-native]
    types: [azurerm_monitor_diagnostic_setting, "azure-native:{insights,monitor}:DiagnosticSetting"]
    paths: ["{enabled_log,metric}.retention_policy"]
    relation: empty-block
    evidence: Azure returns a disabled retention policy for a category that has none.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_diagnostic_setting_resource.go
    example:
      before: {metric: [{category: AllMetrics, enabled: true, retention_policy: [{days: 0, enabled: false}]}]}
      after: {metric: [{category: AllMetrics, enabled: true, retention_policy: []}]}
    twin: {before: {metric: [{category: AllMetrics, enabled: true, retention_policy: [{days: 0, enabled: true}]}]}}

  - id: azure-diagnostic-category-order
    provider: [azurerm, azapi, azure-native]
    types: &diagnostic-settings
      - azurerm_monitor_diagnostic_setting
      - "azure-native:{insights,monitor}:DiagnosticSetting"
    paths: [log, enabled_log, metric, enabled_metric]
    not_in_schema:
      other_version: log
    relation: unordered
    with: {key: [category, category_group]}
    evidence: Categories are switches, with no order.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_diagnostic_setting_resource.go
    example: {before: {log: [{category: A}, {category: B}]}, after: {log: [{category: B}, {category: A}]}}
    twin: {after: {log: [{category: B}, {category: C}]}}

  # A retention policy may still delete what the category stored earlier.
  - id: azure-diagnostic-disabled-category
    provider: [azurerm, azapi, azure-native]
    types: *diagnostic-settings
    paths: [log, metric]
    not_in_schema:
      other_version: log
    relation: inert-element
    with: {where: {enabled: false, retention_policy.enabled: [false, null]}}
    evidence: A disabled category collects nothing, like one that is not listed, and Azure returns them all.
    remedy: List every category, or use enabled_log.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/10388
    example: {before: {log: [{category: AuditEvent, enabled: false, retention_policy: []}]}, after: {log: []}}
    twin: {before: {log: [{category: AuditEvent, enabled: true, retention_policy: []}]}}

  - id: azure-query-alert-no-action
    types: azurerm_monitor_scheduled_query_rules_alert_v2
    paths: action
    relation: empty-block
    evidence: An action block that names no group does nothing.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_scheduled_query_rules_alert_v2_resource.go
    example: {before: {action: []}, after: {action: [{action_groups: []}]}}
    twin: {after: {action: [{action_groups: [a]}]}}

  - use: azure-xml-documents
    types: azurerm_application_insights_web_test
  - use: azure-more-json
    types:
      - azurerm_log_analytics_query_pack_query
      - azurerm_monitor_smart_detector_alert_rule
      - azurerm_monitor_action_group
  - use: azure-more-any-case
    types: "azurerm_log_analytics_datasource_windows_*"
  - use: azure-monitor-sets
    types:
      - azurerm_monitor_action_group
      - azurerm_monitor_metric_alert
      - azurerm_monitor_activity_log_alert
      - azurerm_monitor_scheduled_query_rules_alert_v2
      - "azurerm_monitor_alert_processing_rule_*"
      - "azure-native:insights:ActionGroup"
      - "azure-native:insights:MetricAlert"
      - "azure-native:insights:ActivityLogAlert"
      - "azure-native:monitor:ActionGroup"
      - "azure-native:monitor:MetricAlert"
      - "azure-native:monitor:ActivityLogAlert"
  - use: azure-stable-assigned-ids
    types:
      - azurerm_log_analytics_workspace
      - azurerm_application_insights
      - azurerm_monitor_data_collection_rule
      - "azure-native:operationalinsights:Workspace"
      - "azure-native:insights:Component"
      - "azure-native:applicationinsights:Component"
  - use: azure-choice-case
    types: azurerm_monitor_autoscale_setting
  - use: azure-duration
    types:
      - azurerm_monitor_autoscale_setting
      - azurerm_monitor_metric_alert
      - azurerm_monitor_scheduled_query_rules_alert_v2
      - azurerm_monitor_smart_detector_alert_rule
      - azurerm_monitor_alert_prometheus_rule_group
      - "azure-native:insights:MetricAlert"
      - "azure-native:insights:ScheduledQueryRule"
      - "azure-native:insights:AutoscaleSetting"
      - "azure-native:monitor:MetricAlert"
      - "azure-native:monitor:ScheduledQueryRule"
      - "azure-native:monitor:AutoscaleSetting"
  - use: azure-json-documents
    types:
      - azurerm_monitor_data_collection_rule
      - azurerm_application_insights_workbook
      - azurerm_application_insights_workbook_template
  - use: azure-enum-case
    types: azurerm_log_analytics_linked_storage_account
