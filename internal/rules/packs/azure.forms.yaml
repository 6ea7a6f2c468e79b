# Documents, ids and defaults that Azure returns in a form of its own.
version: 1
provider: [azurerm, azapi, azure-native]
rules:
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

  - id: azure-xml-documents
    types:
      - "azurerm_api_management_{,api_,api_operation_,product_,workspace_}policy"
      - "azurerm_api_management_{,workspace_}policy_fragment"
      - "azurerm_{api_management,application_insights_web_test}"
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
    types: ["azure-native:apimanagement:*{Policy,PolicyFragment}", azapi_resource]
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
    types:
      - "azurerm_{virtual_desktop_host_pool,key_vault_key,sentinel_threat_intelligence_indicator,sentinel_metadata,log_analytics_query_pack_query}"
      - "azurerm_{monitor_smart_detector_alert_rule,monitor_action_group,api_management_api_schema,spring_cloud_app,spring_cloud_*_deployment}"
      - "azurerm_{logic_app_integration_account_session,logic_app_integration_account_agreement,healthcare_medtech_service*}"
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
    types:
      - "azurerm_{mysql_flexible_database,postgresql_flexible_server_database,express_route_circuit,iothub_endpoint_storage_container}"
      - "azurerm_{*_policy_remediation,log_analytics_datasource_windows_*,service_fabric_cluster,virtual_machine,batch_pool,backup_policy_vm_workload}"
    paths:
      - "{charset,service_provider_name,peering_location,encoding,policy_definition_reference_id,workspace_name}"
      - client_certificate_common_name.issuer_thumbprint
      - os_profile_windows_config.timezone
      - storage_image_reference.sku
      - "protection_policy.{backup,retention_weekly,retention_monthly}.weekdays"
      - "protection_policy.retention_yearly.{weekdays,months}"
    relation: case
    evidence: Azure takes this in any case, and the provider compares it so.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/postgres/postgresql_flexible_server_database_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/express_route_circuit_resource.go
    example: {type: azurerm_mysql_flexible_database, before: {charset: UTF8}, after: {charset: utf8}}
    twin: {after: {charset: latin1}}

  - id: azure-more-timestamps
    types:
      - "azurerm_{automation_webhook,data_factory_trigger_tumbling_window,sentinel_automation_rule,mssql_managed_database,data_share,kubernetes_cluster}"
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

  - id: azure-single-or-list
    types:
      - "azurerm_network_security_{group,rule}"
      - "azure-native:network:{NetworkSecurityGroup,SecurityRule,Subnet,VirtualNetwork}"
    paths: "**"
    relation: singular
    with:
      fields:
        source_port_range: source_port_ranges
        destination_port_range: destination_port_ranges
        source_address_prefix: source_address_prefixes
        destination_address_prefix: destination_address_prefixes
        address_prefix: address_prefixes
    evidence: Azure has a field for one value and another for several, and one value means the same in either.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/network_security_rule.html.markdown
    example:
      type: azurerm_network_security_rule
      before: {destination_port_range: "443", destination_port_ranges: []}
      after: {destination_port_range: null, destination_port_ranges: ["443"]}
    twin: {after: {destination_port_range: null, destination_port_ranges: ["443", "80"]}}

  # Not the lists of children that can be resources of their own, such as subnets, routes and
  # security rules: an unset list keeps them, and an empty one deletes them.
  - id: azure-native-no-members
    types: &networking ["azure-native:network:{VirtualNetwork,Subnet,NetworkSecurityGroup,SecurityRule,RouteTable,Route,NetworkInterface,PublicIPAddress,LoadBalancer}"]
    paths:
      - "*.**.*"
      - "{delegations,serviceEndpoints,serviceEndpointPolicies,applicationGatewayIPConfigurations,ipAllocations,ipTags,zones}"
      - "{addressPrefix,addressPrefixes,description,nextHopIpAddress,probes,loadBalancingRules,outboundRules,inboundNatPools}"
      - "{source,destination}{AddressPrefix,AddressPrefixes,PortRange,PortRanges,ApplicationSecurityGroups}"
    relation: empty-attribute
    evidence: Azure returns an empty list for one that was left out.
    source: https://github.com/Azure/azure-rest-api-specs/tree/main/specification/network/resource-manager
    example: {type: "azure-native:network:Subnet", before: {name: a, delegations: []}, after: {name: a, delegations: null}}
    twin: {type: "azure-native:network:VirtualNetwork", before: {name: a}, after: {name: a, subnets: []}}

  - id: azure-native-network-switches
    types: *networking
    paths:
      - "{enableDdosProtection,enableVmProtection,enableIPForwarding,disableBgpRoutePropagation}"
    relation: default
    with: {value: false}
    evidence: This is off unless it is set.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/network_interface_resource.go
      - https://github.com/Azure/azure-rest-api-specs/tree/main/specification/network/resource-manager
    example: {type: "azure-native:network:VirtualNetwork", before: {name: a, enableDdosProtection: false}, after: {name: a}}
    twin: {before: {name: a, enableDdosProtection: true}}

  - id: azure-native-address-version
    types: *networking
    paths: ["**.{private,public}IPAddressVersion"]
    relation: default
    with: {value: IPv4}
    evidence: An address is IPv4 unless it is set otherwise.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/public_ip_resource.go
      - https://github.com/Azure/azure-rest-api-specs/tree/main/specification/network/resource-manager
    example: {type: "azure-native:network:PublicIPAddress", before: {name: a, publicIPAddressVersion: IPv4}, after: {name: a}}
    twin: {before: {name: a, publicIPAddressVersion: IPv6}}

  - id: azure-native-idle-timeout
    types: *networking
    paths: [idleTimeoutInMinutes, loadBalancingRules.idleTimeoutInMinutes]
    relation: default
    with: {value: 4}
    evidence: An idle connection is kept for four minutes unless this is set.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/public_ip_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/loadbalancer/lb_rule_resource.go
    example: {type: "azure-native:network:PublicIPAddress", before: {name: a, idleTimeoutInMinutes: 4}, after: {name: a}}
    twin: {before: {name: a, idleTimeoutInMinutes: 30}}

  - id: azure-native-container-defaults
    types: "azure-native:storage:BlobContainer"
    paths: [defaultEncryptionScope, denyEncryptionScopeOverride, publicAccess]
    relation: default
    with: {values: [$account-encryption-key, false, None]}
    evidence: A container is private and uses the account's key unless these are set, and a refresh reads that in.
    source: https://github.com/pulumi/pulumi-azure-native/issues/2833
    example: {before: {name: a, defaultEncryptionScope: $account-encryption-key, denyEncryptionScopeOverride: false}, after: {name: a}}
    twin: {before: {name: a, defaultEncryptionScope: tenant}}

  - id: azure-native-data-disk-defaults
    types: "azure-native:compute:VirtualMachine"
    paths: ["storageProfile.dataDisks.{deleteOption,toBeDetached,writeAcceleratorEnabled}"]
    relation: default
    with: {values: [Detach, false]}
    evidence: A data disk stays attached, has no write accelerator and outlives its machine unless these are set.
    source:
      - https://github.com/pulumi/pulumi-azure-native/issues/2356
      - https://github.com/Azure/azure-rest-api-specs/tree/main/specification/compute/resource-manager
    example:
      before: {storageProfile: {dataDisks: [{lun: 0, deleteOption: Detach, toBeDetached: false}]}}
      after: {storageProfile: {dataDisks: [{lun: 0}]}}
    twin: {before: {storageProfile: {dataDisks: [{lun: 0, deleteOption: Delete}]}}}

  - id: azure-creation-source
    types:
      - "azurerm_{mssql_database,snapshot,synapse_sql_pool,netapp_volume,api_management_api}"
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
