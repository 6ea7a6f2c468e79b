# Single types of Datadog.
version: 1
provider: datadog
rules:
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

  - id: datadog-validates-by-default
    types: [datadog_monitor, datadog_role, "datadog_security_monitoring_{rule,suppression}", datadog_service_level_objective]
    paths: validate
    relation: default
    with: {value: true}
    evidence: Only the provider reads this switch, while planning, and unset is on.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/security_monitoring_suppression.md
    example: {type: datadog_monitor, before: {validate: null}, after: {validate: true}}
    twin: {after: {validate: false}}

  - id: datadog-no-forced-delete
    types: [datadog_service_level_objective, datadog_synthetics_test]
    paths: [force_delete, force_delete_dependencies]
    relation: default
    with: {value: false}
    evidence: Only the provider reads this switch, and unset is off.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {type: datadog_service_level_objective, before: {force_delete: null}, after: {force_delete: false}}
    twin: {after: {force_delete: true}}

  - id: datadog-keeps-ui-rules
    types: [datadog_custom_allocation_rules, datadog_tag_pipeline_rulesets]
    paths: override_ui_defined_resources
    relation: default
    with: {value: false}
    evidence: Only the provider reads this switch, and unset is off.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/tag_pipeline_rulesets.md
    example:
      type: datadog_custom_allocation_rules
      before: {override_ui_defined_resources: null}
      after: {override_ui_defined_resources: false}
    twin: {after: {override_ui_defined_resources: true}}

  - id: datadog-user-invited
    types: datadog_user
    paths: send_user_invitation
    relation: default
    with: {value: true}
    evidence: The provider reads this only when it creates the user, and unset is on.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_user.go
    example: {before: {send_user_invitation: null}, after: {send_user_invitation: true}}
    twin: {after: {send_user_invitation: false}}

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

  - id: datadog-widget-shown
    types: datadog_dashboard
    paths: [widget.group_definition.show_title, widget.note_definition.has_padding, "widget.image_definition.has_{background,border}"]
    relation: default
    with: {value: true}
    evidence: A widget has these parts unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/dashboard.md
    example: {before: {widget: [{group_definition: [{show_title: null}]}]}, after: {widget: [{group_definition: [{show_title: true}]}]}}
    twin: {after: {widget: [{group_definition: [{show_title: false}]}]}}

  - id: datadog-synthetics-no-retry
    types: datadog_synthetics_test
    paths: [options_list.retry, mobile_options_list.retry, api_step.retry]
    relation: inert-element
    with: {where: {count: [null, 0]}}
    evidence: A test is not retried unless it has a count above 0.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {before: {options_list: [{retry: []}]}, after: {options_list: [{retry: [{count: 0, interval: 300}]}]}}
    twin: {after: {options_list: [{retry: [{count: 2, interval: 300}]}]}}

  - id: datadog-synthetics-no-renotify
    types: datadog_synthetics_test
    paths: options_list.monitor_options
    relation: empty-block
    evidence: Monitor options with nothing set are the defaults.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {before: {options_list: [{monitor_options: []}]}, after: {options_list: [{monitor_options: [{renotify_interval: 0}]}]}}
    twin: {after: {options_list: [{monitor_options: [{renotify_interval: 60}]}]}}

  - id: datadog-synthetics-no-rum
    types: datadog_synthetics_test
    paths: options_list.rum_settings
    relation: inert-element
    with: {where: {is_enabled: false}}
    evidence: RUM settings have no effect while collection is off.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_synthetics_test_.go
    example: {before: {options_list: [{rum_settings: []}]}, after: {options_list: [{rum_settings: [{is_enabled: false}]}]}}
    twin: {after: {options_list: [{rum_settings: [{is_enabled: true}]}]}}

  - id: datadog-synthetics-one-location
    types: datadog_synthetics_test
    paths: options_list.min_location_failed
    relation: default
    with: {value: 1}
    evidence: One failing location fails a test unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {before: {options_list: [{min_location_failed: null}]}, after: {options_list: [{min_location_failed: 1}]}}
    twin: {after: {options_list: [{min_location_failed: 2}]}}

  - id: datadog-synthetics-zeros
    types: datadog_synthetics_test
    paths: [options_list.min_failure_duration, options_list.monitor_options.renotify_interval, config_variable.secure]
    relation: empty
    with: {of: [zero, "false"]}
    evidence: These are 0 or off unless set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {before: {options_list: [{min_failure_duration: null}]}, after: {options_list: [{min_failure_duration: 0}]}}
    twin: {after: {options_list: [{min_failure_duration: 1}]}}

  - id: datadog-synthetics-first-element
    types: datadog_synthetics_test
    paths: [assertion.targetjsonpath.elementsoperator, api_step.assertion.targetjsonpath.elementsoperator]
    relation: default
    with: {values: [firstElementMatches, ""]}
    evidence: An assertion looks at the first element unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example:
      before: {assertion: [{targetjsonpath: [{elementsoperator: null}]}]}
      after: {assertion: [{targetjsonpath: [{elementsoperator: firstElementMatches}]}]}
    twin: {after: {assertion: [{targetjsonpath: [{elementsoperator: everyElementMatches}]}]}}

  - id: datadog-synthetics-metaschema
    types: datadog_synthetics_test
    paths: [assertion.targetjsonschema.metaschema, api_step.assertion.targetjsonschema.metaschema]
    relation: default
    with: {values: [draft-07, ""]}
    evidence: A JSON schema is read as draft 7 unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example:
      before: {assertion: [{targetjsonschema: [{metaschema: null}]}]}
      after: {assertion: [{targetjsonschema: [{metaschema: draft-07}]}]}
    twin: {after: {assertion: [{targetjsonschema: [{metaschema: draft-06}]}]}}

  - id: datadog-synthetics-http-step
    types: datadog_synthetics_test
    paths: api_step.subtype
    relation: default
    with: {values: [http, ""]}
    evidence: A step is an HTTP request unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {before: {api_step: [{subtype: null}]}, after: {api_step: [{subtype: http}]}}
    twin: {after: {api_step: [{subtype: grpc}]}}

  - id: datadog-synthetics-web-auth
    types: datadog_synthetics_test
    paths: [request_basicauth.type, api_step.request_basicauth.type]
    relation: default
    with: {values: [web, ""]}
    evidence: Authentication is basic unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {before: {request_basicauth: [{type: null}]}, after: {request_basicauth: [{type: web}]}}
    twin: {after: {request_basicauth: [{type: ntlm}]}}

  - id: datadog-synthetics-blanks
    types: [datadog_synthetics_test, "datadog_synthetics_{global_variable,private_location}"]
    paths: [message, description, secure, is_totp, is_fido, "browser_variable.{example,pattern}"]
    relation: empty
    with: {of: [string, "false"]}
    evidence: These are empty or off unless set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_global_variable.md
    example: {type: datadog_synthetics_test, before: {message: null}, after: {message: ""}}
    twin: {after: {message: a}}

  - id: datadog-security-spans-source
    types: datadog_security_monitoring_rule
    paths: query.data_source
    relation: synonyms
    with: {values: [spans, app_sec_spans]}
    evidence: Datadog stores the former name app_sec_spans as spans.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/fwprovider/resource_datadog_security_monitoring_rule.go
    example: {before: {query: [{data_source: spans}]}, after: {query: [{data_source: app_sec_spans}]}}
    twin: {after: {query: [{data_source: logs}]}}

  - id: datadog-security-blanks
    types: datadog_security_monitoring_rule
    paths: ["query.{distinct_fields,group_by_fields,name}", "signal_query.{name,correlated_query_index}", "case.{name,notifications}", options.third_party_rule_options.default_notifications]
    relation: empty
    with: {of: [collection, string]}
    evidence: Datadog returns these as empty when they are left out.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/fwprovider/resource_datadog_security_monitoring_rule.go
    example: {before: {query: [{distinct_fields: null}]}, after: {query: [{distinct_fields: []}]}}
    twin: {after: {query: [{distinct_fields: [a]}]}}

  - id: datadog-security-off
    types: datadog_security_monitoring_rule
    paths: [has_extended_title, query.has_optional_group_by_fields, options.decrease_criticality_based_on_env, "options.{new_value,anomaly_detection}_options.instantaneous_baseline", options.impossible_travel_options.baseline_user_locations]
    relation: default
    with: {value: false}
    evidence: These switches of a rule are off unless set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/security_monitoring_rule.md
    example: {before: {has_extended_title: null}, after: {has_extended_title: false}}
    twin: {after: {has_extended_title: true}}

  - id: datadog-security-type
    types: datadog_security_monitoring_rule
    paths: type
    relation: default
    with: {value: log_detection}
    evidence: A rule that leaves out type has log_detection.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/security_monitoring_rule.md
    example: {before: {type: null}, after: {type: log_detection}}
    twin: {after: {type: workload_security}}

  - id: datadog-security-method
    types: datadog_security_monitoring_rule
    paths: options.detection_method
    relation: default
    with: {value: threshold}
    evidence: A rule that leaves out detection_method has threshold.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/security_monitoring_rule.md
    example: {before: {options: [{detection_method: null}]}, after: {options: [{detection_method: threshold}]}}
    twin: {after: {options: [{detection_method: new_value}]}}

  - id: datadog-security-aggregation
    types: datadog_security_monitoring_rule
    paths: query.aggregation
    relation: default
    with: {value: count}
    evidence: A rule that leaves out aggregation has count.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/security_monitoring_rule.md
    example: {before: {query: [{aggregation: null}]}, after: {query: [{aggregation: count}]}}
    twin: {after: {query: [{aggregation: sum}]}}

  - id: datadog-security-learning
    types: datadog_security_monitoring_rule
    paths: options.new_value_options.learning_method
    relation: default
    with: {value: duration}
    evidence: A rule that leaves out learning_method has duration.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/security_monitoring_rule.md
    example:
      before: {options: [{new_value_options: [{learning_method: null}]}]}
      after: {options: [{new_value_options: [{learning_method: duration}]}]}
    twin: {after: {options: [{new_value_options: [{learning_method: threshold}]}]}}

  - id: datadog-scanner-no-replacement
    types: datadog_sensitive_data_scanner_rule
    paths: text_replacement
    relation: inert-element
    with: {where: {type: none}}
    evidence: A rule replaces nothing unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_sensitive_data_scanner_rule.go
    example: {before: {text_replacement: []}, after: {text_replacement: [{type: none}]}}
    twin: {after: {text_replacement: [{type: hash}]}}

  - id: datadog-scanner-all-events
    types: datadog_sensitive_data_scanner_group
    paths: filter.query
    relation: synonyms
    with: {values: ["*", ""]}
    evidence: An empty query matches every event, and Datadog returns it as *.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_sensitive_data_scanner_group.go
    example: {before: {filter: [{query: "*"}]}, after: {filter: [{query: ""}]}}
    twin: {after: {filter: [{query: "env:prod"}]}}

  - id: datadog-scanner-full-sampling
    types: datadog_sensitive_data_scanner_group
    paths: samplings
    relation: inert-element
    with: {where: {rate: 100}}
    evidence: Datadog scans every event unless told otherwise, and may leave out a rate of 100.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_sensitive_data_scanner_group.go
    example: {before: {samplings: []}, after: {samplings: [{product: logs, rate: 100}]}}
    twin: {after: {samplings: [{product: logs, rate: 50}]}}

  - id: datadog-scanner-samplings
    types: datadog_sensitive_data_scanner_group
    paths: samplings
    relation: unordered
    with: {key: product}
    evidence: Each sampling is for its own product.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_sensitive_data_scanner_group.go
    example:
      before: {samplings: [{product: logs, rate: 10}, {product: rum, rate: 20}]}
      after: {samplings: [{product: rum, rate: 20}, {product: logs, rate: 10}]}
    twin: {after: {samplings: [{product: rum, rate: 20}, {product: logs, rate: 30}]}}

  - id: datadog-index-reset-without-limit
    types: datadog_logs_index
    paths: daily_limit_reset
    when: {disable_daily_limit: true}
    relation: unused
    evidence: An index without a daily limit has nothing to reset.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_logs_index.go
    example:
      before: {disable_daily_limit: true, daily_limit_reset: []}
      after: {disable_daily_limit: true, daily_limit_reset: [{reset_time: "14:00"}]}
    twin:
      before: {disable_daily_limit: false, daily_limit_reset: []}
      after: {disable_daily_limit: false, daily_limit_reset: [{reset_time: "14:00"}]}

  - id: datadog-no-percentiles
    types: ["datadog_{logs,spans,rum}_metric", datadog_metric_tag_configuration]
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

  - id: datadog-all-spans
    types: [datadog_spans_metric, datadog_apm_retention_filter]
    paths: filter.query
    relation: default
    with: {value: "*"}
    evidence: A filter matches every span unless it has a query.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/spans_metric.md
    example: {type: datadog_spans_metric, before: {filter: [{query: null}]}, after: {filter: [{query: "*"}]}}
    twin: {after: {filter: [{query: "env:prod"}]}}

  - id: datadog-archive-compression
    types: datadog_logs_archive
    paths: compression_method
    relation: default
    with: {values: [GZIP, ""]}
    evidence: An archive that leaves out compression_method has GZIP.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/logs_archive.md
    example: {before: {compression_method: null}, after: {compression_method: GZIP}}
    twin: {after: {compression_method: ZSTD}}

  - id: datadog-archive-encryption
    types: datadog_logs_archive
    paths: s3_archive.encryption_type
    relation: default
    with: {values: [NO_OVERRIDE, ""]}
    evidence: An archive that leaves out encryption_type has NO_OVERRIDE.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/logs_archive.md
    example: {before: {s3_archive: [{encryption_type: null}]}, after: {s3_archive: [{encryption_type: NO_OVERRIDE}]}}
    twin: {after: {s3_archive: [{encryption_type: SSE_KMS}]}}

  - id: datadog-archive-class
    types: datadog_logs_archive
    paths: s3_archive.storage_class
    relation: default
    with: {values: [STANDARD, ""]}
    evidence: An archive that leaves out storage_class has STANDARD.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/logs_archive.md
    example: {before: {s3_archive: [{storage_class: null}]}, after: {s3_archive: [{storage_class: STANDARD}]}}
    twin: {after: {s3_archive: [{storage_class: GLACIER_IR}]}}

  - id: datadog-utc
    types: [datadog_downtime, datadog_slo_correction]
    paths: timezone
    relation: default
    with: {values: [UTC, ""]}
    evidence: Times are in UTC unless a zone is named.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/downtime.md
    example: {type: datadog_downtime, before: {timezone: null}, after: {timezone: UTC}}
    twin: {after: {timezone: Europe/Paris}}

  - id: datadog-azure-integration-off
    types: datadog_integration_azure
    paths: [automute, custom_metrics_enabled, secretless_auth_enabled, "{host,app_service_plan,container_app}_filters"]
    relation: empty
    with: {of: ["false", string]}
    evidence: These settings of the integration are off or empty unless set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/integration_azure.md
    example: {before: {automute: null}, after: {automute: false}}
    twin: {after: {automute: true}}

  - id: datadog-azure-integration-on
    types: datadog_integration_azure
    paths: [metrics_enabled, metrics_enabled_default, usage_metrics_enabled]
    relation: default
    with: {value: true}
    evidence: The integration collects metrics unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/integration_azure.md
    example: {before: {metrics_enabled: null}, after: {metrics_enabled: true}}
    twin: {after: {metrics_enabled: false}}

  - id: datadog-gcp-integration-off
    types: ["datadog_integration_gcp{,_sts}"]
    paths: is_security_command_center_enabled
    relation: default
    with: {value: false}
    evidence: Findings are not collected unless asked for.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/integration_gcp_sts.md
    example:
      type: datadog_integration_gcp
      before: {is_security_command_center_enabled: null}
      after: {is_security_command_center_enabled: false}
    twin: {after: {is_security_command_center_enabled: true}}

  - id: datadog-aws-integration-no-lists
    types: datadog_integration_aws_account
    paths: [account_tags, "logs_config.lambda_forwarder.{lambdas,sources}", metrics_config.tag_filters.tags]
    relation: empty
    with: {of: collection}
    evidence: These lists are empty unless set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/integration_aws_account.md
    example: {before: {account_tags: null}, after: {account_tags: []}}
    twin: {after: {account_tags: [a]}}

  - id: datadog-cloud-rule-no-lists
    types: datadog_cloud_configuration_rule
    paths: [notifications, group_by, related_resource_types, tags]
    relation: empty
    with: {of: collection}
    evidence: These lists are empty unless set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/cloud_configuration_rule.md
    example: {before: {notifications: null}, after: {notifications: []}}
    twin: {after: {notifications: [a]}}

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

  - id: datadog-escalation-off
    types: datadog_on_call_escalation_policy
    paths: [resolve_page_on_policy_end, retries]
    relation: empty
    with: {of: ["false", zero]}
    evidence: A policy neither repeats nor resolves a page unless told to.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/on_call_escalation_policy.md
    example: {before: {resolve_page_on_policy_end: null}, after: {resolve_page_on_policy_end: false}}
    twin: {after: {resolve_page_on_policy_end: true}}

  - id: datadog-suppression-blanks
    types: datadog_security_monitoring_suppression
    paths: [description, tags]
    relation: empty
    with: {of: [string, collection]}
    evidence: Datadog returns these as empty when they are left out.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/fwprovider/resource_datadog_security_monitoring_suppression.go
    example: {before: {description: null}, after: {description: ""}}
    twin: {after: {description: a}}
