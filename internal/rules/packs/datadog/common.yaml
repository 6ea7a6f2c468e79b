# Conventions that hold throughout Datadog.
version: 1
provider: datadog
rules:
  - id: datadog-membership-lists
    paths:
      - "{tags,restricted_roles,locations,device_ids,monitor_ids,notify_list,dashboard_lists,roles,scopes,recipients,host_filters,account_tags}"
      - monitor_identifier.monitor_tags
      - bindings.principals
      - monitor.{tags,restricted_roles}
      - case.notifications
    relation: unordered
    evidence: Datadog asks only whether something is in this list.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_synthetics_test_.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_dashboard.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_security_monitoring_rule.go
    example: {type: datadog_synthetics_test, before: {tags: ["env:prod", "team:web"]}, after: {tags: ["team:web", "env:prod"]}}
    twin: {after: {tags: ["team:web", "env:test"]}}

  - use: datadog-sequences
    types: "datadog_*_order"
