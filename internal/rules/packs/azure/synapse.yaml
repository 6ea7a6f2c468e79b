# Synapse.
version: 1
provider: azurerm
type_prefixes: azurerm_synapse_
rules:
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

  - use: azure-creation-source
    types: azurerm_synapse_sql_pool
  - use: azure-json-documents
    types: azurerm_synapse_linked_service
