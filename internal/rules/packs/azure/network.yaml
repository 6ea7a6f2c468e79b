# Virtual networks, gateways, firewalls and load balancers.
version: 1
provider: [azurerm, azapi, azure-native]
type_prefixes:
  - azurerm_application_gateway
  - azurerm_express_route_
  - azurerm_firewall
  - azurerm_ip_group
  - azurerm_lb
  - azurerm_local_network_gateway
  - azurerm_nat_gateway
  - azurerm_network_
  - azurerm_public_ip
  - azurerm_route
  - azurerm_subnet
  - azurerm_virtual_network
  - azurerm_web_application_firewall_
  - "azure-native:network:"
rules:
  # Not listeners and routing rules, which a v1 gateway tries in order, nor path rules and rewrites.
  - id: azure-gateway-parts
    types: [azurerm_application_gateway, "azure-native:network:ApplicationGateway"]
    paths:
      - "{backend_address_pool,backend_http_settings,backendHttpSettingsCollection,frontend_port,probe,redirect_configuration}"
      - "{ssl_certificate,trusted_root_certificate,url_path_map,rewrite_rule_set}"
      - "backend_address_pool.{fqdns,ip_addresses,backendAddresses}"
    not_in_schema:
      other_provider: [backendHttpSettingsCollection, backend_address_pool.backendAddresses]
    relation: unordered
    with: {key: name}
    evidence: The gateway's rules refer to these by name, so position means nothing.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/application_gateway_resource.go
    example: {before: {probe: [{name: a, path: /a}, {name: b, path: /b}]}, after: {probe: [{name: b, path: /b}, {name: a, path: /a}]}}
    twin: {after: {probe: [{name: b, path: /a}, {name: a, path: /b}]}}

  - id: azure-gateway-unset-switches
    provider: azurerm
    types: azurerm_application_gateway
    paths: [http_listener.require_sni, backend_http_settings.pick_host_name_from_backend_address, "redirect_configuration.include_{path,query_string}", "probe.{pick_host_name_from_backend_http_settings,minimum_servers,port}", request_routing_rule.priority]
    relation: empty
    with: {of: ["false", zero]}
    evidence: The provider sends the same request for these whether they are unset, false or 0.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/31720
    example: {before: {http_listener: [{require_sni: null}]}, after: {http_listener: [{require_sni: false}]}}
    twin: {after: {http_listener: [{require_sni: true}]}}

  - id: azure-gateway-default-match
    provider: azurerm
    types: azurerm_application_gateway
    paths: probe.match
    relation: inert-element
    with: {where: {body: [null, ""], status_code: [["200-399"], [], null]}}
    evidence: A probe accepts any body and the statuses 200 to 399 unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/network/armnetwork/models.go
    example: {before: {probe: [{match: []}]}, after: {probe: [{match: [{body: "", status_code: ["200-399"]}]}]}}
    twin: {after: {probe: [{match: [{body: "", status_code: ["200"]}]}]}}

  - id: azure-gateway-frontends
    provider: azurerm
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

  - id: azure-firewall-policy-blank-blocks
    provider: azurerm
    types: azurerm_firewall_policy
    paths: [dns, threat_intelligence_allowlist]
    when: {base_policy_id: [null, ""]}
    relation: empty-block
    evidence: A block that lists nothing and enables nothing leaves a policy that inherits nothing as it is without one.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/firewall/firewall_policy_resource.go
    example: {before: {dns: []}, after: {dns: [{proxy_enabled: false, servers: []}]}}
    twin: {after: {dns: [{proxy_enabled: true, servers: []}]}}

  - id: azure-firewall-policy-protocol-case
    provider: azurerm
    types: azurerm_firewall_policy
    paths: intrusion_detection.traffic_bypass.protocol
    relation: case
    evidence: Azure returns the protocol in its own case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/firewall/firewall_policy_resource.go
    example:
      before: {intrusion_detection: [{traffic_bypass: [{protocol: TCP}]}]}
      after: {intrusion_detection: [{traffic_bypass: [{protocol: Tcp}]}]}
    twin: {after: {intrusion_detection: [{traffic_bypass: [{protocol: Udp}]}]}}

  - id: azure-firewall-rule-members
    types: [azurerm_firewall_policy_rule_collection_group, "azurerm_firewall_{application,network}_rule_collection"]
    paths:
      - "application_rule_collection.rule.{protocols,source_addresses,source_ip_groups,web_categories}"
      - "network_rule_collection.rule.{protocols,source_addresses,source_ip_groups}"
      - "application_rule_collection.rule.{destination_addresses,destination_fqdns,destination_fqdn_tags,destination_urls}"
      - "network_rule_collection.rule.{destination_addresses,destination_ip_groups,destination_ports,destination_fqdns}"
      - "rule.{protocols,source_addresses,source_ip_groups,target_fqdns,fqdn_tags}"
      - "rule.destination_{addresses,ip_groups,ports,fqdns}"
    relation: unordered
    evidence: A firewall rule matches any one of its sources, destinations, ports and protocols.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/firewall_policy_rule_collection_group.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/firewall_network_rule_collection.html.markdown
    example:
      before: {network_rule_collection: [{rule: [{destination_ports: ["80", "443"]}]}]}
      after: {network_rule_collection: [{rule: [{destination_ports: ["443", "80"]}]}]}
    twin: {after: {network_rule_collection: [{rule: [{destination_ports: ["443", "22"]}]}]}}

  - id: azure-nat-gateway-all-zones
    provider: azurerm
    types: azurerm_nat_gateway
    paths: zones
    when: {sku_name: StandardV2}
    relation: server-owned
    evidence: Azure spreads a StandardV2 gateway over every zone, and zones cannot be set for it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/nat_gateway.html.markdown
    example: {before: {sku_name: StandardV2, zones: ["1", "2", "3"]}, after: {sku_name: StandardV2, zones: null}}
    twin: {after: {sku_name: StandardV2, zones: ["1"]}}

  - id: azure-fight-security-rules
    provider: azurerm
    types: azurerm_network_security_group
    paths: security_rule
    relation: contested
    with: {by: azurerm_network_security_rule, link: id, target: id}
    evidence: Inline blocks are the whole list, and remove what separate resources add.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/network_security_group.html.markdown
    example:
      before: {id: /groups/web, security_rule: [{name: ssh}]}
      after: {id: /groups/web, security_rule: []}
      unchanged: [{type: azurerm_network_security_rule, values: {id: /groups/web/securityRules/ssh}}]
    twin: {unchanged: [{type: azurerm_network_security_rule, values: {id: /groups/web2/securityRules/ssh}}]}

  - id: azure-single-or-list
    types:
      - "azurerm_network_security_{group,rule}"
      - "azure-native:network:{NetworkSecurityGroup,SecurityRule,Subnet,VirtualNetwork}"
    paths: "**"
    relation: singular
    with:
      fields:
        source_port_range: source_port_ranges
        destination_port_range: destination_port_ranges
        source_address_prefix: source_address_prefixes
        destination_address_prefix: destination_address_prefixes
        address_prefix: address_prefixes
    evidence: Azure has a field for one value and another for several, and one value means the same in either.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/network_security_rule.html.markdown
    example:
      type: azurerm_network_security_rule
      before: {destination_port_range: "443", destination_port_ranges: []}
      after: {destination_port_range: null, destination_port_ranges: ["443"]}
    twin: {after: {destination_port_range: null, destination_port_ranges: ["443", "80"]}}

  - id: azure-security-rule-order
    types:
      - "azurerm_network_security_{group,rule}"
      - "azure-native:network:{NetworkSecurityGroup,SecurityRule}"
    paths: [security_rule, "**.{source,destination}_{port_ranges,address_prefixes,application_security_group_ids}"]
    relation: unordered
    with: {key: name}
    evidence: Security rules run by priority, and each matches any of its ports and addresses.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/network_security_group_resource.go
    example:
      before: {security_rule: [{name: allow, priority: 100}, {name: deny, priority: 200}]}
      after: {security_rule: [{name: deny, priority: 200}, {name: allow, priority: 100}]}
    twin: {after: {security_rule: [{name: deny, priority: 100}, {name: allow, priority: 200}]}}

  - id: azure-stable-static-address
    types: azurerm_public_ip
    paths: ip_address
    when: {/allocation_method: Static}
    relation: stable
    with: &address-edits {only: [tags, idle_timeout_in_minutes, domain_name_label, reverse_fqdn, "ddos_*"]}
    evidence: &static A static address is held until the resource is deleted.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/public_ip.html.markdown
    example: {output: ip_address, before: {allocation_method: Static, tags: {}}, after: {allocation_method: Static, tags: {env: prod}}}
    twin: {before: {allocation_method: Dynamic, tags: {}}, after: {allocation_method: Dynamic, tags: {env: prod}}}

  - id: azure-delegation-actions
    types: ["azurerm_{subnet,virtual_network}"]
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

  # As azure-delegation-actions, where the plan has an empty list, and not null.
  - id: azure-delegation-use
    types: ["azurerm_{subnet,virtual_network}"]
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
    types: ["azurerm_{subnet,virtual_network}"]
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

  # Not a subnet's address_prefixes: addresses are handed out from the first.
  - id: azure-network-sets
    types:
      - "azurerm_{virtual_network,subnet,route_table,local_network_gateway,ip_group}"
      - "azure-native:network:{VirtualNetwork,Subnet,RouteTable,IpGroup}"
    paths:
      - "{address_space,subnet,route,cidrs,ipAddresses,service_endpoints,service_endpoint_policy_ids}"
      - addressSpace.addressPrefixes
      - subnet.service_endpoints
      - serviceEndpoints.locations
      - delegation.service_delegation.actions
    not_in_schema:
      other_provider: [ipAddresses, addressSpace.addressPrefixes, serviceEndpoints.locations]
    priority: 1 # ahead of azure-schema-sets
    relation: unordered
    with: {key: name}
    evidence: Azure goes by the longest prefix or by name here, never by position.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/virtual_network_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/subnet_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/route_table_resource.go
    example: {before: {address_space: [10.1.0.0/16, 10.0.0.0/16]}, after: {address_space: [10.0.0.0/16, 10.1.0.0/16]}}
    twin: {after: {address_space: [10.0.0.0/16, 10.2.0.0/16]}}

  - id: azure-waf-rule-order
    types: azurerm_web_application_firewall_policy
    paths:
      - custom_rules
      - "managed_rules.{exclusion,managed_rule_set}"
      - managed_rules.managed_rule_set.rule_group_override
      - "managed_rules.managed_rule_set.rule_group_override.{rule,disabled_rules}"
      - managed_rules.exclusion.excluded_rule_set.rule_group
      - managed_rules.exclusion.excluded_rule_set.rule_group.excluded_rules
    not_in_schema:
      other_version: managed_rules.managed_rule_set.rule_group_override.disabled_rules
    relation: unordered
    with: {key: [name, rule_group_name, id, type, selector]}
    evidence: Custom rules run by priority, and overrides and exclusions name what they apply to, so position means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/13437
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/web_application_firewall_policy.html.markdown
    example:
      before: {custom_rules: [{name: a, priority: 1}, {name: b, priority: 2}]}
      after: {custom_rules: [{name: b, priority: 2}, {name: a, priority: 1}]}
    twin: {after: {custom_rules: [{name: b, priority: 1}, {name: a, priority: 2}]}}

  - id: azure-waf-custom-rule-enabled
    provider: azurerm
    types: azurerm_web_application_firewall_policy
    paths: custom_rules.enabled
    relation: default
    with: {value: true}
    evidence: A custom rule is enabled unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/network/armnetwork/models.go
    example: {before: {custom_rules: [{enabled: null}]}, after: {custom_rules: [{enabled: true}]}}
    twin: {after: {custom_rules: [{enabled: false}]}}

  - id: azure-native-gateway-off
    provider: azure-native
    types: ["azure-native:network:ApplicationGateway"]
    paths: ["backendHttpSettingsCollection.{pickHostNameFromBackendAddress,probeEnabled}", "probes.pickHostNameFromBackend{Http,}Settings"]
    relation: default
    with: {value: false}
    evidence: A gateway has these switched off unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/network/armnetwork/models.go
    example:
      before: {backendHttpSettingsCollection: [{pickHostNameFromBackendAddress: null}]}
      after: {backendHttpSettingsCollection: [{pickHostNameFromBackendAddress: false}]}
    twin: {after: {backendHttpSettingsCollection: [{pickHostNameFromBackendAddress: true}]}}

  - id: azure-native-gateway-servers
    provider: azure-native
    types: ["azure-native:network:ApplicationGateway"]
    paths: probes.minServers
    relation: default
    with: {value: 0}
    evidence: A gateway has 0 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/network/armnetwork/models.go
    example: {before: {probes: [{minServers: null}]}, after: {probes: [{minServers: 0}]}}
    twin: {after: {probes: [{minServers: 1}]}}

  # Not the lists of children that can be resources of their own, such as subnets, routes and
  # security rules: an unset list keeps them, and an empty one deletes them.
  - id: azure-native-no-members
    types: &networking ["azure-native:network:{VirtualNetwork,Subnet,NetworkSecurityGroup,SecurityRule,RouteTable,Route,NetworkInterface,PublicIPAddress,LoadBalancer}"]
    paths:
      - "*.**.*"
      - "{delegations,serviceEndpoints,serviceEndpointPolicies,applicationGatewayIPConfigurations,ipAllocations,ipTags,zones}"
      - "{addressPrefix,addressPrefixes,description,nextHopIpAddress,probes,loadBalancingRules,outboundRules,inboundNatPools}"
      - "{source,destination}{AddressPrefix,AddressPrefixes,PortRange,PortRanges,ApplicationSecurityGroups}"
    priority: 1 # ahead of azure-container-app-registry-login
    relation: empty-attribute
    evidence: Azure returns an empty list for one that was left out.
    source: https://github.com/Azure/azure-rest-api-specs/tree/main/specification/network/resource-manager
    example: {type: "azure-native:network:Subnet", before: {name: a, delegations: []}, after: {name: a, delegations: null}}
    twin: {type: "azure-native:network:VirtualNetwork", before: {name: a}, after: {name: a, subnets: []}}

  - id: azure-native-balancer-idle
    provider: azure-native
    types: ["azure-native:network:LoadBalancer"]
    paths: [inboundNatRules.idleTimeoutInMinutes, inboundNatPools.idleTimeoutInMinutes]
    relation: default
    with: {value: 4}
    evidence: A load balancer has 4 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/network/armnetwork/models.go
    example: {before: {inboundNatRules: [{idleTimeoutInMinutes: null}]}, after: {inboundNatRules: [{idleTimeoutInMinutes: 4}]}}
    twin: {after: {inboundNatRules: [{idleTimeoutInMinutes: 5}]}}

  - id: azure-native-stable-static-address
    types: "azure-native:network:PublicIPAddress"
    paths: ipAddress
    when: {/publicIPAllocationMethod: Static}
    relation: stable
    with: *address-edits
    evidence: *static
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/public_ip.html.markdown
    example: {output: ipAddress, before: {publicIPAllocationMethod: Static, tags: {}}, after: {publicIPAllocationMethod: Static, tags: {env: prod}}}
    twin: {before: {publicIPAllocationMethod: Dynamic, tags: {}}, after: {publicIPAllocationMethod: Dynamic, tags: {env: prod}}}

  - id: azure-native-network-switches
    types: *networking
    paths:
      - "{enableDdosProtection,enableVmProtection,enableIPForwarding,disableBgpRoutePropagation}"
    relation: default
    with: {value: false}
    evidence: This is off unless it is set.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/network_interface_resource.go
      - https://github.com/Azure/azure-rest-api-specs/tree/main/specification/network/resource-manager
    example: {type: "azure-native:network:VirtualNetwork", before: {name: a, enableDdosProtection: false}, after: {name: a}}
    twin: {before: {name: a, enableDdosProtection: true}}

  - id: azure-native-address-version
    types: *networking
    paths: ["**.{private,public}IPAddressVersion"]
    relation: default
    with: {value: IPv4}
    evidence: An address is IPv4 unless it is set otherwise.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/public_ip_resource.go
      - https://github.com/Azure/azure-rest-api-specs/tree/main/specification/network/resource-manager
    example: {type: "azure-native:network:PublicIPAddress", before: {name: a, publicIPAddressVersion: IPv4}, after: {name: a}}
    twin: {before: {name: a, publicIPAddressVersion: IPv6}}

  - id: azure-native-idle-timeout
    types: *networking
    paths: [idleTimeoutInMinutes, loadBalancingRules.idleTimeoutInMinutes]
    relation: default
    with: {value: 4}
    evidence: An idle connection is kept for four minutes unless this is set.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/public_ip_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/loadbalancer/lb_rule_resource.go
    example: {type: "azure-native:network:PublicIPAddress", before: {name: a, idleTimeoutInMinutes: 4}, after: {name: a}}
    twin: {before: {name: a, idleTimeoutInMinutes: 30}}

  - id: azure-native-waf-state
    provider: azure-native
    types: ["azure-native:network:WebApplicationFirewallPolicy"]
    paths: customRules.state
    relation: default
    with: {value: Enabled}
    evidence: A custom rule has Enabled here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/network/armnetwork/models.go
    example: {before: {customRules: [{state: null}]}, after: {customRules: [{state: Enabled}]}}
    twin: {after: {customRules: [{state: Disabled}]}}

  - use: azure-fight-children
    types: [azurerm_virtual_network, azurerm_route_table]
  - use: azure-more-any-case
    types: azurerm_express_route_circuit
  - use: azure-priority-order
    types: azurerm_firewall_policy_rule_collection_group
  - use: azure-native-stable-guid
    types:
      - "azure-native:network:VirtualNetwork"
      - "azure-native:network:NetworkSecurityGroup"
      - "azure-native:network:NetworkInterface"
      - "azure-native:network:PublicIPAddress"
  - use: azure-choice-case
    types:
      - azurerm_public_ip
      - azurerm_public_ip_prefix
      - azurerm_network_interface
      - azurerm_network_security_group
      - azurerm_network_security_rule
      - azurerm_route
      - azurerm_route_table
      - azurerm_application_gateway
      - azurerm_lb_nat_pool
      - azurerm_lb_nat_rule
      - azurerm_lb_probe
      - azurerm_virtual_network_gateway
      - azurerm_virtual_network_gateway_connection
  - use: azure-native-choice-case
    types:
      - "azure-native:network:NetworkSecurityGroup"
      - "azure-native:network:SecurityRule"
      - "azure-native:network:Route"
      - "azure-native:network:RouteTable"
      - "azure-native:network:PublicIPAddress"
      - "azure-native:network:NetworkInterface"
      - "azure-native:network:LoadBalancer"
  - use: azure-firewall-host
    types: [azurerm_network_security_group, azurerm_network_security_rule]
  - use: azure-enum-case
    types: [azurerm_lb, azurerm_lb_rule]

  - id: azure-own-security-rules
    types: azurerm_network_security_group
    paths: security_rule
    relation: mirrors
    with: {by: azurerm_network_security_rule, link: network_security_group_name, target: name, as: elements}
    evidence: A group lists the rules that separate resources add.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/network_security_group.html.markdown
    example:
      before: {name: web, security_rule: []}
      after: {name: web, security_rule: [{name: ssh, access: Deny}]}
      unchanged: [{type: azurerm_network_security_rule, values: {network_security_group_name: web, name: ssh, access: Deny}}]
    twin: {after: {name: web, security_rule: [{name: ssh, access: Allow}]}}

  - id: azure-own-routes
    types: azurerm_route_table
    paths: route
    relation: mirrors
    with: {by: azurerm_route, link: route_table_name, target: name, as: elements}
    evidence: A table lists the routes that separate resources add.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/route_table_resource.go
    example:
      before: {name: web, route: []}
      after: {name: web, route: [{name: out, next_hop_type: Internet}]}
      unchanged: [{type: azurerm_route, values: {route_table_name: web, name: out, next_hop_type: Internet}}]
    twin: {after: {name: web, route: [{name: in, next_hop_type: Internet}]}}

  - id: azure-own-subnets
    types: azurerm_virtual_network
    paths: subnet
    relation: mirrors
    with: {by: azurerm_subnet, link: virtual_network_name, target: name, as: elements}
    evidence: A network lists the subnets that separate resources add.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/virtual_network.html.markdown
    example:
      before: {name: web, subnet: []}
      after: {name: web, subnet: [{name: a, address_prefixes: [10.0.1.0/24]}]}
      unchanged: [{type: azurerm_subnet, values: {virtual_network_name: web, name: a, address_prefixes: [10.0.1.0/24]}}]
    twin: {after: {name: web, subnet: [{name: a, address_prefixes: [10.0.0.0/16]}]}}
