# Case and separators mean nothing. A name of azure-native serves every version of its API.
version: 1
data:
  stateful:
    # Databases and caches
    - azurerm_{mssql,sql,mysql,mariadb,postgresql}_{server,database,managed_instance,managed_database}
    - azurerm_{mysql,postgresql}_flexible_{server,database,server_database,server_backup}
    - azurerm_cosmosdb_{account,*database,*container,*collection,*graph,*keyspace,*table,*cluster,*datacenter}
    - azurerm_{mongo,kusto,redis_enterprise}_cluster azurerm_{kusto,redis_enterprise}_database azurerm_{redis_cache,managed_redis}
    - azurerm_synapse_{workspace,sql_pool} azurerm_{databricks,machine_learning}_workspace azurerm_search_service
    - azure-native:{sql,dbforpostgresql,dbformysql,dbformariadb}:{Server,Database,ManagedInstance,ManagedDatabase}
    - azure-native:{documentdb,cosmosdb}:{DatabaseAccount,*Database,*Container,*Collection} azure-native:{cache,redis}:Redis
    # Files, disks and backups
    - azurerm_storage_{account,container,blob,share,share_directory,share_file,queue,table,table_entity,data_lake_gen2_*}
    - azurerm_{managed_disk,snapshot,image,shared_image_version} azurerm_{linux_,windows_,}virtual_machine
    - azurerm_netapp_{volume,snapshot} azurerm_{recovery_services,data_protection_backup}_vault azurerm_backup_protected_*
    - azurerm_{container_,containerservice_}registry azurerm_hdinsight_*
    - azure-native:storage:{StorageAccount,BlobContainer,Blob,FileShare,Queue,Table} azure-native:containerregistry:Registry
    - azure-native:compute:{Disk,Snapshot,Image,VirtualMachine} azure-native:{recoveryservices,keyvault}:Vault
    # Messages and logs
    - azurerm_servicebus_{namespace,queue,topic,subscription} azurerm_eventhub{,_namespace} azurerm_iothub
    - azurerm_{log_analytics,monitor}_workspace azurerm_application_insights
    - azure-native:{servicebus,eventhub}:{Namespace,Queue,Topic,Subscription,EventHub} azure-native:operationalinsights:Workspace
    # Keys and secrets
    - azurerm_key_vault{,_key,_secret,_certificate,_managed_hardware_security_module,_managed_hardware_security_module_key}
    - azure:keyvault/{key:Key,secret:Secret,certificate:Certificate} azure-native:keyvault:{Key,Secret} azurerm_app_configuration
    - azure-native:appconfiguration:{ConfigurationStore,KeyValue} azure-native:networkcloud:*
    # What takes all that is in it along
    - azurerm_{resource_group,subscription,kubernetes_cluster,dns_zone,private_dns_zone} azurerm_*template_deployment
    - azure-native:resources:ResourceGroup azure-native:containerservice:ManagedCluster azure-native:{network,dns,privatedns}:*Zone
    - azuread_user

  stateless:
    # Settings and links, in any service
    - azurerm_*{policy,assignment,association,attachment,rule,rules,rule_collection,rule_set,definition,exemption,remediation}
    - azurerm_*{extension,administrator,server_configuration,setting,settings,custom_domain,binding,connection,endpoint,webhook}
    # Access
    - azurerm_{user_assigned_identity,federated_identity_credential,ssh_public_key,management_lock} azurerm_security_center_*
    - azuread_{application,service_principal,group,directory_role,app_role,conditional_access,named_location}*
    - azure-native:{authorization,managedidentity}:* azure-native:*{FirewallRule,Policy,Configuration,Extension,Assignment}
    # Networks
    - azurerm_{virtual_network,virtual_hub,virtual_wan,subnet,network,route,public_ip,nat_gateway,lb,firewall,bastion,vpn}*
    - azurerm_{express_route,local_network,ip_group,traffic_manager,cdn,frontdoor,private_link,private_dns_resolver}*
    - azurerm_application_{gateway,security_group,load_balancer*} azurerm_{private_,}dns_*record
    - azurerm_private_dns_zone_virtual_network_link azure-native:{network,cdn,dns,privatedns}:*
    # Code, and what runs it
    - azurerm_{service_plan,app_service_plan,container_group,availability_set,proximity_placement_group}
    - azurerm_{linux,windows}_{web,function}_app{,_slot} azurerm_{function_app,app_service,static_web_app,container_app}*
    - azurerm_kubernetes_cluster_node_pool azurerm_*virtual_machine_scale_set azurerm_virtual_machine_run_command
    - azurerm_{logic_app,data_factory,api_management,stream_analytics}_{action,trigger,workflow,pipeline,dataset,linked,api,job}*
    - azurerm_api_management_{backend,named_value,product*,logger,diagnostic} azurerm_automation_{runbook,*schedule,module}
    - azurerm_cognitive_deployment azure-native:{web,containerinstance}:* azure-native:containerservice:AgentPool
    - azure-native:app:{ContainerApp*,Job,ManagedEnvironment,Certificate,ManagedCertificate,DaprComponent}
    # Events and alarms
    - azurerm_{monitor,eventgrid,consumption_budget,portal}_* azurerm_application_insights_*test azurerm_eventhub_consumer_group
    - azure-native:{insights,monitor}:{ActionGroup,*Alert,*Rule,*Setting} azure-native:eventgrid:*
