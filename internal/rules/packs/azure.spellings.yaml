# Values that Azure takes in several spellings and returns in one.
version: 1
provider: [azurerm, azapi, azure-native]
rules:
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

  # Not every choice: Application Insights takes an application_type in the wrong case as another one.
  - id: azure-choice-case
    provider: azurerm
    types:
      - "azurerm_{public_ip,public_ip_prefix,network_interface,network_security_group,network_security_rule,route,route_table}"
      - "azurerm_{application_gateway,lb_nat_pool,lb_nat_rule,lb_probe,virtual_network_gateway,virtual_network_gateway_connection}"
      - "azurerm_{linux_,windows_,}virtual_machine{,_scale_set}"
      - "azurerm_{image,snapshot,managed_disk,virtual_machine_data_disk_attachment,container_group,kubernetes_cluster}"
      - "azurerm_{storage_account,cosmosdb_account,cosmosdb_sql_container,cosmosdb_gremlin_graph,search_service,redis_cache}"
      - "azurerm_{automation_runbook,automation_schedule,backup_policy_vm,backup_policy_file_share,monitor_autoscale_setting}"
      - "azurerm_{linux,windows}_{web,function}_app{,_slot}"
      - "azurerm_key_vault{,_access_policy}"
    paths:
      - "{ip_version,allocation_method,protocol,access,direction,next_hop_type,vpn_type,ip_address_type,restart_policy}"
      - "{size,os_type,caching,create_option,license_type,upgrade_policy_mode,hosting_mode,runbook_type,frequency,week_days}"
      - "{access_tier,account_kind,account_tier,account_replication_type,offer_type}"
      - "security_rule.{protocol,access,direction}"
      - route.next_hop_type
      - "backend_http_settings.{protocol,cookie_based_affinity}"
      - "{http_listener,probe}.protocol"
      - "{ip_configuration,frontend_ip_configuration}.private_ip_address_allocation"
      - "os_disk.{caching,os_type,os_state,storage_account_type}"
      - "data_disk.{caching,storage_account_type}"
      - "storage_os_disk.{caching,os_type,managed_disk_type}"
      - "storage_data_disk.{caching,managed_disk_type}"
      - "{indexing_policy,index_policy}.indexing_mode"
      - "{indexing_policy,index_policy}.composite_index.index.order"
      - "backup.{frequency,weekdays}"
      - retention_weekly.weekdays
      - "retention_monthly.{weekdays,weeks}"
      - "retention_yearly.{weekdays,weeks,months}"
      - patch_schedule.day_of_week
      - "profile.rule.metric_trigger.{operator,statistic,time_aggregation}"
      - "profile.rule.scale_action.{direction,type}"
      - network_profile.load_balancer_sku
      - network_rules.bypass
      - consistency_policy.consistency_level
      - waf_configuration.firewall_mode
      - connection_string.type
      - "{certificate,key,secret,storage}_permissions"
      - "access_policy.{certificate,key,secret,storage}_permissions"
    relation: case
    evidence: &choice This is a choice from a fixed list, which Azure takes in any case and returns in its own.
    remedy: Write it as Azure returns it.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/public_ip_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/network_security_group_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/application_gateway_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/keyvault/access_policy_schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/storage/storage_account_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/monitor/monitor_autoscale_setting_resource.go
    example: {type: azurerm_network_security_rule, before: {access: allow}, after: {access: Allow}}
    twin: {after: {access: Deny}}

  - id: azure-native-choice-case
    provider: azure-native
    types:
      - "azure-native:network:{NetworkSecurityGroup,SecurityRule,Route,RouteTable,PublicIPAddress,NetworkInterface,LoadBalancer}"
      - "azure-native:{keyvault:Vault,containerservice:ManagedCluster}"
    paths:
      - "{protocol,access,direction,nextHopType,publicIPAddressVersion,publicIPAllocationMethod}"
      - "{securityRules,routes,probes,loadBalancingRules}.{protocol,access,direction,nextHopType}"
      - "{ipConfigurations,frontendIPConfigurations}.privateIPAllocationMethod"
      - "properties.accessPolicies.permissions.{certificates,keys,secrets,storage}"
      - networkProfile.loadBalancerSku
    relation: case
    evidence: *choice
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/network_security_group_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/keyvault/access_policy_schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/containers/kubernetes_cluster_resource.go
    example: {before: {securityRules: [{protocol: Tcp}]}, after: {securityRules: [{protocol: TCP}]}}
    twin: {after: {securityRules: [{protocol: UDP}]}}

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
    evidence: &region A region's display name and its short name are the same region.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/shared_image_version_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/network_watcher_flow_log_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/trafficmanager/traffic_manager_external_endpoint_resource.go
    example: {type: azurerm_shared_image_version, before: {target_region: [{name: West US}]}, after: {target_region: [{name: westus}]}}
    twin: {after: {target_region: [{name: westus2}]}}

  - id: azure-native-other-locations
    provider: azure-native
    types: ["azure-native:{documentdb,cosmosdb}:DatabaseAccount", "azure-native:compute:Gallery{Image,Application}Version"]
    paths: [locations.locationName, publishingProfile.targetRegions.name]
    relation: azure-location
    evidence: *region
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/cosmos/cosmosdb_account_resource.go
    example: {before: {locations: [{locationName: West US}]}, after: {locations: [{locationName: westus}]}}
    twin: {after: {locations: [{locationName: westus2}]}}

  - id: azure-role-name
    types: azurerm_role_assignment
    paths: role_definition_name
    relation: case
    evidence: A role is looked up by its name in any case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/authorization/role_assignment_resource.go
    example: {before: {role_definition_name: AcrPull}, after: {role_definition_name: acrpull}}
    twin: {after: {role_definition_name: acrpush}}

  # Not a backup's or a key's lifetime, where the unit picks a calendar rule or is all that the service accepts.
  - id: azure-duration
    types:
      - "azurerm_servicebus_{queue,topic,subscription}"
      - "azurerm_monitor_{autoscale_setting,metric_alert,scheduled_query_rules_alert_v2,smart_detector_alert_rule,alert_prometheus_rule_group}"
      - "azurerm_sentinel_alert_rule_{scheduled,nrt}"
      - "azurerm_{linux,windows,orchestrated}_virtual_machine_scale_set"
      - "azurerm_{linux,windows}_virtual_machine"
      - "azurerm_{iothub,iothub_file_upload,kusto_database}"
      - "azure-native:servicebus:{Queue,Topic,Subscription}"
      - "azure-native:{insights,monitor}:{MetricAlert,ScheduledQueryRule,AutoscaleSetting}"
    paths:
      - "{auto_delete_on_idle,default_message_ttl,default_message_time_to_live,duplicate_detection_history_time_window,lock_duration}"
      - "{frequency,evaluation_frequency,window_size,window_duration,throttling_duration,mute_actions_after_alert_duration,interval}"
      - "{query_frequency,query_period,suppression_duration,extensions_time_budget,hot_cache_period,soft_delete_period,default_ttl,sas_ttl}"
      - "profile.rule.metric_trigger.{time_grain,time_window}"
      - profile.rule.scale_action.cooldown
      - "file_upload.{default_ttl,lock_duration,sas_ttl}"
      - cloud_to_device.default_ttl
      - rolling_upgrade_policy.pause_time_between_batches
      - automatic_instance_repair.grace_period
      - termination_notification.timeout
      - incident.grouping.lookback_duration
    not_in_schema:
      other_provider: default_message_time_to_live
    relation: duration
    evidence: The service stores a length of time, and returns it in units of its own choosing.
    remedy: Write it as Azure returns it.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/servicebus/servicebus_queue_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_autoscale_setting_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/sentinel/sentinel_alert_rule_scheduled_resource.go
    example: {before: {lock_duration: PT1M}, after: {lock_duration: PT60S}}
    twin: {after: {lock_duration: P1M}}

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

  - id: azure-firewall-host
    types:
      - "azurerm_{container_registry,kubernetes_cluster,network_security_group,network_security_rule,servicebus_namespace,eventhub_namespace}"
      - "azurerm_{linux,windows}_{web,function}_app{,_slot}"
      - "azure-native:keyvault:Vault"
    paths:
      - network_rule_set.ip_rule.ip_range
      - network_rulesets.ip_rule.ip_mask
      - network_rule_set.ip_rules
      - api_server_authorized_ip_ranges
      - api_server_access_profile.authorized_ip_ranges
      - "{source,destination}_address_{prefix,prefixes}"
      - "security_rule.{source,destination}_address_{prefix,prefixes}"
      - "site_config.{,scm_}ip_restriction.ip_address"
      - properties.networkAcls.ipRules.value
    not_in_schema:
      other_version: api_server_authorized_ip_ranges
      other_provider: properties.networkAcls.ipRules.value
    relation: ip-or-host
    evidence: A single address and its /32 admit the same caller.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/network_security_rule.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_registry.html.markdown
    example:
      before: {network_rule_set: [{ip_rule: [{ip_range: 203.0.113.8/32}]}]}
      after: {network_rule_set: [{ip_rule: [{ip_range: 203.0.113.8}]}]}
    twin: {after: {network_rule_set: [{ip_rule: [{ip_range: 203.0.113.8/29}]}]}}

  - id: azure-ipv6-record
    types: ["azurerm_{,private_}dns_aaaa_record"]
    paths: records
    relation: ip
    evidence: Azure DNS returns an IPv6 address in its short form.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/dns/dns_aaaa_record_resource.go
    example: {before: {records: ["2001:db8::1"]}, after: {records: ["2001:0DB8:0:0:0:0:0:1"]}}
    twin: {after: {records: ["2001:db8::1:0"]}}

  - id: azure-host-name-case
    types: ["azurerm_api_management{,_custom_domain}"]
    paths: ["hostname_configuration.*.host_name", "{gateway,developer_portal,management,portal,scm}.host_name"]
    relation: case
    evidence: A host name ignores case, and API Management returns it in small letters.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/apimanagement/schema.go
    example: {before: {gateway: [{host_name: api.example.com}]}, after: {gateway: [{host_name: API.example.com}]}}
    twin: {after: {gateway: [{host_name: API.example.org}]}}

  # Not a webhook's payload, which is passed on as text.
  - id: azure-json-documents
    provider: azurerm
    types:
      - "azurerm_{linux_,windows_,orchestrated_,}virtual_machine_scale_set"
      - "azurerm_{arc_machine_extension,stack_hci_extension,portal_dashboard,dashboard,monitor_data_collection_rule}"
      - "azurerm_{application_insights_workbook,application_insights_workbook_template,sentinel_automation_rule,function_app_function}"
      - "azurerm_{data_factory_custom_dataset,data_factory_linked_custom_service,synapse_linked_service}"
      - "azurerm_{managed_application_definition,logic_app_trigger_http_request}"
    paths:
      - "{settings,protected_settings,dashboard_properties,template_data,create_ui_definition,main_template,schema}"
      - "{data,condition,config,schema,type_properties}_json"
      - "extension.{settings,protected_settings}"
      - data_sources.extension.extension_json
    not_in_schema:
      other_version: azurerm_dashboard
    relation: json
    evidence: Azure reads this as JSON, so its layout has no effect.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine_scale_set.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/portal/portal_dashboard_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/applicationinsights/application_insights_workbook_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/datafactory/data_factory_linked_custom_service_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/managedapplications/managed_application_definition_resource.go
    example: {before: {extension: [{settings: '{"port":80,"path":"/"}'}]}, after: {extension: [{settings: '{"path": "/", "port": 80}'}]}}
    twin: {after: {extension: [{settings: '{"path": "/", "port": "80"}'}]}}

  - id: azure-policy-metadata
    types: &policies
      - "azurerm_policy_{definition,set_definition,assignment}"
      - "azurerm_{management_group,subscription,resource_group,resource}_policy_{assignment,exemption}"
      - azurerm_management_group_policy_set_definition
    paths: metadata
    not_in_schema:
      other_version: azurerm_policy_assignment
    relation: json
    evidence: Azure Policy gets its metadata as parsed JSON, not as text.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/metadata.go
    example: {before: {metadata: '{"category":"Tags"}'}, after: {metadata: '{ "category": "Tags" }'}}
    twin: {after: {metadata: '{ "category": "tags" }'}}

  - id: azure-policy-authors
    types: *policies
    paths: ["metadata.{createdBy,createdOn,updatedBy,updatedOn}"]
    not_in_schema:
      other_version: azurerm_policy_assignment
    relation: server-owned
    evidence: Azure Policy records in the metadata who wrote a policy, and when.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/metadata.go
    example: {before: {metadata: '{"category":"Tags","createdOn":"2024-05-01"}'}, after: {metadata: '{"category":"Tags"}'}}
    twin: {before: {metadata: '{"category":"Tags","version":"1.0.0"}'}}

  - id: azure-azapi-body
    provider: azapi
    types: ["azapi_{resource,update_resource}"]
    paths: body
    relation: json
    evidence: The provider parses the body before it sends it.
    source: https://github.com/Azure/terraform-provider-azapi/blob/main/docs/guides/2.0-upgrade-guide.md
    example: {before: {body: '{"kind":"app","sku":{"name":"S1"}}'}, after: {body: '{"sku": {"name": "S1"}, "kind": "app"}'}}
    twin: {after: {body: '{"sku": {"name": "S2"}, "kind": "app"}'}}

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
