# What Google Cloud leaves out or fills in, and settings that exist only in the provider.
version: 1
provider: google
rules:
  # Only blocks whose absence means "off". Elsewhere a false may override a default of true.
  - id: google-disabled-block
    types:
      - "google_{storage_bucket,container_cluster,sql_database_instance,identity_platform_config,artifact_registry_repository}"
      - "google_compute_{,region_}backend_service"
      - google_cloud_run_v2_service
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

  # Not deletion_protection or disable_on_destroy, which some types switch on by default.
  - id: google-provider-switches
    paths:
      - "{force_destroy,force_delete,delete_contents_on_destroy,delete_service_on_destroy,noop_on_destroy,create_snapshot_before_destroy}"
      - "{allow_stopping_for_update,wait_for_instances,remove_instance_on_destroy,remove_instance_state_on_destroy,recreate_closed_psc}"
      - "{delete_default_routes_on_create,delete_bgp_always_compare_med,send_secondary_ip_range_if_empty,ignore_auto_generated_schema}"
      - "{create_ignore_already_exists,create_without_validation,skip_initial_version_creation,ignore_warnings,autogenerate_revision_name}"
      - "{remove_default_node_pool,is_secret_data_base64,send_propagated_connection_limit_if_zero}"
    relation: empty
    with: {of: "false"}
    evidence: This setting exists only in the provider, and is off unless it is set.
    on_apply: settles
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/storage/resource_storage_bucket_meta.yaml
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_network_generated_meta.yaml
    example: {type: google_storage_bucket, before: {force_destroy: null}, after: {force_destroy: false}}
    twin: {after: {force_destroy: true}}

  # For Pulumi, where a block is an object and google-unspecified-constants cannot tell it from a map.
  - id: google-unspecified
    types:
      - "google_{container_cluster,container_node_pool,sql_database_instance,artifact_registry_repository,dataplex_aspect_type}"
      - google_access_context_manager_service_perimeter*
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
    example: {before: {dns_config: {cluster_dns_scope: ""}}, after: {dns_config: {cluster_dns_scope: DNS_SCOPE_UNSPECIFIED}}}
    twin: {after: {dns_config: {cluster_dns_scope: VPC_SCOPE}}}

  - id: google-no-sampling
    types: ["google_compute_{,region_}backend_service"]
    paths: log_config.sample_rate
    when: {enable: false}
    relation: unused
    evidence: With logging off nothing is sampled, and the service returns no rate.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_backend_service.go
    example: {before: {log_config: [{enable: false, sample_rate: 0}]}, after: {log_config: [{enable: false, sample_rate: 1}]}}
    twin: {before: {log_config: [{enable: true, sample_rate: 0}]}, after: {log_config: [{enable: true, sample_rate: 1}]}}

  - id: google-node-labels
    types: ["google_container_{cluster,node_pool}"]
    paths: "**.node_config.resource_labels.goog-gke-*"
    relation: server-owned
    evidence: GKE puts this label on a pool's machines itself.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/container/node_config.go
    example:
      before: {node_config: [{resource_labels: {goog-gke-node-pool-provisioning-model: on-demand}}]}
      after: {node_config: [{resource_labels: {}}]}
    twin: {before: {node_config: [{resource_labels: {team: web}}]}}

  - id: google-no-iap-client
    types: ["google_compute_{,region_}backend_service"]
    paths: iap.oauth2_client_id
    relation: default
    with: {values: [" ", ""]}
    evidence: The service returns one space for a backend that has no OAuth client of its own.
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/17126
    example: {before: {iap: [{oauth2_client_id: " "}]}, after: {iap: [{oauth2_client_id: null}]}}
    twin: {before: {iap: [{oauth2_client_id: shop}]}}

  - id: google-address-kind
    types: ["google_compute_{,global_}address"]
    paths: [ip_version, address_type]
    relation: default
    with: {values: [IPV4, EXTERNAL, ""]}
    evidence: An address is an external IPv4 one unless it says otherwise.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_global_address.go
    example: {before: {ip_version: IPV4}, after: {ip_version: null}}
    twin: {before: {ip_version: IPV6}}

  - id: google-group-update-policy
    types: ["google_compute_{,region_}instance_group_manager"]
    paths: ["update_policy.{replacement_method,instance_redistribution_type}"]
    relation: default
    with: {values: [SUBSTITUTE, PROACTIVE, ""]}
    evidence: A group substitutes its machines and spreads them over its zones unless it says otherwise.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_region_instance_group_manager.go
    example: {before: {update_policy: [{replacement_method: SUBSTITUTE}]}, after: {update_policy: [{replacement_method: null}]}}
    twin: {before: {update_policy: [{replacement_method: RECREATE}]}}

  - id: google-any-cpu-platform
    types: ["google_compute_instance{,_template}"]
    paths: min_cpu_platform
    relation: default
    with: {values: [Automatic, AUTOMATIC, automatic, ""]}
    evidence: Automatic asks for no particular platform, and the service returns it as nothing.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_instance.go
    example: {before: {min_cpu_platform: ""}, after: {min_cpu_platform: Automatic}}
    twin: {before: {min_cpu_platform: Intel Skylake}}

  # Not a default: the provider takes a stage that is left out as GA.
  - id: google-role-stage
    types: ["google_{project,organization}_iam_custom_role"]
    paths: stage
    relation: synonyms
    with: {values: [ALPHA, ""]}
    evidence: The API leaves out a role's stage when it is ALPHA.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/resourcemanager/resource_google_project_iam_custom_role.go
    example: {before: {stage: ""}, after: {stage: ALPHA}}
    twin: {before: {stage: DISABLED}}

  - id: google-sql-user-type
    types: google_sql_user
    paths: type
    relation: default
    with: {values: [BUILT_IN, ""]}
    evidence: The API leaves out the type of a built-in user.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/sql/resource_sql_user.go
    example: {before: {type: ""}, after: {type: BUILT_IN}}
    twin: {before: {type: CLOUD_IAM_USER}}

  - id: google-certificate-scope
    types: google_certificate_manager_certificate
    paths: scope
    relation: default
    with: {values: [DEFAULT, ""]}
    evidence: The API leaves out the default scope.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/certificatemanager/resource_certificate_manager_certificate.go
    example: {before: {scope: ""}, after: {scope: DEFAULT}}
    twin: {before: {scope: EDGE_CACHE}}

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

  - id: google-unlimited-retries
    types: ["google_cloud_{tasks_queue,scheduler_job}"]
    paths: retry_config.max_retry_duration
    relation: default
    with: {values: [0s, ""]}
    evidence: A retry duration of zero sets no limit, as does none.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudtasks/resource_cloud_tasks_queue.go
    example: {before: {retry_config: [{max_retry_duration: ""}]}, after: {retry_config: [{max_retry_duration: 0s}]}}
    twin: {before: {retry_config: [{max_retry_duration: 60s}]}}

  - id: google-scheduler-scope
    types: google_cloud_scheduler_job
    paths: http_target.oauth_token.scope
    relation: default
    with: {values: ["https://www.googleapis.com/auth/cloud-platform", ""]}
    evidence: A token with no scope gets cloud-platform.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudscheduler/resource_cloud_scheduler_job.go
    example:
      before: {http_target: [{oauth_token: [{scope: "https://www.googleapis.com/auth/cloud-platform"}]}]}
      after: {http_target: [{oauth_token: [{scope: null}]}]}
    twin: {before: {http_target: [{oauth_token: [{scope: "https://www.googleapis.com/auth/pubsub"}]}]}}

  - id: google-cloud-run-ingress
    types: google_cloud_run_service
    paths: ['metadata.{annotations,effective_annotations}."run.googleapis.com/ingress"']
    relation: default
    with: {values: [all]}
    evidence: A service takes all traffic unless it says otherwise, and Cloud Run writes that down.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudrun/resource_cloud_run_service.go
    example: {before: {metadata: [{annotations: {run.googleapis.com/ingress: all}}]}, after: {metadata: [{annotations: {}}]}}
    twin: {before: {metadata: [{annotations: {run.googleapis.com/ingress: internal}}]}}

  - id: google-cloud-run-sandbox
    types: google_cloud_run_service
    paths: 'template.metadata.annotations."run.googleapis.com/sandbox"'
    relation: default
    with: {values: [gvisor]}
    evidence: Cloud Run adds this annotation to a template that does not have it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudrun/resource_cloud_run_service.go
    example:
      before: {template: [{metadata: [{annotations: {run.googleapis.com/sandbox: gvisor}}]}]}
      after: {template: [{metadata: [{annotations: {}}]}]}
    twin: {before: {template: [{metadata: [{annotations: {autoscaling.knative.dev/maxScale: "5"}}]}]}}
