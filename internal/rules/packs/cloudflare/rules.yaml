# Rules, lists and the firewall.
version: 1
provider: cloudflare
type_prefixes:
  - cloudflare_access_rule
  - cloudflare_filter
  - cloudflare_list
  - cloudflare_managed_
  - cloudflare_page_rule
  - cloudflare_ruleset
  - cloudflare_snippet
  - cloudflare_turnstile_
  - cloudflare_user_agent_
  - cloudflare_zone_lockdown
rules:
  - id: cloudflare-rule-addresses
    types: [cloudflare_access_rule, cloudflare_zone_lockdown]
    paths: ["{configuration,configurations}.value"]
    relation: ip
    evidence: Cloudflare returns an IPv6 address or range written out in full.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/7037
    example:
      before: {configuration: {value: "2001:0db8:0000:0000:0000:0000:0000:0000/32"}}
      after: {configuration: {value: "2001:db8::/32"}}
    twin: {after: {configuration: {value: "2001:db8::/48"}}}

  - id: cloudflare-blank-notes
    types: cloudflare_access_rule
    paths: notes
    relation: empty
    with: {of: string}
    evidence: Cloudflare returns empty notes for a rule that has none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/access_rule/schema.go
    example: {before: {notes: null}, after: {notes: ""}}
    twin: {after: {notes: a}}

  - id: cloudflare-redirect-status
    types: [cloudflare_list_item, cloudflare_list]
    paths: [redirect.status_code, items.redirect.status_code]
    relation: default
    with: {value: 301}
    evidence: A bulk redirect is permanent unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/list_item/schema.go
    example: {type: cloudflare_list_item, before: {redirect: {status_code: null}}, after: {redirect: {status_code: 301}}}
    twin: {after: {redirect: {status_code: 302}}}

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

  - id: cloudflare-page-rule-cache-key-lists
    types: cloudflare_page_rule
    paths: ["actions.cache_key_fields.{cookie,header}.{check_presence,include,exclude}"]
    relation: empty
    with: {of: collection}
    evidence: An empty list adds nothing to the cache key.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/page_rule/schema.go
    example:
      before: {actions: {cache_key_fields: {cookie: {include: null}}}}
      after: {actions: {cache_key_fields: {cookie: {include: []}}}}
    twin: {after: {actions: {cache_key_fields: {cookie: {include: [a]}}}}}

  - id: cloudflare-ruleset-status
    types: cloudflare_ruleset
    paths: [version, "rules.{id,version,last_updated}"]
    relation: status
    evidence: Cloudflare numbers a ruleset's versions and its rules; the provider has no argument for them.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
    example: {output: version, before: {version: "3"}, after: {}}
    twin: {output: description, before: {description: Office}}

  - id: cloudflare-rule-lists
    types: cloudflare_ruleset
    paths: ["rules.action_parameters.{phases,products,rulesets,additional_cacheable_ports}", rules.ratelimit.characteristics]
    relation: unordered
    evidence: The rule applies to each of these, in any order.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
    example: {before: {rules: [{action_parameters: {products: [waf, bic]}}]}, after: {rules: [{action_parameters: {products: [bic, waf]}}]}}
    twin: {after: {rules: [{action_parameters: {products: [bic, hot]}}]}}

  - id: cloudflare-rule-order
    types: cloudflare_ruleset
    paths: rules
    relation: ordered
    evidence: Rules run from first to last, and one that matches can stop the rest.
    source: https://developers.cloudflare.com/magic-firewall/about/ruleset-logic
    example: {before: {rules: [{action: skip}, {action: block}]}, after: {rules: [{action: block}, {action: skip}]}}

  - id: cloudflare-ruleset-no-rules
    types: cloudflare_ruleset
    paths: rules
    relation: empty
    with: {of: collection}
    evidence: A ruleset without rules has an empty list of them.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
    example: {before: {rules: null}, after: {rules: []}}
    twin: {after: {rules: [a]}}

  - id: cloudflare-rule-no-parameters
    types: cloudflare_ruleset
    paths: rules.action_parameters
    relation: default
    with: {value: {}}
    evidence: An action without parameters has an empty set of them.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
    example: {before: {rules: [{action_parameters: null}]}, after: {rules: [{action_parameters: {}}]}}
    twin: {after: {rules: [{action_parameters: {id: a}}]}}

  - id: cloudflare-widget-region
    types: cloudflare_turnstile_widget
    paths: region
    relation: default
    with: {value: world}
    evidence: A widget that leaves out region has world.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/turnstile_widget/schema.go
    example: {before: {region: null}, after: {region: world}}
    twin: {after: {region: china}}

  - use: cloudflare-off-by-default
    types: [cloudflare_list_item, cloudflare_page_rule, cloudflare_ruleset]
  - use: cloudflare-listed-addresses
    types: [cloudflare_list, cloudflare_list_item]
  - use: cloudflare-membership-lists
    types: [cloudflare_zone_lockdown, cloudflare_turnstile_widget, cloudflare_list]
  - use: cloudflare-expressions
    types: [cloudflare_ruleset, cloudflare_filter, cloudflare_snippet_rules]
  - use: cloudflare-stable-id
    types: [cloudflare_ruleset, cloudflare_list]
  - use: cloudflare-sets
    types: cloudflare_managed_transforms
  - use: cloudflare-rule-enabled
    types: cloudflare_ruleset
  - use: cloudflare-zone-switches
    types: [cloudflare_zone_lockdown, cloudflare_user_agent_blocking_rule]
