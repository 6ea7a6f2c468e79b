# Conventions that hold throughout Google Cloud.
version: 1
provider: google
rules:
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

  - id: google-fight-policy
    types: "google_*_iam_policy"
    paths: policy_data
    relation: contested
    with: {by: ["google_*_iam_{binding,member,audit_config}"], link: id, target: id}
    evidence: An IAM policy resource replaces every binding on its object.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project_iam.html.markdown
    example:
      type: google_project_iam_policy
      before: {id: shop, policy_data: a}
      after: {id: shop, policy_data: b}
      unchanged: [{type: google_project_iam_member, values: {id: "shop/roles/viewer/group:ops@example.com"}}]
    twin: {unchanged: [{type: google_project_iam_member, values: {id: "shop2/roles/viewer/group:ops@example.com"}}]}

  - id: google-fight-binding
    types: "google_*_iam_binding"
    paths: members
    when: &unconditional {condition: [null, []]}
    relation: contested
    with: {by: ["google_*_iam_{binding,member}"], link: id, target: id, where: *unconditional}
    evidence: An IAM binding replaces every member of its role.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project_iam.html.markdown
    example:
      type: google_project_iam_binding
      before: {id: shop/roles/viewer, members: [a, b]}
      after: {id: shop/roles/viewer, members: [a]}
      unchanged: [{type: google_project_iam_member, values: {id: shop/roles/viewer/b}}]
    twin: {unchanged: [{type: google_project_iam_member, values: {id: shop/roles/editor/b}}]}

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

  - use: google-access-sets
    types: "google_*_iam_audit_config"

  - id: google-name-or-link
    paths: "**.*"
    relation: google-link
    with: {collection: "*"}
    evidence: A short name is looked up in the resource's own project and location, where this link has that name.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgresource/self_link_helpers.go
    example:
      type: google_cloudfunctions2_function
      before: {project: shop, location: us-east1, service: projects/shop/locations/us-east1/services/resize, note: null}
      after: {project: shop, location: us-east1, service: resize, note: null}
    twin: {before: {project: shop, location: us-east1, service: projects/shop/locations/us-west1/services/resize, note: null}}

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

  - id: google-iam-policy
    types: google_*_iam_policy
    paths: policy_data
    relation: json
    evidence: The provider parses the policy before it sends it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgiamresource/iam.go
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
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgiamresource/iam.go
    example:
      type: google_project_iam_policy
      before: {policy_data: '{"bindings":[{"role":"roles/viewer","members":["group:a","group:b"]}]}'}
      after: {policy_data: '{"bindings":[{"role":"roles/viewer","members":["group:b","group:a"]}]}'}
    twin: {after: {policy_data: '{"bindings":[{"role":"roles/viewer","members":["group:b","allUsers"]}]}'}}
