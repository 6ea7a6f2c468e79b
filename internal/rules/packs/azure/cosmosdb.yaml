# Cosmos DB.
version: 1
provider: [azurerm, azapi, azure-native]
type_prefixes: [azurerm_cosmosdb_, "azure-native:cosmosdb:", "azure-native:documentdb:"]
rules:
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

  - id: azure-cosmos-default-identity
    provider: azurerm
    types: azurerm_cosmosdb_account
    paths: default_identity_type
    relation: default
    with: {values: [FirstPartyIdentity, ""]}
    evidence: Azure returns no default identity for an older account, which uses the first-party one.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/14630
    example: {before: {default_identity_type: null}, after: {default_identity_type: FirstPartyIdentity}}
    twin: {after: {default_identity_type: SystemAssignedIdentity}}

  - use: azure-allow-lists
    types:
      - azurerm_cosmosdb_account
      - "azure-native:documentdb:DatabaseAccount"
      - "azure-native:cosmosdb:DatabaseAccount"
  - use: azure-priority-order
    types: azurerm_cosmosdb_account
  - use: azure-named-members
    types: azurerm_cosmosdb_account
  - use: azure-stable-host
    types:
      - azurerm_cosmosdb_account
      - "azure-native:documentdb:DatabaseAccount"
      - "azure-native:cosmosdb:DatabaseAccount"
  - use: azure-choice-case
    types: [azurerm_cosmosdb_account, azurerm_cosmosdb_sql_container, azurerm_cosmosdb_gremlin_graph]
  - use: azure-native-other-locations
    types: ["azure-native:documentdb:DatabaseAccount", "azure-native:cosmosdb:DatabaseAccount"]
