# Outputs that hold through an update in place.
version: 1
provider: [azurerm, azapi, azure-native]
rules:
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

  - id: azure-stable-user-identity
    types: [azurerm_user_assigned_identity, "azure-native:managedidentity:UserAssignedIdentity"]
    paths: ["{principal_id,client_id,tenant_id}"]
    relation: stable
    evidence: A user-assigned identity keeps its service principal until it is deleted.
    source: https://github.com/MicrosoftDocs/entra-docs/blob/main/docs/identity/managed-identities-azure-resources/overview.md
    example: {output: principal_id, before: {name: app, tags: {}}, after: {name: app, tags: {env: prod}}}
    twin: {forces: name, after: {name: app2, tags: {}}}

  - id: azure-stable-directory-object
    provider: azuread
    types: ["azuread_{application,application_registration,service_principal,group,user}"]
    paths: ["{id,object_id,client_id}"]
    relation: stable
    with: {unless: [client_id, application_id]}
    evidence: Entra ID gives an object its ids when it is created, and an update addresses it by them.
    source:
      - https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/application.md
      - https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/service_principal.md
    example: {output: client_id, before: {display_name: shop}, after: {display_name: Shop}}
    twin: {output: display_name}

  # The caller's object_id and client_id are left out: another principal may have applied last.
  - id: azure-account-lookups
    provider: [azurerm, azuread]
    types: ["data.{azurerm,azuread}_client_config"]
    paths: ["{tenant_id,subscription_id}"]
    relation: stable
    cause: deferred-read
    evidence: The tenant and subscription come from the provider's configuration, which an apply does not change.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/authorization/client_config_data_source.go
      - https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/data-sources/client_config.md
    example: {output: tenant_id, after: {}}
    twin: {output: object_id}

  # Not keys and connection strings, which can be rotated without any edit.
  - id: azure-stable-host
    types:
      - "azurerm_{key_vault,container_registry,mssql_server,redis_cache,cosmosdb_account,servicebus_namespace,app_configuration}"
      - "azurerm_{postgresql,mysql}_flexible_server"
      - "azurerm_{linux,windows}_{web,function}_app{,_slot}"
      - "azurerm_{static_web_app,cdn_frontdoor_endpoint,signalr_service,eventgrid_topic,databricks_workspace}"
      - "azure-native:{containerregistry:Registry,sql:Server,cache:Redis,redis:Redis,servicebus:Namespace,eventhub:Namespace}"
      - "azure-native:{documentdb:DatabaseAccount,cosmosdb:DatabaseAccount,appconfiguration:ConfigurationStore,eventgrid:Topic}"
      - "azure-native:{web:WebApp,web:WebAppSlot,web:StaticSite,cdn:AFDEndpoint}"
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
    example: {output: vault_uri, before: {name: shop, sku_name: standard}, after: {name: shop, sku_name: premium}}
    twin: {type: azurerm_linux_web_app, output: outbound_ip_addresses}

  - id: azure-stable-vault-uri
    types: "azure-native:keyvault:Vault"
    paths: properties.vaultUri
    relation: stable
    with: {unless: vaultName}
    evidence: A vault's address is made of its name.
    source: https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-resource-manager/management/resource-name-rules.md
    example: {output: properties.vaultUri, before: {vaultName: shop, tags: {}}, after: {vaultName: shop, tags: {env: prod}}}
    twin: {output: properties.provisioningState}

  # A change of kind or redundancy can add endpoints, or move the account to another cluster.
  - id: azure-stable-storage-endpoints
    types: [azurerm_storage_account, "azure-native:storage:StorageAccount"]
    paths: ["primary_{blob,dfs,file,queue,table,web}_{endpoint,host}", "primaryEndpoints.{blob,dfs,file,queue,table,web}"]
    not_in_schema:
      other_provider: "primaryEndpoints.{blob,dfs,file,queue,table,web}"
    relation: stable
    with: {unless: [name, "account_*", kind, sku, dns_endpoint_type, is_hns_enabled, routing, routing_preference]}
    evidence: A storage account's endpoints follow from its name and kind, and neither is edited.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_account_resource.go
    example: {output: primary_blob_endpoint, before: {account_kind: Storage, tags: {}}, after: {account_kind: Storage, tags: {env: prod}}}
    twin: {after: {account_kind: StorageV2, tags: {}}}

  - id: azure-stable-assigned-ids
    types:
      - "azurerm_{log_analytics_workspace,application_insights,dns_zone,cdn_frontdoor_profile,monitor_data_collection_rule}"
      - "azure-native:{operationalinsights:Workspace,insights:Component,applicationinsights:Component,network:Zone,dns:Zone}"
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

  - id: azure-stable-workspace-id
    types: azurerm_log_analytics_workspace
    paths: workspace_id
    relation: stable
    evidence: A workspace keeps the id by which agents know it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/log_analytics_workspace.html.markdown
    example: {output: workspace_id, before: {retention_in_days: 30}, after: {retention_in_days: 90}}
    twin: {output: primary_shared_key}

  - id: azure-stable-versionless-id
    types: ["azurerm_key_vault_{secret,key,certificate}"]
    paths: ["{versionless_id,resource_versionless_id,resource_manager_versionless_id,versionless_secret_id}"]
    relation: stable
    with: {unless: [name, key_vault_id]}
    evidence: This id leaves out the version, which is all that an update changes.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/keyvault/key_vault_secret_resource.go
    example: {output: versionless_id, before: {name: db, value: first}, after: {name: db, value: second}}
    twin: {output: resource_id}

  - id: azure-stable-static-address
    types: azurerm_public_ip
    paths: ip_address
    when: {/allocation_method: Static}
    relation: stable
    with: &address-edits {only: [tags, idle_timeout_in_minutes, domain_name_label, reverse_fqdn, "ddos_*"]}
    evidence: &static A static address is held until the resource is deleted.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/public_ip.html.markdown
    example: {output: ip_address, before: {allocation_method: Static, tags: {}}, after: {allocation_method: Static, tags: {env: prod}}}
    twin: {before: {allocation_method: Dynamic, tags: {}}, after: {allocation_method: Dynamic, tags: {env: prod}}}

  - id: azure-native-stable-static-address
    types: "azure-native:network:PublicIPAddress"
    paths: ipAddress
    when: {/publicIPAllocationMethod: Static}
    relation: stable
    with: *address-edits
    evidence: *static
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/public_ip.html.markdown
    example: {output: ipAddress, before: {publicIPAllocationMethod: Static, tags: {}}, after: {publicIPAllocationMethod: Static, tags: {env: prod}}}
    twin: {before: {publicIPAllocationMethod: Dynamic, tags: {}}, after: {publicIPAllocationMethod: Dynamic, tags: {env: prod}}}

  # Not kube_config, whose certificates rotate.
  - id: azure-stable-cluster
    types: [azurerm_kubernetes_cluster, "azure-native:containerservice:ManagedCluster"]
    paths:
      - "{fqdn,oidc_issuer_url,node_resource_group,node_resource_group_id}"
      - "kubelet_identity.{client_id,object_id,user_assigned_identity_id}"
      - "identityProfile.kubeletidentity.{clientId,objectId,resourceId}"
      - oidcIssuerProfile.issuerURL
    not_in_schema:
      other_provider: ["identityProfile.kubeletidentity.{clientId,objectId,resourceId}", oidcIssuerProfile.issuerURL]
    relation: stable
    with: {only: [tags, kubernetes_version, default_node_pool, agent_pool_profile, "auto_scaler_profile", "maintenance_window*"]}
    evidence: Upgrading, scaling or tagging a cluster keeps its address, its issuer and its nodes' identity.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_resource.go
    example: {output: oidc_issuer_url, before: {kubernetes_version: "1.31"}, after: {kubernetes_version: "1.32"}}
    twin: {before: {oidc_issuer_enabled: false}, after: {oidc_issuer_enabled: true}}

  - id: azure-stable-container-app-host
    types: ["azurerm_container_app{,_environment}", "azure-native:app:{ContainerApp,ManagedEnvironment}"]
    paths: [ingress.fqdn, configuration.ingress.fqdn, "{default_domain,static_ip_address,static_ip}"]
    not_in_schema:
      other_provider: [configuration.ingress.fqdn, static_ip]
    relation: stable
    with: {only: [tags, template, secret, registry, identity]}
    evidence: A new revision keeps the addresses of the app and its environment.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_app.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_app_environment.html.markdown
    example: {output: ingress.fqdn, before: {template: [{min_replicas: 1}]}, after: {template: [{min_replicas: 2}]}}
    twin: {output: latest_revision_fqdn}

  - id: azure-native-stable-service-address
    types:
      - "azure-native:{dbforpostgresql,dbformysql}:Server"
      - "azure-native:{cognitiveservices:Account,signalrservice:SignalR,apimanagement:ApiManagementService,cdn:Endpoint}"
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
    types:
      - "azure-native:compute:{VirtualMachine,VirtualMachineScaleSet,Disk}"
      - "azure-native:network:{VirtualNetwork,NetworkSecurityGroup,NetworkInterface,PublicIPAddress}"
    paths: ["{vmId,uniqueId,resourceGuid}"]
    relation: stable
    evidence: Azure gives the resource this GUID when it is created, and it is read-only.
    source:
      - https://github.com/Azure/azure-rest-api-specs/tree/main/specification/compute/resource-manager
      - https://github.com/Azure/azure-rest-api-specs/tree/main/specification/network/resource-manager
    example: {type: "azure-native:compute:VirtualMachine", output: vmId, before: {tags: {}}, after: {tags: {env: prod}}}
    twin: {output: provisioningState}

  - id: azure-native-stable-secret-uri
    types: "azure-native:keyvault:{Secret,Key}"
    paths: [properties.secretUri, keyUri]
    relation: stable
    with: {unless: "*Name"}
    evidence: This address leaves out the version, which is all that an update changes.
    source: https://github.com/Azure/azure-rest-api-specs/tree/main/specification/keyvault/resource-manager
    example:
      type: "azure-native:keyvault:Secret"
      output: properties.secretUri
      before: {properties: {value: a}}
      after: {properties: {value: b}}
    twin: {output: properties.secretUriWithVersion}
