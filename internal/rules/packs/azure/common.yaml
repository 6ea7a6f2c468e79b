# Conventions that hold throughout Azure.
version: 1
provider: [azurerm, azapi, azure-native]
rules:
  - id: azapi-response
    provider: azapi
    paths: [output, sensitive_output, "identity.{principal_id,tenant_id}"]
    relation: status
    evidence: This is taken from Azure's response; the provider has no argument for it.
    source: https://github.com/Azure/terraform-provider-azapi/blob/main/docs/resources/resource.md
    example: {type: azapi_resource, output: output, before: {output: {state: Succeeded}}, after: {}}
    twin: {output: tags, before: {tags: {team: web}}}

  - use: azure-no-policy-parameters
    types: "azurerm_*_policy_assignment"

  - id: azure-azapi-switches
    provider: azapi
    paths: ["ignore_{casing,null_property}"]
    relation: empty
    with: {of: "false"}
    evidence: This setting exists only in the provider, and is off unless it is set.
    on_apply: settles
    source: https://github.com/Azure/terraform-provider-azapi/blob/main/docs/resources/resource.md
    example: {type: azapi_resource, before: {ignore_null_property: null}, after: {ignore_null_property: false}}
    twin: {after: {ignore_null_property: true}}

  # Only nulls: an empty list of principals may not mean the same.
  - id: azure-sign-in-no-limits
    provider: azapi
    paths:
      - body.properties.identityProviders.azureActiveDirectory.validation.defaultAuthorizationPolicy.allowedPrincipals
      - body.properties.identityProviders.azureActiveDirectory.validation.jwtClaimChecks
    when: {/type: "Microsoft.Web/sites*"}
    relation: default
    with: {values: [{groups: null, identities: null}, {allowedGroups: null, allowedClientApplications: null}]}
    cause: empty-vs-absent
    evidence: App Service returns an object of nulls where none was sent.
    on_apply: repeats
    source: https://github.com/Azure/terraform-azurerm-avm-res-web-site/pull/377
    example:
      type: azapi_update_resource
      before:
        type: &sign-in Microsoft.Web/sites/config@2024-04-01
        body: {properties: {identityProviders: {azureActiveDirectory: {validation: {defaultAuthorizationPolicy: {allowedPrincipals: {groups: null, identities: null}}}}}}}
      after:
        type: *sign-in
        body: {properties: {identityProviders: {azureActiveDirectory: {validation: {defaultAuthorizationPolicy: {allowedPrincipals: null}}}}}}
    twin:
      before:
        type: *sign-in
        body: {properties: {identityProviders: {azureActiveDirectory: {validation: {defaultAuthorizationPolicy: {allowedPrincipals: {groups: [admins], identities: null}}}}}}}

  - id: azure-directory-object-guid
    provider: azuread
    paths:
      - "{owners,members,*_object_id,client_id,app_role_id,role_ids,scope_ids,permission_ids}"
      - required_resource_access.resource_app_id
      - required_resource_access.resource_access.id
      - "conditions.users.{included_users,included_groups,included_roles,excluded_users,excluded_groups,excluded_roles}"
      - "conditions.applications.{included_applications,excluded_applications}"
    relation: uuid
    evidence: Entra ID reads this as a GUID, which is the same in either case.
    source:
      - https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/group.md
      - https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/app_role_assignment.md
    example:
      type: azuread_group
      before: {owners: [0b6f3c1e-1111-4222-8333-44445555aaaa]}
      after: {owners: [0B6F3C1E-1111-4222-8333-44445555AAAA]}
    twin: {after: {owners: [0B6F3C1E-1111-4222-8333-44445555AAAB]}}

  - id: azure-role-scope
    paths:
      - "{role_definition_id,role_definition_ids}"
      - "body.properties.roleDefinitionId"
    relation: azure-role
    evidence: A role has one GUID throughout a tenant, and Azure returns its id within the assignment's subscription.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/4258
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/4847
    example:
      type: azurerm_role_assignment
      before: {role_definition_id: /subscriptions/0b6f3c1e-1111-4222-8333-444455556666/providers/Microsoft.Authorization/roleDefinitions/0b6f3c1e-1111-4222-8333-444455556666}
      after: {role_definition_id: /providers/Microsoft.Authorization/roleDefinitions/0b6f3c1e-1111-4222-8333-444455556666}
    twin: {after: {role_definition_id: /providers/Microsoft.Authorization/roleDefinitions/1b6f3c1e-1111-4222-8333-444455556666}}

  - use: azure-more-any-case
    types: "azurerm_*_policy_remediation"

  - id: azure-common-sets
    paths: [zones, availability_zones, identity.identity_ids, identity.userAssignedIdentities, body.zones]
    not_in_schema:
      other_version: availability_zones
      other_provider: identity.userAssignedIdentities
    relation: unordered
    evidence: A resource's zones and identities have no order.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/vendor/github.com/hashicorp/go-azure-helpers/resourcemanager/commonschema/zones.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/vendor/github.com/hashicorp/go-azure-helpers/resourcemanager/commonschema/identity_user.go
    example: {type: azurerm_public_ip, before: {zones: ["2", "1"]}, after: {zones: ["1", "2"]}}
    twin: {after: {zones: ["1", "3"]}}

  # Not the CORS rules themselves, of which the first that matches is used.
  - id: azure-cors-members
    provider: azurerm
    paths:
      - "{cors,cors_rule}.{allowed_origins,allowed_methods,allowed_headers,exposed_headers}"
      - site_config.cors.allowed_origins
      - "ingress.cors.{allowed_origins,allowed_methods,allowed_headers,exposed_headers}"
      - "{blob_properties,share_properties,queue_properties}.cors_rule.{allowed_origins,allowed_methods,allowed_headers,exposed_headers}"
    relation: unordered
    evidence: A request may use any one of these origins, methods and headers.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/shared_schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_account.html.markdown
    example:
      type: azurerm_storage_account
      before: {blob_properties: [{cors_rule: [{allowed_methods: [GET, PUT]}]}]}
      after: {blob_properties: [{cors_rule: [{allowed_methods: [PUT, GET]}]}]}
    twin: {after: {blob_properties: [{cors_rule: [{allowed_methods: [PUT, DELETE]}]}]}}

  - id: azure-tried-in-order
    paths:
      - "{dns_servers,partition_key_paths}"
      - dns.servers
      - dhcpOptions.dnsServers
      - site_config.default_documents
      - url_path_map.path_rule
      - "{blob,share,queue}_properties.cors_rule"
      - "{indexing_policy,index_policy}.composite_index.index"
      - "template.{container,init_container}.{args,command}"
    not_in_schema:
      other_provider: dhcpOptions.dnsServers
    relation: ordered
    evidence: These are taken in the order listed.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_web_app.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/virtual_network.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/cosmosdb_sql_container.html.markdown
    example: {type: azurerm_virtual_network, before: {dns_servers: [10.0.0.4, 10.0.0.5]}, after: {dns_servers: [10.0.0.5, 10.0.0.4]}}

  - id: azure-stable-name
    # These take their name from another input, or from the service.
    except_types:
      - data.*
      - "azure-native:*:{get,list}*"
      - "azurerm_{log_analytics_linked_service,redis_linked_server,role_management_policy}"
    paths: ["{name,location,resource_group_name}"]
    relation: stable
    with: {unless: [name, location, resource_group_name, parent_id]}
    evidence: An update in place neither renames an Azure resource nor moves it.
    source:
      - https://github.com/hashicorp/go-azure-helpers/blob/main/resourcemanager/commonschema/location.go
      - https://github.com/hashicorp/go-azure-helpers/blob/main/resourcemanager/commonschema/resource_group_name.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/virtual_network_resource.go
    example:
      type: azurerm_virtual_network
      output: name
      before: {name: main, tags: {}}
      after: {name: main, tags: {env: prod}}
    twin: {type: azurerm_role_definition, after: {name: renamed, tags: {}}}

  - id: azure-stable-id
    # A vault item's id ends in its version, and the others are rewritten by an update.
    except_types:
      - data.*
      - "azure-native:*:{get,list}*"
      - "azurerm_key_vault_{secret,key,certificate,managed_hardware_security_module_key}"
      - "azurerm_{netapp_volume,postgresql_flexible_server_virtual_endpoint,role_management_policy,spring_cloud_active_deployment}"
      - "azapi_{resource_action,data_plane_resource}"
    paths: id
    relation: stable
    with: {unless: [name, "*_name", "*_id", scope, type]}
    evidence: An Azure id is made of the names of the resource and its parents, and none of them is edited.
    source:
      - https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-resource-manager/management/resource-name-rules.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/keyvault/key_vault_secret_resource.go
    example:
      type: azurerm_key_vault
      output: id
      before: {name: main, tags: {}}
      after: {name: main, tags: {env: prod}}
    twin: {type: azurerm_key_vault_secret, before: {name: db, value: first}, after: {name: db, value: second}}

  - id: azure-stable-identity
    except_types: [data.*, "azure-native:*:{get,list}*"]
    paths: ["identity.{principal_id,tenant_id}"]
    # A request that leaves the identity out may remove it.
    when: {/identity.type: "*"}
    relation: stable
    with: {unless: identity}
    evidence: A system-assigned identity lasts as long as its resource, unless it is switched off.
    source: https://github.com/MicrosoftDocs/entra-docs/blob/main/docs/identity/managed-identities-azure-resources/overview.md
    example:
      type: azurerm_linux_web_app
      output: identity.principal_id
      before: {identity: [{type: SystemAssigned}], https_only: false}
      after: {identity: [{type: SystemAssigned}], https_only: true}
    twin: {after: {identity: [{type: UserAssigned}], https_only: false}}

  # Each name is checked against a list of constants in every type that has it.
  - id: azure-enumerations
    provider: azurerm
    paths:
      - "**.{absolute_criteria,accelerator_type,accept_grow_capacity_pool_for_short_term_clone_split,access_level,access_mode}"
      - "**.{access_tier,account_creation_source,account_kind,account_replication_type,account_tier,action_result,action_type}"
      - "**.{address_prefix_type,aggregation_method,agreement_type,alert_sensitivity,allocation_method,allocation_policy}"
      - "**.{allocation_strategy,allowed_copy_scope,anti_spyware_profile,anti_virus_profile,api_type,app_protocol,application_mode}"
      - "**.{application_type,artifact_source,assignment_type,authentication_failure_mode,authentication_method,authentication_mode}"
      - "**.{authorization_type,auto_generated_domain_name_label_scope,automatic_upgrade_channel,auxiliary_mode,auxiliary_sku}"
      - "**.{backend_pool_type,backend_protocol,backup_tier,billing_cycle,billing_type,binding_type}"
      - "**.{blob_storage_event_type,blob_write_mode,build_agent_pool_size,bus_type,cache_query_parameter_strip_directive}"
      - "**.{certificate_binding_type,certificate_location,certificate_source,certificate_type,chart_type,checkpoint_type,citus_version}"
      - "**.{cleanup_policy,cleanup_preference,client_certificate_mode,client_protocol,client_type,clone_type,cluster_purpose}"
      - "**.{cluster_subnet_type,clustering_policy,command_line_argument_policy,compatibility_level,compression_codec,compression_level}"
      - "**.{compute_tier,compute_type,condition_version,configuration_mode}"
      - "**.{connection_direction,connection_mode,connection_policy,connection_protocol,connectivity_topology,consistency_level}"
      - "**.{consistency_type,container_access_type,content_format,content_storage_policy,cookie_based_affinity}"
      - "**.{cookie_expiration_convention,coordinator_server_edition,copy_mode,coverage_level,cpu_manager_policy,create_mode}"
      - "**.{current_stack,custom_rule_type,data_disk_type,data_format,data_location,data_persistence_authentication_method}"
      - "**.{data_plane_proxy_authentication_mode,data_residency_location,data_source_type,data_store_type,database_format}"
      - "**.{database_routing_type,database_type,database_workload,datastore_type,db_workload,ddos_protection_mode,debug_level}"
      - "**.{decryption_rule_type,default_action,default_nginx_controller,default_node_pools,default_principal_modification_kind}"
      - "**.{default_recovery_disk_type,default_share_level_permission,deployment_environment,deployment_mode}"
      - "**.{destination_identity_resolution_type,destination_port_behavior,destinations_type,detector_type,dh_group,directory_type}"
      - "**.{disk_controller_type,disk_encryption_target,disk_file_format,disk_type,dns_endpoint_type,dns_name_label_reuse_policy}"
      - "**.{dns_subscription,domain_configuration_type,domain_control_validation,domain_join_type,domain_management}"
      - "**.{domain_name_label_scope,dotnet_core_version,dotnet_framework_version,dotnet_version,durability_level}"
      - "**.{duration_type,dynamic_vnet_assignment_scope,elevation_level,enabled_protocol,enclave_type,encryption_algorithm}"
      - "**.{encryption_key_source,encryption_type,endpoint_type,entity_matching_method,entity_type,evaluation_frequency,evaluator_type}"
      - "**.{event_source,events_out_of_order_policy,eviction_policy,exemption_category,expiration_action,fabric_location,failover_mode}"
      - "**.{file_blocking_profile,file_format,file_system_level,filter_type,firewall_mode,format_type,forward_proxy_convention}"
      - "**.{forwarding_protocol,frequency_unit,ftps_state,full_backup_frequency,go_version,gpu_driver,gpu_instance}"
      - "**.{grafana_major_version,group_connectivity,group_rate_limit_by,header_action_type,high_availability_mode}"
      - "**.{high_availability_type,host_type,hosting_mode,http_correlation_protocol,http_verb,hub_routing_preference}"
      - "**.{hybrid_secondary_usage,hyper_v_generation,hyperv_generation,identity_provider_type,ike_encryption,ike_encryption_algorithm}"
      - "**.{ike_integrity,ike_integrity_algorithm,implementation_effort,in_guest_user_patch_mode,incoming_traffic_policy,indexing_mode}"
      - "**.{infrastructure_provider,ingestion_access_mode,initial_download_policy,input_schema,instance_size,integrity_algorithm}"
      - "**.{inter_node_communication,internal_load_balancing_mode}"
      - "**.{ip_address_type,ip_allocation_method,ip_restriction_default_action,ip_version,ipsec_encryption,ipsec_integrity}"
      - "**.{ipv4_address_type,ipv6_address_type,isolation_mode,isolation_scope,java_container,java_server,key_type}"
      - "**.{key_vault_network_access,kubelet_disk_type,language_framework,ledger_type,load_balancer_sku,load_balancer_type}"
      - "**.{load_balancing_mode,local_cache_mode,lock_level,lock_mode,log_analytics_destination_type,log_level,log_type,login_mode}"
      - "**.{logs_destination,mac_address_type,macsec_cipher,managed_disk_type,managed_pipeline_mode}"
      - "**.{managed_resources_network_access_type,map_type,marketplace_subscription,match_condition,match_variable,maximum_duration}"
      - "**.{member_type,membership_type,metric_trigger_type,microsoft_app_type,min_protocol_version,min_tls_version}"
      - "**.{minimal_tls_version,minimum_tls_cipher_suite,minimum_tls_version,minimum_version,mongo_server_version}"
      - "**.{multi_factor_auth_provider,mute_actions_after_alert_duration,namespace_type,network_access_policy,network_api_version}"
      - "**.{network_data_plane,network_features,network_mode,network_plugin,network_plugin_mode,network_policy}"
      - "**.{network_rule_bypass_option,network_security_group_rules_required,next_hop_type,next_step_if_matched,nfs_version}"
      - "**.{node_deallocation_method,node_fill_type,node_os_upgrade_channel,node_server_edition,node_size,node_size_family}"
      - "**.{node_version,notification_level,notification_type,off_peak_load_balancing_algorithm,offer_type}"
      - "**.{office365_local_breakout_category,operation_name_format,optimization_type,order_by}"
      - "**.{org_creation_source,os_disk_placement,os_disk_storage_account_type,os_disk_type,os_sku,os_state,outbound_type}"
      - "**.{output_error_policy,partition_key_kind,partner_topic_routing_mode,patch_assessment_mode,patch_mode,pattern_type}"
      - "**.{peak_load_balancing_algorithm,peering_type,persistence_append_only_file_backup_frequency}"
      - "**.{persistence_redis_database_backup_frequency,personal_desktop_assignment_type,pfs_group,php_version}"
      - "**.{pod_security_standards_level,policy_state,policy_type,polling_frequency,pool_allocation_mode,powershell_core_version}"
      - "**.{prediction_preference,preferred_app_group_type,preferred_ip_version,pricing_tier,principal_permissions_action}"
      - "**.{principal_type,private_endpoint_network_policies,private_endpoint_vnet_policies,private_ip_address_allocation}"
      - "**.{private_ip_address_version,private_ip_allocation_method,probe_method,probe_protocol,product_filter,product_type}"
      - "**.{profile_status,property_type,protection_state,protocol_type,provisioned_billing_model_version,provisioning_action}"
      - "**.{proxy_override,public_address_provisioning_type,public_ip_type,public_network_access}"
      - "**.{python_version,qos_type,query_access_mode,query_string_caching_behavior,query_time_range_override}"
      - "**.{query_type,querypool_connection_mode,querystring_caching_behaviour,queue_encryption_key_type,quota_type}"
      - "**.{ramp_down_load_balancing_algorithm,ramp_down_stop_hosts_when,ramp_up_load_balancing_algorithm,rate_limit_duration}"
      - "**.{readable_secondary,reboot_setting,recommendation_category,recommendation_impact,record_start_timestamp_format}"
      - "**.{recurrence_type,redirect_protocol,redirect_type,redis_version,reference_type,refresh_type,refreshable_model}"
      - "**.{reliability_level,remote_debugging_version,repeat_cadence,replication_frequency,replication_mode,replication_region}"
      - "**.{replication_role,report_type,request_type,resolution_policy,resource_discovery_mode,restart_policy,retention_policy_type}"
      - "**.{retrieval_policy,revision_mode,route_table_usage_mode,routing_preference,routing_type,rule_type}"
      - "**.{runbook_type,runtime_language,runtime_stack,sap_product,sas_type,scale_down_mode,scale_mode,schedule_policy_type}"
      - "**.{schedule_run_frequency,scheduled_scan_type,schema_compatibility,scm_ip_restriction_default_action,scm_min_tls_version}"
      - "**.{scm_minimum_tls_version,scm_type,scope_access,script_level,secondary_type,security_encryption_type,security_style}"
      - "**.{security_type,selector_match_operator,semantic_search_sku,server_role,service_data_auth_identity,service_data_identity}"
      - "**.{service_fabric_zonal_upgrade_mode,service_level,service_mode,service_principal_type,session_affinity,severity_threshold}"
      - "**.{sharing_scope,single_sign_on,sku_size,sku_tier,soft_delete,source_control_type,source_type,spark_version}"
      - "**.{sql_connectivity_type,sql_image_sku,sql_license_type,sql_version,ssl_state,start_day,start_mode,start_tls_policy}"
      - "**.{static_vnet_local_route_override_criteria,status_code,stop_day}"
      - "**.{storage_account_authentication_mode,storage_account_type,storage_authentication_type,storage_container_type}"
      - "**.{storage_key_type,storage_kind,storage_mode_type,storage_redundancy,storage_sku,storage_tier,storage_type}"
      - "**.{storage_workload_type,sub_resource_target,support_plan,supported_os_type,synchronous_mode,table_encryption_key_type}"
      - "**.{tag_filter,target_disk_type,target_node_communication_mode,target_replica_disk_type,threat_intel_mode}"
      - "**.{threat_intelligence_mode,threshold_type,tiering_policy,time_aggregation,time_aggregation_method,time_frame,tls_version}"
      - "**.{token_type,topology_manager_policy,traffic_routing_method,transparent_huge_page,transparent_huge_page_defrag}"
      - "**.{transport_protocol,trigger_operator,triggers_on,triggers_when,unauthenticated_action,unauthenticated_client_action}"
      - "**.{undrainable_node_behavior,update_trigger_payload_type,upgrade_mode,upgrade_policy_mode,upgrade_wave,url_filtering_profile}"
      - "**.{usage_type,user_impact,validation_type,verify_client_certificate_revocation,version_upgrade_option,versioning_scheme}"
      - "**.{vhd_type,virtual_machine_state,virtual_network_type,vm_priority,vmss_zonal_upgrade_mode,vnet_solution,vpn_type}"
      - "**.{vulnerability_assessment_provider,vulnerability_profile,week_index,window_duration,window_size,witness_type}"
      - "**.{workload_profile_type,workload_runtime,workload_type,xml_format}"
    relation: case
    with: {scope: attributes}
    evidence: This takes one of a fixed set of words, which Azure may return in another case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/tree/main/internal/services
    example:
      type: azurerm_netapp_volume_group_sap_hana
      before: {volume: [{security_style: unix}]}
      after: {volume: [{security_style: Unix}]}
    twin: {after: {volume: [{security_style: Ntfs}]}}

  # Each name is a set in every type that has it. Those whose order the service may use, such as a gateway's
  # listeners, are left out.
  - id: azure-schema-sets
    provider: azurerm
    paths:
      - "**.{access_policy_object_ids,add_on_features,additional_email_recipients,additional_recipients,additional_workspace}"
      - "**.{address_cidrs,admin_object_ids,admin_users,administration_members,allowed_authentication_modes}"
      - "**.{allowed_caller_ip_address_range,allowed_clients,allowed_ip_addresses,allowed_ips,allowed_origin_patterns}"
      - "**.{allowed_request_types,allowed_unsafe_sysctls,allowed_vm_sizes,at_these_hours,at_these_minutes,authentication_types}"
      - "**.{authorization_methods,authorized_ip_ranges,authorized_resource_ids,auto_approval_subscription_ids}"
      - "**.{bearer_token_sending_methods,blob_container_names,blob_types,business_identity,cdn_frontdoor_custom_domain_ids}"
      - "**.{channel_encryption_type,classification_tags,client_revoked_certificate,client_root_certificate,cluster_users_group_dns}"
      - "**.{collection_names,common_names,compliance_security_profile_standards,connection_from_ips_not_allowed}"
      - "**.{connection_to_ips_not_allowed,container_image_names,container_registry_login_server_url,creator_role_assignment_roles}"
      - "**.{custom_bgp_address,custom_ips,data_actions,delegated_role_definition_ids,denied_request_types,destination_address_prefixes}"
      - "**.{destination_application_security_group_ids,destination_endpoints,disabled_alerts,disabled_data_sources}"
      - "**.{disk_types_not_allowed,display_name_exclude_filter,display_name_filter,dns_names,egress_nat_rule_ids}"
      - "**.{eligible_authorization,event_types,events_to_export,exclude_disk_luns,exclude_prefixes,excluded_disks}"
      - "**.{excluded_ip_addresses,exposed_port,external_tables_to_exclude,external_tables_to_include,fail_over_directions}"
      - "**.{fail_over_types,filter_out_blobs_with_prefix,functions_to_exclude,functions_to_include,gateway_ids,global_parameter}"
      - "**.{grant_types,headers_to_log,include_disk_luns,included_ip_addresses,ingress_nat_rule_ids,iothub_ids,ip_range_filter}"
      - "**.{ipv4_firewall_rule,job_schedule,kerberos_ticket_encryption_type,key_usage,key_vault_key_ids,label_include_filter}"
      - "**.{line_channel,linked_managed_redis_ids,load_balancer_frontend_ip_configuration_ids,local_address_ranges}"
      - "**.{local_users_not_allowed,match_blob_index_tag,materialized_views_to_exclude,materialized_views_to_include,month_days}"
      - "**.{months_of_year,multi_subnet_ip_configuration,network_interface_private_ip_addresses,not_allowed,not_data_actions}"
      - "**.{on_these_days,open_authentication_policy,outbound_ip_address_ids,outbound_ip_prefix_ids,output_workspace_resource_ids}"
      - "**.{prefix_match,private_endpoint,processes_not_allowed,protected_file,query_subscription_ids}"
      - "**.{rbac_authorization,read_permissions,recovery_load_balancer_backend_address_pool_ids,remote_address_ranges}"
      - "**.{revoked_certificate,root_certificate,run_after,scheduled_backup_times,scope_resource_ids,server_certificate_thumbprints}"
      - "**.{server_root_certificate,server_x509_name,service_endpoint_policy_ids,service_resources,severities_allowed,severity_filter}"
      - "**.{source_address_prefixes,source_application_security_group_ids,source_endpoints,source_resource_ids,sql_virtual_machine_ids}"
      - "**.{storage_container_names,stream_declaration,supported_protocols,system_events,table_names,tables_to_exclude}"
      - "**.{tables_to_include,test_configuration,test_configuration_names,test_group,trigger_dependency,trusted_origins,unique_key}"
      - "**.{unmanaged_disk,user_role_assignment,valid_status_code_ranges,virtual_network_rule,virtual_network_rules}"
      - "**.{virtual_network_subnet_ids,visibility_subscription_ids,vpn_auth_types,vpn_client_protocols,vpn_protocols,write_permissions}"
    relation: unordered
    with: {key: name}
    evidence: The provider holds this as a set, so its order is never sent on purpose.
    source: https://github.com/hashicorp/terraform-provider-azurerm/tree/main/internal/services
    example:
      type: azurerm_mssql_server_security_alert_policy
      before: {disabled_alerts: [Sql_Injection, Unsafe_Action]}
      after: {disabled_alerts: [Unsafe_Action, Sql_Injection]}
    twin: {after: {disabled_alerts: [Unsafe_Action]}}

  - id: azure-container-app-registry-login
    provider: azapi
    paths: ["body.properties.configuration.registries.{username,passwordSecretRef,identity}"]
    when: {/type: "Microsoft.App/*"}
    relation: empty
    with: {of: string}
    evidence: Container Apps returns an empty string for each way of signing in that is not used.
    on_apply: repeats
    source:
      - https://github.com/Azure/terraform-azurerm-avm-res-app-containerapp/pull/126
      - https://github.com/Azure/terraform-azurerm-avm-res-app-containerapp/blob/main/main.tf
    example:
      type: azapi_resource
      before: {type: Microsoft.App/jobs@2024-03-01, body: {properties: {configuration: {registries: [{identity: system, username: ""}]}}}}
      after: {type: Microsoft.App/jobs@2024-03-01, body: {properties: {configuration: {registries: [{identity: system, username: null}]}}}}
    twin:
      after: {type: Microsoft.App/jobs@2024-03-01, body: {properties: {configuration: {registries: [{identity: null, username: null}]}}}}

  - use: azure-policy-documents
    types: "azurerm_*_policy_assignment"

  - id: azure-size-case
    paths:
      - "{sku,sku_name,sku_tier,vm_size,virtual_machine_size}"
      - "sku.{name,tier,family,size}"
      - "body.sku.{name,tier,family,size}"
      - "{default_node_pool,main_profile,worker_profile,hardware_profile,agent_pool_profile}.vm_size"
      - roles.*.vm_size
      - body.properties.vmSize
      - "body.properties.{hardwareProfile,agentPoolProfiles}.vmSize"
    not_in_schema:
      other_provider: hardware_profile.vm_size
    relation: case
    evidence: No two of Azure's SKUs or machine sizes differ only in case, and each service returns them in its own.
    remedy: Write it as Azure returns it.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/32288
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/machinelearning/machine_learning_compute_instance_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/batch/batch_pool_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/containers/container_registry_resource.go
    example:
      type: azurerm_machine_learning_compute_cluster
      forces: vm_size
      before: {vm_size: STANDARD_DS2_V2}
      after: {vm_size: Standard_DS2_V2}
    twin: {after: {vm_size: Standard_D2_V2}}

  - id: azure-identity-types
    paths: [identity.type, body.identity.type]
    relation: synonyms
    with: {values: ["SystemAssigned, UserAssigned", "SystemAssigned,UserAssigned"]}
    evidence: Services differ on the space after the comma, and both ask for the two kinds of identity.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/vendor/github.com/hashicorp/go-azure-helpers/resourcemanager/identity/constants.go
    example:
      type: "azure-native:app:ContainerApp"
      before: {identity: {type: "SystemAssigned, UserAssigned"}}
      after: {identity: {type: "SystemAssigned,UserAssigned"}}
    twin: {after: {identity: {type: UserAssigned}}}

  # Not a resource's own name, whose case people see, nor the name of a database, container or queue.
  - id: azure-parent-name
    paths:
      - "{virtual_network,network_security_group,route_table,network_watcher,azure_firewall,express_route_circuit}_name"
      - "{api_management,app_service,automation_account,recovery_vault,iothub,stream_analytics_job}_name"
      - "{managed,infrastructure,snapshot}_resource_group_name"
      - node_resource_group
    relation: case
    evidence: This names an Azure resource or resource group, and those names ignore case.
    source: https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-resource-manager/management/resource-name-rules.md
    example: {type: azurerm_subnet, forces: virtual_network_name, before: {virtual_network_name: VNET-Hub}, after: {virtual_network_name: vnet-hub}}
    twin: {after: {virtual_network_name: vnet-hub2}}

  - id: azure-other-locations
    paths:
      - "{cache,endpoint,source,target_resource,linked_redis_cache,cognitive_service}_location"
      - "{replica,initial_replica_set,linked_hub,private_link}.location"
      - target_region.name
      - traffic_analytics.workspace_region
      - insights.log_analytics_workspace.firewall_location
      - body.location
    except_types: ["azure-native:*"]
    relation: azure-location
    evidence: A region's display name and its short name are the same region.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/shared_image_version_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/network_watcher_flow_log_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/trafficmanager/traffic_manager_external_endpoint_resource.go
    example: {type: azurerm_shared_image_version, before: {target_region: [{name: West US}]}, after: {target_region: [{name: westus}]}}
    twin: {after: {target_region: [{name: westus2}]}}

  # Not a schedule's start, whose offset may set the zone in which it repeats.
  - id: azure-timestamp
    provider: azurerm
    paths:
      - "{expiration_date,not_before_date,end_of_life_date,end_date_time,expires_on,restore_point_in_time,point_in_time_restore_time_in_utc}"
      - "{password1,password2}.expiry"
      - "acl.access_policy.{start,expiry}"
      - upgrade_override.effective_until
      - "maintenance_window.not_allowed.{start,end}"
    relation: timestamp
    evidence: The service stores an instant, and returns it in a notation of its own.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/keyvault/key_vault_secret_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/shared_image_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_resource.go
    example:
      type: azurerm_key_vault_secret
      before: {expiration_date: "2030-01-01T00:00:00Z"}
      after: {expiration_date: "2030-01-01T01:00:00+01:00"}
    twin: {after: {expiration_date: "2030-01-01T00:00:00+01:00"}}

  - id: azure-user-maps
    provider: azurerm
    paths:
      - "**.{webhook_properties,action_properties,custom_headers,http_headers,common_environment_properties,login_parameters}.*"
      - "**.{configuration_protected_settings,spark_config,substitute,placement_properties,secret_values,secret_arguments}.*"
      - "{pipeline_parameters,workflow_parameters,script_parameters,entity,queries}.*"
      - "{correlation_filter,launch}.properties.*"
      - "{pipeline,job_schedule,linked_service,integration_runtime,fabric_settings}.parameters.*"
    relation: exact
    evidence: The keys of this map are the user's own, and its values reach other programs as they are written.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/servicebus_subscription_rule.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/kubernetes_flux_configuration.html.markdown
    example:
      type: azurerm_servicebus_subscription_rule
      before: {correlation_filter: [{properties: {source_id: /subscriptions/0/resourceGroups/RG}}]}
      after: {correlation_filter: [{properties: {source_id: /subscriptions/0/resourceGroups/rg}}]}

  - id: azure-resource-id
    paths: ["**.{id,*_id,*_ids,*Id,*Ids,scope,scopes,assignable_scopes,not_scopes}"]
    not_in_schema:
      other_provider: "**.{*Id,*Ids}"
    relation: azure-id
    evidence: Azure resource ids ignore case, so both name the same resource.
    source:
      - https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-resource-manager/management/resource-name-rules.md
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/19154
    example:
      type: azurerm_private_endpoint
      before: {subnet_id: /subscriptions/0/resourceGroups/RG-Net/providers/Microsoft.Network/virtualNetworks/v/subnets/a}
      after: {subnet_id: /subscriptions/0/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/v/subnets/a}
    twin:
      after: {subnet_id: /subscriptions/0/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/v/subnets/b}

  - id: azure-resource-group-name
    paths: resource_group_name
    relation: case
    evidence: A resource group's name ignores case, and some services return it in capitals.
    source:
      - https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-resource-manager/management/resource-name-rules.md
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/10077
    example:
      type: azurerm_windows_virtual_machine
      forces: resource_group_name
      before: {resource_group_name: RG-SHOP}
      after: {resource_group_name: rg-shop}
    twin: {after: {resource_group_name: rg-shop2}}

  - id: azure-location
    paths: [location, "{additional_location,geo_location,georeplications}.location"]
    relation: azure-location
    evidence: A region's display name and its short name are the same region.
    source: https://github.com/hashicorp/go-azure-helpers/blob/main/resourcemanager/location/normalize.go
    example: {type: azurerm_api_management, before: {location: East US}, after: {location: eastus}}
    twin: {after: {location: eastus2}}

  - id: azure-free-form-maps
    paths:
      - "**.{secure_environment_variables,configuration_settings,additional_properties,custom_properties}.*"
      - "{parameters,variables}.*"
    relation: exact
    evidence: The keys of this map are the user's own, and its values reach other programs as they are written.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_group.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/data_factory_pipeline.html.markdown
    example:
      type: azurerm_data_factory_pipeline
      before: {parameters: {owner_id: /subscriptions/0/resourceGroups/RG}}
      after: {parameters: {owner_id: /subscriptions/0/resourceGroups/rg}}

  # A policy's metadata is a JSON document, into which Azure writes too.
  - id: azure-metadata-maps
    except_types: ["azurerm_policy_{definition,set_definition,assignment}", "azurerm_*_policy_{assignment,exemption,set_definition}"]
    paths: "**.metadata.*"
    relation: exact
    evidence: Metadata reaches other programs as it is written.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_blob.html.markdown
    example:
      type: azurerm_storage_blob
      before: {metadata: {owner_id: /subscriptions/0/resourceGroups/RG}}
      after: {metadata: {owner_id: /subscriptions/0/resourceGroups/rg}}

  - id: azure-azapi-app-settings
    provider: azapi
    paths: body.properties.*
    when: {/name: [appsettings, appSettings]}
    relation: exact
    evidence: App settings reach the application as they are written.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_web_app.html.markdown
    example:
      type: azapi_resource
      before: {name: appsettings, body: {properties: {Queue__ResourceId: /subscriptions/0/resourceGroups/RG}}}
      after: {name: appsettings, body: {properties: {Queue__ResourceId: /subscriptions/0/resourceGroups/rg}}}
