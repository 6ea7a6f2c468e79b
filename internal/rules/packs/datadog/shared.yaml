# Rules that several services of Datadog have in common.
# Each holds only for the types that a file gives it with `use`.
version: 1
provider: datadog
rules:
  - id: datadog-json-definitions
    paths: [monitor, dashboard]
    relation: json
    evidence: The definition is parsed as JSON, and both texts say the same.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor_json.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_dashboard_json.go
    example: {type: datadog_monitor_json, before: {monitor: '{"name":"cpu","priority":1}'}, after: {monitor: '{"priority": 1, "name": "cpu"}'}}
    twin: {after: {monitor: '{"priority": 5, "name": "cpu"}'}}

  - id: datadog-no-members
    paths: ["{tags,notify_list,dashboard_lists,groups}", "monitor.{tags,priority}", monitor.options.silenced]
    relation: empty
    with: {of: collection}
    evidence: An empty collection here is the same as none.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_synthetics_test_.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor_json.go
    example: {type: datadog_synthetics_test, before: {tags: []}, after: {tags: null}}
    twin: {before: {tags: ["team:web"]}}

  - id: datadog-sequences
    paths: ["{filter_ids,retention_filter_ids,rule_ids,group_ids,archive_ids,pipelines,indexes,exclusion_filter,api_step,browser_step,mobile_step,case}", "**.processor"]
    relation: ordered
    evidence: Datadog runs or tries these from first to last.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_logs_custom_pipeline.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_logs_index.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_synthetics_test_.go
    example: {type: datadog_logs_pipeline_order, before: {pipelines: [a, b]}, after: {pipelines: [b, a]}}

  - id: datadog-trimmed-text
    paths: [description, message, expression, "query.{numerator,denominator}", "monitor.{name,message}"]
    relation: trimmed
    evidence: The provider drops the white space around this text.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_level_objective.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_downtime.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor_json.go
    example: {type: datadog_service_level_objective, before: {description: Checkout}, after: {description: "Checkout\n"}}
    twin: {after: {description: "Check out\n"}}

  - id: datadog-instants
    paths: ["{start,end}_date", "one_time_schedule.{start,end}", "layer.{effective_date,end_date,rotation_start}"]
    relation: timestamp
    evidence: Both texts are the same instant.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_downtime.go
    example: {type: datadog_downtime, before: {start_date: "2030-01-01T00:00:00Z"}, after: {start_date: "2030-01-01T01:00:00+01:00"}}
    twin: {after: {start_date: "2030-01-01T00:00:00+01:00"}}

  - id: datadog-embedded-json
    paths: [spec_json, app_json, json, "browser_step.params.{element,file,files}", "api_step.request_definition.tool_args"]
    relation: json
    evidence: The provider parses this JSON before it sends it, and both texts say the same.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_synthetics_test_.go
    example: {type: datadog_workflow_automation, before: {spec_json: '{"a":1,"b":2}'}, after: {spec_json: '{"b": 2, "a": 1}'}}
    twin: {after: {spec_json: '{"b": 1, "a": 2}'}}

  - id: datadog-stable-id
    paths: id
    relation: stable
    evidence: Datadog assigns the id at creation, and an update keeps it.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_monitor.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_dashboard.go
    example: {type: datadog_monitor, output: id, before: {name: a}, after: {name: b}}
    twin: {type: datadog_dashboard, output: url}

  - id: datadog-json-records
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
    example: {type: datadog_dashboard_json, before: {dashboard: '{"title":"a","widgets":[{"id":7}]}'}, after: {dashboard: '{"title":"a","widgets":[{}]}'}}
    twin: {after: {dashboard: '{"widgets":[{}]}'}}

  - id: datadog-tag-case
    paths: [tags, service_definition.tags]
    relation: case
    evidence: Datadog keeps these tags in lower case.
    source:
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_level_objective.go
      - https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_definition_yaml.go
    example: {type: datadog_service_level_objective, before: {tags: ["team:web"]}, after: {tags: ["team:Web"]}}
    twin: {after: {tags: ["team:api"]}}

  - id: datadog-validates-by-default
    paths: validate
    relation: default
    with: {value: true}
    evidence: Only the provider reads this switch, while planning, and unset is on.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/security_monitoring_suppression.md
    example: {type: datadog_monitor, before: {validate: null}, after: {validate: true}}
    twin: {after: {validate: false}}

  - id: datadog-no-forced-delete
    paths: [force_delete, force_delete_dependencies]
    relation: default
    with: {value: false}
    evidence: Only the provider reads this switch, and unset is off.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {type: datadog_service_level_objective, before: {force_delete: null}, after: {force_delete: false}}
    twin: {after: {force_delete: true}}

  - id: datadog-no-percentiles
    paths: [compute.include_percentiles, include_percentiles, exclude_tags_mode]
    relation: default
    with: {value: false}
    evidence: A metric has no percentiles, and its tags are an allow list, unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/metric_tag_configuration.md
    example:
      type: datadog_logs_metric
      before: {compute: [{include_percentiles: null}]}
      after: {compute: [{include_percentiles: false}]}
    twin: {after: {compute: [{include_percentiles: true}]}}
