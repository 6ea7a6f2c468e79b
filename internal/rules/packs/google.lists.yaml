# Lists that Google Cloud treats as sets, and those that it does not.
version: 1
provider: google
rules:
  - id: google-compute-sets
    types: google_compute_*
    paths:
      - "{tags,named_port,backend,host_rule,target_pools,instances,nat_ips,drain_nat_ips,nat_subnets,guest_os_features}"
      - "{secondary_ip_range,distribution_policy_zones,custom_features,consumer_accept_lists,consumer_reject_lists,target_service_accounts}"
      - "{local,remote}_traffic_selector"
      - service_account.scopes
      - host_rule.hosts
      - "bgp.{advertised_groups,advertised_ip_ranges}"
      - "subnetwork.{scopes,hosts,advertised_groups,advertised_ip_ranges,source_ip_ranges_to_nat,secondary_ip_range_names}"
      - "{advertised_groups,advertised_ip_ranges,path_matcher}"
      - path_matcher.path_rule
      - path_matcher.path_rule.paths
      - "**.match.{src,dest}_{ip_ranges,region_codes,fqdns,address_groups,threat_intelligences}"
      - "**.match.config.src_ip_ranges"
      - "**.match.layer4_configs.ports"
      - "cdn_policy.cache_key_policy.query_string_{whitelist,blacklist}"
    relation: unordered
    with: {key: [name, range_name, group]}
    evidence: Compute Engine goes by name, membership or the longest match here, never by position.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_url_map.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_subnetwork.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_router.go
    example:
      type: google_compute_subnetwork
      before: {secondary_ip_range: [{range_name: pods, ip_cidr_range: 10.4.0.0/14}, {range_name: services, ip_cidr_range: 10.8.0.0/20}]}
      after: {secondary_ip_range: [{range_name: services, ip_cidr_range: 10.8.0.0/20}, {range_name: pods, ip_cidr_range: 10.4.0.0/14}]}
    twin: {after: {secondary_ip_range: [{range_name: services, ip_cidr_range: 10.4.0.0/14}, {range_name: pods, ip_cidr_range: 10.8.0.0/20}]}}

  - id: google-priority-order
    types: ["google_compute_{,region_}security_policy", google_artifact_registry_repository]
    paths: [rule, rules, virtual_repository_config.upstream_policies]
    relation: unordered
    with: {key: priority}
    evidence: These are taken by priority, and those with one priority keep their order.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_region_security_policy.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/artifactregistry/resource_artifact_registry_repository.go
    example:
      before: {rule: [{action: allow, priority: 1}, {action: deny(403), priority: 2}]}
      after: {rule: [{action: deny(403), priority: 2}, {action: allow, priority: 1}]}
    twin: {after: {rule: [{action: deny(403), priority: 1}, {action: allow, priority: 2}]}}

  - id: google-gke-sets
    types: ["google_container_{cluster,node_pool}"]
    paths:
      - "**.{node_locations,auto_provisioning_locations}"
      - "**.node_config.{oauth_scopes,tags}"
      - "**.auto_provisioning_defaults.oauth_scopes"
      - master_authorized_networks_config.cidr_blocks
      - cluster_autoscaling.resource_limits
      - maintenance_policy.maintenance_exclusion
    relation: unordered
    with: {key: [resource_type, exclusion_name]}
    evidence: GKE keeps these as a set.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/container/resource_container_cluster.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/container/node_config.go
    example: {before: {node_locations: [us-east1-c, us-east1-b]}, after: {node_locations: [us-east1-b, us-east1-c]}}
    twin: {after: {node_locations: [us-east1-b, us-east1-d]}}

  - id: google-access-sets
    types:
      - "google_{bigquery_dataset,storage_bucket_acl,project_iam_custom_role,organization_iam_custom_role,*_iam_audit_config}"
      - "google_{identity_platform_config,iam_workload_identity_pool_provider,apikeys_key,sql_database_instance}"
      - "google_{project,folder}_organization_policy"
      - "google_{organization_policy,org_policy_policy,access_context_manager_access_level}"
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
    example: {before: {access: [{role: OWNER}, {role: READER}]}, after: {access: [{role: READER}, {role: OWNER}]}}
    twin: {after: {access: [{role: WRITER}, {role: OWNER}]}}

  - id: google-perimeter-policy-sets
    types: google_access_context_manager_service_perimeter*
    paths:
      - "**.{ingress,egress}_policies"
      - "**.{ingress_from,egress_from}.{identities,sources}"
      - "**.ingress_to.{resources,operations,roles}"
      - "**.egress_to.{resources,external_resources,operations,roles}"
      - "**.operations.method_selectors"
      - "**.vpc_accessible_services.allowed_services"
    relation: unordered
    evidence: A request that matches any one policy, identity and resource is let through.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter_ingress_policy.go
    example:
      type: google_access_context_manager_service_perimeter_ingress_policy
      before: {ingress_to: [{resources: [projects/2, projects/1]}]}
      after: {ingress_to: [{resources: [projects/1, projects/2]}]}
    twin: {after: {ingress_to: [{resources: [projects/1, projects/3]}]}}

  - id: google-service-sets
    types:
      - "google_{dns_record_set,dns_managed_zone,dns_policy,sql_database_instance,service_networking_connection,storage_bucket}"
      - "google_{monitoring_alert_policy,monitoring_uptime_check_config,billing_budget,pubsub_topic,artifact_registry_repository}"
      - "google_{essential_contacts_contact,eventarc_trigger,cloudfunctions2_function}"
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
    example: {before: {rrdatas: [10.0.0.2, 10.0.0.1]}, after: {rrdatas: [10.0.0.1, 10.0.0.2]}}
    twin: {after: {rrdatas: [10.0.0.1, 10.0.0.3]}}

  - id: google-taken-in-order
    types: ["google_{bigquery_table,firestore_index,spanner_database,cloudbuild_trigger,cloud_run_*,compute_instance,compute_instance_template}"]
    paths: [clustering, fields, ddl, network_interface, build.step, build.step.args, "template.**.containers.{args,command}"]
    relation: ordered
    evidence: These are taken in the order listed.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/bigquery_table.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/firestore_index.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/cloudbuild_trigger.html.markdown
    example: {before: {clustering: [day, shop]}, after: {clustering: [shop, day]}}
