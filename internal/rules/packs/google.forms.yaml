# What holds for an attribute's name throughout the provider, and what its own comparisons show of the APIs.
version: 1
provider: google
rules:
  - id: google-unspecified-constants
    paths: "**.*"
    relation: unspecified
    evidence: A constant that ends in UNSPECIFIED is the value of a field that is not set.
    source: https://google.aip.dev/126
    example: {type: google_workflows_workflow, before: {call_log_level: ""}, after: {call_log_level: CALL_LOG_LEVEL_UNSPECIFIED}}
    twin: {after: {call_log_level: LOG_ALL_CALLS}}

  # Each name is a set in every type that has it. Those whose order the service may use are left out.
  - id: google-schema-sets
    paths:
      - "**.{acl_entries,admin_email_recipients,advertised_ip_ranges,allowed_persistence_regions,antivirus_overrides,api_resources}"
      - "**.{app_engine_bundled_services,approver_email_recipients,associated_entities,cloud_control_details,connected_repositories}"
      - "**.{consumer_reject_lists,custom_features,custom_subject_alternative_names,data_affinity_regions,data_locations,day_of_weeks}"
      - "**.{destination_ranges,distribution_policy_zones,drain_nat_ips,enabled_apis,enrolled_services,event_filters,family_subsets}"
      - "**.{health_checks,inbound_services,initial_nat_ips,local_traffic_selector,matching_criteria,metric_overrides,nat64_subnetwork}"
      - "**.{nat_subnets,notification_emails,operation_configs,operation_types,qualifier_prefixes,query_string_blacklist}"
      - "**.{related_note_names,related_url,remote_traffic_selector,replica_locations,requester_email_recipients}"
      - "**.{require_attestations_by,resource_ancestors,restricted_services,row_prefixes,secondary_ip_range_names,severity_overrides}"
      - "**.{source_ip_ranges_to_nat,source_nat_active_ips,source_nat_active_ranges,source_nat_drain_ips,source_nat_drain_ranges}"
      - "**.{source_ranges,source_service_accounts,source_tags,stateful_disk,target_metrics,target_pools,target_tags,threat_overrides}"
      - "**.{upgrade_types}"
    not_in_schema:
      other_version: "**.{app_engine_bundled_services,upgrade_types}"
    relation: unordered
    with: {key: name}
    evidence: The provider holds this as a set, so its order is never sent on purpose.
    source: https://github.com/GoogleCloudPlatform/magic-modules/tree/main/mmv1/products
    example:
      type: google_app_engine_standard_app_version
      before: {inbound_services: [INBOUND_SERVICE_MAIL, INBOUND_SERVICE_WARMUP]}
      after: {inbound_services: [INBOUND_SERVICE_WARMUP, INBOUND_SERVICE_MAIL]}
    twin: {after: {inbound_services: [INBOUND_SERVICE_WARMUP]}}

  - id: google-schema-durations
    paths:
      - "**.{attempt_deadline,backup_window,client_ttl,cloud_build_timeout,data_freshness,default_consent_ttl,default_ttl,duration}"
      - "**.{encryption_key_shutdown_duration,endpointing_timeout_duration,execution_timeout,expiration,file_rotation_interval}"
      - "**.{idle_timeout,interdigit_timeout_duration,lifetime,max_age,max_backoff_duration,max_duration,max_job_execution_lifetime}"
      - "**.{max_pending_latency,max_retry_duration,max_ttl,maximum_backoff,message_retention_duration,min_backoff_duration}"
      - "**.{min_pending_latency,minimum_backoff,monitoring_interval,no_speech_timeout,per_try_timeout,period,queue_ttl}"
      - "**.{recurrence_period_duration,retention,retention_duration,retention_period,running_timeout,session_duration,timeout}"
      - "**.{token_ttl,ttl,wait,soak_duration,window_duration}"
    not_in_schema:
      other_version: "**.{monitoring_interval,soak_duration,window_duration}"
    relation: duration
    with: {scope: attributes}
    evidence: The API takes this as a duration, and returns it in seconds.
    source: https://github.com/GoogleCloudPlatform/magic-modules/tree/main/mmv1/products
    example: {type: google_healthcare_consent_store, before: {default_consent_ttl: 86400s}, after: {default_consent_ttl: 86400.000s}}
    twin: {after: {default_consent_ttl: 86401s}}

  # Not start_time: beside a recurrence, its offset may say on which day a window falls.
  - id: google-schema-timestamps
    paths:
      - "**.{created_after,delete_at_time,execute_time,expiration_time,expire_time,expiry_time,minimum_object_create_time}"
      - "**.{next_rotation_time,override_valid_time,rdb_snapshot_start_time,schedule_time}"
    relation: timestamp
    with: {scope: attributes}
    evidence: The API takes this as an instant, and returns it in UTC.
    source: https://github.com/GoogleCloudPlatform/magic-modules/tree/main/mmv1/products
    example:
      type: google_redis_instance
      before: {persistence_config: [{rdb_snapshot_start_time: "2027-01-01T00:00:00Z"}]}
      after: {persistence_config: [{rdb_snapshot_start_time: "2027-01-01T01:00:00+01:00"}]}
    twin: {after: {persistence_config: [{rdb_snapshot_start_time: "2027-01-01T01:00:00Z"}]}}

  # Each value is valid only where it is the default.
  - id: google-omitted-constants
    types:
      - "google_compute_{autoscaler,region_autoscaler,target_https_proxy,ha_vpn_gateway,interconnect_attachment}"
      - "google_{firestore_index,filestore_instance}"
      - "google_access_context_manager_{access_level,access_levels,service_perimeter,service_perimeters}"
    paths:
      - "{quic_override,gateway_ip_version,encryption,perimeter_type,api_scope,protocol}"
      - autoscaling_policy.cpu_utilization.predictive_method
      - "**.basic.combining_function"
      - "**.service_perimeters.perimeter_type"
      - "**.networks.connect_mode"
    relation: default
    with: {values: ["", NONE, IPV4, AND, PERIMETER_TYPE_REGULAR, ANY_API, NFS_V3, DIRECT_PEERING]}
    evidence: The API leaves this out when it has its default, and the provider fills that in.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/custom_flatten/default_if_empty.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/TargetHttpsProxy.yaml
    example: {type: google_compute_target_https_proxy, before: {quic_override: ""}, after: {quic_override: NONE}}
    twin: {after: {quic_override: ENABLE}}

  - id: google-vpn-stack
    types: google_compute_ha_vpn_gateway
    paths: stack_type
    relation: default
    with: {values: [IPV4_ONLY, ""]}
    evidence: A gateway carries only IPv4 unless this is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/HaVpnGateway.yaml
    example: {before: {stack_type: ""}, after: {stack_type: IPV4_ONLY}}
    twin: {after: {stack_type: IPV4_IPV6}}

  - id: google-nat-short-timeouts
    types: google_compute_router_nat
    paths: ["{udp,icmp,tcp_transitory}_idle_timeout_sec"]
    relation: default
    with: {values: [30, 0]}
    evidence: The API leaves this timeout out when it is 30 seconds.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RouterNat.yaml
    example: {before: {udp_idle_timeout_sec: 0}, after: {udp_idle_timeout_sec: 30}}
    twin: {after: {udp_idle_timeout_sec: 60}}

  - id: google-nat-established-timeout
    types: google_compute_router_nat
    paths: tcp_established_idle_timeout_sec
    relation: default
    with: {values: [1200, 0]}
    evidence: The API leaves this timeout out when it is 1200 seconds.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RouterNat.yaml
    example: {before: {tcp_established_idle_timeout_sec: 0}, after: {tcp_established_idle_timeout_sec: 1200}}
    twin: {after: {tcp_established_idle_timeout_sec: 30}}

  - id: google-zone-visibility
    types: google_dns_managed_zone
    paths: visibility
    relation: default
    with: {values: [public, ""]}
    evidence: A zone is public unless this is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dns/ManagedZone.yaml
    example: {before: {visibility: ""}, after: {visibility: public}}
    twin: {after: {visibility: private}}

  - id: google-budget-schema
    types: google_billing_budget
    paths: all_updates_rule.schema_version
    relation: default
    with: {values: ["1.0", ""]}
    evidence: The API leaves out the only version that there is.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/billingbudgets/Budget.yaml
    example: {before: {all_updates_rule: [{schema_version: ""}]}, after: {all_updates_rule: [{schema_version: "1.0"}]}}
    twin: {after: {all_updates_rule: [{schema_version: "2.0"}]}}

  - id: google-quota-zero
    types: google_cloud_quotas_quota_preference
    paths: quota_config.preferred_value
    relation: default
    with: {values: ["0", ""]}
    evidence: The API leaves out a preferred value of zero.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudquotas/QuotaPreference.yaml
    example: {before: {quota_config: [{preferred_value: ""}]}, after: {quota_config: [{preferred_value: "0"}]}}
    twin: {after: {quota_config: [{preferred_value: "-1"}]}}

  - id: google-any-case-locations
    types: ["google_{firebase_storage_default_bucket,bigquery_analytics_hub_listing,bigquery_analytics_hub_*_subscription}"]
    paths: [location, bigquery_dataset.replica_locations, "destination_dataset.{location,replica_locations}"]
    not_in_schema:
      other_version: google_firebase_storage_default_bucket
    relation: case
    evidence: The API takes a location in any case.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/bigqueryanalyticshub/Listing.yaml
    example: {type: google_bigquery_analytics_hub_listing, before: {location: us}, after: {location: US}}
    twin: {after: {location: EU}}

  - id: google-single-port
    types: ["google_compute_{,global_}forwarding_rule"]
    paths: port_range
    relation: port-range
    evidence: The API returns one port as a range.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/compute_forwarding_rule.go.tmpl
    example: {before: {port_range: 443-443}, after: {port_range: "443"}}
    twin: {after: {port_range: 443-444}}

  - id: google-check-path
    types: google_monitoring_uptime_check_config
    paths: http_check.path
    relation: affix
    with: {prefix: /}
    evidence: The service puts a slash before a path that has none.
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/5818
    example: {before: {http_check: [{path: /health}]}, after: {http_check: [{path: health}]}}
    twin: {after: {http_check: [{path: health/}]}}

  - id: google-scheduler-uri
    types: google_cloud_scheduler_job
    paths: http_target.uri
    relation: url
    evidence: The service adds a slash to an address that has no path.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudscheduler/Job.yaml
    example: {before: {http_target: [{uri: "https://a.example/"}]}, after: {http_target: [{uri: "https://a.example"}]}}
    twin: {after: {http_target: [{uri: "http://a.example"}]}}

  - id: google-folder-id
    types: ["google_{project,kms_autokey_config,logging_folder_exclusion,logging_folder_sink}"]
    paths: [folder, folder_id]
    relation: affix
    with: {prefix: folders/}
    evidence: The provider takes a folder's number with or without folders/.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/resourcemanager/resource_google_project.go
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/autokey_config_folder_diff.go.tmpl
    example: {type: google_project, before: {folder_id: "123"}, after: {folder_id: folders/123}}
    twin: {after: {folder_id: folders/124}}

  - id: google-composer-bucket
    types: google_composer_environment
    paths: storage_config.bucket
    relation: affix
    with: {prefix: "gs://"}
    evidence: The provider takes the bucket's name with or without gs://.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/composer/resource_composer_environment.go.tmpl
    example: {before: {storage_config: [{bucket: dags}]}, after: {storage_config: [{bucket: "gs://dags"}]}}
    twin: {after: {storage_config: [{bucket: "gs://dag"}]}}

  - id: google-membership-link
    types: google_gke_hub_membership
    paths: endpoint.gke_cluster.resource_link
    relation: google-link
    evidence: The provider turns a cluster's id into its full resource name.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/gke_hub_membership_diff.go.tmpl
    example:
      before: {endpoint: [{gke_cluster: [{resource_link: //container.googleapis.com/projects/p/locations/l/clusters/a}]}]}
      after: {endpoint: [{gke_cluster: [{resource_link: projects/p/locations/l/clusters/a}]}]}
    twin: {after: {endpoint: [{gke_cluster: [{resource_link: projects/p/locations/l/clusters/b}]}]}}

  - id: google-start-of-window
    types: ["google_{container_cluster,compute_resource_policy}"]
    paths: [maintenance_policy.daily_maintenance_window.start_time, "snapshot_schedule_policy.schedule.{hourly,daily}_schedule.start_time"]
    relation: time-of-day
    evidence: The API returns an hour with two digits.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/container/resource_container_cluster.go.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/ResourcePolicy.yaml
    example:
      type: google_container_cluster
      before: {maintenance_policy: [{daily_maintenance_window: [{start_time: "03:00"}]}]}
      after: {maintenance_policy: [{daily_maintenance_window: [{start_time: "3:00"}]}]}
    twin: {after: {maintenance_policy: [{daily_maintenance_window: [{start_time: "13:00"}]}]}}

  - id: google-daily-recurrence
    types: google_container_cluster
    paths: maintenance_policy.recurring_window.recurrence
    relation: synonyms
    with: {values: [FREQ=DAILY, "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU"]}
    evidence: Every day of each week is every day.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/container/resource_container_cluster.go.tmpl
    example:
      before: {maintenance_policy: [{recurring_window: [{recurrence: "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU"}]}]}
      after: {maintenance_policy: [{recurring_window: [{recurrence: FREQ=DAILY}]}]}
    twin: {after: {maintenance_policy: [{recurring_window: [{recurrence: FREQ=WEEKLY}]}]}}

  - id: google-more-disabled-blocks
    types: ["google_{container_cluster,privateca_ca_pool,privateca_certificate_template,colab_runtime_template,dataproc_cluster}"]
    paths:
      - "{binary_authorization,pod_security_policy_config,publishing_options,euc_config,shielded_vm_config}"
      - "predefined_values.key_usage.{base,extended}_key_usage"
      - "cluster_config.autoscaling_config"
    not_in_schema:
      other_version: pod_security_policy_config
    relation: empty-block
    evidence: A block with nothing switched on is the same as none.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/container/resource_container_cluster.go.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/tpgresource/common_diff_suppress.go
    example:
      type: google_container_cluster
      before: {binary_authorization: [{enabled: false, evaluation_mode: ""}]}
      after: {binary_authorization: []}
    twin: {before: {binary_authorization: [{enabled: true, evaluation_mode: ""}]}}

  - id: google-ipv6-addresses
    types: ["google_compute_{instance,instance_template,region_instance_template,router_peer}"]
    paths: ["{,peer_}ipv6_nexthop_address", network_interface.ipv6_address, network_interface.ipv6_access_config.external_ipv6]
    relation: ip
    evidence: The API returns an IPv6 address in a form of its own.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_router_peer.go.tmpl
    example:
      type: google_compute_router_peer
      before: {ipv6_nexthop_address: "2600:2d00:0:2:0:0:0:1"}
      after: {ipv6_nexthop_address: "2600:2d00:0:2::1"}
    twin: {after: {ipv6_nexthop_address: "2600:2d00:0:2::2"}}

  - id: google-agent-json
    types: ["google_dialogflow_cx_{page,flow,tool,tool_version,test_case}", google_cloud_identity_policy]
    paths:
      - "**.messages.payload"
      - "**.function_spec.{input_schema,output_schema}"
      - "**.conditional_cases.cases"
      - "**.user_input.injected_parameters"
      - "**.virtual_agent_output.session_parameters"
      - "**.setting.value_json"
    not_in_schema:
      other_version: [google_cloud_identity_policy, "**.setting.value_json"]
    relation: json
    evidence: The provider sends this text as parsed JSON.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dialogflowcx/Tool.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dialogflowcx/Page.yaml
    example:
      type: google_dialogflow_cx_tool
      before: {function_spec: [{input_schema: '{"a":1}'}]}
      after: {function_spec: [{input_schema: '{ "a": 1 }'}]}
    twin: {after: {function_spec: [{input_schema: '{"a":2}'}]}}

  - id: google-cloud-run-labels
    types: &knative google_cloud_run_service
    paths:
      - 'metadata.{labels,effective_labels}."cloud.googleapis.com/location"'
      - 'template.metadata.labels."run.googleapis.com/startupProbeType"'
    relation: server-owned
    evidence: Cloud Run writes this label itself.
    source:
      - https://github.com/pulumi/pulumi-gcp/issues/329
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/cloud_run_service.go.tmpl
    example:
      before: {metadata: [{labels: {app: a, cloud.googleapis.com/location: europe-west1}}]}
      after: {metadata: [{labels: {app: a}}]}
    twin: {before: {metadata: [{labels: {app: a, team: b}}]}}

  # These two stand in for user-data-is-exact, which would win over the rule above.
  - id: google-cloud-run-label-text
    types: *knative
    paths: "**.{labels,effective_labels,terraform_labels}.*"
    relation: literal
    evidence: Labels reach other programs byte for byte.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example: {before: {metadata: [{labels: {ttl: 60s}}]}, after: {metadata: [{labels: {ttl: 1m}}]}}

  - id: google-cloud-run-variables
    types: *knative
    paths: "**.env.value"
    relation: exact
    evidence: Environment variables reach the program byte for byte.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      before: {template: [{spec: [{containers: [{env: [{name: TTL, value: 60s}]}]}]}]}
      after: {template: [{spec: [{containers: [{env: [{name: TTL, value: 1m}]}]}]}]}

  - id: google-creation-settings
    types: ["google_{redis_instance,compute_disk,apigee_instance,apigee_developer_app,firebase_hosting_channel}"]
    paths: ["{reserved_ip_range,source_storage_object,ip_range,key_expires_in,ttl}"]
    not_in_schema:
      other_version: [google_firebase_hosting_channel, ttl]
    relation: not-read-back
    evidence: This is used only at creation, and the provider does not read it back, so an import leaves it unset.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/redis/Instance.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/apigee/Instance.yaml
    example: {type: google_apigee_instance, before: {ip_range: null}, after: {ip_range: 10.0.0.0/22}, sent: {ip_range: 10.0.0.0/22}}
    twin: {sent: {ip_range: 10.0.4.0/22}}

  - id: google-blocks-read-back-empty
    types: ["google_{bigquery_table,compute_security_policy}"]
    paths: [encryption_configuration, rule.preconfigured_waf_config]
    relation: empty-block
    evidence: The API may return a block that sets nothing where none was sent.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/9757
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/11946
    example: {type: google_bigquery_table, before: {encryption_configuration: [{kms_key_name: ""}]}, after: {encryption_configuration: []}}
    twin: {before: {encryption_configuration: [{kms_key_name: key}]}}

  - id: google-sql-edition
    types: google_sql_database_instance
    paths: settings.edition
    relation: synonyms
    with: {values: [ENTERPRISE, ""]}
    evidence: The API gives no edition for an older instance, which is an Enterprise one.
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/9198
    example: {before: {settings: [{edition: ""}]}, after: {settings: [{edition: ENTERPRISE}]}}
    twin: {after: {settings: [{edition: ENTERPRISE_PLUS}]}}

  - id: google-stateful-addresses
    types: ["google_compute_{,region_}instance_group_manager"]
    paths: ["stateful_{internal,external}_ip"]
    relation: unordered
    with: {key: interface_name}
    evidence: The API holds these in a map by interface.
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/9577
    example:
      before: {stateful_internal_ip: [{interface_name: nic0}, {interface_name: nic1}]}
      after: {stateful_internal_ip: [{interface_name: nic1}, {interface_name: nic0}]}
    twin: {after: {stateful_internal_ip: [{interface_name: nic1}]}}

  - id: google-rule-text
    types: google_chronicle_rule
    paths: text
    relation: affix
    with: {suffix: "\n"}
    evidence: The API adds a line break to the end of a rule.
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/17991
    example: {before: {text: "rule a {}\n"}, after: {text: "rule a {}"}}
    twin: {after: {text: "rule b {}"}}
