# Cloud Monitoring.
version: 1
provider: google
type_prefixes: google_monitoring_
rules:
  - id: google-no-reducer
    types: google_monitoring_alert_policy
    paths: ["conditions.*.{,denominator_}aggregations.{cross_series_reducer,per_series_aligner}"]
    relation: default
    with: {values: [REDUCE_NONE, ALIGN_NONE, ""]}
    evidence: The API leaves out a reducer or an aligner that does nothing.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/monitoring/resource_monitoring_alert_policy.go
    example:
      before: {conditions: [{condition_absent: [{aggregations: [{cross_series_reducer: ""}]}]}]}
      after: {conditions: [{condition_absent: [{aggregations: [{cross_series_reducer: REDUCE_NONE}]}]}]}
    twin: {before: {conditions: [{condition_absent: [{aggregations: [{cross_series_reducer: REDUCE_SUM}]}]}]}}

  - id: google-alert-markdown
    types: google_monitoring_alert_policy
    paths: documentation.mime_type
    relation: default
    with: {values: [text/markdown, ""]}
    evidence: Documentation is always Markdown.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v3/monitoring-api.json
    example: {before: {documentation: [{mime_type: text/markdown}]}, after: {documentation: [{mime_type: null}]}}
    twin: {before: {documentation: [{mime_type: text/html}]}}

  - id: google-alert-missing-data
    types: google_monitoring_alert_policy
    paths: conditions.condition_threshold.evaluation_missing_data
    relation: default
    with: {values: [EVALUATION_MISSING_DATA_NO_OP, EVALUATION_MISSING_DATA_UNSPECIFIED, ""]}
    evidence: Missing data changes nothing unless the condition says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v3/monitoring-api.json
    example:
      before: {conditions: [{condition_threshold: [{evaluation_missing_data: EVALUATION_MISSING_DATA_NO_OP}]}]}
      after: {conditions: [{condition_threshold: [{evaluation_missing_data: null}]}]}
    twin: {before: {conditions: [{condition_threshold: [{evaluation_missing_data: EVALUATION_MISSING_DATA_ACTIVE}]}]}}

  - id: google-alert-any-series
    types: google_monitoring_alert_policy
    paths: ["conditions.condition_{threshold,absent}.trigger"]
    relation: inert-element
    with: {where: {count: 1, percent: [0, null]}}
    cause: default-value
    evidence: With no trigger, one time series is enough.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v3/monitoring-api.json
    example:
      before: {conditions: [{condition_threshold: [{trigger: []}]}]}
      after: {conditions: [{condition_threshold: [{trigger: [{count: 1}]}]}]}
    twin: {after: {conditions: [{condition_threshold: [{trigger: [{count: 2}]}]}]}}

  - use: google-api-duration
    types: [google_monitoring_alert_policy, google_monitoring_uptime_check_config, google_monitoring_slo]

  - id: google-alert-interval
    types: google_monitoring_alert_policy
    paths: conditions.condition_prometheus_query_language.evaluation_interval
    relation: default
    with: {values: ["30s", ""]}
    evidence: A query is evaluated every 30 seconds unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/monitoring/AlertPolicy.yaml
    example:
      before: {conditions: [{condition_prometheus_query_language: [{evaluation_interval: "30s"}]}]}
      after: {conditions: [{condition_prometheus_query_language: [{evaluation_interval: null}]}]}
    twin: {before: {conditions: [{condition_prometheus_query_language: [{evaluation_interval: "60s"}]}]}}

  - id: google-alert-at-once
    types: google_monitoring_alert_policy
    paths: conditions.condition_prometheus_query_language.duration
    relation: default
    with: {values: ["0s", ""]}
    evidence: An alert fires at once unless a duration is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/monitoring/AlertPolicy.yaml
    example:
      before: {conditions: [{condition_prometheus_query_language: [{duration: "0s"}]}]}
      after: {conditions: [{condition_prometheus_query_language: [{duration: null}]}]}
    twin: {before: {conditions: [{condition_prometheus_query_language: [{duration: "60s"}]}]}}

  - id: google-alert-sets
    types: [google_monitoring_alert_policy, google_monitoring_uptime_check_config]
    paths: [alert_strategy.notification_prompts, http_check.accepted_response_status_codes]
    relation: unordered
    evidence: Each entry applies by itself, in no order.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v3/monitoring-api.json
    example:
      before: {alert_strategy: [{notification_prompts: [OPENED, CLOSED]}]}
      after: {alert_strategy: [{notification_prompts: [CLOSED, OPENED]}]}
    twin: {after: {alert_strategy: [{notification_prompts: [CLOSED, OTHER]}]}}

  - id: google-dashboard-records
    types: google_monitoring_dashboard
    paths: ["dashboard_json.{etag,name}"]
    priority: 1 # ahead of google-unspecified-constants
    relation: server-owned
    evidence: Cloud Monitoring names a dashboard and tags each version itself.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/monitoring/resource_monitoring_dashboard.go
    example: {before: {dashboard_json: '{"displayName":"API","etag":"9a1"}'}, after: {dashboard_json: '{"displayName":"API"}'}}
    twin: {after: {dashboard_json: '{"etag":"9a1"}'}}

  # Only under the layout, and never a whole object: an empty one may choose a kind of widget.
  - id: google-dashboard-zeros
    types: google_monitoring_dashboard
    paths:
      - "dashboard_json.*Layout.**.{xPos,yPos,title,label,legendTemplate,unitOverride,collapsed,showLegend,outputFullDuration}"
      - "dashboard_json.*Layout.**.{thresholds,groupByFields,breakdowns,dimensions,measures}"
      - "dashboard_json.*Layout.**.thresholds.value"
      - "dashboard_json.{dashboardFilters,labels}"
    priority: 1 # ahead of google-unspecified-constants
    relation: empty
    with: {of: [string, collection, "false", zero]}
    evidence: Cloud Monitoring leaves this field out when it is zero or empty.
    remedy: Leave it out of the JSON.
    on_apply: repeats
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
    example:
      before: {dashboard_json: '{"mosaicLayout":{"tiles":[{"width":6}]}}'}
      after: {dashboard_json: '{"mosaicLayout":{"tiles":[{"width":6,"xPos":0}]}}'}
    twin: {after: {dashboard_json: '{"mosaicLayout":{"tiles":[{"width":6,"xPos":6}]}}'}}

  - id: google-dashboard-defaults
    types: google_monitoring_dashboard
    paths: ["dashboard_json.*Layout.**.{targetAxis,plotType,scale,crossSeriesReducer,perSeriesAligner}"]
    relation: default
    with: {values: [Y1, LINE, LINEAR, REDUCE_NONE, ALIGN_NONE]}
    evidence: A chart draws unreduced lines against a linear left axis unless it says otherwise.
    on_apply: repeats
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
    example:
      before: {dashboard_json: '{"gridLayout":{"widgets":[{"xyChart":{"dataSets":[{"targetAxis":"Y1"}]}}]}}'}
      after: {dashboard_json: '{"gridLayout":{"widgets":[{"xyChart":{"dataSets":[{}]}}]}}'}
    twin: {before: {dashboard_json: '{"gridLayout":{"widgets":[{"xyChart":{"dataSets":[{"targetAxis":"Y2"}]}}]}}'}}

  - id: google-dashboard-long-numbers
    types: google_monitoring_dashboard
    paths: [dashboard_json.gridLayout.columns, "dashboard_json.{row,column}Layout.{rows,columns}.weight"]
    relation: scalar-text
    evidence: The API returns a 64-bit number as a string.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
    example: {before: {dashboard_json: '{"gridLayout":{"columns":"2"}}'}, after: {dashboard_json: '{"gridLayout":{"columns":2}}'}}
    twin: {after: {dashboard_json: '{"gridLayout":{"columns":3}}'}}

  - id: google-dashboard-text-format
    types: google_monitoring_dashboard
    paths: ["dashboard_json.*Layout.**.text.format"]
    relation: default
    with: {values: [MARKDOWN, FORMAT_UNSPECIFIED]}
    evidence: Text is Markdown unless the widget says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
    example:
      before: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"format":"MARKDOWN"}}}}'}
      after: {dashboard_json: '{"gridLayout":{"widgets":{"text":{}}}}'}
    twin: {before: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"format":"RAW"}}}}'}}

  - id: google-dashboard-font
    types: google_monitoring_dashboard
    paths: ["dashboard_json.*Layout.**.text.style.fontSize"]
    relation: default
    with: {values: [FS_LARGE, FONT_SIZE_UNSPECIFIED]}
    evidence: Text is large unless the widget says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
    example:
      before: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"style":{"fontSize":"FS_LARGE"}}}}}'}
      after: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"style":{}}}}}'}
    twin: {before: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"style":{"fontSize":"FS_SMALL"}}}}}'}}

  - id: google-dashboard-left
    types: google_monitoring_dashboard
    paths: ["dashboard_json.*Layout.**.text.style.horizontalAlignment"]
    relation: default
    with: {values: [H_LEFT, HORIZONTAL_ALIGNMENT_UNSPECIFIED]}
    evidence: Text is set to the left unless the widget says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
    example:
      before: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"style":{"horizontalAlignment":"H_LEFT"}}}}}'}
      after: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"style":{}}}}}'}
    twin: {before: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"style":{"horizontalAlignment":"H_CENTER"}}}}}'}}

  - id: google-dashboard-top
    types: google_monitoring_dashboard
    paths: ["dashboard_json.*Layout.**.text.style.verticalAlignment"]
    relation: default
    with: {values: [V_TOP, VERTICAL_ALIGNMENT_UNSPECIFIED]}
    evidence: Text is set at the top unless the widget says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
    example:
      before: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"style":{"verticalAlignment":"V_TOP"}}}}}'}
      after: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"style":{}}}}}'}
    twin: {before: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"style":{"verticalAlignment":"V_CENTER"}}}}}'}}

  - id: google-dashboard-padding
    types: google_monitoring_dashboard
    paths: ["dashboard_json.*Layout.**.text.style.padding"]
    relation: default
    with: {values: [P_EXTRA_SMALL, PADDING_SIZE_UNSPECIFIED]}
    evidence: Text has the least padding unless the widget says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
    example:
      before: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"style":{"padding":"P_EXTRA_SMALL"}}}}}'}
      after: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"style":{}}}}}'}
    twin: {before: {dashboard_json: '{"gridLayout":{"widgets":{"text":{"style":{"padding":"P_LARGE"}}}}}'}}

  - id: google-dashboard-colour
    types: google_monitoring_dashboard
    paths: ["dashboard_json.*Layout.**.chartOptions.mode"]
    relation: default
    with: {values: [COLOR, MODE_UNSPECIFIED]}
    evidence: A chart tells series apart by colour unless the widget says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
    example:
      before: {dashboard_json: '{"gridLayout":{"widgets":{"chartOptions":{"mode":"COLOR"}}}}'}
      after: {dashboard_json: '{"gridLayout":{"widgets":{"chartOptions":{}}}}'}
    twin: {before: {dashboard_json: '{"gridLayout":{"widgets":{"chartOptions":{"mode":"STATS"}}}}'}}

  - id: google-dashboard-more-zeros
    types: google_monitoring_dashboard
    paths:
      - "dashboard_json.*Layout.**.{displayHorizontal,backgroundColor,textColor,subtitle,dividerBelow,resourceNames,policyNames,id}"
      - "dashboard_json.dashboardFilters.{labelKey,stringValue,templateVariable}"
    relation: empty
    with: {of: [string, collection, "false"]}
    evidence: The API leaves out a field that is false or empty.
    source:
      - https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/16878
    example:
      before: {dashboard_json: '{"gridLayout":{"widgets":{"chartOptions":{}}}}'}
      after: {dashboard_json: '{"gridLayout":{"widgets":{"chartOptions":{"displayHorizontal":false}}}}'}
    twin: {after: {dashboard_json: '{"gridLayout":{"widgets":{"chartOptions":{"displayHorizontal":true}}}}'}}

  - id: google-dashboard-unspecified
    types: google_monitoring_dashboard
    paths:
      - "dashboard_json.*Layout.**.thresholds.{color,direction}"
      - "dashboard_json.*Layout.**.pointerLocation"
      - dashboard_json.dashboardFilters.valueType
    relation: default
    with: {values: [COLOR_UNSPECIFIED, DIRECTION_UNSPECIFIED, POINTER_LOCATION_UNSPECIFIED, VALUE_TYPE_UNSPECIFIED]}
    evidence: The API leaves out a choice that is unspecified.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
    example:
      before: {dashboard_json: '{"gridLayout":{"widgets":{"thresholds":{}}}}'}
      after: {dashboard_json: '{"gridLayout":{"widgets":{"thresholds":{"color":"COLOR_UNSPECIFIED"}}}}'}
    twin: {after: {dashboard_json: '{"gridLayout":{"widgets":{"thresholds":{"color":"RED"}}}}'}}

  - id: google-dashboard-durations
    types: google_monitoring_dashboard
    paths: ["dashboard_json.*Layout.**.{alignmentPeriod,minAlignmentPeriod,timeshiftDuration}"]
    relation: duration
    evidence: The service stores a length of time.
    source: https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
    example:
      before: {dashboard_json: '{"gridLayout":{"widgets":{"aggregation":{"alignmentPeriod":"60s"}}}}'}
      after: {dashboard_json: '{"gridLayout":{"widgets":{"aggregation":{"alignmentPeriod":"60.0s"}}}}'}
    twin: {after: {dashboard_json: '{"gridLayout":{"widgets":{"aggregation":{"alignmentPeriod":"300s"}}}}'}}

  - id: google-dashboard-no-shift
    types: google_monitoring_dashboard
    paths: ["dashboard_json.*Layout.**.timeshiftDuration"]
    relation: default
    with: {values: ["0s"]}
    evidence: A shift of zero draws no second line.
    source:
      - https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
      - https://github.com/hashicorp/terraform-provider-google/issues/7242
    example:
      before: {dashboard_json: '{"gridLayout":{"widgets":{"xyChart":{"timeshiftDuration":"0s"}}}}'}
      after: {dashboard_json: '{"gridLayout":{"widgets":{"xyChart":{}}}}'}
    twin: {before: {dashboard_json: '{"gridLayout":{"widgets":{"xyChart":{"timeshiftDuration":"3600s"}}}}'}}

  - id: google-objective-sets
    types: google_monitoring_slo
    paths: ["**.{basic_sli,basic_sli_performance}.{method,location,version}"]
    relation: unordered
    evidence: The provider holds this as a set, and sends it in an order of its own.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/monitoring/Slo.yaml
    example: {before: {basic_sli: [{method: [a, b]}]}, after: {basic_sli: [{method: [b, a]}]}}
    twin: {after: {basic_sli: [{method: [b, c]}]}}

  - id: google-check-path
    types: google_monitoring_uptime_check_config
    paths: http_check.path
    priority: 1 # ahead of google-name-or-link
    relation: affix
    with: {prefix: /}
    evidence: The service puts a slash before a path that has none.
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/5818
    example: {before: {http_check: [{path: /health}]}, after: {http_check: [{path: health}]}}
    twin: {after: {http_check: [{path: health/}]}}

  - id: google-uptime-method
    types: google_monitoring_uptime_check_config
    paths: http_check.request_method
    relation: default
    with: {values: [GET, ""]}
    evidence: A check uses GET unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/monitoring/UptimeCheckConfig.yaml
    example: {before: {http_check: [{request_method: GET}]}, after: {http_check: [{request_method: null}]}}
    twin: {before: {http_check: [{request_method: POST}]}}

  - id: google-uptime-matcher
    types: google_monitoring_uptime_check_config
    paths: content_matchers.matcher
    relation: default
    with: {values: [CONTAINS_STRING, ""]}
    evidence: A matcher looks for a substring unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/monitoring/UptimeCheckConfig.yaml
    example: {before: {content_matchers: [{matcher: CONTAINS_STRING}]}, after: {content_matchers: [{matcher: null}]}}
    twin: {before: {content_matchers: [{matcher: MATCHES_REGEX}]}}

  - id: google-uptime-port
    types: google_monitoring_uptime_check_config
    paths: http_check.port
    when: {use_ssl: [false, null]}
    relation: default
    with: {values: [80, 0]}
    evidence: A check without TLS uses port 80 unless it names another.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/monitoring/UptimeCheckConfig.yaml
    example: {before: {http_check: [{port: 80}]}, after: {http_check: [{port: null}]}}
    twin: {before: {http_check: [{port: 8080}]}}

  - id: google-uptime-tls-port
    types: google_monitoring_uptime_check_config
    paths: http_check.port
    when: {use_ssl: true}
    relation: default
    with: {values: [443, 0]}
    evidence: A check with TLS uses port 443 unless it names another.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/monitoring/UptimeCheckConfig.yaml
    example: {before: {http_check: [{use_ssl: true, port: 443}]}, after: {http_check: [{use_ssl: true, port: null}]}}
    twin: {before: {http_check: [{use_ssl: true, port: 8443}]}}

  - id: google-uptime-project
    types: google_monitoring_uptime_check_config
    paths: monitored_resource.labels.project_id
    relation: default
    with: {target: project}
    cause: server-filled
    evidence: The service adds the check's own project to these labels.
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/10694
    on_apply: repeats
    example:
      before: {project: shop, monitored_resource: [{labels: {host: a.example, project_id: shop}}]}
      after: {project: shop, monitored_resource: [{labels: {host: a.example}}]}
    twin: {before: {project: shop, monitored_resource: [{labels: {host: a.example, project_id: other}}]}}

  - use: google-service-sets
    types: [google_monitoring_alert_policy, google_monitoring_uptime_check_config]
  - use: google-stable-more-names
    types: google_monitoring_notification_channel
  - use: google-stable-generated-names
    types: [google_monitoring_alert_policy, google_monitoring_uptime_check_config]
  - use: google-json-documents
    types: google_monitoring_dashboard
  - use: google-metric-label-order
    types: google_monitoring_metric_descriptor
