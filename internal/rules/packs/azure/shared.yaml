# Rules that several services of Azure have in common.
# Each holds only for the types that a file gives it with `use`.
version: 1
provider: [azurerm, azapi, azure-native]
rules:
  - id: azure-no-policy-parameters
    paths: [parameters, policy_definition_reference.parameter_values]
    relation: default
    with: {values: ["{}", ""]}
    evidence: Azure Policy gets no parameters either way.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/policy.go
    example: {type: azurerm_policy_definition, before: {parameters: ""}, after: {parameters: "{}"}}
    twin: {after: {parameters: '{"effect":{"value":"Deny"}}'}}

  - id: azure-masked-passwords
    paths: ["{gateway,basic_authentication}.password", metastores.*.password, "{monitor,extension}.primary_key"]
    relation: not-read-back
    with: {mask: "*****"}
    evidence: The service returns stars in place of this secret.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/hdinsight/schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/datafactory/data_factory_linked_service_odata_resource.go
    example:
      type: azurerm_hdinsight_spark_cluster
      before: {gateway: [{password: "*****"}]}
      sent: {gateway: [{password: first}]}
      after: {gateway: [{password: first}]}
    twin: {after: {gateway: [{password: second}]}}

  - id: azure-fight-children
    provider: azurerm
    paths: [subnet, route, access_policy]
    relation: contested
    with: {by: ["azurerm_{subnet,route,key_vault_access_policy}"], link: id, target: id}
    evidence: Inline blocks are the whole list, and remove what separate resources add.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/virtual_network.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/route_table.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/key_vault.html.markdown
    example:
      type: azurerm_virtual_network
      before: {id: /networks/hub, subnet: [{name: a}]}
      after: {id: /networks/hub, subnet: []}
      unchanged: [{type: azurerm_subnet, values: {id: /networks/hub/subnets/a}}]
    twin: {unchanged: [{type: azurerm_subnet, values: {id: /networks/spoke/subnets/a}}]}

  - id: azure-xml-documents
    paths: [xml_content, value, configuration, policy.xml_content]
    not_in_schema:
      other_version: policy.xml_content
    relation: xml
    evidence: Azure parses this XML, and returns it with its own indentation.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/apimanagement/diff_suppress.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/applicationinsights/application_insights_web_test_resource.go
    example:
      type: azurerm_api_management_policy
      before: {xml_content: "<policies>\n\t<inbound />\n</policies>"}
      after: {xml_content: "<policies><inbound/></policies>"}
    twin: {after: {xml_content: "<policies><outbound/></policies>"}}

  - id: azure-native-xml-documents
    paths: [value, body.properties.value]
    when: {/type: [null, "Microsoft.ApiManagement/*olicies*", "Microsoft.ApiManagement/*policyFragments*"]}
    relation: xml
    evidence: API Management parses a policy, and returns it with its own indentation.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/apimanagement/diff_suppress.go
    example:
      type: "azure-native:apimanagement:ApiPolicy"
      before: {value: "<policies>\n\t<inbound />\n</policies>"}
      after: {value: "<policies><inbound/></policies>"}
    twin: {after: {value: "<policies><outbound/></policies>"}}

  - id: azure-more-json
    paths:
      - "{vm_template,extension,dependency,components,definitions,content}"
      - "{additional_settings,addon,device_mapping,destination_fhir_mapping}_json"
      - action_group.webhook_payload
      - itsm_receiver.ticket_configuration
    relation: json
    evidence: Azure parses this text as JSON, and the provider compares it so.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/desktopvirtualization/virtual_desktop_host_pool_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_action_group_resource.go
    example: {type: azurerm_virtual_desktop_host_pool, before: {vm_template: '{"a":1}'}, after: {vm_template: '{ "a": 1 }'}}
    twin: {after: {vm_template: '{"a":2}'}}

  - id: azure-more-any-case
    paths:
      - "{charset,service_provider_name,peering_location,encoding,policy_definition_reference_id,workspace_name}"
      - client_certificate_common_name.issuer_thumbprint
      - os_profile_windows_config.timezone
      - storage_image_reference.sku
      - "protection_policy.{backup,retention_weekly,retention_monthly}.weekdays"
      - "protection_policy.retention_yearly.{weekdays,months}"
    priority: 1 # ahead of azure-resource-id
    relation: case
    evidence: Azure takes this in any case, and the provider compares it so.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/postgres/postgresql_flexible_server_database_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/express_route_circuit_resource.go
    example: {type: azurerm_mysql_flexible_database, before: {charset: UTF8}, after: {charset: utf8}}
    twin: {after: {charset: latin1}}

  - id: azure-more-timestamps
    paths:
      - "{expiry_time,start_time,end_time,expiration}"
      - point_in_time_restore.restore_point_in_time
      - snapshot_schedule.start_time
      - "maintenance_window_{auto_upgrade,node_os}.not_allowed.{start,end}"
    relation: timestamp
    evidence: Azure returns this instant in UTC, and the provider compares it as an instant.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/automation/automation_webhook_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_resource.go
    example:
      type: azurerm_automation_webhook
      before: {expiry_time: "2027-01-01T00:00:00Z"}
      after: {expiry_time: "2027-01-01T01:00:00+01:00"}
    twin: {after: {expiry_time: "2027-01-01T01:00:00Z"}}

  - id: azure-creation-source
    paths:
      - "{creation_source_database_id,recover_database_id,recovery_point_id,restore_dropped_database_id,restore_long_term_retention_backup_id}"
      - "{source_uri,source_resource_id,recovery_database_id,create_from_snapshot_resource_id,source_api_id}"
    relation: not-read-back
    evidence: This says what the resource was made from, and the provider does not read it back, so an import leaves it unset.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/11681
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/mssql/mssql_database_resource.go
    example:
      type: azurerm_mssql_database
      before: {creation_source_database_id: null}
      after: {creation_source_database_id: primary}
      sent: {creation_source_database_id: primary}
    twin: {sent: {creation_source_database_id: other}}

  # Only where every entry admits. A list that can also deny goes by priority or position.
  - id: azure-allow-lists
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
    priority: 1 # ahead of azure-schema-sets
    relation: unordered
    evidence: A caller that matches any entry is let in, so their order has no effect.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_account_network_rules_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/keyvault/key_vault_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/cosmos/cosmosdb_account_resource.go
    example:
      type: azurerm_storage_account
      before: {network_rules: [{ip_rules: [203.0.113.8, 198.51.100.4]}]}
      after: {network_rules: [{ip_rules: [198.51.100.4, 203.0.113.8]}]}
    twin: {after: {network_rules: [{ip_rules: [198.51.100.4, 203.0.113.9]}]}}

  - id: azure-permission-sets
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
    priority: 1 # ahead of azure-schema-sets
    relation: unordered
    with: {key: object_id}
    evidence: Each entry grants or withholds something of its own, in no order.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/key_vault_access_policy.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/role_definition.html.markdown
    example: {type: azurerm_key_vault, before: {access_policy: [{secret_permissions: [Get, List]}]}, after: {access_policy: [{secret_permissions: [List, Get]}]}}
    twin: {after: {access_policy: [{secret_permissions: [List, Set]}]}}

  # Only where every entry has a priority: entries with no key could change places.
  - id: azure-priority-order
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
      type: azurerm_linux_web_app
      before: {site_config: [{ip_restriction: [{action: Allow, priority: 100}, {action: Deny, priority: 200}]}]}
      after: {site_config: [{ip_restriction: [{action: Deny, priority: 200}, {action: Allow, priority: 100}]}]}
    twin:
      before: {site_config: [{ip_restriction: [{action: Allow, priority: 65000}, {action: Deny, priority: 65000}]}]}
      after: {site_config: [{ip_restriction: [{action: Deny, priority: 65000}, {action: Allow, priority: 65000}]}]}

  - id: azure-monitor-sets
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
    example: {type: azurerm_monitor_action_group, before: {email_receiver: [{name: a}, {name: b}]}, after: {email_receiver: [{name: b}, {name: a}]}}
    twin: {after: {email_receiver: [{name: b}, {name: c}]}}

  - id: azure-named-members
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

  # The caller's object_id and client_id are left out: another principal may have applied last.
  - id: azure-account-lookups
    provider: [azurerm, azuread]
    paths: ["{tenant_id,subscription_id}"]
    relation: stable
    cause: deferred-read
    evidence: The tenant and subscription come from the provider's configuration, which an apply does not change.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/authorization/client_config_data_source.go
      - https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/data-sources/client_config.md
    example: {type: data.azurerm_client_config, output: tenant_id, after: {}}
    twin: {output: object_id}

  # Not keys and connection strings, which can be rotated without any edit.
  - id: azure-stable-host
    paths:
      - "{vault_uri,login_server,fully_qualified_domain_name,fqdn,hostname,host_name,default_hostname,default_host_name}"
      - "{endpoint,document_endpoint,service_bus_endpoint,workspace_url,ssl_port}"
    not_in_schema:
      other_provider: "{document_endpoint,service_bus_endpoint}"
    relation: stable
    with:
      unless: [name, "*domain_name_label_scope", "*_dns_zone_id", delegated_subnet_id, hosting_environment_profile, service_plan_id, server_farm_id]
    evidence: Azure gives the resource its host name when it is created, and an update keeps it.
    source:
      - https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-resource-manager/management/resource-name-rules.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/key_vault.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_registry.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_web_app.html.markdown
    example: {type: azurerm_key_vault, output: vault_uri, before: {name: shop, sku_name: standard}, after: {name: shop, sku_name: premium}}
    twin: {type: azurerm_linux_web_app, output: outbound_ip_addresses}

  - id: azure-stable-assigned-ids
    paths: ["{customer_id,instrumentation_key,app_id,name_servers,resource_guid,immutable_id}"]
    not_in_schema:
      other_provider: customer_id
    relation: stable
    with: {unless: [name, zone_type]}
    evidence: Azure assigns this when the resource is created, and it lasts as long as the resource.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/application_insights.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/dns_zone.html.markdown
    example:
      type: azurerm_application_insights
      output: instrumentation_key
      before: {retention_in_days: 30}
      after: {retention_in_days: 90}
    twin: {output: connection_string}

  - id: azure-native-stable-service-address
    paths: ["{fullyQualifiedDomainName,hostName,gatewayUrl}", properties.endpoint]
    relation: stable
    with: {only: [tags, storage, backup, maintenanceWindow, administratorLoginPassword]}
    evidence: An edit to tags, storage, backups or the password keeps the address that Azure made from the name.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/postgresql_flexible_server.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/cognitive_account.html.markdown
    example:
      type: "azure-native:dbforpostgresql:Server"
      output: fullyQualifiedDomainName
      before: {storage: {storageSizeGB: 32}}
      after: {storage: {storageSizeGB: 64}}
    twin: {after: {storage: {storageSizeGB: 32}, network: {publicNetworkAccess: Disabled}}}

  - id: azure-native-stable-guid
    paths: ["{vmId,uniqueId,resourceGuid}"]
    relation: stable
    evidence: Azure gives the resource this GUID when it is created, and it is read-only.
    source:
      - https://github.com/Azure/azure-rest-api-specs/tree/main/specification/compute/resource-manager
      - https://github.com/Azure/azure-rest-api-specs/tree/main/specification/network/resource-manager
    example: {type: "azure-native:compute:VirtualMachine", output: vmId, before: {tags: {}}, after: {tags: {env: prod}}}
    twin: {output: provisioningState}

  - id: azure-policy-documents
    paths: [policy_rule, parameters, policy_definition_reference.parameter_values]
    relation: json
    evidence: Azure Policy gets this as parsed JSON, not as text.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/policy_definition_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/policy_set_definition.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/assignment_resource_base.go
    example:
      type: azurerm_policy_definition
      before: {policy_rule: '{"if":{"field":"type","equals":"a"},"then":{"effect":"deny"}}'}
      after: {policy_rule: '{"then": {"effect": "deny"}, "if": {"field": "type", "equals": "a"}}'}
    twin: {after: {policy_rule: '{"then": {"effect": "audit"}, "if": {"field": "type", "equals": "a"}}'}}

  - id: azure-json-settings
    paths: [settings, protected_settings, body, activities_json]
    relation: json
    evidence: The provider parses this JSON and sends it as part of the request, so its layout is lost.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine_extension_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/logic/logic_app_action_custom_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/datafactory/data_factory_pipeline_resource.go
    example: {type: azurerm_virtual_machine_extension, before: {settings: '{"commandToExecute":"echo a b"}'}, after: {settings: '{ "commandToExecute": "echo a b" }'}}
    twin: {after: {settings: '{ "commandToExecute": "echo ab" }'}}

  - id: azure-network-acl-host
    paths: network_acls.ip_rules
    relation: ip-or-host
    evidence: A single address and its /32 admit the same caller.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/keyvault/key_vault_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/cognitive/cognitive_account_resource.go
    example: {type: azurerm_key_vault, before: {network_acls: [{ip_rules: [203.0.113.8/32]}]}, after: {network_acls: [{ip_rules: [203.0.113.8]}]}}
    twin: {after: {network_acls: [{ip_rules: [203.0.113.8/29]}]}}

  - id: azure-order-matters
    paths: [cdn_frontdoor_rule_set_ids, network_interface_ids, upstream_endpoint]
    relation: ordered
    evidence: Azure goes by position in this list, and what comes first takes precedence.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/22364
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_virtual_machine.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/signalr_service.html.markdown
    example: {type: azurerm_cdn_frontdoor_route, before: {cdn_frontdoor_rule_set_ids: [redirects, caching]}, after: {cdn_frontdoor_rule_set_ids: [caching, redirects]}}

  # Not every choice: Application Insights takes an application_type in the wrong case as another one.
  - id: azure-choice-case
    provider: azurerm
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
    example: {type: "azure-native:network:NetworkSecurityGroup", before: {securityRules: [{protocol: Tcp}]}, after: {securityRules: [{protocol: TCP}]}}
    twin: {after: {securityRules: [{protocol: UDP}]}}

  - id: azure-native-other-locations
    provider: azure-native
    paths: [locations.locationName, publishingProfile.targetRegions.name]
    relation: azure-location
    evidence: A region's display name and its short name are the same region.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/cosmos/cosmosdb_account_resource.go
    example: {type: "azure-native:documentdb:DatabaseAccount", before: {locations: [{locationName: West US}]}, after: {locations: [{locationName: westus}]}}
    twin: {after: {locations: [{locationName: westus2}]}}

  # Not a backup's or a key's lifetime, where the unit picks a calendar rule or is all that the service accepts.
  - id: azure-duration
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
    example: {type: azurerm_servicebus_queue, before: {lock_duration: PT1M}, after: {lock_duration: PT60S}}
    twin: {after: {lock_duration: P1M}}

  - id: azure-firewall-host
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
      type: azurerm_container_registry
      before: {network_rule_set: [{ip_rule: [{ip_range: 203.0.113.8/32}]}]}
      after: {network_rule_set: [{ip_rule: [{ip_range: 203.0.113.8}]}]}
    twin: {after: {network_rule_set: [{ip_rule: [{ip_range: 203.0.113.8/29}]}]}}

  # Not a webhook's payload, which is passed on as text.
  - id: azure-json-documents
    provider: azurerm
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
    example: {type: azurerm_linux_virtual_machine_scale_set, before: {extension: [{settings: '{"port":80,"path":"/"}'}]}, after: {extension: [{settings: '{"path": "/", "port": 80}'}]}}
    twin: {after: {extension: [{settings: '{"path": "/", "port": "80"}'}]}}

  # Not for every GUID: Kubernetes and outside identity providers compare them as text.
  - id: azure-principal-guid
    paths:
      - "{object_id,principal_id,tenant_id,managing_tenant_id,subscription_ids}"
      - "{access_policy,azuread_administrator}.{tenant_id,object_id}"
      - "authorization.{principal_id,role_definition_id}"
      - properties.tenantId
      - "properties.accessPolicies.{tenantId,objectId}"
    not_in_schema:
      other_provider: [properties.tenantId, "properties.accessPolicies.{tenantId,objectId}"]
    relation: uuid
    evidence: Azure reads this id as a GUID, which is the same in either case.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/keyvault/key_vault_access_policy_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/authorization/pim_active_role_assignment_resource.go
    example:
      type: azurerm_key_vault
      before: {access_policy: [{object_id: 0b6f3c1e-1111-4222-8333-44445555aaaa}]}
      after: {access_policy: [{object_id: 0B6F3C1E-1111-4222-8333-44445555AAAA}]}
    twin: {after: {access_policy: [{object_id: 0B6F3C1E-1111-4222-8333-44445555AAAB}]}}

  - id: azure-enum-case
    paths:
      - "{vm_size,sku_name,storage_account_type,protocol,data_source_type}"
      - sku.tier
      - "storage_{os,data}_disk.create_option"
      - frontend_ip_configuration.private_ip_address_allocation
    relation: case
    evidence: This is a choice from a fixed list, which Azure takes in any case and returns in its own.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/16234
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/legacy/virtual_machine_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/legacy/virtual_machine_scale_set_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/managed_disk_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/service_plan_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/loadbalancer/lb_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/loadbalancer/lb_rule_resource.go
    example:
      type: azurerm_lb_rule
      before: {protocol: Tcp}
      after: {protocol: tcp}
    twin: {after: {protocol: udp}}

  - id: azure-app-no-cors
    provider: azurerm
    paths: site_config.cors
    relation: empty-block
    evidence: CORS settings that allow no origin and no credentials are read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/shared_schema.go
    example:
      type: azurerm_linux_web_app
      before: {site_config: [{cors: []}]}
      after: {site_config: [{cors: [{allowed_origins: [], support_credentials: false}]}]}
    twin: {after: {site_config: [{cors: [{allowed_origins: ["*"], support_credentials: false}]}]}}

  - id: azure-app-no-restriction-headers
    provider: azurerm
    paths: ["site_config.{,scm_}ip_restriction.headers"]
    relation: empty-block
    evidence: A restriction that lists no header values is read back without headers.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/shared_schema.go
    example:
      type: azurerm_linux_web_app
      before: {site_config: [{ip_restriction: [{headers: []}]}]}
      after: {site_config: [{ip_restriction: [{headers: [{x_azure_fdid: [], x_forwarded_for: []}]}]}]}
    twin: {after: {site_config: [{ip_restriction: [{headers: [{x_azure_fdid: [a], x_forwarded_for: []}]}]}]}}

  - id: azure-package-deploys-again
    provider: [azurerm, azapi]
    paths: [parameter_values, resource_groups]
    relation: exact
    evidence: An update deploys the package again, which resets its resources, whose drift does not show.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/managedapplications/managed_application_resource.go
    example:
      type: azurerm_managed_application
      before: {parameter_values: '{"a":1}'}
      after: {parameter_values: '{ "a": 1 }'}

  - id: azure-script-runs-again
    provider: [azurerm, azapi]
    paths: [settings, protected_settings]
    when: {type: ["CustomScript*", "RunCommand*", DSC]}
    relation: exact
    evidence: New settings make the extension run its script again.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine_extension_resource.go
    example:
      type: azurerm_virtual_machine_extension
      before: {type: CustomScript, settings: '{"a":1}'}
      after: {type: CustomScript, settings: '{ "a": 1 }'}
