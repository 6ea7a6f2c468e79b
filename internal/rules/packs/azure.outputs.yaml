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
      - "azurerm_{netapp_volume,postgresql_flexible_server_virtual_endpoint,spring_cloud_active_deployment}"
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
