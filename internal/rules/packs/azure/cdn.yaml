# Front Door and CDN.
version: 1
provider: azurerm
type_prefixes: [azurerm_cdn_, azurerm_frontdoor, "azure-native:cdn:"]
rules:
  - id: azure-front-door-blocks
    types: azurerm_frontdoor
    paths: [frontend_endpoint, backend_pool, "backend_pool_{health_probe,load_balancing}", routing_rule, "routing_rule.{frontend_endpoints,accepted_protocols,patterns_to_match}"]
    relation: unordered
    with: {key: name}
    evidence: Front Door finds these by name and routes by the closest match, and returns them in any order.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/9153
    example: {before: {frontend_endpoint: [{name: a}, {name: b}]}, after: {frontend_endpoint: [{name: b}, {name: a}]}}
    twin: {after: {frontend_endpoint: [{name: b}, {name: c}]}}

  - use: azure-priority-order
    types: [azurerm_cdn_frontdoor_firewall_policy, azurerm_frontdoor_firewall_policy]
  - use: azure-stable-host
    types: [azurerm_cdn_frontdoor_endpoint, "azure-native:cdn:AFDEndpoint"]
  - use: azure-stable-assigned-ids
    types: azurerm_cdn_frontdoor_profile
  - use: azure-native-stable-service-address
    types: "azure-native:cdn:Endpoint"
  - use: azure-order-matters
    types: azurerm_cdn_frontdoor_route
