# Monitoring, logging, billing, identity and security.
version: 1
provider: google
rules:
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

  - id: google-metric-label-order
    types: [google_logging_metric, google_monitoring_metric_descriptor]
    paths: [metric_descriptor.labels, labels]
    relation: unordered
    with: {key: key}
    evidence: Labels are known by their keys, and come back in any order.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/logging/Metric.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/monitoring/MetricDescriptor.yaml
    example: {before: {metric_descriptor: [{labels: [{key: a}, {key: b}]}]}, after: {metric_descriptor: [{labels: [{key: b}, {key: a}]}]}}
    twin: {after: {metric_descriptor: [{labels: [{key: b}, {key: c}]}]}}

  - id: google-objective-sets
    types: google_monitoring_slo
    paths: ["**.{basic_sli,basic_sli_performance}.{method,location,version}"]
    relation: unordered
    evidence: The provider holds this as a set, and sends it in an order of its own.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/monitoring/Slo.yaml
    example: {before: {basic_sli: [{method: [a, b]}]}, after: {basic_sli: [{method: [b, a]}]}}
    twin: {after: {basic_sli: [{method: [b, c]}]}}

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

  - id: google-budget-month
    types: google_billing_budget
    paths: budget_filter.calendar_period
    when: {custom_period: [null, []]}
    relation: default
    with: {values: [MONTH, ""]}
    evidence: A budget with no period of its own runs by the month.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/billing_budget.tmpl
    example: {before: {budget_filter: [{calendar_period: MONTH}]}, after: {budget_filter: [{calendar_period: null}]}}
    twin: {before: {budget_filter: [{calendar_period: YEAR}]}}

  - id: google-budget-credits
    types: google_billing_budget
    paths: budget_filter.credit_types_treatment
    relation: default
    with: {values: [INCLUDE_ALL_CREDITS, ""]}
    evidence: A budget counts all credits unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/billingbudgets/Budget.yaml
    example:
      before: {budget_filter: [{credit_types_treatment: INCLUDE_ALL_CREDITS}]}
      after: {budget_filter: [{credit_types_treatment: null}]}
    twin: {before: {budget_filter: [{credit_types_treatment: EXCLUDE_ALL_CREDITS}]}}

  - id: google-budget-basis
    types: google_billing_budget
    paths: threshold_rules.spend_basis
    relation: default
    with: {values: [CURRENT_SPEND, ""]}
    evidence: A threshold is about current spend unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/billingbudgets/Budget.yaml
    example: {before: {threshold_rules: [{spend_basis: CURRENT_SPEND}]}, after: {threshold_rules: [{spend_basis: null}]}}
    twin: {before: {threshold_rules: [{spend_basis: FORECASTED_SPEND}]}}

  - id: google-project-prefix
    types: ["google_project_iam_{member,binding,policy,audit_config}", google_project_service]
    paths: project
    relation: affix
    with: {prefix: projects/}
    evidence: The provider takes a project with or without projects/ before it.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/resourcemanager/iam_project.go.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/resourcemanager/resource_google_project_service.go.tmpl
    example: {before: {project: projects/shop}, after: {project: shop}}
    twin: {after: {project: store}}

  - id: google-policy-rule-order
    types: google_org_policy_policy
    paths: ["{spec,dry_run_spec}.rules"]
    relation: unordered
    evidence: The service returns the rules of a policy in its own order.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/org_policy_policy.go.tmpl
    example:
      before: {spec: [{rules: [{condition: [{expression: a}]}, {condition: [{expression: b}]}]}]}
      after: {spec: [{rules: [{condition: [{expression: b}]}, {condition: [{expression: a}]}]}]}
    twin: {after: {spec: [{rules: [{condition: [{expression: b}]}, {condition: [{expression: c}]}]}]}}

  - id: google-identity-sets
    types: ["google_{cloud_identity_group_membership,privileged_access_manager_entitlement,binary_authorization_policy}", "google_iam_workload_identity_pool{,_managed_identity}", "google_active_directory_domain{,_trust}", google_access_context_manager_access_levels]
    paths:
      - roles
      - eligible_users.principals
      - cluster_admission_rules
      - attestation_rules
      - authorized_networks
      - target_dns_ip_addresses
      - access_levels
    relation: unordered
    evidence: The provider holds this as a set, and sends it in an order of its own.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudidentity/GroupMembership.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/privilegedaccessmanager/Entitlement.yaml
    example: {before: {roles: [{name: MEMBER}, {name: OWNER}]}, after: {roles: [{name: OWNER}, {name: MEMBER}]}}
    twin: {after: {roles: [{name: OWNER}, {name: MANAGER}]}}

  - id: google-apigee-sets
    types: ["google_apigee_{developer_app,api_product,organization}"]
    paths:
      - scopes
      - environments
      - proxies
      - attributes
      - properties.property
      - "**.operation_configs.{attributes,methods}"
      - "**.operation_configs.operations.methods"
    relation: unordered
    with: {key: name}
    evidence: The service returns these in its own order.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/apigee/DeveloperApp.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/apigee/ApiProduct.yaml
    example: {before: {scopes: [a, b]}, after: {scopes: [b, a]}}
    twin: {after: {scopes: [b, c]}}

  - id: google-apigee-operations
    types: google_apigee_api_product
    paths: ["{,graphql_}operation_group.operation_config_type"]
    relation: default
    with: {values: [proxy, ""]}
    evidence: Operations are on proxies unless the group says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/apigee/ApiProduct.yaml
    example: {before: {operation_group: [{operation_config_type: proxy}]}, after: {operation_group: [{operation_config_type: null}]}}
    twin: {before: {operation_group: [{operation_config_type: remoteservice}]}}

  - id: google-attestor-p256
    types: google_binary_authorization_attestor
    paths: attestation_authority_note.public_keys.pkix_public_key.signature_algorithm
    relation: synonyms
    with: {values: [ECDSA_P256_SHA256, EC_SIGN_P256_SHA256]}
    evidence: These are two names of one algorithm.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/binaryauthorization/Attestor.yaml
    example:
      before: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: ECDSA_P256_SHA256}]}]}]}
      after: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: EC_SIGN_P256_SHA256}]}]}]}
    twin: {after: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: RSA_PSS_2048_SHA256}]}]}]}}

  - id: google-attestor-p384
    types: google_binary_authorization_attestor
    paths: attestation_authority_note.public_keys.pkix_public_key.signature_algorithm
    relation: synonyms
    with: {values: [ECDSA_P384_SHA384, EC_SIGN_P384_SHA384]}
    evidence: These are two names of one algorithm.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/binaryauthorization/Attestor.yaml
    example:
      before: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: ECDSA_P384_SHA384}]}]}]}
      after: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: EC_SIGN_P384_SHA384}]}]}]}
    twin: {after: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: RSA_PSS_2048_SHA256}]}]}]}}

  - id: google-attestor-p521
    types: google_binary_authorization_attestor
    paths: attestation_authority_note.public_keys.pkix_public_key.signature_algorithm
    relation: synonyms
    with: {values: [ECDSA_P521_SHA512, EC_SIGN_P521_SHA512]}
    evidence: These are two names of one algorithm.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/binaryauthorization/Attestor.yaml
    example:
      before: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: ECDSA_P521_SHA512}]}]}]}
      after: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: EC_SIGN_P521_SHA512}]}]}]}
    twin: {after: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: RSA_PSS_2048_SHA256}]}]}]}}

  - id: google-key-purpose
    types: google_kms_crypto_key
    paths: purpose
    relation: default
    with: {values: [ENCRYPT_DECRYPT, ""]}
    evidence: A key encrypts and decrypts unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/kms/CryptoKey.yaml
    example: {before: {purpose: ENCRYPT_DECRYPT}, after: {purpose: null}}
    twin: {before: {purpose: MAC}}

  - id: google-key-in-software
    types: google_kms_crypto_key
    paths: version_template.protection_level
    relation: default
    with: {values: [SOFTWARE, ""]}
    evidence: A key is held in software unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/kms/CryptoKey.yaml
    example: {before: {version_template: [{protection_level: SOFTWARE}]}, after: {version_template: [{protection_level: null}]}}
    twin: {before: {version_template: [{protection_level: HSM}]}}

  - id: google-sync-branch
    types: ["google_gke_hub_feature{,_membership}"]
    paths: ["**.config_sync.git.sync_branch"]
    relation: default
    with: {values: [master, ""]}
    evidence: Config Sync follows master unless a branch is named.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/gkehub2/Feature.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/gkehub/resource_gke_hub_feature_membership.go.tmpl
    example:
      before: {fleet_default_member_config: [{configmanagement: [{config_sync: [{git: [{sync_branch: master}]}]}]}]}
      after: {fleet_default_member_config: [{configmanagement: [{config_sync: [{git: [{sync_branch: null}]}]}]}]}
    twin: {before: {fleet_default_member_config: [{configmanagement: [{config_sync: [{git: [{sync_branch: main}]}]}]}]}}

  - id: google-sync-period
    types: ["google_gke_hub_feature{,_membership}"]
    paths: ["**.config_sync.{git,oci}.sync_wait_secs"]
    relation: default
    with: {values: ["15", ""]}
    evidence: Config Sync waits 15 seconds unless that is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/gkehub2/Feature.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/gkehub/resource_gke_hub_feature_membership.go.tmpl
    example:
      before: {fleet_default_member_config: [{configmanagement: [{config_sync: [{git: [{sync_wait_secs: "15"}]}]}]}]}
      after: {fleet_default_member_config: [{configmanagement: [{config_sync: [{git: [{sync_wait_secs: null}]}]}]}]}
    twin: {before: {fleet_default_member_config: [{configmanagement: [{config_sync: [{git: [{sync_wait_secs: "60"}]}]}]}]}}

  - id: google-soak-days
    types: google_gke_hub_rollout_sequence
    paths: stages.soak_duration
    not_in_schema:
      other_version: google_gke_hub_rollout_sequence
    relation: units
    with: {sizes: {s: 1, m: 60, h: 3600, d: 86400}}
    evidence: The service returns a length of time in seconds.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/gke_hub_rollout_sequence.go.tmpl
    example: {before: {stages: [{soak_duration: "86400s"}]}, after: {stages: [{soak_duration: "1d"}]}}
    twin: {after: {stages: [{soak_duration: "2d"}]}}

  - id: google-hosting-region
    types: google_firebase_hosting_version
    paths: config.rewrites.run.region
    not_in_schema:
      other_version: google_firebase_hosting_version
    relation: default
    with: {values: [us-central1, ""]}
    evidence: A rewrite goes to us-central1 unless it names a region.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/firebasehosting/Version.yaml
    example: {before: {config: [{rewrites: [{run: [{region: us-central1}]}]}]}, after: {config: [{rewrites: [{run: [{region: null}]}]}]}}
    twin: {before: {config: [{rewrites: [{run: [{region: europe-west1}]}]}]}}

  - id: google-private-cloud-type
    types: google_vmwareengine_private_cloud
    paths: type
    relation: default
    with: {values: [STANDARD, ""]}
    evidence: The API leaves out the standard type.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/vmwareengine/PrivateCloud.yaml
    example: {before: {type: STANDARD}, after: {type: null}}
    twin: {before: {type: TIME_LIMITED}}

  - id: google-slurm-no-nodes
    types: google_hypercomputecluster_cluster
    paths: ["orchestrator.slurm.node_sets.{static_node_count,max_dynamic_node_count}", orchestrator.slurm.login_nodes.count]
    relation: default
    with: {values: ["0", ""]}
    evidence: The API leaves out a count of zero.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/hypercomputecluster/Cluster.yaml
    example:
      before: {orchestrator: [{slurm: [{node_sets: [{static_node_count: "0"}]}]}]}
      after: {orchestrator: [{slurm: [{node_sets: [{static_node_count: null}]}]}]}
    twin: {before: {orchestrator: [{slurm: [{node_sets: [{static_node_count: "2"}]}]}]}}
