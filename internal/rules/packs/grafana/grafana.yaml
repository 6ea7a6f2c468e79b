# Grafana.
version: 1
provider: grafana
type_prefixes: grafana_
rules:
  - id: grafana-json
    types: [grafana_dashboard, grafana_data_source]
    paths: [config_json, json_data_encoded]
    relation: json
    evidence: The provider parses this as JSON, and both texts say the same.
    source:
      - https://github.com/grafana/terraform-provider-grafana/blob/main/internal/resources/grafana/resource_dashboard.go
      - https://github.com/grafana/terraform-provider-grafana/blob/main/internal/resources/grafana/resource_data_source.go
    example: {before: {config_json: '{"title":"API","uid":"api"}'}, after: {config_json: '{"uid": "api", "title": "API"}'}}
    twin: {after: {config_json: '{"uid": "API", "title": "API"}'}}

  - id: grafana-dashboard-counters
    types: grafana_dashboard
    paths: ["config_json.{id,version}"]
    relation: server-owned
    evidence: Grafana numbers a dashboard and its versions itself.
    source: https://github.com/grafana/terraform-provider-grafana/blob/main/internal/resources/grafana/resource_dashboard.go
    example: {before: {config_json: '{"uid":"api","version":7}'}, after: {config_json: '{"uid":"api"}'}}
    twin: {after: {config_json: '{"version":7}'}}

  - id: grafana-alert-durations
    types: grafana_rule_group
    paths: ["rule.{for,keep_firing_for}"]
    relation: duration
    evidence: The provider sends the length of time, which is the same.
    source: https://github.com/grafana/terraform-provider-grafana/blob/main/internal/resources/grafana/resource_alerting_rule_group.go
    example: {before: {rule: [{for: 2m0s}]}, after: {rule: [{for: 120s}]}}
    twin: {after: {rule: [{for: 2h}]}}

  - id: grafana-models
    types: [grafana_rule_group, grafana_library_panel]
    paths: [rule.data.model, model_json]
    relation: json
    evidence: The provider parses the model as JSON, and both texts say the same.
    source:
      - https://github.com/grafana/terraform-provider-grafana/blob/main/internal/resources/grafana/resource_alerting_rule_group.go
      - https://github.com/grafana/terraform-provider-grafana/blob/main/internal/resources/grafana/resource_library_panel.go
    example: {before: {rule: [{data: [{model: '{"expr":"up","refId":"A"}'}]}]}, after: {rule: [{data: [{model: '{"refId": "A", "expr": "up"}'}]}]}}
    twin: {after: {rule: [{data: [{model: '{"refId": "B", "expr": "up"}'}]}]}}

  - id: grafana-user-case
    types: grafana_user
    paths: [email, login]
    relation: case
    evidence: Grafana stores a login and an address in small letters.
    source: https://github.com/grafana/terraform-provider-grafana/blob/main/internal/resources/grafana/resource_user.go
    example: {before: {email: ada@example.com}, after: {email: Ada@example.com}}
    twin: {after: {email: Ada@example.org}}
