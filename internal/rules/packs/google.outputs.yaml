# Addresses and identities that hold through an update in place.
version: 1
provider: google
rules:
  - id: google-stable-more-names
    types:
      - "google_{iam_workload_identity_pool,iam_workload_identity_pool_provider,project_iam_custom_role,organization_iam_custom_role}"
      - "google_{vpc_access_connector,monitoring_notification_channel,spanner_instance,spanner_database,alloydb_cluster,cloud_tasks_queue}"
      - "google_{container_node_pool,workflows_workflow,cloudfunctions_function,compute_backend_bucket,compute_ssl_policy}"
      - "google_certificate_manager_{certificate,certificate_map,dns_authorization}"
    paths: ["{id,name,self_link}"]
    relation: stable
    with: {unless: [name, name_prefix, project, location, region, cluster, instance, role_id, cluster_id, "workload_identity_pool*"]}
    evidence: A Google Cloud resource keeps its name for as long as it exists.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/iam_workload_identity_pool_provider.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/monitoring_notification_channel.html.markdown
    example: {output: name, before: {display_name: CI}, after: {display_name: Builds}}
    twin: {output: state}

  - id: google-stable-assigned
    types:
      - "google_{sql_database_instance,dns_managed_zone,storage_bucket,artifact_registry_repository,cloudfunctions2_function}"
      - "google_compute_{,global_}address"
      - "google_compute_{instance,subnetwork,network,backend_service}"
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
    example: {output: connection_name, before: {settings: [{tier: db-f1-micro}]}, after: {settings: [{tier: db-g1-small}]}}
    twin: {output: public_ip_address}

  # Switching the default address off, or on, empties or fills it.
  - id: google-stable-run-address
    types: google_cloud_run_v2_service
    paths: uri
    relation: stable
    with: {only: [template, traffic, scaling, labels, "*_labels", description, client, client_version, deletion_protection]}
    evidence: A service keeps its address from one revision to the next.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/cloud_run_v2_service.html.markdown
    example: {output: uri, before: {template: [{timeout: 60s}]}, after: {template: [{timeout: 90s}]}}
    twin: {before: {default_uri_disabled: false}, after: {default_uri_disabled: true}}

  - id: google-stable-run-v1-address
    types: google_cloud_run_service
    paths: status.url
    relation: stable
    with: {only: [template, traffic, autogenerate_revision_name]}
    evidence: A service keeps its address from one revision to the next.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/cloud_run_service.html.markdown
    example: {output: status.url, before: {traffic: [{percent: 100}]}, after: {traffic: [{percent: 50}]}}
    twin: {output: status.latest_ready_revision_name}

  # Not master_auth, which a rotation of credentials replaces.
  - id: google-stable-endpoint
    types: ["google_{container_cluster,redis_instance}"]
    paths: ["{endpoint,host,port}"]
    relation: stable
    with: {only: [labels, "*_labels", display_name, memory_size_gb, redis_configs, maintenance_policy, min_master_version, deletion_protection]}
    evidence: Labelling, resizing or upgrading it keeps its address.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/container_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/redis_instance.html.markdown
    example: {output: endpoint, before: {resource_labels: {}}, after: {resource_labels: {env: prod}}}
    twin: {before: {private_cluster_config: []}, after: {private_cluster_config: [{enable_private_endpoint: true}]}}

  - id: google-stable-sink-writer
    types: ["google_logging_{project,folder,organization,billing_account}_sink"]
    paths: writer_identity
    relation: stable
    with: {only: [filter, exclusions, description, disabled]}
    evidence: A sink keeps its writer while its destination stays the same.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/logging_project_sink.html.markdown
    example: {output: writer_identity, before: {filter: a}, after: {filter: b}}
    twin: {before: {unique_writer_identity: false}, after: {unique_writer_identity: true}}

  - id: google-stable-sql-account
    types: google_sql_database_instance
    paths: [service_account_email_address]
    relation: stable
    with: {only: [settings, deletion_protection, root_password]}
    evidence: An instance keeps its service account while nothing but its settings is edited.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/sql_database_instance.html.markdown
    example: {output: service_account_email_address, before: {settings: [{tier: db-f1-micro}]}, after: {settings: [{tier: db-g1-small}]}}
    twin: {after: {settings: [{tier: db-f1-micro}], restore_backup_context: [{backup_run_id: 1}]}}

  - id: google-stable-generated-names
    types:
      - "google_{compute_forwarding_rule,compute_global_forwarding_rule,compute_router_nat,compute_managed_ssl_certificate}"
      - "google_{compute_service_attachment,compute_resource_policy,compute_ha_vpn_gateway,compute_image,compute_snapshot}"
      - "google_{compute_region_disk,cloud_scheduler_job,eventarc_trigger,filestore_instance,firestore_database,alloydb_instance}"
      - "google_{pubsub_schema,monitoring_alert_policy,monitoring_uptime_check_config,logging_metric,tags_tag_key,tags_tag_value}"
      - "google_{bigquery_connection,privateca_ca_pool,gke_hub_membership,secret_manager_regional_secret}"
      - "google_{access_context_manager_access_policy,access_context_manager_access_level}"
    paths: ["{id,name,self_link}"]
    relation: stable
    with: {unless: [name, project, location, region, zone, parent]}
    evidence: This is made of parts that the service assigns or that cannot be updated.
    source: https://github.com/GoogleCloudPlatform/magic-modules/tree/main/mmv1/products
    example: {type: google_tags_tag_key, output: name, before: {description: a}, after: {description: b}}
    twin: {output: update_time}
