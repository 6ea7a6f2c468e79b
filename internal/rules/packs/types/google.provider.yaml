# Settings that only the provider reads, which an import or an upgrade fills in with their defaults.
version: 1
provider: google
rules:
  - id: google-unprotected-by-default
    types: ["google_secret_manager_{,regional_}secret", google_dataproc_metastore_federation]
    paths: deletion_protection
    relation: default
    with: {values: [false]}
    evidence: Only the provider reads this switch, and for this type it is off unless it is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/secretmanager/Secret.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/secretmanagerregional/RegionalSecret.yaml
    example: {before: {deletion_protection: null}, after: {deletion_protection: false}}
    twin: {after: {deletion_protection: true}}

  - id: google-more-provider-switches
    types: ["google_dataflow_{,flex_template_}job", "google_container_{cluster,node_pool}", "google_firestore_{index,field}", google_project_service, "google_{firebase_hosting_custom_domain,dialogflow_cx_agent,network_services_gateway,netapp_volume_replication,os_config_os_policy_assignment}", "google_{dataproc_job,storage_bucket_object}"]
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
    example: {before: {skip_wait_on_job_termination: null}, after: {skip_wait_on_job_termination: false}}
    twin: {after: {skip_wait_on_job_termination: true}}

  - id: google-await-upgrade
    types: google_alloydb_cluster
    paths: skip_await_major_version_upgrade
    relation: default
    with: {values: [true]}
    evidence: Only the provider reads this switch, which is on unless it is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/alloydb/Cluster.yaml
    example: {before: {skip_await_major_version_upgrade: null}, after: {skip_await_major_version_upgrade: true}}
    twin: {after: {skip_await_major_version_upgrade: false}}

  - id: google-group-wait-status
    types: ["google_compute_{,region_}instance_group_manager"]
    paths: wait_for_instances_status
    relation: default
    with: {values: [STABLE, ""]}
    evidence: Only the provider reads this setting, and it waits for a stable group unless told otherwise.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_instance_group_manager.go.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_region_instance_group_manager.go.tmpl
    example: {before: {wait_for_instances_status: null}, after: {wait_for_instances_status: STABLE}}
    twin: {after: {wait_for_instances_status: UPDATED}}

  - id: google-least-action
    types: ["google_compute_{,region_}per_instance_config"]
    paths: minimal_action
    relation: default
    with: {values: [NONE, ""]}
    evidence: The provider asks for no action on the machine unless told to.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/PerInstanceConfig.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionPerInstanceConfig.yaml
    example: {before: {minimal_action: null}, after: {minimal_action: NONE}}
    twin: {after: {minimal_action: RESTART}}

  - id: google-greatest-action
    types: ["google_compute_{,region_}per_instance_config"]
    paths: most_disruptive_allowed_action
    relation: default
    with: {values: [REPLACE, ""]}
    evidence: The provider allows any action on the machine unless told otherwise.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/PerInstanceConfig.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionPerInstanceConfig.yaml
    example: {before: {most_disruptive_allowed_action: null}, after: {most_disruptive_allowed_action: REPLACE}}
    twin: {after: {most_disruptive_allowed_action: NONE}}
