# Email Routing.
version: 1
provider: cloudflare
type_prefixes: cloudflare_email_
rules:
  - id: cloudflare-mail-source
    types: [cloudflare_email_routing_rule, cloudflare_email_routing_catch_all]
    paths: source
    relation: default
    with: {value: api}
    evidence: A routing rule that leaves out source has api.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/email_routing_rule/schema.go
    example: {type: cloudflare_email_routing_rule, before: {source: null}, after: {source: api}}
    twin: {after: {source: other}}

  - id: cloudflare-mail-priority
    types: [cloudflare_email_routing_rule, cloudflare_email_routing_catch_all]
    paths: priority
    relation: default
    with: {value: 0}
    evidence: A routing rule that leaves out priority has 0.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/email_routing_rule/schema.go
    example: {type: cloudflare_email_routing_rule, before: {priority: null}, after: {priority: 0}}
    twin: {after: {priority: 1}}

  - use: cloudflare-routing-enabled
    types: [cloudflare_email_routing_rule, cloudflare_email_routing_catch_all]
