# Conventions of Azure Resource Manager.
version: 1
provider: [azurerm, azapi, azure-native]
rules:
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

  # Not for every GUID: Kubernetes and outside identity providers compare them as text.
  - id: azure-principal-guid
    types:
      - "azurerm_{key_vault,key_vault_access_policy,role_assignment,lighthouse_definition,mssql_server,management_group}"
      - "azurerm_pim_{active,eligible}_role_assignment"
      - "azure-native:{authorization:RoleAssignment,keyvault:Vault}"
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
      before: {access_policy: [{object_id: 0b6f3c1e-1111-4222-8333-44445555aaaa}]}
      after: {access_policy: [{object_id: 0B6F3C1E-1111-4222-8333-44445555AAAA}]}
    twin: {after: {access_policy: [{object_id: 0B6F3C1E-1111-4222-8333-44445555AAAB}]}}

  - id: azure-enum-case
    types:
      - azurerm_virtual_machine
      - azurerm_virtual_machine_scale_set
      - "azurerm_{managed_disk,service_plan,lb,lb_rule,log_analytics_linked_storage_account}"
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

  - id: azure-native-app-settings
    types: ["azure-native:web:WebAppApplicationSettings", "azure-native:web:WebAppApplicationSettingsSlot"]
    paths: properties.*
    relation: exact
    evidence: &app-settings App settings reach the application as they are written.
    source: &app-settings-source https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_web_app.html.markdown
    example:
      before: {properties: {Queue__ResourceId: /subscriptions/0/resourceGroups/RG}}
      after: {properties: {Queue__ResourceId: /subscriptions/0/resourceGroups/rg}}

  - id: azure-azapi-app-settings
    provider: azapi
    paths: body.properties.*
    when: {/name: [appsettings, appSettings]}
    relation: exact
    evidence: *app-settings
    source: *app-settings-source
    example:
      type: azapi_resource
      before: {name: appsettings, body: {properties: {Queue__ResourceId: /subscriptions/0/resourceGroups/RG}}}
      after: {name: appsettings, body: {properties: {Queue__ResourceId: /subscriptions/0/resourceGroups/rg}}}
