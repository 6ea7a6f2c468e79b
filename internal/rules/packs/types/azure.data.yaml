# Single types of Azure that store data or watch it.
version: 1
provider: azurerm
rules:
  - id: azure-storage-open-network
    types: azurerm_storage_account
    paths: network_rules
    relation: inert-element
    with: {where: {default_action: Allow, bypass: [null, [AzureServices]], ip_rules: [null, []], virtual_network_subnet_ids: [null, []], private_link_access: [null, []]}}
    evidence: Rules that allow everyone and list nothing are what the provider sends for no block, and are read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_account_resource.go
    example: {before: {network_rules: []}, after: {network_rules: [{default_action: Allow, bypass: [AzureServices], ip_rules: []}]}}
    twin: {after: {network_rules: [{default_action: Deny, bypass: [AzureServices], ip_rules: []}]}}

  - id: azure-storage-blank-directory-fields
    types: azurerm_storage_account
    paths: ["azure_files_authentication.active_directory.{domain_sid,forest_name,netbios_domain_name,storage_sid}"]
    relation: default
    with: {values: [" ", ""]}
    evidence: With Entra Kerberos, Azure returns one space for each directory field that was left out.
    source: https://github.com/Azure/terraform-azurerm-avm-res-storage-storageaccount/issues/310
    example:
      before: {azure_files_authentication: [{active_directory: [{domain_sid: " "}]}]}
      after: {azure_files_authentication: [{active_directory: [{domain_sid: null}]}]}
    twin: {after: {azure_files_authentication: [{active_directory: [{domain_sid: S-1-5-21}]}]}}

  - id: azure-storage-blank-smb
    types: azurerm_storage_account
    paths: share_properties.smb
    relation: empty-block
    evidence: Without the block the provider sends the same empty SMB settings.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_account_resource.go
    example: {before: {share_properties: [{smb: []}]}, after: {share_properties: [{smb: [{versions: [], multichannel_enabled: false}]}]}}
    twin: {after: {share_properties: [{smb: [{versions: [SMB3.1.1], multichannel_enabled: false}]}]}}

  - id: azure-storage-no-custom-domain
    types: azurerm_storage_account
    paths: custom_domain
    relation: empty-block
    evidence: Without the block the provider sends a custom domain whose name is empty.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_account_resource.go
    example: {before: {custom_domain: []}, after: {custom_domain: [{name: "", use_subdomain: false}]}}
    twin: {after: {custom_domain: [{name: files.example.com, use_subdomain: false}]}}

  - id: azure-storage-dns-endpoint
    types: azurerm_storage_account
    paths: dns_endpoint_type
    relation: default
    with: {values: [Standard, ""]}
    evidence: Azure returns no endpoint type for an older account, whose endpoints are standard.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_account_resource.go
    example: {before: {dns_endpoint_type: null}, after: {dns_endpoint_type: Standard}}
    twin: {after: {dns_endpoint_type: AzureDnsZone}}

  - id: azure-blob-parallelism
    types: azurerm_storage_blob
    paths: parallelism
    relation: default
    with: {value: 8}
    evidence: Only the provider reads the number of upload workers, and unset is 8.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_blob_resource.go
    example: {before: {parallelism: null}, after: {parallelism: 8}}
    twin: {after: {parallelism: 9}}

  - id: azure-cosmos-default-identity
    types: azurerm_cosmosdb_account
    paths: default_identity_type
    relation: default
    with: {values: [FirstPartyIdentity, ""]}
    evidence: Azure returns no default identity for an older account, which uses the first-party one.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/14630
    example: {before: {default_identity_type: null}, after: {default_identity_type: FirstPartyIdentity}}
    twin: {after: {default_identity_type: SystemAssignedIdentity}}

  - id: azure-sql-no-long-term-retention
    types: azurerm_mssql_database
    paths: ["long_term_retention_policy.{weekly,monthly,yearly}_retention"]
    relation: default
    with: {values: [PT0S, ""]}
    evidence: The provider sends a retention that is left out as PT0S, which keeps nothing.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/mssql/helper/sql_retention_policies.go
    example:
      before: {long_term_retention_policy: [{weekly_retention: null}]}
      after: {long_term_retention_policy: [{weekly_retention: PT0S}]}
    twin: {after: {long_term_retention_policy: [{weekly_retention: P1W}]}}

  - id: azure-sql-first-week
    types: ["azurerm_mssql_{,managed_}database"]
    paths: long_term_retention_policy.week_of_year
    relation: default
    with: {values: [1, 0]}
    evidence: The provider sends a week of 0, or none, as week 1.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/mssql/helper/sql_retention_policies.go
    example:
      type: azurerm_mssql_database
      before: {long_term_retention_policy: [{week_of_year: null}]}
      after: {long_term_retention_policy: [{week_of_year: 1}]}
    twin: {after: {long_term_retention_policy: [{week_of_year: 2}]}}

  - id: azure-synapse-role-workspace
    types: azurerm_synapse_role_assignment
    paths: role_name
    relation: synonyms
    with: {values: ["Workspace Admin", "Synapse Administrator"]}
    evidence: Synapse renamed this role.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/synapse/synapse_role_assignment_resource.go
    example: {before: {role_name: "Workspace Admin"}, after: {role_name: "Synapse Administrator"}}
    twin: {after: {role_name: "Synapse User"}}

  - id: azure-synapse-role-spark
    types: azurerm_synapse_role_assignment
    paths: role_name
    relation: synonyms
    with: {values: ["Apache Spark Admin", "Apache Spark Administrator"]}
    evidence: Synapse renamed this role.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/synapse/synapse_role_assignment_resource.go
    example: {before: {role_name: "Apache Spark Admin"}, after: {role_name: "Apache Spark Administrator"}}
    twin: {after: {role_name: "Synapse User"}}

  - id: azure-synapse-role-sql
    types: azurerm_synapse_role_assignment
    paths: role_name
    relation: synonyms
    with: {values: ["Sql Admin", "Synapse SQL Administrator"]}
    evidence: Synapse renamed this role.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/synapse/synapse_role_assignment_resource.go
    example: {before: {role_name: "Sql Admin"}, after: {role_name: "Synapse SQL Administrator"}}
    twin: {after: {role_name: "Synapse User"}}

  - id: azure-key-curve-name
    types: azurerm_key_vault_key
    paths: curve
    relation: synonyms
    with: {values: [SECP256K1, P-256K]}
    evidence: SECP256K1 is the former name of the curve P-256K.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/keyvault/key_vault_key_resource.go
    example: {before: {curve: SECP256K1}, after: {curve: P-256K}}
    twin: {after: {curve: P-256}}

  - id: azure-iothub-endpoint-not-storage
    types: azurerm_iothub
    paths: ["endpoint.{batch_frequency_in_seconds,max_chunk_size_in_bytes,container_name,encoding,file_name_format}"]
    when: {type: [AzureIotHub.EventHub, AzureIotHub.ServiceBusQueue, AzureIotHub.ServiceBusTopic]}
    relation: unused
    evidence: These settings apply only to an endpoint that is a storage container.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/iothub/iothub_resource.go
    example:
      before: {endpoint: [{type: AzureIotHub.EventHub, batch_frequency_in_seconds: 0}]}
      after: {endpoint: [{type: AzureIotHub.EventHub, batch_frequency_in_seconds: 300}]}
    twin:
      before: {endpoint: [{type: AzureIotHub.StorageContainer, batch_frequency_in_seconds: 0}]}
      after: {endpoint: [{type: AzureIotHub.StorageContainer, batch_frequency_in_seconds: 300}]}

  - id: azure-activity-alert-blank-health
    types: azurerm_monitor_activity_log_alert
    paths: ["criteria.{service,resource}_health"]
    relation: empty-block
    evidence: A health block that lists nothing adds no condition, and one is read back for every alert of its category.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_activity_log_alert_resource.go
    example: {before: {criteria: [{service_health: []}]}, after: {criteria: [{service_health: [{events: [], locations: []}]}]}}
    twin: {after: {criteria: [{service_health: [{events: [Incident], locations: []}]}]}}

  - id: azure-activity-alert-any-of
    types: azurerm_monitor_activity_log_alert
    paths: ["criteria.{levels,statuses,sub_statuses,resource_providers,resource_types,resource_groups,resource_ids}", "criteria.service_health.{events,locations,services}", "criteria.resource_health.{current,previous,reason}"]
    relation: unordered
    evidence: An event matches if it has any one of the listed values.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_activity_log_alert_resource.go
    example: {before: {criteria: [{levels: [Error, Critical]}]}, after: {criteria: [{levels: [Critical, Error]}]}}
    twin: {after: {criteria: [{levels: [Critical, Warning]}]}}

  - id: azure-query-alert-no-action
    types: azurerm_monitor_scheduled_query_rules_alert_v2
    paths: action
    relation: empty-block
    evidence: An action block that names no group does nothing.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_scheduled_query_rules_alert_v2_resource.go
    example: {before: {action: []}, after: {action: [{action_groups: []}]}}
    twin: {after: {action: [{action_groups: [a]}]}}

  - id: azure-autoscale-no-email
    types: azurerm_monitor_autoscale_setting
    paths: notification.email
    relation: empty-block
    evidence: An email notification without recipients sends nothing.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_autoscale_setting_resource.go
    example:
      before: {notification: [{email: []}]}
      after: {notification: [{email: [{custom_emails: [], send_to_subscription_administrator: false}]}]}
    twin: {after: {notification: [{email: [{custom_emails: ["ops@example.com"], send_to_subscription_administrator: false}]}]}}

  - id: azure-export-rule-name-case
    types: azurerm_log_analytics_data_export_rule
    paths: name
    relation: case
    evidence: Azure returns the name of an export rule in another case, and its names ignore case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/loganalytics/log_analytics_data_export_rule_resource.go
    example: {before: {name: export1}, after: {name: Export1}}
    twin: {after: {name: Export2}}

  - id: azure-pim-no-ticket
    types: ["azurerm_pim_{active,eligible}_role_assignment"]
    paths: ticket
    relation: empty-block
    evidence: Azure returns a ticket with nothing in it for a request that had none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/authorization/pim_eligible_role_assignment_resource.go
    example: {type: azurerm_pim_active_role_assignment, before: {ticket: []}, after: {ticket: [{number: "", system: ""}]}}
    twin: {after: {ticket: [{number: "1", system: a}]}}

  - id: azure-role-assignment-check
    types: ["azurerm_{,marketplace_}role_assignment"]
    paths: skip_service_principal_aad_check
    relation: default
    with: {value: false}
    evidence: The switch only changes how the assignment is first requested, and unset is off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/role_assignment.html.markdown
    example:
      type: azurerm_role_assignment
      before: {skip_service_principal_aad_check: null}
      after: {skip_service_principal_aad_check: false}
    twin: {after: {skip_service_principal_aad_check: true}}

  - id: azure-remediation-discovery
    types: ["azurerm_{resource_group,subscription,resource}_policy_remediation"]
    paths: resource_discovery_mode
    relation: default
    with: {values: [ExistingNonCompliant, ""]}
    evidence: A remediation covers resources already known not to comply unless told otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/subscription_policy_remediation_resource.go
    example:
      type: azurerm_resource_group_policy_remediation
      before: {resource_discovery_mode: null}
      after: {resource_discovery_mode: ExistingNonCompliant}
    twin: {after: {resource_discovery_mode: ReEvaluateCompliance}}

  - id: azure-budget-no-filter
    types: ["azurerm_consumption_budget_{subscription,resource_group,management_group}"]
    paths: filter
    relation: empty-block
    evidence: A filter without dimensions or tags selects all costs, and is read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/consumption/consumption_budget_base.go
    example: {type: azurerm_consumption_budget_subscription, before: {filter: []}, after: {filter: [{dimension: [], tag: []}]}}
    twin: {after: {filter: [{dimension: [{name: ResourceId, values: [a]}], tag: []}]}}

  - id: azure-netapp-no-snapshot-policy
    types: azurerm_netapp_volume
    paths: data_protection_snapshot_policy
    relation: empty-block
    evidence: A block that names no policy is read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/netapp/netapp_volume_resource.go
    example: {before: {data_protection_snapshot_policy: []}, after: {data_protection_snapshot_policy: [{snapshot_policy_id: ""}]}}
    twin: {after: {data_protection_snapshot_policy: [{snapshot_policy_id: a}]}}
