# Values that Google Cloud takes in several spellings and returns in one.
version: 1
provider: google
rules:
  # Each has the format google-duration in its API's discovery document. The
  # enclosing block is named so that no key of a user's map can match.
  - id: google-api-duration
    types:
      - "google_{pubsub_topic,pubsub_subscription,cloud_scheduler_job,cloud_run_v2_service,cloud_run_v2_job,cloudbuild_trigger}"
      - "google_{monitoring_alert_policy,monitoring_uptime_check_config,monitoring_slo,kms_crypto_key,container_cluster,container_node_pool}"
      - "google_{secret_manager_secret,secret_manager_regional_secret,sql_database_instance,alloydb_cluster,storage_transfer_job}"
      - "google_{spanner_backup_schedule,firestore_backup_schedule,datastream_stream,workstations_workstation_config,iam_workforce_pool}"
      - "google_{app_engine_*_app_version,privateca_*,os_config_os_policy_assignment,os_config_patch_deployment,clouddeploy_target}"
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
    example: {before: {expiration_policy: {ttl: 300000.500s}}, after: {expiration_policy: {ttl: 300000.5s}}}
    twin: {after: {expiration_policy: {ttl: ""}}}

  - id: google-artifact-age
    types: google_artifact_registry_repository
    paths: ["cleanup_policies.condition.{older,newer}_than"]
    relation: units
    with: {sizes: {s: 1, m: 60, h: 3600, d: 86400}}
    evidence: The provider sends an age in seconds, whatever its unit.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/artifactregistry/resource_artifact_registry_repository.go
    example:
      before: {cleanup_policies: [{condition: [{older_than: 2592000s}]}]}
      after: {cleanup_policies: [{condition: [{older_than: 30d}]}]}
    twin: {after: {cleanup_policies: [{condition: [{older_than: 30h}]}]}}

  # Not the start of a recurring window, whose offset may pick the day on which it repeats.
  - id: google-timestamp
    types:
      - "google_{secret_manager_secret,secret_manager_regional_secret,container_cluster,dataproc_cluster,sql_database_instance}"
      - "google_{storage_transfer_job,os_config_patch_deployment,cloud_identity_group_membership}"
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
    types:
      - "google_{dns_*,composer_environment,dataproc_cluster,dataflow_job,alloydb_cluster,service_networking_connection}"
      - "google_{memcache_instance,workbench_instance,notebooks_instance,cloud_run_v2_*,network_connectivity_spoke,cloudbuild_worker_pool}"
    paths:
      - "{network,subnetwork,subnet,authorized_network}"
      - "**.{networks,target_network}.network_url"
      - "**.{node_config,gce_cluster_config}.{network,subnetwork}"
      - "**.network_config.{network,peered_network}"
      - "**.network_interfaces.{network,subnetwork,subnet}"
      - linked_vpc_network.uri
    relation: google-link
    evidence: &link A self link, in any API version, and the relative name within it are the same resource.
    source:
      - &links https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgresource/self_link_helpers.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/dns/resource_dns_managed_zone.go
    example:
      type: google_dns_policy
      before: {networks: [{network_url: "https://www.googleapis.com/compute/v1/projects/shop/global/networks/main"}]}
      after: {networks: [{network_url: projects/shop/global/networks/main}]}
    twin: {after: {networks: [{network_url: projects/host/global/networks/main}]}}

  - id: google-compute-link
    types: google_compute_*
    paths:
      - "{ssl_certificates,nat_ips,drain_nat_ips,nat_subnets,target_service,target_pools,instances,instance,disk,source_instance_template}"
      - "{next_hop_ilb,next_hop_vpn_tunnel,next_hop_instance,next_hop_gateway,vpn_tunnel,peer_gcp_gateway,peer_external_gateway}"
      - "{target_vpn_gateway,interconnect,interconnect_attachment,node_template,backend_bucket,attachment_target,target_resources}"
      - "version.{instance_template,name}"
      - "subnetwork.{instance_template,name,source,network_attachment}"
      - "{attached_disk,boot_disk}.source"
      - "network_interface.{name,network_attachment}"
      - "**.kms_key_self_link"
    relation: google-link
    evidence: *link
    source:
      - *links
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_instance_group_manager.go
    example:
      type: google_compute_instance_group_manager
      before: {version: [{instance_template: "https://www.googleapis.com/compute/beta/projects/shop/global/instanceTemplates/a"}]}
      after: {version: [{instance_template: projects/shop/global/instanceTemplates/a}]}
    twin: {after: {version: [{instance_template: projects/shop/global/instanceTemplates/b}]}}

  - id: google-region-name
    types: google_compute_*
    paths: region
    relation: google-link
    with: {collection: regions}
    evidence: The service returns a region as a link that ends in its name.
    source: *links
    example:
      type: google_compute_router
      before: {project: shop, region: "https://www.googleapis.com/compute/v1/projects/shop/regions/us-east1"}
      after: {project: shop, region: us-east1}
    twin: {after: {project: shop, region: us-east4}}

  - id: google-zone-name
    types: google_compute_*
    paths: [zone, replica_zones, distribution_policy_zones]
    relation: google-link
    with: {collection: zones}
    evidence: The service returns a zone as a link that ends in its name.
    source: *links
    example:
      type: google_compute_region_disk
      before: {project: shop, replica_zones: ["https://www.googleapis.com/compute/v1/projects/shop/zones/us-east1-b"]}
      after: {project: shop, replica_zones: [us-east1-b]}
    twin: {after: {project: shop, replica_zones: [us-east1-c]}}

  # Not principals of identity pools, whose subjects are compared as they are written.
  - id: google-member-case
    types: google_*_iam_member
    paths: member
    when: {member: ["user:*", "group:*", "domain:*", "serviceAccount:*.gserviceaccount.com"]}
    relation: case
    evidence: IAM takes an email address or a domain in any case.
    remedy: Write it in small letters.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgiamresource/iam.go
    example: {type: google_project_iam_member, forces: member, before: {member: "user:ada@example.com"}, after: {member: "user:Ada@example.com"}}
    twin:
      before: {member: "principal://iam.googleapis.com/subject/ada"}
      after: {member: "principal://iam.googleapis.com/subject/Ada"}

  - id: google-name-case
    types: ["google_{dns_managed_zone,dns_record_set,sql_database,sql_database_instance,bigquery_dataset,bigquery_dataset_access}"]
    paths: ["{dns_name,visibility,charset,user_by_email,group_by_email,domain}", settings.disk_type, "access.{user_by_email,group_by_email,domain}"]
    relation: case
    evidence: The service takes this in any case, and returns it in its own.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/dns/resource_dns_managed_zone.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/sql/resource_sql_database.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_dataset_access.go
    example: {type: google_sql_database, before: {charset: UTF8}, after: {charset: utf8}}
    twin: {after: {charset: utf8mb4}}

  - id: google-certificate-domain
    types: google_compute_managed_ssl_certificate
    paths: managed.domains
    relation: dns-name
    evidence: The service returns a domain without its final dot.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_managed_ssl_certificate.go
    example: {forces: managed, before: {managed: [{domains: [example.com]}]}, after: {managed: [{domains: [example.com.]}]}}
    twin: {after: {managed: [{domains: [www.example.com.]}]}}

  - id: google-ipv6-record
    types: google_dns_record_set
    paths: rrdatas
    when: {/type: AAAA}
    relation: ip
    evidence: Cloud DNS returns an IPv6 address in its short form.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/dns/resource_dns_record_set.go
    example: {before: {type: AAAA, rrdatas: ["2001:db8::1"]}, after: {type: AAAA, rrdatas: ["2001:0db8:0:0:0:0:0:1"]}}
    twin: {before: {type: TXT, rrdatas: ["2001:db8::1"]}, after: {type: TXT, rrdatas: ["2001:0db8:0:0:0:0:0:1"]}}

  - id: google-firewall-host
    types: ["google_compute_{firewall,security_policy,security_policy_rule,*firewall_policy_rule}", google_sql_database_instance]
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
    example: {before: {source_ranges: [203.0.113.8/32]}, after: {source_ranges: [203.0.113.8]}}
    twin: {after: {source_ranges: [203.0.113.8/29]}}

  - id: google-sink-filter
    types: ["google_logging_{project,folder,organization,billing_account}_sink"]
    paths: [filter, exclusions.filter]
    relation: trimmed
    evidence: Cloud Logging drops the white space around a filter.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/logging/resource_logging_sink.go
    example: {before: {filter: severity>=ERROR}, after: {filter: "severity>=ERROR\n"}}
    twin: {after: {filter: "severity>ERROR\n"}}

  - id: google-more-json
    types:
      - "google_{bigquery_routine,bigtable_gc_policy,data_catalog_entry,dataplex_aspect_type,firestore_document,healthcare_hl7_v2_store}"
      - "google_{discovery_engine_schema,iam_workload_identity_pool_provider,vertex_ai_endpoint,scc_*event_threat_detection_custom_module}"
      - google_bigquery_table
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
    example: {before: {return_type: '{"typeKind":"INT64"}'}, after: {return_type: '{"typeKind" : "INT64"}'}}
    twin: {after: {return_type: '{"typeKind" : "STRING"}'}}

  - id: google-user-maps
    paths:
      - "**.{user_labels,env_variables,build_environment_variables,script_variables,airflow_config_overrides}.*"
      - "{substitutions,user_env_vars,deploy_parameters,redis_configs}.*"
      - "{http_target,http_check}.headers.*"
      - "pubsub_target.attributes.*"
      - "build.substitutions.*"
    relation: exact
    evidence: The keys of this map are the user's own, and its values reach other programs as they are written.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/cloudbuild_trigger.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/composer_environment.html.markdown
    example: {type: google_cloudbuild_trigger, before: {substitutions: {_WAIT: 60s}}, after: {substitutions: {_WAIT: 1m}}}

  - id: google-project-number
    types: ["{,data.}google_project"]
    paths: number
    relation: names
    with: {target: project_id}
    evidence: A project's number and its id name the same project.
    source: &project https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project.html.markdown
    example: &numbered
      type: google_cloudfunctions_function
      before: {secret_environment_variables: [{project_id: "123456789012"}]}
      after: {secret_environment_variables: [{project_id: shop}]}
      unchanged: [{type: google_project, values: {number: "123456789012", project_id: shop}}]
    twin: {after: {secret_environment_variables: [{project_id: billing}]}}

  # Not `project` itself, from which the provider builds ids that other resources use.
  - id: google-project-alias
    types: ["google_cloudfunctions{,2}_function"]
    paths: "**.{secret_environment_variables,secret_volumes}.project_id"
    relation: alias
    evidence: The service returns a project's number for its id, and a project in this plan has both.
    remedy: Write the project's number.
    on_apply: repeats
    source: [*project, https://github.com/hashicorp/terraform-provider-google/issues/11383]
    example: *numbered
    twin: {unchanged: []}
