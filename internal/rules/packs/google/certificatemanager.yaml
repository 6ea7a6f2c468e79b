# Certificate Manager.
version: 1
provider: google
type_prefixes: google_certificate_manager_
rules:
  - id: google-certificate-scope
    types: google_certificate_manager_certificate
    paths: scope
    relation: default
    with: {values: [DEFAULT, ""]}
    evidence: The API leaves out the default scope.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/certificatemanager/resource_certificate_manager_certificate.go
    example: {before: {scope: ""}, after: {scope: DEFAULT}}
    twin: {before: {scope: EDGE_CACHE}}

  - use: google-stable-more-names
    types:
      - google_certificate_manager_certificate
      - google_certificate_manager_certificate_map
      - google_certificate_manager_dns_authorization
