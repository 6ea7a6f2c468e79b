version: 1
provider: cloudflare
rules:
  - id: cloudflare-record-settings
    types: cloudflare_dns_record
    paths: ["settings.{flatten_cname,ipv4_only,ipv6_only}"]
    relation: default
    with: {value: false}
    evidence: A record's settings are off unless they are turned on.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/custom.go
    example: {before: {settings: {flatten_cname: null}}, after: {settings: {flatten_cname: false}}}
    twin: {after: {settings: {flatten_cname: true}}}

  - id: cloudflare-record-no-settings
    types: cloudflare_dns_record
    paths: settings
    relation: empty-block
    evidence: A record with no settings is one whose settings are all off.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/custom.go
    example: {before: {settings: null}, after: {settings: {flatten_cname: false, ipv4_only: false}}}
    twin: {after: {settings: {flatten_cname: false, ipv4_only: true}}}

  - id: cloudflare-record-no-tags
    types: cloudflare_dns_record
    paths: tags
    relation: empty
    with: {of: collection}
    evidence: An empty set of tags and an unset one both leave the record untagged.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/custom.go
    example: {before: {tags: []}, after: {tags: null}}
    twin: {before: {tags: ["team:web"]}}

  - id: cloudflare-disabled-transforms
    types: [cloudflare_managed_transforms, cloudflare_managed_headers]
    paths: ["managed_{request,response}_headers"]
    relation: inert-element
    with: {where: {enabled: false}}
    cause: default-value
    evidence: A managed transform that is not listed is off, like one listed as disabled.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/managed_transforms/resource.go
    example:
      before: {managed_response_headers: []}
      after: {managed_response_headers: [{id: add_security_headers, enabled: false}]}
    twin: {before: {managed_response_headers: [{id: add_security_headers, enabled: true}]}}

  - id: cloudflare-sets
    types: [cloudflare_zero_trust_access_ai_controls_mcp_portal, cloudflare_dns_record, cloudflare_managed_transforms]
    paths: [servers, tags, "managed_{request,response}_headers"]
    relation: unordered
    evidence: The provider's schema declares this a set.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_ai_controls_mcp_portal/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/managed_transforms/schema.go
    example: {before: {servers: [{server_id: docs}, {server_id: wiki}]}, after: {servers: [{server_id: wiki}, {server_id: docs}]}}
    twin: {after: {servers: [{server_id: wiki}, {server_id: billing}]}}

  - id: cloudflare-access-conditions
    types: ["cloudflare_{zero_trust_,}access_{policy,group}"]
    paths: [include, exclude, require]
    relation: unordered
    evidence: Access joins these conditions by plain logic, so their order has no effect.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zero_trust_access_policy.md
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zero_trust_access_group.md
    example:
      before: {include: [{group: {id: dev}}, {group: {id: ops}}], require: []}
      after: {include: [{group: {id: ops}}, {group: {id: dev}}], require: []}
    twin: {after: {include: [{group: {id: ops}}], require: [{group: {id: dev}}]}}

  - id: cloudflare-rule-order
    types: cloudflare_ruleset
    paths: rules
    relation: ordered
    evidence: Rules run from first to last, and one that matches can stop the rest.
    source: https://developers.cloudflare.com/magic-firewall/about/ruleset-logic
    example: {before: {rules: [{action: skip}, {action: block}]}, after: {rules: [{action: block}, {action: skip}]}}

  - id: cloudflare-pool-order
    types: cloudflare_load_balancer
    paths: ["**.default_pools", "**.{region,country,pop}_pools.*"]
    relation: ordered
    evidence: Traffic fails over from one pool to the next in this order.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/load_balancer.md
    example: {before: {default_pools: [east, west]}, after: {default_pools: [west, east]}}

  - id: cloudflare-access-policy-order
    types: cloudflare_zero_trust_access_application
    paths: policies
    relation: ordered
    evidence: An application's policies take precedence in the order in which they are listed.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zero_trust_access_application.md
    example: {before: {policies: [{id: deny}, {id: allow}]}, after: {policies: [{id: allow}, {id: deny}]}}

  - id: cloudflare-stable-id
    types:
      - cloudflare_{zone,dns_record,list,workers_kv_namespace,load_balancer_pool,load_balancer_monitor}
      - cloudflare_zero_trust_{tunnel_cloudflared,access_policy,access_group}
    paths: id
    relation: stable
    evidence: Cloudflare assigns the id at creation, and an update keeps it.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zone/schema.go
    example: {output: id, before: {id: 023e105f, paused: false}, after: {paused: true}}
    twin: {output: modified_on}
