# Single types of Azure networking.
version: 1
provider: azurerm
rules:
  - id: azure-gateway-unset-switches
    types: azurerm_application_gateway
    paths: [http_listener.require_sni, backend_http_settings.pick_host_name_from_backend_address, "redirect_configuration.include_{path,query_string}", "probe.{pick_host_name_from_backend_http_settings,minimum_servers,port}", request_routing_rule.priority]
    relation: empty
    with: {of: ["false", zero]}
    evidence: The provider sends the same request for these whether they are unset, false or 0.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/31720
    example: {before: {http_listener: [{require_sni: null}]}, after: {http_listener: [{require_sni: false}]}}
    twin: {after: {http_listener: [{require_sni: true}]}}

  - id: azure-firewall-policy-blank-blocks
    types: azurerm_firewall_policy
    paths: [dns, threat_intelligence_allowlist]
    when: {base_policy_id: [null, ""]}
    relation: empty-block
    evidence: A block that lists nothing and enables nothing leaves a policy that inherits nothing as it is without one.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/firewall/firewall_policy_resource.go
    example: {before: {dns: []}, after: {dns: [{proxy_enabled: false, servers: []}]}}
    twin: {after: {dns: [{proxy_enabled: true, servers: []}]}}

  - id: azure-firewall-policy-protocol-case
    types: azurerm_firewall_policy
    paths: intrusion_detection.traffic_bypass.protocol
    relation: case
    evidence: Azure returns the protocol in its own case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/firewall/firewall_policy_resource.go
    example:
      before: {intrusion_detection: [{traffic_bypass: [{protocol: TCP}]}]}
      after: {intrusion_detection: [{traffic_bypass: [{protocol: Tcp}]}]}
    twin: {after: {intrusion_detection: [{traffic_bypass: [{protocol: Udp}]}]}}

  - id: azure-nat-gateway-all-zones
    types: azurerm_nat_gateway
    paths: zones
    when: {sku_name: StandardV2}
    relation: server-owned
    evidence: Azure spreads a StandardV2 gateway over every zone, and zones cannot be set for it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/nat_gateway.html.markdown
    example: {before: {sku_name: StandardV2, zones: ["1", "2", "3"]}, after: {sku_name: StandardV2, zones: null}}
    twin: {after: {sku_name: StandardV2, zones: ["1"]}}

  - id: azure-waf-custom-rule-enabled
    types: azurerm_web_application_firewall_policy
    paths: custom_rules.enabled
    relation: default
    with: {value: true}
    evidence: A custom rule is enabled unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/network/armnetwork/models.go
    example: {before: {custom_rules: [{enabled: null}]}, after: {custom_rules: [{enabled: true}]}}
    twin: {after: {custom_rules: [{enabled: false}]}}

  - id: azure-gateway-default-match
    types: azurerm_application_gateway
    paths: probe.match
    relation: inert-element
    with: {where: {body: [null, ""], status_code: [["200-399"], [], null]}}
    evidence: A probe accepts any body and the statuses 200 to 399 unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/network/armnetwork/models.go
    example: {before: {probe: [{match: []}]}, after: {probe: [{match: [{body: "", status_code: ["200-399"]}]}]}}
    twin: {after: {probe: [{match: [{body: "", status_code: ["200"]}]}]}}

  - id: azure-front-door-blocks
    types: azurerm_frontdoor
    paths: [frontend_endpoint, backend_pool, "backend_pool_{health_probe,load_balancing}", routing_rule, "routing_rule.{frontend_endpoints,accepted_protocols,patterns_to_match}"]
    relation: unordered
    with: {key: name}
    evidence: Front Door finds these by name and routes by the closest match, and returns them in any order.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/9153
    example: {before: {frontend_endpoint: [{name: a}, {name: b}]}, after: {frontend_endpoint: [{name: b}, {name: a}]}}
    twin: {after: {frontend_endpoint: [{name: b}, {name: c}]}}

  - id: azure-gateway-frontends
    types: [azurerm_application_gateway, "azure-native:network:ApplicationGateway"]
    paths: [frontend_ip_configuration, frontendIPConfigurations, private_link_configuration]
    not_in_schema:
      other_provider: frontendIPConfigurations
    relation: unordered
    with: {key: name}
    evidence: A gateway finds these by name, and ignores a change to their order.
    source: https://github.com/Azure/azure-rest-api-specs/issues/27253
    example:
      type: azurerm_application_gateway
      before: {frontend_ip_configuration: [{name: a}, {name: b}]}
      after: {frontend_ip_configuration: [{name: b}, {name: a}]}
    twin: {after: {frontend_ip_configuration: [{name: b}, {name: c}]}}
