# Rules that several services of Google Cloud have in common.
# Each holds only for the types that a file gives it with `use`.
version: 1
provider: google
rules:
  # Only blocks whose absence means "off". Elsewhere a false may override a default of true.
  - id: google-disabled-block
    paths:
      - "{versioning,autoclass,hierarchical_namespace,iap,scaling,maven_config,multi_tenant}"
      - "{network_policy,secret_manager_config,secret_sync_config,cost_management_config}"
      - "settings.{connection_pool_config,password_validation_policy}"
      - template.scaling
      - blocking_functions.forward_inbound_credentials
      - "client.{forward_inbound_credentials,permissions,request_logging,anonymous,email,phone_number}"
      - monitoring.request_logging
      - "sign_in.{anonymous,email,phone_number}"
    relation: empty-block
    evidence: The feature is off, whether its block is missing or has nothing switched on.
    on_apply: repeats
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/storage/resource_storage_bucket.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/container/resource_container_cluster.go
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/13622
      - https://github.com/hashicorp/terraform-provider-google/issues/27133
    example:
      type: google_sql_database_instance
      before: {settings: [{connection_pool_config: []}]}
      after: {settings: [{connection_pool_config: [{connection_pooling_enabled: false, flags: []}]}]}
    twin: {after: {settings: [{connection_pool_config: [{connection_pooling_enabled: true, flags: []}]}]}}

  # For Pulumi, where a block is an object and google-unspecified-constants cannot tell it from a map.
  - id: google-unspecified
    paths:
      - "{datapath_provider,data_classification}"
      - network_policy.provider
      - "dns_config.{cluster_dns,cluster_dns_scope}"
      - "security_posture_config.{mode,vulnerability_mode}"
      - enterprise_config.desired_tier
      - maven_config.version_policy
      - "**.linux_node_config.{cgroup_mode,transparent_hugepage_enabled,transparent_hugepage_defrag}"
      - "**.{ingress_from,egress_from}.identity_type"
      - settings.ip_configuration.server_certificate_rotation_mode
    relation: default
    with:
      values: ["", DATAPATH_PROVIDER_UNSPECIFIED, DATA_CLASSIFICATION_UNSPECIFIED, PROVIDER_UNSPECIFIED, DNS_SCOPE_UNSPECIFIED,
        MODE_UNSPECIFIED, VULNERABILITY_MODE_UNSPECIFIED, CLUSTER_TIER_UNSPECIFIED, VERSION_POLICY_UNSPECIFIED, CGROUP_MODE_UNSPECIFIED,
        TRANSPARENT_HUGEPAGE_ENABLED_UNSPECIFIED, TRANSPARENT_HUGEPAGE_DEFRAG_UNSPECIFIED, IDENTITY_TYPE_UNSPECIFIED,
        SERVER_CERTIFICATE_ROTATION_MODE_UNSPECIFIED]
    evidence: The API leaves out a choice that is unspecified.
    on_apply: repeats
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/container/resource_container_cluster.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/container/node_config.go
    example: {type: google_container_cluster, before: {dns_config: {cluster_dns_scope: ""}}, after: {dns_config: {cluster_dns_scope: DNS_SCOPE_UNSPECIFIED}}}
    twin: {after: {dns_config: {cluster_dns_scope: VPC_SCOPE}}}

  - id: google-unlimited-retries
    paths: retry_config.max_retry_duration
    relation: default
    with: {values: [0s, ""]}
    evidence: A retry duration of zero sets no limit, as does none.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudtasks/resource_cloud_tasks_queue.go
    example: {type: google_cloud_tasks_queue, before: {retry_config: [{max_retry_duration: ""}]}, after: {retry_config: [{max_retry_duration: 0s}]}}
    twin: {before: {retry_config: [{max_retry_duration: 60s}]}}

  # Each value is valid only where it is the default.
  - id: google-omitted-constants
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

  - id: google-any-case-locations
    paths: [location, bigquery_dataset.replica_locations, "destination_dataset.{location,replica_locations}"]
    not_in_schema:
      other_version: google_firebase_storage_default_bucket
    priority: 1 # ahead of google-name-or-link
    relation: case
    evidence: The API takes a location in any case.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/bigqueryanalyticshub/Listing.yaml
    example: {type: google_bigquery_analytics_hub_listing, before: {location: us}, after: {location: US}}
    twin: {after: {location: EU}}

  - id: google-folder-id
    paths: [folder, folder_id]
    priority: 1 # ahead of google-name-or-link
    relation: affix
    with: {prefix: folders/}
    evidence: The provider takes a folder's number with or without folders/.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/resourcemanager/resource_google_project.go
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/autokey_config_folder_diff.go.tmpl
    example: {type: google_project, before: {folder_id: "123"}, after: {folder_id: folders/123}}
    twin: {after: {folder_id: folders/124}}

  - id: google-start-of-window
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

  - id: google-more-disabled-blocks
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

  - id: google-agent-json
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

  - id: google-creation-settings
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
    paths: [encryption_configuration, rule.preconfigured_waf_config]
    relation: empty-block
    evidence: The API may return a block that sets nothing where none was sent.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/9757
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/11946
    example: {type: google_bigquery_table, before: {encryption_configuration: [{kms_key_name: ""}]}, after: {encryption_configuration: []}}
    twin: {before: {encryption_configuration: [{kms_key_name: key}]}}

  - id: google-priority-order
    paths: [rule, rules, virtual_repository_config.upstream_policies]
    relation: unordered
    with: {key: priority}
    evidence: These are taken by priority, and those with one priority keep their order.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_region_security_policy.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/artifactregistry/resource_artifact_registry_repository.go
    example:
      type: google_compute_security_policy
      before: {rule: [{action: allow, priority: 1}, {action: deny(403), priority: 2}]}
      after: {rule: [{action: deny(403), priority: 2}, {action: allow, priority: 1}]}
    twin: {after: {rule: [{action: deny(403), priority: 1}, {action: allow, priority: 2}]}}

  - id: google-access-sets
    paths:
      - "{access,role_entity,permissions,audit_log_config,authorized_domains}"
      - audit_log_config.exempted_members
      - oidc.allowed_audiences
      - restrictions.api_targets
      - "restrictions.*_key_restrictions.allowed_{referrers,ips,bundle_ids}"
      - settings.ip_configuration.authorized_networks
      - "list_policy.{allow,deny}.values"
      - "{spec,dry_run_spec}.rules.values.{allowed,denied}_values"
      - "basic.conditions.{members,ip_subnetworks,regions,required_access_levels}"
    relation: unordered
    evidence: Each entry grants or refuses something of its own, in no order.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_dataset.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/resourcemanager/resource_google_project_iam_custom_role.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/org_policy_policy.html.markdown
    example: {type: google_bigquery_dataset, before: {access: [{role: OWNER}, {role: READER}]}, after: {access: [{role: READER}, {role: OWNER}]}}
    twin: {after: {access: [{role: WRITER}, {role: OWNER}]}}

  - id: google-service-sets
    paths:
      - "{rrdatas,networks,reserved_peering_ranges,lifecycle_rule,notification_channels,selected_regions,cleanup_policies}"
      - "{notification_category_subscriptions,matching_criteria}"
      - private_visibility_config.networks
      - settings.database_flags
      - message_storage_policy.allowed_persistence_regions
      - event_trigger.event_filters
      - "cors.{method,origin,response_header}"
      - "lifecycle_rule.condition.matches_{prefix,suffix,storage_class}"
      - "budget_filter.{projects,services,credit_types,resource_ancestors}"
      - all_updates_rule.monitoring_notification_channels
    relation: unordered
    with: {key: name}
    evidence: The service uses all of these, or any that matches, and may return them in another order.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/dns/resource_dns_record_set.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/servicenetworking/resource_service_networking_connection.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/sql/resource_sql_database_instance.go
      - https://github.com/googleapis/google-api-go-client/blob/main/storage/v1/storage-api.json
    example: {type: google_dns_record_set, before: {rrdatas: [10.0.0.2, 10.0.0.1]}, after: {rrdatas: [10.0.0.1, 10.0.0.2]}}
    twin: {after: {rrdatas: [10.0.0.1, 10.0.0.3]}}

  - id: google-taken-in-order
    paths: [clustering, fields, ddl, network_interface, build.step, build.step.args, "template.**.containers.{args,command}"]
    relation: ordered
    evidence: These are taken in the order listed.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/bigquery_table.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/firestore_index.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/cloudbuild_trigger.html.markdown
    example: {type: google_bigquery_table, before: {clustering: [day, shop]}, after: {clustering: [shop, day]}}

  - id: google-stable-more-names
    paths: ["{id,name,self_link}"]
    relation: stable
    with: {unless: [name, name_prefix, project, location, region, cluster, instance, role_id, cluster_id, "workload_identity_pool*"]}
    evidence: A Google Cloud resource keeps its name for as long as it exists.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/iam_workload_identity_pool_provider.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/monitoring_notification_channel.html.markdown
    example: {type: google_iam_workload_identity_pool, output: name, before: {display_name: CI}, after: {display_name: Builds}}
    twin: {output: state}

  - id: google-stable-assigned
    paths:
      - "{connection_name,name_servers,managed_zone_id,url,registry_uri}"
      - "{address,instance_id,gateway_address,numeric_id,generated_id}"
    relation: stable
    with: {unless: [name, project, location, region, address, ip_cidr_range, instance_type, master_instance_name]}
    evidence: The service gives the resource this when it is created, and an update keeps it.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/sql_database_instance.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/dns_managed_zone.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_address.html.markdown
    example: {type: google_sql_database_instance, output: connection_name, before: {settings: [{tier: db-f1-micro}]}, after: {settings: [{tier: db-g1-small}]}}
    twin: {output: public_ip_address}

  # Not master_auth, which a rotation of credentials replaces.
  - id: google-stable-endpoint
    paths: ["{endpoint,host,port}"]
    relation: stable
    with: {only: [labels, "*_labels", display_name, memory_size_gb, redis_configs, maintenance_policy, min_master_version, deletion_protection]}
    evidence: Labelling, resizing or upgrading it keeps its address.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/container_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/redis_instance.html.markdown
    example: {type: google_container_cluster, output: endpoint, before: {resource_labels: {}}, after: {resource_labels: {env: prod}}}
    twin: {before: {private_cluster_config: []}, after: {private_cluster_config: [{enable_private_endpoint: true}]}}

  - id: google-stable-generated-names
    paths: ["{id,name,self_link}"]
    relation: stable
    with: {unless: [name, project, location, region, zone, parent]}
    evidence: This is made of parts that the service assigns or that cannot be updated.
    source: https://github.com/GoogleCloudPlatform/magic-modules/tree/main/mmv1/products
    example: {type: google_tags_tag_key, output: name, before: {description: a}, after: {description: b}}
    twin: {output: update_time}

  - id: google-order-matters
    paths: [handlers, "{import,export}_policies"]
    relation: ordered
    evidence: These are tried in the order listed.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/app_engine_standard_app_version.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_router_peer.html.markdown
    example:
      type: google_app_engine_standard_app_version
      before: {handlers: [{url_regex: /admin}, {url_regex: /.*}]}
      after: {handlers: [{url_regex: /.*}, {url_regex: /admin}]}

  - id: google-json-documents
    paths: [schema, dashboard_json, "{spec,dry_run_spec}.rules.parameters"]
    relation: json
    evidence: The provider parses this JSON and sends it as part of the request, so its layout is lost.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_table.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/monitoring/resource_monitoring_dashboard.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/orgpolicy/resource_org_policy_policy.go
    example: {type: google_bigquery_table, before: {schema: '[{"name":"id","type":"STRING"}]'}, after: {schema: '[{"type": "STRING", "name": "id"}]'}}
    twin: {after: {schema: '[{"type": "INT64", "name": "id"}]'}}

  # Each has the format google-duration in its API's discovery document. The
  # enclosing block is named so that no key of a user's map can match.
  - id: google-api-duration
    paths:
      - "{message_retention_duration,attempt_deadline,period,timeout,rotation_period,destroy_scheduled_duration,ttl,version_destroy_ttl}"
      - "{retention,retention_duration,idle_timeout,running_timeout,session_duration,lifetime,maximum_lifetime,default_expiration,duration}"
      - expiration_policy.ttl
      - cloud_storage_config.max_duration
      - rotation.rotation_period
      - rollout.min_wait_duration
      - "schedule.{ttl,max_duration,rotation_period,min_wait_duration,repeat_interval}"
      - "retry_config.{min_backoff_duration,max_backoff_duration,max_retry_duration}"
      - template.timeout
      - "build.{timeout,queue_ttl}"
      - execution_configs.execution_timeout
      - template.template.timeout
      - build.step.timeout
      - "conditions.condition_*.{duration,evaluation_interval}"
      - "conditions.condition_*.{aggregations,denominator_aggregations}.alignment_period"
      - "conditions.condition_*.forecast_options.forecast_horizon"
      - alert_strategy.auto_close
      - alert_strategy.notification_rate_limit.period
      - alert_strategy.notification_channel_strategy.renotify_interval
      - windows_based_sli.window_period
      - issuance_policy.maximum_lifetime
      - automated_backup_policy.backup_window
      - "**.blue_green_settings.node_pool_soak_duration"
      - "**.time_based_retention.retention_period"
      - settings.password_validation_policy.password_change_interval
      - "settings.sql_server_audit_config.{retention_interval,upload_interval}"
      - "destination_config.*_destination_config.{data_freshness,file_rotation_interval}"
      - "transfer_spec.object_conditions.{min,max}_time_elapsed_since_last_modification"
      - "liveness_check.{check_interval,initial_delay,timeout}"
      - "readiness_check.{check_interval,timeout,app_start_timeout}"
      - "automatic_scaling.{cool_down_period,min_pending_latency,max_pending_latency}"
      - basic_scaling.idle_timeout
    relation: duration
    evidence: The service stores a length of time, and returns it with its own number of decimals.
    remedy: Write it as the service returns it.
    source:
      - https://github.com/googleapis/google-api-go-client/blob/main/pubsub/v1/pubsub-api.json
      - https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v3/monitoring-api.json
      - https://github.com/googleapis/google-api-go-client/blob/main/cloudscheduler/v1/cloudscheduler-api.json
    example: {type: google_pubsub_topic, before: {expiration_policy: {ttl: 300000.500s}}, after: {expiration_policy: {ttl: 300000.5s}}}
    twin: {after: {expiration_policy: {ttl: ""}}}

  # Not the start of a recurring window, whose offset may pick the day on which it repeats.
  - id: google-timestamp
    paths:
      - expire_time
      - rotation.next_rotation_time
      - one_time_schedule.execute_time
      - clone.point_in_time
      - "maintenance_policy.maintenance_exclusion.{start,end}_time"
      - "cluster_config.lifecycle_config.auto_{delete,stop}_time"
      - settings.ip_configuration.authorized_networks.expiration_time
      - "transfer_spec.object_conditions.last_modified_{before,since}"
      - roles.expiry_detail.expire_time
    relation: timestamp
    evidence: The service stores an instant, and returns it in UTC.
    source:
      - https://github.com/googleapis/google-api-go-client/blob/main/secretmanager/v1/secretmanager-api.json
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/dataproc/resource_dataproc_cluster.go
    example:
      type: google_sql_database_instance
      before: {clone: [{point_in_time: "2030-01-01T00:00:00Z"}]}
      after: {clone: [{point_in_time: "2030-01-01T01:00:00.000+01:00"}]}
    twin: {after: {clone: [{point_in_time: "2030-01-01T00:00:00+01:00"}]}}

  - id: google-network-link
    paths:
      - "{network,subnetwork,subnet,authorized_network}"
      - "**.{networks,target_network}.network_url"
      - "**.{node_config,gce_cluster_config}.{network,subnetwork}"
      - "**.network_config.{network,peered_network}"
      - "**.network_interfaces.{network,subnetwork,subnet}"
      - linked_vpc_network.uri
    relation: google-link
    evidence: A self link, in any API version, and the relative name within it are the same resource.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgresource/self_link_helpers.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/dns/resource_dns_managed_zone.go
    example:
      type: google_dns_policy
      before: {networks: [{network_url: "https://www.googleapis.com/compute/v1/projects/shop/global/networks/main"}]}
      after: {networks: [{network_url: projects/shop/global/networks/main}]}
    twin: {after: {networks: [{network_url: projects/host/global/networks/main}]}}

  - id: google-name-case
    paths: ["{dns_name,visibility,charset,user_by_email,group_by_email,domain}", settings.disk_type, "access.{user_by_email,group_by_email,domain}"]
    relation: case
    evidence: The service takes this in any case, and returns it in its own.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/dns/resource_dns_managed_zone.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/sql/resource_sql_database.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_dataset_access.go
    example: {type: google_sql_database, before: {charset: UTF8}, after: {charset: utf8}}
    twin: {after: {charset: utf8mb4}}

  - id: google-firewall-host
    paths:
      - "{source,destination}_ranges"
      - "**.match.{src_ip_ranges,dest_ip_ranges}"
      - "**.config.src_ip_ranges"
      - settings.ip_configuration.authorized_networks.value
    relation: ip-or-host
    evidence: A single address and its /32 match the same traffic.
    source:
      - https://github.com/googleapis/google-api-go-client/blob/main/compute/v1/compute-api.json
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/sql_database_instance.html.markdown
    example: {type: google_compute_firewall, before: {source_ranges: [203.0.113.8/32]}, after: {source_ranges: [203.0.113.8]}}
    twin: {after: {source_ranges: [203.0.113.8/29]}}

  - id: google-more-json
    paths:
      - "{return_type,return_table_type,gc_rules,metadata_template,fields,json_schema,traffic_split,config}"
      - arguments.data_type
      - "{parser_config,external_data_configuration}.schema"
      - oidc.jwks_json
    relation: json
    evidence: The service reads this as JSON, so its layout has no effect.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_routine.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/firestore/resource_firestore_document.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/iambeta/resource_iam_workload_identity_pool_provider.go
    example: {type: google_bigquery_routine, before: {return_type: '{"typeKind":"INT64"}'}, after: {return_type: '{"typeKind" : "INT64"}'}}
    twin: {after: {return_type: '{"typeKind" : "STRING"}'}}

  # Only fields that name a resource: in a URL that is called, the host and version matter.
  - id: google-self-link
    paths:
      - "**.{network,subnetwork,private_network,authorized_network,peer_network,router,vpn_gateway,resource_policies}"
      - "**.{backend_service,default_service,service,url_map,target,health_check,health_checks,group}"
      - "**.{ssl_policy,security_policy,edge_security_policy,source_disk,source_snapshot}"
    relation: google-link
    evidence: A self link, in any API version, and the relative name within it are the same resource.
    source:
      - https://github.com/aip-dev/google.aip.dev/blob/master/aip/general/0122.md
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgresource/self_link_helpers.go
    example:
      type: google_compute_target_https_proxy
      before: {url_map: "https://www.googleapis.com/compute/v1/projects/shop/global/urlMaps/web"}
      after: {url_map: projects/shop/global/urlMaps/web}
    twin: {after: {url_map: projects/shop/regions/europe-west1/urlMaps/web}}

  - id: google-network-name
    paths: [network, network_interface.network]
    relation: google-link
    with: {collection: networks}
    evidence: A network's short name is looked up in the resource's own project, which is where the link points.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgresource/field_helpers.go
    example:
      type: google_compute_firewall
      before: {project: shop, network: "https://www.googleapis.com/compute/v1/projects/shop/global/networks/main"}
      after: {project: shop, network: main}
    twin: {before: {project: shop, network: "https://www.googleapis.com/compute/v1/projects/host/global/networks/main"}}

  - id: google-duration
    paths:
      - "retry_policy.{minimum,maximum}_backoff"
      - "retry_config.{min_backoff,max_backoff,max_retry_duration}"
      - timeout
      - extension_chains.extensions.timeout
    relation: duration
    evidence: The service stores a length of time, and returns it with its own number of decimals.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/pubsub/resource_pubsub_subscription.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudtasks/resource_cloud_tasks_queue.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/networkservices/resource_network_services_authz_extension.go
    example: {type: google_cloud_tasks_queue, before: {retry_config: [{min_backoff: 0.100s}]}, after: {retry_config: [{min_backoff: 0.1s}]}}
    twin: {after: {retry_config: [{min_backoff: 1s}]}}

  - id: google-location-case
    paths: [location, storage_class, custom_placement_config.data_locations]
    relation: case
    evidence: The service takes a location or a storage class in any case, and returns it in its own.
    source:
      - https://github.com/hashicorp/terraform-provider-google/issues/115
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/10936
      - https://github.com/googleapis/google-cloud-node/pull/2001
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_dataset.go
    example: {type: google_storage_bucket, before: {storage_class: NEARLINE}, after: {storage_class: nearline}}
    twin: {after: {storage_class: coldline}}

  - id: google-enum-case
    paths: ["{allow,deny}.protocol", ip_protocol, "**.node_config.image_type", format]
    relation: case
    evidence: This is a choice from a fixed list, which the service takes in any case and returns in its own.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_firewall.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_forwarding_rule.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/container/node_config.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/artifactregistry/resource_artifact_registry_repository.go
    example: {type: google_compute_firewall, before: {allow: [{protocol: tcp}]}, after: {allow: [{protocol: TCP}]}}
    twin: {after: {allow: [{protocol: UDP}]}}

  # Listed by type: a record set's id, for one, changes with an update.
  - id: google-stable-name
    paths: ["{id,name,self_link,email,member,unique_id,number,project_id}"]
    relation: stable
    with: {unless: [name, project, project_id, account_id, location, region, zone]}
    evidence: A Google Cloud resource keeps its name, and what is derived from it, for as long as it exists.
    source:
      - https://github.com/aip-dev/google.aip.dev/blob/master/aip/general/0122.md
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/resourcemanager/resource_google_service_account.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/resourcemanager/resource_google_project.go
    example:
      type: google_service_account
      output: email
      before: {account_id: api, display_name: API}
      after: {account_id: api, display_name: Shop API}
    twin: {type: google_project, output: name, before: {name: Shop}, after: {name: Store}}

  - id: google-midnight
    paths:
      - "automated_backup_policy.weekly_schedule.start_times.{hours,minutes,seconds,nanos}"
      - "maintenance_policy.weekly_maintenance_window.start_time.{hours,minutes,seconds,nanos}"
    relation: empty
    with: {of: zero}
    evidence: The API leaves out the parts of a time that are zero.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/alloydb/Cluster.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/redis/Instance.yaml
    example:
      type: google_alloydb_cluster
      before: {automated_backup_policy: [{weekly_schedule: [{start_times: [{hours: null}]}]}]}
      after: {automated_backup_policy: [{weekly_schedule: [{start_times: [{hours: 0}]}]}]}
    twin: {after: {automated_backup_policy: [{weekly_schedule: [{start_times: [{hours: 1}]}]}]}}

  - id: google-data-sets
    paths: [zones, replicas, gcs_source.uris, index_config.indexes]
    relation: unordered
    evidence: The provider holds this as a set, and sends it in an order of its own.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/memcache/Instance.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/redis/Cluster.yaml
    example: {type: google_memcache_instance, before: {zones: [a, b]}, after: {zones: [b, a]}}
    twin: {after: {zones: [b, c]}}

  - id: google-data-json
    paths:
      - aspects.aspect.data
      - data_schema
      - data
      - "{entities,destination_configs}.params"
      - "spec.{class_methods,agent_card}"
      - "{agent_spec,mcp_server_spec}.content"
      - arguments.table_type.columns.type
    not_in_schema:
      other_version:
        - google_vector_search_data_object
        - google_agent_registry_service
        - data
        - spec.agent_card
        - "{agent_spec,mcp_server_spec}.content"
        - arguments.table_type.columns.type
    relation: json
    evidence: The provider parses this text, and sends the value.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dataplex/Entry.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dataplex/EntryLink.yaml
    example: {type: google_dataplex_entry, before: {aspects: [{aspect: [{data: '{"a":1,"b":2}'}]}]}, after: {aspects: [{aspect: [{data: '{"b": 2, "a": 1}'}]}]}}
    twin: {after: {aspects: [{aspect: [{data: '{"b": 2, "a": 3}'}]}]}}

  - id: google-no-parameters
    paths: ["{entities,destination_configs}.params", test_case_conversation_turns.virtual_agent_output.session_parameters]
    relation: synonyms
    with: {values: ["", "{}"]}
    evidence: The service returns nothing for an object with no members.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/discoveryengine_data_connector.go.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/dialogflowcx_test_case_session_parameters_diff_suppress.go.tmpl
    example: {type: google_discovery_engine_data_connector, before: {entities: [{params: ""}]}, after: {entities: [{params: "{}"}]}}
    twin: {after: {entities: [{params: '{"a":1}'}]}}

  - id: google-no-accelerators
    paths: [guest_accelerator, "**.node_config.guest_accelerator"]
    relation: inert-element
    with: {where: {count: 0}}
    cause: default-value
    evidence: A count of zero attaches no accelerator, and the service returns none.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_instance.go.tmpl
      - https://github.com/hashicorp/terraform-provider-google/blob/main/CHANGELOG_v2.md
    example: {type: google_compute_instance, before: {guest_accelerator: []}, after: {guest_accelerator: [{count: 0, type: nvidia-l4}]}}
    twin: {after: {guest_accelerator: [{count: 1, type: nvidia-l4}]}}

  - id: google-metric-label-order
    paths: [metric_descriptor.labels, labels]
    relation: unordered
    with: {key: key}
    evidence: Labels are known by their keys, and come back in any order.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/logging/Metric.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/monitoring/MetricDescriptor.yaml
    example: {type: google_logging_metric, before: {metric_descriptor: [{labels: [{key: a}, {key: b}]}]}, after: {metric_descriptor: [{labels: [{key: b}, {key: a}]}]}}
    twin: {after: {metric_descriptor: [{labels: [{key: b}, {key: c}]}]}}

  - id: google-identity-sets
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
    example: {type: google_cloud_identity_group_membership, before: {roles: [{name: MEMBER}, {name: OWNER}]}, after: {roles: [{name: OWNER}, {name: MEMBER}]}}
    twin: {after: {roles: [{name: OWNER}, {name: MANAGER}]}}

  - id: google-unprotected-by-default
    paths: deletion_protection
    relation: default
    with: {values: [false]}
    evidence: Only the provider reads this switch, and for this type it is off unless it is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/secretmanager/Secret.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/secretmanagerregional/RegionalSecret.yaml
    example: {type: google_secret_manager_secret, before: {deletion_protection: null}, after: {deletion_protection: false}}
    twin: {after: {deletion_protection: true}}

  - id: google-more-provider-switches
    paths:
      - "{skip_wait_on_job_termination,skip_node_pool_refresh,ignore_node_count_changes,skip_wait,skip_await_rollout}"
      - "{disable_dependent_services,wait_dns_verification,wait_for_completion,force_empty_content_type}"
      - "{delete_chat_engine_on_destroy,delete_swg_autogen_router_on_destroy,delete_destination_volume,force_stopping,wait_for_mirror}"
    not_in_schema:
      other_version:
        - google_dataflow_flex_template_job
        - google_firebase_hosting_custom_domain
        - "{skip_node_pool_refresh,ignore_node_count_changes,wait_dns_verification}"
    relation: default
    with: {values: [false]}
    evidence: This setting exists only in the provider, and is off unless it is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/dataflow/resource_dataflow_job.go
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/container/resource_container_cluster.go.tmpl
    example: {type: google_dataflow_job, before: {skip_wait_on_job_termination: null}, after: {skip_wait_on_job_termination: false}}
    twin: {after: {skip_wait_on_job_termination: true}}

  - id: google-token-scope
    paths: ["**.oauth_token.scope"]
    relation: default
    with: {values: ["https://www.googleapis.com/auth/cloud-platform", ""]}
    evidence: A token with no scope gets cloud-platform.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudtasks/Queue.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/eventarc/Pipeline.yaml
    example:
      type: google_cloud_tasks_queue
      before: {http_target: [{oauth_token: [{scope: "https://www.googleapis.com/auth/cloud-platform"}]}]}
      after: {http_target: [{oauth_token: [{scope: null}]}]}
    twin: {before: {http_target: [{oauth_token: [{scope: "https://www.googleapis.com/auth/pubsub"}]}]}}
