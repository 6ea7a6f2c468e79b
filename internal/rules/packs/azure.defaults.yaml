# What Azure or its providers fill in.
version: 1
provider: [azurerm, azapi, azure-native]
rules:
  - id: azure-container-app-profile
    types: ["azurerm_container_app{,_job}", "azure-native:app:{ContainerApp,Job}"]
    paths: workload_profile_name
    relation: default
    with: {values: [Consumption, ""]}
    evidence: An app that names no workload profile runs on Consumption.
    remedy: Set workload_profile_name to Consumption.
    on_apply: repeats
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_app.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/32799
    example: {before: {workload_profile_name: Consumption}, after: {workload_profile_name: null}}
    twin: {before: {workload_profile_name: D4}}

  - id: azure-no-settings
    types: ["azurerm_virtual_machine_{extension,scale_set_extension}", "azurerm_{linux,windows,orchestrated}_virtual_machine_scale_set"]
    paths: [settings, extension.settings]
    relation: default
    with: {values: ["{}", ""]}
    evidence: An extension gets no settings either way.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine_extension_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/17788
    example: {before: {settings: null}, after: {settings: "{}"}}
    twin: {after: {settings: '{"debug":false}'}}

  - id: azure-no-policy-parameters
    types: ["azurerm_policy_{definition,set_definition}", azurerm_management_group_policy_set_definition, azurerm_*_policy_assignment]
    paths: [parameters, policy_definition_reference.parameter_values]
    relation: default
    with: {values: ["{}", ""]}
    evidence: Azure Policy gets no parameters either way.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/policy.go
    example: {before: {parameters: ""}, after: {parameters: "{}"}}
    twin: {after: {parameters: '{"effect":{"value":"Deny"}}'}}

  - id: azure-no-licence
    types: ["azurerm_{windows_virtual_machine,windows_virtual_machine_scale_set,orchestrated_virtual_machine_scale_set}"]
    paths: license_type
    relation: default
    with: {values: [None, ""]}
    evidence: A machine with no licence type brings no licence of its own.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/windows_virtual_machine_resource.go
    example: {before: {license_type: None}, after: {license_type: null}}
    twin: {before: {license_type: Windows_Server}}

  - id: azure-diagnostic-table
    types: [azurerm_monitor_diagnostic_setting, "azure-native:{insights,monitor}:DiagnosticSetting"]
    paths: log_analytics_destination_type
    relation: default
    with: {values: [AzureDiagnostics, ""]}
    evidence: Only Dedicated asks for other tables than the default ones.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/monitor_diagnostic_setting.html.markdown
    example: {before: {log_analytics_destination_type: AzureDiagnostics}, after: {log_analytics_destination_type: null}}
    twin: {before: {log_analytics_destination_type: Dedicated}}

  - id: azure-diagnostic-no-retention
    types: [azurerm_monitor_diagnostic_setting, "azure-native:{insights,monitor}:DiagnosticSetting"]
    paths: ["{enabled_log,metric}.retention_policy"]
    relation: empty-block
    evidence: Azure returns a disabled retention policy for a category that has none.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_diagnostic_setting_resource.go
    example:
      before: {metric: [{category: AllMetrics, enabled: true, retention_policy: [{days: 0, enabled: false}]}]}
      after: {metric: [{category: AllMetrics, enabled: true, retention_policy: []}]}
    twin: {before: {metric: [{category: AllMetrics, enabled: true, retention_policy: [{days: 0, enabled: true}]}]}}

  - id: azure-delegation-actions
    types: &subnets ["azurerm_{subnet,virtual_network}"]
    paths: &actions [delegation.service_delegation.actions, subnet.delegation.service_delegation.actions]
    relation: server-owned
    evidence: &delegation Azure fills in a delegation's actions from the service's name, and they cannot be changed.
    remedy: List the actions that the plan shows as current.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/subnet.html.markdown
    example:
      before: {delegation: [{service_delegation: [{name: Microsoft.Netapp/volumes, actions: [Microsoft.Network/networkinterfaces/*]}]}]}
      after: {delegation: [{service_delegation: [{name: Microsoft.Netapp/volumes, actions: null}]}]}
    twin: {after: {delegation: [{service_delegation: [{name: Microsoft.App/environments, actions: null}]}]}}

  # The same where the plan has an empty list, and not null.
  - id: azure-delegation-use
    types: *subnets
    paths: *actions
    when: {name: [Microsoft.Web/serverFarms, Microsoft.Web/hostingEnvironments, Microsoft.ContainerInstance/containerGroups]}
    relation: default
    with: {values: [[], [&use Microsoft.Network/virtualNetworks/subnets/action]]}
    cause: server-filled
    evidence: *delegation
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/subnet.html.markdown
    example:
      before: {delegation: [{service_delegation: [{name: Microsoft.Web/serverFarms, actions: [*use]}]}]}
      after: {delegation: [{service_delegation: [{name: Microsoft.Web/serverFarms, actions: []}]}]}
    twin: {after: {delegation: []}}

  - id: azure-delegation-join
    types: *subnets
    paths: *actions
    when: {name: [Microsoft.App/environments, "Microsoft.DBfor*/flexibleServers", Microsoft.Network/dnsResolvers]}
    relation: default
    with: {values: [[], [&join Microsoft.Network/virtualNetworks/subnets/join/action]]}
    cause: server-filled
    evidence: *delegation
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/subnet.html.markdown
    example:
      before: {delegation: [{service_delegation: [{name: Microsoft.App/environments, actions: [*join]}]}]}
      after: {delegation: [{service_delegation: [{name: Microsoft.App/environments, actions: []}]}]}
    twin: {after: {delegation: []}}

  - id: azure-cosmos-staleness
    types: [azurerm_cosmosdb_account, "azure-native:{documentdb,cosmosdb}:DatabaseAccount"]
    paths: ["consistency_policy.{max_interval_in_seconds,max_staleness_prefix}"]
    when: {consistency_level: &unbounded [Strong, Session, ConsistentPrefix, Eventual, null], default_consistency_level: *unbounded}
    relation: unused
    evidence: The bounds apply only to bounded staleness, and otherwise Cosmos DB returns its own.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/cosmos/cosmosdb_account_resource.go
    example:
      before: {consistency_policy: [{consistency_level: Session, max_staleness_prefix: 100}]}
      after: {consistency_policy: [{consistency_level: Session, max_staleness_prefix: 200}]}
    twin:
      before: {consistency_policy: [{consistency_level: BoundedStaleness, max_staleness_prefix: 100}]}
      after: {consistency_policy: [{consistency_level: BoundedStaleness, max_staleness_prefix: 200}]}

  - id: azure-masked-passwords
    types: [azurerm_hdinsight_*_cluster, "azurerm_data_factory_linked_service_{odata,odbc}"]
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

  - id: azure-azapi-switches
    provider: azapi
    paths: ["ignore_{casing,null_property}"]
    relation: empty
    with: {of: "false"}
    evidence: This setting exists only in the provider, and is off unless it is set.
    on_apply: settles
    source: https://github.com/Azure/terraform-provider-azapi/blob/main/docs/resources/resource.md
    example: {type: azapi_resource, before: {ignore_null_property: null}, after: {ignore_null_property: false}}
    twin: {after: {ignore_null_property: true}}

  # Only nulls: an empty list of principals may not mean the same.
  - id: azure-sign-in-no-limits
    provider: azapi
    paths:
      - body.properties.identityProviders.azureActiveDirectory.validation.defaultAuthorizationPolicy.allowedPrincipals
      - body.properties.identityProviders.azureActiveDirectory.validation.jwtClaimChecks
    when: {/type: "Microsoft.Web/sites*"}
    relation: default
    with: {values: [{groups: null, identities: null}, {allowedGroups: null, allowedClientApplications: null}]}
    cause: empty-vs-absent
    evidence: App Service returns an object of nulls where none was sent.
    on_apply: repeats
    source: https://github.com/Azure/terraform-azurerm-avm-res-web-site/pull/377
    example:
      type: azapi_update_resource
      before:
        type: &sign-in Microsoft.Web/sites/config@2024-04-01
        body: {properties: {identityProviders: {azureActiveDirectory: {validation: {defaultAuthorizationPolicy: {allowedPrincipals: {groups: null, identities: null}}}}}}}
      after:
        type: *sign-in
        body: {properties: {identityProviders: {azureActiveDirectory: {validation: {defaultAuthorizationPolicy: {allowedPrincipals: null}}}}}}
    twin:
      before:
        type: *sign-in
        body: {properties: {identityProviders: {azureActiveDirectory: {validation: {defaultAuthorizationPolicy: {allowedPrincipals: {groups: [admins], identities: null}}}}}}}
