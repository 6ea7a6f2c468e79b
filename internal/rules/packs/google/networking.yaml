# Network services beside those of Compute Engine.
version: 1
provider: google
type_prefixes: [google_network_, google_service_networking_, google_vpc_access_]
rules:
  - id: google-gateway-routing
    types: google_network_services_gateway
    paths: routing_mode
    relation: default
    with: {values: [EXPLICIT_ROUTING_MODE, ROUTING_MODE_UNSPECIFIED, ""]}
    evidence: A gateway routes explicitly unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/tpgresource/common_diff_suppress.go
    example: {before: {routing_mode: EXPLICIT_ROUTING_MODE}, after: {routing_mode: null}}
    twin: {before: {routing_mode: NEXT_HOP_ROUTING_MODE}}

  - id: google-connector-network
    types: google_vpc_access_connector
    paths: network
    when: {subnet.name: "*"}
    relation: server-owned
    evidence: A connector that is given a subnet is in that subnet's network, which the service fills in.
    source: https://github.com/hashicorp/terraform-provider-google/issues/12411
    on_apply: repeats
    example: {forces: network, before: {network: main, subnet: [{name: a}]}, after: {network: null, subnet: [{name: a}]}}
    twin: {before: {network: main, subnet: []}, after: {network: null, subnet: []}}

  - use: google-service-sets
    types: google_service_networking_connection
  - use: google-stable-more-names
    types: google_vpc_access_connector
  - use: google-network-link
    types: [google_service_networking_connection, google_network_connectivity_spoke]
  - use: google-duration
    types:
      - google_network_services_authz_extension
      - google_network_services_lb_traffic_extension
      - google_network_services_lb_route_extension
  - use: google-more-provider-switches
    types: google_network_services_gateway
