version: 1
provider: [azurerm, azapi, azure-native]
rules:
  - id: azure-resource-id
    paths: ["**.{id,*_id,*_ids,*Id,*Ids,scope,scopes,assignable_scopes}"]
    relation: azure-id
    evidence: Azure resource ids ignore case, so both name the same resource.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/19154
    example:
      type: azurerm_private_endpoint
      before: {subnet_id: /subscriptions/0/resourceGroups/RG-Net/providers/Microsoft.Network/virtualNetworks/v/subnets/a}
      after: {subnet_id: /subscriptions/0/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/v/subnets/a}
    twin:
      after: {subnet_id: /subscriptions/0/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/v/subnets/b}

  - id: azure-diagnostic-category-order
    types: azurerm_monitor_diagnostic_setting
    paths: [log, enabled_log, metric, enabled_metric]
    relation: unordered
    with: {key: [category, category_group]}
    evidence: Categories are switches, with no order.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/10388
    example: {before: {log: [{category: A}, {category: B}]}, after: {log: [{category: B}, {category: A}]}}
    twin: {after: {log: [{category: B}, {category: C}]}}

  - id: azure-diagnostic-disabled-category
    types: azurerm_monitor_diagnostic_setting
    paths: [log, metric]
    relation: inert-element
    with: {where: {enabled: false}}
    evidence: A disabled category collects nothing, like one that is not listed, and Azure returns them all.
    remedy: List every category, or use enabled_log.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/10388
    example: {before: {log: [{category: AuditEvent, enabled: false}]}, after: {log: []}}
    twin: {before: {log: [{category: AuditEvent, enabled: true}]}}

  - id: azure-container-app-registry-login
    provider: azapi
    paths: ["body.properties.configuration.registries.{username,passwordSecretRef,identity}"]
    when: {/type: "Microsoft.App/*"}
    relation: empty
    with: {of: string}
    evidence: Container Apps returns an empty string for each way of signing in that is not used.
    source: https://github.com/Azure/terraform-azurerm-avm-res-app-containerapp/pull/126
    example:
      type: azapi_resource
      before: {type: Microsoft.App/jobs@2024-03-01, body: {properties: {configuration: {registries: [{identity: system, username: ""}]}}}}
      after: {type: Microsoft.App/jobs@2024-03-01, body: {properties: {configuration: {registries: [{identity: system, username: null}]}}}}
    twin:
      after: {type: Microsoft.App/jobs@2024-03-01, body: {properties: {configuration: {registries: [{identity: null, username: null}]}}}}
