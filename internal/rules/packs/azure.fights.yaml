# Lists that a resource claims whole, and that separate resources add to.
version: 1
provider: azurerm
rules:
  - id: azure-fight-security-rules
    types: azurerm_network_security_group
    paths: security_rule
    relation: contested
    with: {by: azurerm_network_security_rule, link: id, target: id}
    evidence: &inline Inline blocks are the whole list, and remove what separate resources add.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/network_security_group.html.markdown
    example:
      before: {id: /groups/web, security_rule: [{name: ssh}]}
      after: {id: /groups/web, security_rule: []}
      unchanged: [{type: azurerm_network_security_rule, values: {id: /groups/web/securityRules/ssh}}]
    twin: {unchanged: [{type: azurerm_network_security_rule, values: {id: /groups/web2/securityRules/ssh}}]}

  - id: azure-fight-children
    types: ["azurerm_{virtual_network,route_table,key_vault}"]
    paths: [subnet, route, access_policy]
    relation: contested
    with: {by: ["azurerm_{subnet,route,key_vault_access_policy}"], link: id, target: id}
    evidence: *inline
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/virtual_network.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/route_table.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/key_vault.html.markdown
    example:
      before: {id: /networks/hub, subnet: [{name: a}]}
      after: {id: /networks/hub, subnet: []}
      unchanged: [{type: azurerm_subnet, values: {id: /networks/hub/subnets/a}}]
    twin: {unchanged: [{type: azurerm_subnet, values: {id: /networks/spoke/subnets/a}}]}

  - id: azure-fight-members
    provider: azuread
    types: azuread_group
    paths: members
    relation: contested
    with: {by: azuread_group_member, link: group_object_id, target: object_id}
    evidence: *inline
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/group.md
    example:
      before: {object_id: g, members: [a, b]}
      after: {object_id: g, members: [a]}
      unchanged: [{type: azuread_group_member, values: {group_object_id: g}}]
    twin: {unchanged: []}
