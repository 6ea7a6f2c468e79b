# Conventions of Google Cloud, and outputs that hold through an update in place.
version: 1
provider: google
rules:
  # Only fields that name a resource: in a URL that is called, the host and version matter.
  - id: google-self-link
    types: [google_compute_*, "google_container_{cluster,node_pool}", google_sql_database_instance, google_redis_instance]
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
    types: [google_compute_*, google_container_cluster]
    paths: [network, network_interface.network]
    relation: google-link
    with: {collection: networks}
    evidence: A network's short name is looked up in the resource's own project, which is where the link points.
    source: &fields https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgresource/field_helpers.go
    example:
      type: google_compute_firewall
      before: {project: shop, network: "https://www.googleapis.com/compute/v1/projects/shop/global/networks/main"}
      after: {project: shop, network: main}
    twin: {before: {project: shop, network: "https://www.googleapis.com/compute/v1/projects/host/global/networks/main"}}

  - id: google-subnetwork-name
    types: ["google_compute_{address,forwarding_rule,instance}"]
    paths: [subnetwork, network_interface.subnetwork]
    relation: google-link
    with: {collection: subnetworks}
    evidence: A subnetwork's short name is looked up in the resource's own project and region, which is where the link points.
    source: *fields
    example:
      before: {project: shop, region: us-east1, subnetwork: projects/shop/regions/us-east1/subnetworks/a}
      after: {project: shop, region: us-east1, subnetwork: a}
    twin: {before: {project: shop, region: us-east1, subnetwork: projects/host/regions/us-east1/subnetworks/a}}

  - id: google-duration
    types: [google_pubsub_subscription, google_cloud_tasks_queue, "google_network_services_{authz,lb_traffic,lb_route}_extension"]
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
    types: [google_storage_bucket, google_bigquery_dataset]
    paths: [location, storage_class, custom_placement_config.data_locations]
    relation: case
    evidence: The service takes a location or a storage class in any case, and returns it in its own.
    source:
      - https://github.com/hashicorp/terraform-provider-google/issues/115
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/10936
      - https://github.com/googleapis/google-cloud-node/pull/2001
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_dataset.go
    example: {before: {storage_class: NEARLINE}, after: {storage_class: nearline}}
    twin: {after: {storage_class: coldline}}

  - id: google-enum-case
    types:
      - "google_compute_{firewall,forwarding_rule,global_forwarding_rule}"
      - "google_container_{cluster,node_pool}"
      - google_artifact_registry_repository
    paths: ["{allow,deny}.protocol", ip_protocol, "**.node_config.image_type", format]
    relation: case
    evidence: This is a choice from a fixed list, which the service takes in any case and returns in its own.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_firewall.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_forwarding_rule.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/container/node_config.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/artifactregistry/resource_artifact_registry_repository.go
    example: {before: {allow: [{protocol: tcp}]}, after: {allow: [{protocol: TCP}]}}
    twin: {after: {allow: [{protocol: UDP}]}}

  - id: google-instance-metadata
    types: [google_compute_*]
    paths: ["**.metadata.*", metadata_startup_script]
    relation: exact
    evidence: Programs on the machine read its metadata byte for byte.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_instance.html.markdown
    example:
      type: google_compute_instance
      before: {metadata: {network: "https://www.googleapis.com/compute/v1/projects/shop/global/networks/main"}}
      after: {metadata: {network: projects/shop/global/networks/main}}

  - id: google-iam-policy
    types: google_*_iam_policy
    paths: policy_data
    relation: json
    evidence: The provider parses the policy before it sends it.
    source: &iam https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgiamresource/iam.go
    example:
      type: google_project_iam_policy
      before: {policy_data: '{"bindings":[{"members":["user:a@example.com"],"role":"roles/viewer"}]}'}
      after: {policy_data: '{"bindings": [{"role": "roles/viewer", "members": ["user:a@example.com"]}]}'}
    twin: {after: {policy_data: '{"bindings": [{"role": "roles/editor", "members": ["user:a@example.com"]}]}'}}

  - id: google-iam-binding-order
    types: ["google_*_iam_{policy,binding}"]
    paths: [members, policy_data.bindings, policy_data.bindings.members]
    relation: unordered
    with: {key: role}
    evidence: Each binding grants its role to each of its members, in no order.
    source: *iam
    example:
      type: google_project_iam_policy
      before: {policy_data: '{"bindings":[{"role":"roles/viewer","members":["group:a","group:b"]}]}'}
      after: {policy_data: '{"bindings":[{"role":"roles/viewer","members":["group:b","group:a"]}]}'}
    twin: {after: {policy_data: '{"bindings":[{"role":"roles/viewer","members":["group:b","allUsers"]}]}'}}

  # Listed by type: a record set's id, for one, changes with an update.
  - id: google-stable-name
    types:
      - "google_{project,folder,service_account,storage_bucket,sql_database_instance,redis_instance,dns_managed_zone}"
      - "google_compute_{network,subnetwork,router,address,global_address,firewall,instance,disk,security_policy}"
      - "google_compute_{,region_}{backend_service,health_check,url_map,target_http_proxy,target_https_proxy}"
      - "google_{container_cluster,cloud_run_service,cloud_run_v2_service,cloud_run_v2_job,cloudfunctions2_function}"
      - "google_{pubsub_topic,pubsub_subscription,bigquery_dataset,bigquery_table,artifact_registry_repository}"
      - "google_{kms_key_ring,kms_crypto_key,secret_manager_secret}"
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

  - id: google-account-lookups
    types: data.google_client_config
    paths: ["{project,region,zone}"]
    relation: stable
    cause: deferred-read
    evidence: The project, region and zone come from the provider's configuration, which an apply does not change.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/d/client_config.html.markdown
    example: {output: project, after: {}}
    twin: {output: access_token}
