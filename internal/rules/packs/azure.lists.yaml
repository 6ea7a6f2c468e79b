# Lists that Azure treats as sets, and those that it does not.
version: 1
provider: [azurerm, azapi, azure-native]
rules:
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

  # Only where every entry admits. A list that can also deny goes by priority or position.
  - id: azure-allow-lists
    types:
      - "azurerm_{storage_account,storage_account_network_rules,key_vault,cognitive_account,container_registry,cosmosdb_account}"
      - "azurerm_{servicebus_namespace,eventhub_namespace,search_service,kubernetes_cluster,kusto_cluster}"
      - "azure-native:{storage:StorageAccount,keyvault:Vault,cognitiveservices:Account,containerregistry:Registry}"
      - "azure-native:{documentdb:DatabaseAccount,cosmosdb:DatabaseAccount,containerservice:ManagedCluster}"
    paths:
      - "{ip_rules,ip_range_filter,virtual_network_subnet_ids,virtual_network_rule,private_link_access,allowed_ips,allowed_ip_ranges}"
      - "network_rules.{ip_rules,bypass,private_link_access}"
      - "network_acls.{ip_rule,ip_rules,bypass}"
      - "network_rule_set.{ip_rule,ip_rules,bypass,network_rules}"
      - network_rulesets.ip_rule
      - network_rules.virtual_network_subnet_ids
      - "network_acls.{virtual_network_rule,virtual_network_rules,virtual_network_subnet_ids}"
      - "network_rule_set.{virtual_network_rule,virtual_network_rules}"
      - network_rulesets.virtual_network_rule
      - "properties.networkAcls.{ipRules,virtualNetworkRules}"
      - networkRuleSet.resourceAccessRules
      - "api_server_access_profile.{authorized_ip_ranges,authorizedIPRanges}"
      - aadProfile.adminGroupObjectIDs
      - azure_active_directory_role_based_access_control.admin_group_object_ids
    not_in_schema:
      other_provider:
        - "network_acls.{ip_rule,virtual_network_rule}"
        - "network_rule_set.{bypass,virtual_network_rule,virtual_network_rules}"
        - "properties.networkAcls.{ipRules,virtualNetworkRules}"
        - networkRuleSet.resourceAccessRules
        - api_server_access_profile.authorizedIPRanges
        - aadProfile.adminGroupObjectIDs
    relation: unordered
    evidence: A caller that matches any entry is let in, so their order has no effect.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_account_network_rules_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/keyvault/key_vault_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/cosmos/cosmosdb_account_resource.go
    example:
      before: {network_rules: [{ip_rules: [203.0.113.8, 198.51.100.4]}]}
      after: {network_rules: [{ip_rules: [198.51.100.4, 203.0.113.8]}]}
    twin: {after: {network_rules: [{ip_rules: [198.51.100.4, 203.0.113.9]}]}}

  - id: azure-permission-sets
    types: ["azurerm_{key_vault,key_vault_access_policy,role_definition}", "azure-native:{keyvault:Vault,authorization:RoleDefinition}"]
    paths:
      - "{access_policy,assignable_scopes}"
      - "{certificate,key,secret,storage}_permissions"
      - "access_policy.{certificate,key,secret,storage}_permissions"
      - "permissions.{,not_}{,data_}actions"
      - properties.accessPolicies
      - "properties.accessPolicies.permissions.{certificates,keys,secrets,storage}"
    not_in_schema:
      other_provider:
        - properties.accessPolicies
        - "properties.accessPolicies.permissions.{certificates,keys,secrets,storage}"
    relation: unordered
    with: {key: object_id}
    evidence: Each entry grants or withholds something of its own, in no order.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/key_vault_access_policy.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/role_definition.html.markdown
    example: {before: {access_policy: [{secret_permissions: [Get, List]}]}, after: {access_policy: [{secret_permissions: [List, Get]}]}}
    twin: {after: {access_policy: [{secret_permissions: [List, Set]}]}}

  # Not a subnet's address_prefixes: addresses are handed out from the first.
  - id: azure-network-sets
    types:
      - "azurerm_{virtual_network,subnet,route_table,local_network_gateway,ip_group}"
      - "azure-native:network:{VirtualNetwork,Subnet,RouteTable,IpGroup}"
    paths:
      - "{address_space,subnet,route,cidrs,ipAddresses,service_endpoints,service_endpoint_policy_ids}"
      - addressSpace.addressPrefixes
      - subnet.service_endpoints
      - serviceEndpoints.locations
      - delegation.service_delegation.actions
    not_in_schema:
      other_provider: [ipAddresses, addressSpace.addressPrefixes, serviceEndpoints.locations]
    relation: unordered
    with: {key: name}
    evidence: Azure goes by the longest prefix or by name here, never by position.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/virtual_network_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/subnet_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/route_table_resource.go
    example: {before: {address_space: [10.1.0.0/16, 10.0.0.0/16]}, after: {address_space: [10.0.0.0/16, 10.1.0.0/16]}}
    twin: {after: {address_space: [10.0.0.0/16, 10.2.0.0/16]}}

  # Not listeners and routing rules, which a v1 gateway tries in order, nor path rules and rewrites.
  - id: azure-gateway-parts
    types: [azurerm_application_gateway, "azure-native:network:ApplicationGateway"]
    paths:
      - "{backend_address_pool,backend_http_settings,backendHttpSettingsCollection,frontend_port,probe,redirect_configuration}"
      - "{ssl_certificate,trusted_root_certificate,url_path_map,rewrite_rule_set}"
      - "backend_address_pool.{fqdns,ip_addresses,backendAddresses}"
    not_in_schema:
      other_provider: [backendHttpSettingsCollection, backend_address_pool.backendAddresses]
    relation: unordered
    with: {key: name}
    evidence: The gateway's rules refer to these by name, so position means nothing.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/application_gateway_resource.go
    example: {before: {probe: [{name: a, path: /a}, {name: b, path: /b}]}, after: {probe: [{name: b, path: /b}, {name: a, path: /a}]}}
    twin: {after: {probe: [{name: b, path: /a}, {name: a, path: /b}]}}

  # Only where every entry has a priority: entries with no key could change places.
  - id: azure-priority-order
    types:
      - "azurerm_{linux,windows}_{web,function}_app{,_slot}"
      - "azurerm_{firewall_policy_rule_collection_group,cdn_frontdoor_firewall_policy,frontdoor_firewall_policy,cosmosdb_account}"
    paths:
      - "site_config.{,scm_}ip_restriction"
      - "{application,network,nat}_rule_collection"
      - "{custom_rule,geo_location}"
    relation: unordered
    with: {key: [priority, failover_priority]}
    evidence: These are taken by priority, and those with one priority keep their order.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_web_app.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/firewall_policy_rule_collection_group.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/cosmosdb_account.html.markdown
    example:
      before: {site_config: [{ip_restriction: [{action: Allow, priority: 100}, {action: Deny, priority: 200}]}]}
      after: {site_config: [{ip_restriction: [{action: Deny, priority: 200}, {action: Allow, priority: 100}]}]}
    twin:
      before: {site_config: [{ip_restriction: [{action: Allow, priority: 65000}, {action: Deny, priority: 65000}]}]}
      after: {site_config: [{ip_restriction: [{action: Deny, priority: 65000}, {action: Allow, priority: 65000}]}]}

  - id: azure-firewall-rule-members
    types: [azurerm_firewall_policy_rule_collection_group, "azurerm_firewall_{application,network}_rule_collection"]
    paths:
      - "application_rule_collection.rule.{protocols,source_addresses,source_ip_groups,web_categories}"
      - "network_rule_collection.rule.{protocols,source_addresses,source_ip_groups}"
      - "application_rule_collection.rule.{destination_addresses,destination_fqdns,destination_fqdn_tags,destination_urls}"
      - "network_rule_collection.rule.{destination_addresses,destination_ip_groups,destination_ports,destination_fqdns}"
      - "rule.{protocols,source_addresses,source_ip_groups,target_fqdns,fqdn_tags}"
      - "rule.destination_{addresses,ip_groups,ports,fqdns}"
    relation: unordered
    evidence: A firewall rule matches any one of its sources, destinations, ports and protocols.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/firewall_policy_rule_collection_group.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/firewall_network_rule_collection.html.markdown
    example:
      before: {network_rule_collection: [{rule: [{destination_ports: ["80", "443"]}]}]}
      after: {network_rule_collection: [{rule: [{destination_ports: ["443", "80"]}]}]}
    twin: {after: {network_rule_collection: [{rule: [{destination_ports: ["443", "22"]}]}]}}

  - id: azure-monitor-sets
    types:
      - "azurerm_monitor_{action_group,metric_alert,activity_log_alert,scheduled_query_rules_alert_v2,alert_processing_rule_*}"
      - "azurerm_consumption_budget_{subscription,resource_group,management_group}"
      - "azurerm_eventgrid_{,system_topic_}event_subscription"
      - "azure-native:{insights,monitor}:{ActionGroup,MetricAlert,ActivityLogAlert}"
    paths:
      - "{scopes,action,notification,included_event_types}"
      - "{email,sms,voice,webhook,arm_role,azure_app_push,azure_function,logic_app,event_hub,automation_runbook,itsm}_receiver"
      - action.action_groups
      - "notification.contact_{emails,groups,roles}"
      - "{criteria,dynamic_criteria}.dimension.values"
    relation: unordered
    with: {key: name}
    evidence: Every scope is watched and every receiver is told, in no order.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_metric_alert_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/monitor_action_group.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/eventgrid_event_subscription.html.markdown
    example: {before: {email_receiver: [{name: a}, {name: b}]}, after: {email_receiver: [{name: b}, {name: a}]}}
    twin: {after: {email_receiver: [{name: b}, {name: c}]}}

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

  - id: azure-named-members
    types:
      - "azurerm_{container_app,container_app_job,container_app_environment,container_registry,cosmosdb_account,shared_image_version}"
      - "azurerm_{linux,windows}_{web,function}_app{,_slot}"
    paths:
      - "{secret,workload_profile,georeplications,capabilities,target_region,connection_string}"
      - "sticky_settings.{app_setting,connection_string}_names"
    relation: unordered
    with: {key: [name, location]}
    evidence: Azure finds these by name or region, and returns them in an order of its own.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containerapps/helpers/container_apps.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/container_registry_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/shared_schema.go
    example:
      type: azurerm_container_registry
      before: {georeplications: [{location: eastus}, {location: westus}]}
      after: {georeplications: [{location: westus}, {location: eastus}]}
    twin: {after: {georeplications: [{location: westus}, {location: eastus2}]}}

  - id: azure-record-order
    types: ["azurerm_{,private_}dns_{a,aaaa,ptr,mx,srv,txt}_record", "azurerm_dns_{ns,caa}_record"]
    paths: [records, record]
    relation: unordered
    evidence: The records of one name and type are a set.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/dns/dns_a_record_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/dns/dns_txt_record_resource.go
    example: {before: {records: [10.0.0.2, 10.0.0.1]}, after: {records: [10.0.0.1, 10.0.0.2]}}
    twin: {after: {records: [10.0.0.1, 10.0.0.3]}}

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
