# Monitors, downtimes and objectives.
version: 1
provider: datadog
type_prefixes: [datadog_monitor, datadog_downtime, datadog_service_level_, datadog_slo_]
rules:
  - id: datadog-utc
    types: [datadog_downtime, datadog_slo_correction]
    paths: timezone
    relation: default
    with: {values: [UTC, ""]}
    evidence: Times are in UTC unless a zone is named.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/downtime.md
    example: {type: datadog_downtime, before: {timezone: null}, after: {timezone: UTC}}
    twin: {after: {timezone: Europe/Paris}}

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
    paths: [renotify_statuses, notify_by, groups]
    relation: unordered
    evidence: The provider keeps these as a set.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_level_objective.go
    example: {before: {notify_by: [cluster, pod]}, after: {notify_by: [pod, cluster]}}
    twin: {after: {notify_by: [pod, host]}}

  - id: datadog-monitor-unsent-zeros
    types: datadog_monitor
    paths: [renotify_interval, timeout_h, evaluation_delay, enable_logs_sample, groupby_simple_monitor, enable_samples, notify_no_data]
    relation: empty
    with: {of: [zero, "false"]}
    evidence: The provider sends the same monitor whether these are unset, 0 or false.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {renotify_interval: null}, after: {renotify_interval: 0}}
    twin: {after: {renotify_interval: 1}}

  - id: datadog-monitor-unsent-blanks
    types: datadog_monitor
    paths: [escalation_message, priority, group_retention_duration, on_missing_data, notification_preset_name, renotify_statuses, notify_by]
    relation: empty
    with: {of: [string, collection]}
    evidence: The provider sends the same monitor whether these are unset or empty.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {escalation_message: null}, after: {escalation_message: ""}}
    twin: {after: {escalation_message: a}}

  - id: datadog-monitor-blank-blocks
    types: datadog_monitor
    paths: monitor_threshold_windows
    relation: empty-block
    evidence: The provider sends nothing for a block in which nothing is set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {monitor_threshold_windows: []}, after: {monitor_threshold_windows: [{trigger_window: ""}]}}
    twin: {after: {monitor_threshold_windows: [{trigger_window: last_15m}]}}

  - id: datadog-json-thresholds
    types: datadog_monitor_json
    paths: monitor.options.thresholds.*
    relation: number
    evidence: A threshold is a number, however it is written.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {monitor: '{"options":{"thresholds":{"critical":90}}}'}, after: {monitor: '{"options":{"thresholds":{"critical":90.0}}}'}}
    twin: {after: {monitor: '{"options":{"thresholds":{"critical":9.0}}}'}}

  - id: datadog-monitor-switches
    types: [datadog_monitor_json, datadog_monitor]
    paths: ["monitor.options.{notify_audit,locked}", "{notify_audit,locked,force_delete}"]
    relation: default
    with: {value: false}
    evidence: This is off for a monitor that does not turn it on.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {monitor: '{"options":{"notify_audit":false}}'}, after: {monitor: '{"options":{}}'}}
    twin: {before: {monitor: '{"options":{"notify_audit":true}}'}}

  - id: datadog-monitor-title-tags
    types: datadog_monitor_json
    paths: monitor.options.include_tags
    relation: default
    with: {value: true}
    evidence: A monitor puts the triggering tags in its title unless told not to.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {monitor: '{"options":{"include_tags":true}}'}, after: {monitor: '{"options":{}}'}}
    twin: {before: {monitor: '{"options":{"include_tags":false}}'}}

  - id: datadog-monitor-host-delay
    types: datadog_monitor_json
    paths: monitor.options.new_host_delay
    relation: default
    with: {value: 300}
    evidence: A monitor gives a new host 300 seconds unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {monitor: '{"options":{"new_host_delay":300}}'}, after: {monitor: '{"options":{}}'}}
    twin: {before: {monitor: '{"options":{"new_host_delay":0}}'}}

  - id: datadog-monitor-json-switches
    types: datadog_monitor_json
    paths: ["monitor.options.{notify_no_data,groupby_simple_monitor,enable_logs_sample}"]
    relation: default
    with: {value: false}
    evidence: These options of a monitor are off unless set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/monitor.md
    example:
      before: {monitor: "{\"options\": {\"notify_no_data\": null}}"}
      after: {monitor: "{\"options\": {\"notify_no_data\": false}}"}
    twin: {after: {monitor: "{\"options\": {\"notify_no_data\": true}}"}}

  - id: datadog-monitor-json-type
    types: datadog_monitor_json
    paths: monitor.type
    relation: synonyms
    with: {values: ["query alert", "metric alert"]}
    evidence: Datadog returns either name for a monitor on a metric.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
    example: {before: {monitor: "{\"type\": \"query alert\"}"}, after: {monitor: "{\"type\": \"metric alert\"}"}}
    twin: {after: {monitor: "{\"type\": \"log alert\"}"}}

  - id: datadog-monitor-json-published
    types: datadog_monitor_json
    paths: monitor.draft_status
    relation: default
    with: {value: published}
    evidence: A monitor is published unless it is a draft.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/monitor.md
    example: {before: {monitor: "{\"draft_status\": null}"}, after: {monitor: "{\"draft_status\": \"published\"}"}}
    twin: {after: {monitor: "{\"draft_status\": \"draft\"}"}}

  - id: datadog-slo-metrics-source
    types: datadog_service_level_objective
    paths: ["sli_specification.**.metric_query.data_source"]
    relation: default
    with: {value: metrics}
    evidence: A metric query reads metrics unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/service_level_objective.md
    example:
      before: {sli_specification: [{count: [{queries: [{metric_query: [{data_source: null}]}]}]}]}
      after: {sli_specification: [{count: [{queries: [{metric_query: [{data_source: metrics}]}]}]}]}
    twin: {after: {sli_specification: [{count: [{queries: [{metric_query: [{data_source: cloud_cost}]}]}]}]}}

  - id: datadog-slo-slice
    types: datadog_service_level_objective
    paths: sli_specification.time_slice.query_interval_seconds
    relation: default
    with: {value: 300}
    evidence: A time slice is five minutes unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/service_level_objective.md
    example:
      before: {sli_specification: [{time_slice: [{query_interval_seconds: null}]}]}
      after: {sli_specification: [{time_slice: [{query_interval_seconds: 300}]}]}
    twin: {after: {sli_specification: [{time_slice: [{query_interval_seconds: 60}]}]}}

  - use: datadog-json-definitions
    types: datadog_monitor_json
  - use: datadog-no-members
    types: [datadog_service_level_objective, datadog_monitor_json]
  - use: datadog-trimmed-text
    types: [datadog_service_level_objective, datadog_downtime, datadog_monitor_json]
  - use: datadog-instants
    types: [datadog_downtime, datadog_downtime_schedule]
  - use: datadog-stable-id
    types: [datadog_monitor, datadog_service_level_objective]
  - use: datadog-json-records
    types: datadog_monitor_json
  - use: datadog-tag-case
    types: datadog_service_level_objective
  - use: datadog-validates-by-default
    types: [datadog_monitor, datadog_service_level_objective]
  - use: datadog-no-forced-delete
    types: datadog_service_level_objective
