# Certificates and custom hostnames.
version: 1
provider: cloudflare
type_prefixes:
  - cloudflare_authenticated_origin_
  - cloudflare_certificate_
  - cloudflare_client_certificate
  - cloudflare_custom_
  - cloudflare_origin_ca_
rules:
  - id: cloudflare-certificates
    types: ["cloudflare_{authenticated_origin_pulls_*certificate,client_certificate,custom_origin_trust_store,origin_ca_certificate}"]
    paths: [certificate, csr]
    relation: trimmed
    evidence: White space around a PEM block is no part of it, and Cloudflare changes the last line break.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/authenticated_origin_pulls_certificate/resource.go
    example: {type: cloudflare_custom_origin_trust_store, before: {certificate: "MIIB\n"}, after: {certificate: MIIB}}
    twin: {after: {certificate: MIIC}}

  - id: cloudflare-certificate-bundle-method
    types: cloudflare_custom_ssl
    paths: bundle_method
    relation: default
    with: {value: ubiquitous}
    evidence: A certificate that leaves out bundle_method has ubiquitous.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/custom_ssl/schema.go
    example: {before: {bundle_method: null}, after: {bundle_method: ubiquitous}}
    twin: {after: {bundle_method: force}}

  - use: cloudflare-default-choices
    types: cloudflare_custom_hostname
  - use: cloudflare-host-names
    types: cloudflare_custom_hostname
  - use: cloudflare-membership-lists
    types:
      - cloudflare_certificate_pack
      - cloudflare_origin_ca_certificate
      - cloudflare_certificate_authorities_hostname_associations
  - use: cloudflare-stable-id
    types: cloudflare_custom_hostname
