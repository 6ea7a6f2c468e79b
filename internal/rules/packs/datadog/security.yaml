# Security and the Sensitive Data Scanner.
version: 1
provider: datadog
type_prefixes: [datadog_security_, datadog_cloud_configuration_, datadog_csm_, datadog_sensitive_data_]
rules:
  - id: datadog-cloud-rule-no-lists
    types: datadog_cloud_configuration_rule
    paths: [notifications, group_by, related_resource_types, tags]
    relation: empty
    with: {of: collection}
    evidence: These lists are empty unless set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/cloud_configuration_rule.md
    example: {before: {notifications: null}, after: {notifications: []}}
    twin: {after: {notifications: [a]}}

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

  - id: datadog-suppression-blanks
    types: datadog_security_monitoring_suppression
    paths: [description, tags]
    relation: empty
    with: {of: [string, collection]}
    evidence: Datadog returns these as empty when they are left out.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/fwprovider/resource_datadog_security_monitoring_suppression.go
    example: {before: {description: null}, after: {description: ""}}
    twin: {after: {description: a}}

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

  - id: datadog-scanner-no-replacement
    types: datadog_sensitive_data_scanner_rule
    paths: text_replacement
    relation: inert-element
    with: {where: {type: none}}
    evidence: A rule replaces nothing unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_sensitive_data_scanner_rule.go
    example: {before: {text_replacement: []}, after: {text_replacement: [{type: none}]}}
    twin: {after: {text_replacement: [{type: hash}]}}

  - use: datadog-no-members
    types: datadog_security_monitoring_rule
  - use: datadog-sequences
    types: datadog_security_monitoring_rule
  - use: datadog-trimmed-text
    types: datadog_csm_threats_agent_rule
  - use: datadog-embedded-json
    types: datadog_security_monitoring_rule_json
  - use: datadog-validates-by-default
    types: [datadog_security_monitoring_rule, datadog_security_monitoring_suppression]
