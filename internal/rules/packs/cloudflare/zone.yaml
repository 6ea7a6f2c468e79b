# Zones.
version: 1
provider: cloudflare
type_prefixes: [cloudflare_zone, cloudflare_regional_hostname]
rules:
  - id: cloudflare-regional-routing
    types: cloudflare_regional_hostname
    paths: routing
    relation: default
    with: {value: dns}
    evidence: A regional hostname that leaves out routing has dns.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/regional_hostname/schema.go
    example: {before: {routing: null}, after: {routing: dns}}
    twin: {after: {routing: other}}

  - id: cloudflare-zone-type
    types: cloudflare_zone
    paths: type
    relation: default
    with: {value: full}
    evidence: A zone that leaves out type has full.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zone/schema.go
    example: {before: {type: null}, after: {type: full}}
    twin: {after: {type: partial}}

  - use: cloudflare-host-names
    types: cloudflare_zone
  - use: cloudflare-instants
    types: cloudflare_zone_hold
  - use: cloudflare-stable-id
    types: cloudflare_zone
  - use: cloudflare-zone-switches
    types: cloudflare_zone
