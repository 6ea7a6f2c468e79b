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
    paths: [renotify_statuses, notify_by, groups]
    relation: unordered
    evidence: The provider keeps these as a set.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_level_objective.go
    example: {before: {notify_by: [cluster, pod]}, after: {notify_by: [pod, cluster]}}
    twin: {after: {notify_by: [pod, host]}}

  - id: datadog-json-definitions
    types: [datadog_monitor_json, datadog_dashboard_json]
    paths: [monitor, dashboard]
    relation: json
    evidence: The definition is parsed as JSON, and both texts say the same.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor_json.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_dashboard_json.go
    example: {before: {monitor: '{"name":"cpu","priority":1}'}, after: {monitor: '{"priority": 1, "name": "cpu"}'}}
    twin: {after: {monitor: '{"priority": 5, "name": "cpu"}'}}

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

  - id: datadog-no-members
    types: ["datadog_{synthetics_test,synthetics_global_variable,dashboard,service_level_objective,security_monitoring_rule,monitor_json}"]
    paths: ["{tags,notify_list,dashboard_lists,groups}", "monitor.{tags,priority}", monitor.options.silenced]
    relation: empty
    with: {of: collection}
    evidence: An empty collection here is the same as none.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_synthetics_test_.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor_json.go
    example: {before: {tags: []}, after: {tags: null}}
    twin: {before: {tags: ["team:web"]}}

  - id: datadog-sequences
    types: ["datadog_*_order", "datadog_{logs_custom_pipeline,logs_index,synthetics_test,security_monitoring_rule}"]
    paths: ["{filter_ids,retention_filter_ids,rule_ids,group_ids,archive_ids,pipelines,indexes,exclusion_filter,api_step,browser_step,mobile_step,case}", "**.processor"]
    relation: ordered
    evidence: Datadog runs or tries these from first to last.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_logs_custom_pipeline.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_logs_index.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_synthetics_test_.go
    example: {type: datadog_logs_pipeline_order, before: {pipelines: [a, b]}, after: {pipelines: [b, a]}}

  - id: datadog-trimmed-text
    types: ["datadog_{service_level_objective,downtime,monitor_json,csm_threats_agent_rule}"]
    paths: [description, message, expression, "query.{numerator,denominator}", "monitor.{name,message}"]
    relation: trimmed
    evidence: The provider drops the white space around this text.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_level_objective.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_downtime.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor_json.go
    example: {before: {description: Checkout}, after: {description: "Checkout\n"}}
    twin: {after: {description: "Check out\n"}}

  - id: datadog-instants
    types: ["datadog_{downtime,downtime_schedule,on_call_schedule}"]
    paths: ["{start,end}_date", "one_time_schedule.{start,end}", "layer.{effective_date,end_date,rotation_start}"]
    relation: timestamp
    evidence: Both texts are the same instant.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_downtime.go
    example: {before: {start_date: "2030-01-01T00:00:00Z"}, after: {start_date: "2030-01-01T01:00:00+01:00"}}
    twin: {after: {start_date: "2030-01-01T00:00:00+01:00"}}

  - id: datadog-embedded-json
    types: ["datadog_{workflow_automation,app_builder_app,security_monitoring_rule_json,synthetics_test}"]
    paths: [spec_json, app_json, json, "browser_step.params.{element,file,files}", "api_step.request_definition.tool_args"]
    relation: json
    evidence: The provider parses this JSON before it sends it, and both texts say the same.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_synthetics_test_.go
    example: {before: {spec_json: '{"a":1,"b":2}'}, after: {spec_json: '{"b": 2, "a": 1}'}}
    twin: {after: {spec_json: '{"b": 1, "a": 2}'}}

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

  - id: datadog-api-test-subtype
    types: datadog_synthetics_test
    paths: subtype
    when: {type: api}
    relation: default
    with: {values: [http, ""]}
    evidence: An API test is an HTTP test unless it says otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_synthetics_test_.go
    example: {before: {type: api, subtype: http}, after: {type: api}}
    twin: {before: {type: api, subtype: ssl}}

  - id: datadog-no-daily-limit
    types: datadog_logs_index
    paths: [daily_limit, daily_limit_warning_threshold_percentage]
    when: {disable_daily_limit: true}
    relation: unused
    evidence: The limit has no effect while it is disabled.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_logs_index.go
    example: {before: {disable_daily_limit: true, daily_limit: 0}, after: {disable_daily_limit: true, daily_limit: 100}}
    twin: {after: {disable_daily_limit: false, daily_limit: 100}}

  - id: datadog-gauge-aggregation
    types: datadog_metric_tag_configuration
    paths: aggregations
    when: {/metric_type: gauge}
    relation: inert-element
    with: {where: {time: avg, space: avg}}
    cause: default-value
    evidence: A gauge can always be queried by its average, whether or not that is listed.
    source: &aggregations https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_metric_tag_configuration.go
    example: {before: {metric_type: gauge, aggregations: []}, after: {metric_type: gauge, aggregations: [{time: avg, space: avg}]}}
    twin: {after: {metric_type: gauge, aggregations: [{time: max, space: avg}]}}

  - id: datadog-count-aggregation
    types: datadog_metric_tag_configuration
    paths: aggregations
    when: {/metric_type: [count, rate]}
    relation: inert-element
    with: {where: {time: sum, space: sum}}
    cause: default-value
    evidence: A count or a rate can always be queried by its sum, whether or not that is listed.
    source: *aggregations
    example: {before: {metric_type: count, aggregations: []}, after: {metric_type: count, aggregations: [{time: sum, space: sum}]}}
    twin: {after: {metric_type: count, aggregations: [{time: avg, space: avg}]}}

  - id: datadog-service-definition
    types: [datadog_service_definition_yaml, datadog_software_catalog]
    paths: [service_definition, entity]
    relation: yaml
    evidence: The definition is parsed as YAML, and both texts say the same.
    source: &definition https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_definition_yaml.go
    example: {before: {service_definition: "team: web\ntier: high\n"}, after: {service_definition: "tier: high\nteam: 'web'\n"}}
    twin: {after: {service_definition: "tier: low\nteam: web\n"}}

  - id: datadog-service-definition-blanks
    types: datadog_service_definition_yaml
    paths: ["service_definition.{tags,contacts,links,repos,docs,extensions,integrations,ci-pipeline-fingerprints}"]
    relation: empty
    with: {of: collection}
    evidence: Datadog returns an empty collection for one that the definition leaves out.
    source: *definition
    example: {before: {service_definition: "team: web\nci-pipeline-fingerprints: []\n"}, after: {service_definition: "team: web\n"}}
    twin: {before: {service_definition: "team: web\nci-pipeline-fingerprints: [a]\n"}}

  - id: datadog-service-definition-sets
    types: datadog_service_definition_yaml
    paths: ["service_definition.{tags,contacts,links,repos,docs,ci-pipeline-fingerprints}"]
    relation: unordered
    evidence: The provider sorts this list, so its order never reaches Datadog.
    source: *definition
    example: {before: {service_definition: "tags: [a, b]\n"}, after: {service_definition: "tags: [b, a]\n"}}
    twin: {after: {service_definition: "tags: [b, c]\n"}}

  - id: datadog-stable-id
    types: ["datadog_{monitor,service_level_objective,dashboard,dashboard_json,dashboard_list,synthetics_test,synthetics_global_variable,role,team,logs_custom_pipeline}"]
    paths: id
    relation: stable
    evidence: Datadog assigns the id at creation, and an update keeps it.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_dashboard.go
    example: {output: id, before: {name: a}, after: {name: b}}
    twin: {type: datadog_dashboard, output: url}

  - id: datadog-single-default
    types: datadog_dashboard
    paths: [template_variable, template_variable_preset.template_variable]
    relation: singular
    with: {fields: {default: defaults, value: values}}
    evidence: The deprecated field holds one value of the list that replaces it.
    source: https://github.com/DataDog/terraform-provider-datadog/issues/2595
    example:
      before: {template_variable: [{name: env, default: prod, defaults: []}]}
      after: {template_variable: [{name: env, default: "", defaults: [prod]}]}
    twin: {after: {template_variable: [{name: env, default: "", defaults: [prod, test]}]}}

  - id: datadog-json-records
    types: [datadog_dashboard_json, datadog_monitor_json]
    paths:
      - "{dashboard,monitor}.{id,author_handle,author_name,created_at,modified_at,url}"
      - "monitor.{created,creator,deleted,modified,multi,org_id,overall_state,overall_state_modified}"
      - "dashboard.widgets.id"
      - "dashboard.widgets.definition.widgets.id"
    relation: server-owned
    evidence: Datadog writes this itself.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_dashboard_json.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor_json.go
    example: {before: {dashboard: '{"title":"a","widgets":[{"id":7}]}'}, after: {dashboard: '{"title":"a","widgets":[{}]}'}}
    twin: {after: {dashboard: '{"widgets":[{}]}'}}

  - id: datadog-dashboard-editable
    types: datadog_dashboard_json
    paths: dashboard.is_read_only
    relation: default
    with: {value: false}
    evidence: A dashboard can be edited unless this is set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_dashboard_json.go
    example: {before: {dashboard: '{"title":"a","is_read_only":false}'}, after: {dashboard: '{"title":"a"}'}}
    twin: {before: {dashboard: '{"title":"a","is_read_only":true}'}}

  - id: datadog-dashboard-watchers
    types: datadog_dashboard_json
    paths: dashboard.notify_list
    relation: unordered
    evidence: These people are all notified.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_dashboard_json.go
    example: {before: {dashboard: '{"notify_list":["a","b"]}'}, after: {dashboard: '{"notify_list":["b","a"]}'}}
    twin: {after: {dashboard: '{"notify_list":["b"]}'}}

  - id: datadog-tag-case
    types: [datadog_service_level_objective, datadog_service_definition_yaml]
    paths: [tags, service_definition.tags]
    relation: case
    evidence: Datadog keeps these tags in lower case.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_level_objective.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_definition_yaml.go
    example: {before: {tags: ["team:web"]}, after: {tags: ["team:Web"]}}
    twin: {after: {tags: ["team:api"]}}
