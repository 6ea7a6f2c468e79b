# What holds for an attribute's name throughout the schema of azurerm.
version: 1
provider: azurerm
rules:
  # Each name is checked against a list of constants in every type that has it.
  - id: azure-enumerations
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
