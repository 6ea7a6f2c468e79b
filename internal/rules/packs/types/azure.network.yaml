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
    relation: empty-block
    evidence: A block that lists nothing and enables nothing leaves the policy as it is without one.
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

  - id: azure-flow-log-retention-off
    types: azurerm_network_watcher_flow_log
    paths: ["retention_policy.{days,enabled}"]
    when: {/enabled: false}
    relation: unused
    evidence: Azure returns no retention for a flow log that is disabled.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/network_watcher_flow_log_resource.go
    example: {before: {enabled: false, retention_policy: [{days: 0}]}, after: {enabled: false, retention_policy: [{days: 7}]}}
    twin: {before: {enabled: true, retention_policy: [{days: 0}]}, after: {enabled: true, retention_policy: [{days: 7}]}}
