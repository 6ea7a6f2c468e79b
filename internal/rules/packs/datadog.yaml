version: 1
provider: datadog
rules:
  - id: datadog-no-data-timeframe
    types: datadog_monitor
    paths: no_data_timeframe
    when: {notify_no_data: false, on_missing_data: [null, ""]}
    relation: unused
    evidence: The timeframe has no effect while notify_no_data is off.
    source: https://github.com/DataDog/terraform-provider-datadog/pull/384
    example: {before: {notify_no_data: false, no_data_timeframe: 0}, after: {notify_no_data: false, no_data_timeframe: 10}}
    twin: {before: {notify_no_data: true, no_data_timeframe: 30}, after: {notify_no_data: true, no_data_timeframe: 10}}

  - id: datadog-monitor-type
    types: datadog_monitor
    paths: type
    relation: synonyms
    with: {values: [query alert, metric alert]}
    evidence: Datadog has two names for a metric monitor, and may answer with the other one.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {type: query alert}, after: {type: metric alert}}
    twin: {after: {type: log alert}}

  - id: datadog-monitor-published
    types: datadog_monitor
    paths: draft_status
    relation: default
    with: {values: [published, ""]}
    evidence: A monitor for which Datadog returns no draft status is published.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {draft_status: null}, after: {draft_status: published}}
    twin: {before: {draft_status: draft}}

  - id: datadog-monitor-thresholds
    types: datadog_monitor
    paths: ["monitor_thresholds.{ok,warning,critical,unknown,warning_recovery,critical_recovery}"]
    relation: number
    evidence: The provider sends a threshold as a number.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {monitor_thresholds: [{critical: "90"}]}, after: {monitor_thresholds: [{critical: "90.0"}]}}
    twin: {after: {monitor_thresholds: [{critical: "0.90"}]}}

  - id: datadog-monitor-text
    types: datadog_monitor
    paths: [message, escalation_message, query]
    relation: trimmed
    evidence: The provider drops the white space around this text.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {message: Disk full @ops}, after: {message: "Disk full @ops\n"}}
    twin: {after: {message: "Disk full@ops\n"}}

  - id: datadog-monitor-no-members
    types: datadog_monitor
    paths: [restricted_roles, tags]
    relation: empty
    with: {of: collection}
    evidence: The provider builds the same request from an empty set as from an unset one.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {restricted_roles: []}, after: {restricted_roles: null}}
    twin: {before: {restricted_roles: [admins]}}

  - id: datadog-sets
    types: [datadog_monitor, datadog_service_level_objective]
    paths: [tags, restricted_roles, renotify_statuses, notify_by]
    relation: unordered
    evidence: The provider keeps these as a set.
    source: [https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go, https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_level_objective.go]
    example: {before: {tags: ["env:prod", "team:web"]}, after: {tags: ["team:web", "env:prod"]}}
    twin: {after: {tags: ["team:web", "env:test"]}}

  - id: datadog-json-definitions
    types: [datadog_monitor_json, datadog_dashboard_json]
    paths: [monitor, dashboard]
    relation: json
    evidence: The definition is parsed as JSON, and both texts say the same.
    source: [https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor_json.go, https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_dashboard_json.go]
    example: {before: {monitor: '{"name":"cpu","priority":1}'}, after: {monitor: '{"priority": 1, "name": "cpu"}'}}
    twin: {after: {monitor: '{"priority": 5, "name": "cpu"}'}}
