# Dashboards.
version: 1
provider: datadog
type_prefixes: datadog_dashboard
rules:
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

  - id: datadog-widget-shown
    types: datadog_dashboard
    paths: [widget.group_definition.show_title, widget.note_definition.has_padding, "widget.image_definition.has_{background,border}"]
    relation: default
    with: {value: true}
    evidence: A widget has these parts unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/dashboard.md
    example: {before: {widget: [{group_definition: [{show_title: null}]}]}, after: {widget: [{group_definition: [{show_title: true}]}]}}
    twin: {after: {widget: [{group_definition: [{show_title: false}]}]}}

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

  - id: datadog-dashboard-refreshes
    types: datadog_dashboard_json
    paths: dashboard.pause_auto_refresh
    relation: default
    with: {value: false}
    evidence: Datadog leaves this key out when it is false.
    source: https://github.com/DataDog/terraform-provider-datadog/pull/4256
    example: {before: {dashboard: "{\"pause_auto_refresh\": null}"}, after: {dashboard: "{\"pause_auto_refresh\": false}"}}
    twin: {after: {dashboard: "{\"pause_auto_refresh\": true}"}}

  - id: datadog-dashboard-empty-keys
    types: datadog_dashboard_json
    paths: ["dashboard.{notify_list,template_variables,template_variable_presets,tags,description}", dashboard.template_variables.available_values]
    relation: empty
    evidence: A dashboard is the same whether these are empty, null or left out.
    source: https://github.com/DataDog/terraform-provider-datadog/issues/1848
    example: {before: {dashboard: "{\"notify_list\": null}"}, after: {dashboard: "{\"notify_list\": []}"}}
    twin: {after: {dashboard: "{\"notify_list\": [\"ops@example.com\"]}"}}

  - use: datadog-json-definitions
    types: datadog_dashboard_json
  - use: datadog-no-members
    types: datadog_dashboard
  - use: datadog-stable-id
    types: [datadog_dashboard, datadog_dashboard_json, datadog_dashboard_list]
  - use: datadog-json-records
    types: datadog_dashboard_json
