# Azure SQL.
version: 1
provider: azurerm
type_prefixes: [azurerm_mssql_, "azure-native:sql:"]
rules:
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

  - use: azure-more-timestamps
    types: azurerm_mssql_managed_database
  - use: azure-creation-source
    types: azurerm_mssql_database
  - use: azure-stable-host
    types: [azurerm_mssql_server, "azure-native:sql:Server"]
  - use: azure-principal-guid
    types: azurerm_mssql_server
