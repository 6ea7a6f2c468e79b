# Budgets.
version: 1
provider: azurerm
type_prefixes: azurerm_consumption_
rules:
  - id: azure-budget-no-filter
    types: ["azurerm_consumption_budget_{subscription,resource_group,management_group}"]
    paths: filter
    relation: empty-block
    evidence: A filter without dimensions or tags selects all costs, and is read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/consumption/consumption_budget_base.go
    example: {type: azurerm_consumption_budget_subscription, before: {filter: []}, after: {filter: [{dimension: [], tag: []}]}}
    twin: {after: {filter: [{dimension: [{name: ResourceId, values: [a]}], tag: []}]}}

  - use: azure-monitor-sets
    types:
      - azurerm_consumption_budget_subscription
      - azurerm_consumption_budget_resource_group
      - azurerm_consumption_budget_management_group
