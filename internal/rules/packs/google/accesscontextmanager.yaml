# Access Context Manager.
version: 1
provider: google
type_prefixes: google_access_context_manager_
rules:
  - id: google-perimeter-policy-sets
    types: google_access_context_manager_service_perimeter*
    paths:
      - "**.{ingress,egress}_policies"
      - "**.{ingress_from,egress_from}.{identities,sources}"
      - "**.ingress_to.{resources,operations,roles}"
      - "**.egress_to.{resources,external_resources,operations,roles}"
      - "**.operations.method_selectors"
      - "**.vpc_accessible_services.allowed_services"
    relation: unordered
    evidence: A request that matches any one policy, identity and resource is let through.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter_ingress_policy.go
    example:
      type: google_access_context_manager_service_perimeter_ingress_policy
      before: {ingress_to: [{resources: [projects/2, projects/1]}]}
      after: {ingress_to: [{resources: [projects/1, projects/2]}]}
    twin: {after: {ingress_to: [{resources: [projects/1, projects/3]}]}}

  - id: google-service-perimeter-order
    types: ["google_access_context_manager_service_{perimeters,perimeter}"]
    paths: [service_perimeters, "**.{status,spec}.{resources,restricted_services,access_levels}"]
    relation: unordered
    with: {key: name}
    evidence: Perimeters, and the projects, services and access levels in each, have no order.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/accesscontextmanager/resource_access_context_manager_service_perimeters.go
    example: {before: {service_perimeters: [{name: a}, {name: b}]}, after: {service_perimeters: [{name: b}, {name: a}]}}
    twin: {after: {service_perimeters: [{name: b}]}}

  - use: google-unspecified
    types: "google_access_context_manager_service_perimeter*"
  - use: google-omitted-constants
    types:
      - google_access_context_manager_access_level
      - google_access_context_manager_access_levels
      - google_access_context_manager_service_perimeter
      - google_access_context_manager_service_perimeters
  - use: google-access-sets
    types: google_access_context_manager_access_level
  - use: google-stable-generated-names
    types: [google_access_context_manager_access_policy, google_access_context_manager_access_level]
  - use: google-identity-sets
    types: google_access_context_manager_access_levels
