# Rules that several services of Cloudflare have in common.
# Each holds only for the types that a file gives it with `use`.
version: 1
provider: cloudflare
rules:
  # Not ip_firewall, which older providers switch on by default.
  - id: cloudflare-off-by-default
    paths:
      - "{proxied,allow_insecure,follow_redirects,suspended,disable_session_renewal,json_response_enabled,queue_all,argo_smart_routing}"
      - "{allow_mode_switch,allow_updates,disable_auto_fallback,exclude_office_ips,sccm_vpn_boundary_support,switch_locked}"
      - "{logpush,redact_pii,client_default,ecs_support}"
      - "{adaptive_routing,rules,caching,output_options,http_config}.{failover_across_pools,disabled,cve_2021_44228,allow_insecure,follow_redirects}"
      - "redirect.{include_subdomains,preserve_path_suffix,preserve_query_string,subpath_matching}"
      - "actions.cache_key_fields.{host,user}.{resolved,device_type,geo,lang}"
      - "rules.action_parameters.*.{preserve_query_string,preserve_duplicates,cloudflare_only,css,html,js}"
      - "rules.ratelimit.requests_to_origin"
      - "deployment_configs.*.always_use_latest_compatibility_date"
      - "settings_by_rule_type.*.log_{all,blocks}"
    relation: default
    with: {value: false}
    evidence: This is off unless it is set.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/list_item/schema.go
    example: {type: cloudflare_list_item, before: {redirect: {subpath_matching: null}}, after: {redirect: {subpath_matching: false}}}
    twin: {after: {redirect: {subpath_matching: true}}}

  - id: cloudflare-no-text
    paths:
      - "{notification_email,expected_body,expected_codes,probe_zone,cookie_suffix,custom_page_html,filter,logpull_options,kind,support_url}"
      - "{device_posture,identity,traffic}"
      - "http_config.expected_body"
    relation: empty
    with: {of: string}
    evidence: This text is empty unless it is set.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_monitor/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/logpush_job/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_gateway_policy/schema.go
    example: {type: cloudflare_zero_trust_gateway_policy, before: {identity: null}, after: {identity: ""}}
    twin: {after: {identity: "identity.email == \"a\""}}

  # Each value is valid only where it is the default. Not a bucket's storage_class or a tunnel's
  # config_src: some providers do not read them back, so an unset one may be anything.
  - id: cloudflare-default-choices
    paths: ["{session_affinity,jurisdiction,tls,proxy_protocol,traffic_type}", ssl.bundle_method]
    relation: default
    with: {values: [none, default, "off", direct, ubiquitous]}
    evidence: This is the choice that holds when none is made.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/r2_bucket/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/spectrum_application/schema.go
    example: {type: cloudflare_r2_bucket, before: {jurisdiction: null}, after: {jurisdiction: default}}
    twin: {after: {jurisdiction: eu}}

  - id: cloudflare-schema-sets
    paths: ["{compatibility_flags,keep_bindings,shared_entries,upstream_ips}", bindings.usages]
    relation: unordered
    evidence: The provider holds this as a set.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/workers_script/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_firewall/schema.go
    example: {type: cloudflare_workers_script, before: {compatibility_flags: [a, b]}, after: {compatibility_flags: [b, a]}}
    twin: {after: {compatibility_flags: [b]}}

  # A final dot is left alone, since a record's name may be relative to its zone.
  - id: cloudflare-host-names
    paths: [name, hostname, zone]
    relation: case
    evidence: This is a DNS name, in which case has no meaning.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/custom_hostname/schema.go
    example: {type: cloudflare_dns_record, before: {name: www.example.com}, after: {name: WWW.example.com}}
    twin: {after: {name: WWW2.example.com}}

  # Not an application's policies: unset may leave them alone, while an empty list detaches them.
  - id: cloudflare-no-members
    paths:
      - "{allowed_idps,tags,include,exclude,require,approval_groups,associated_hostnames,deny_unmatched_requests_exempted_zone_names}"
      - deployment_configs.*.compatibility_flags
      - mechanisms.{email,pagerduty,webhooks}
    relation: empty
    with: {of: collection}
    evidence: Cloudflare takes an empty list here and a missing one as the same, and may return either.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/normalizations.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_policy/normalizations.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/issues/7342
    example: {type: cloudflare_notification_policy, before: {mechanisms: {pagerduty: null}}, after: {mechanisms: {pagerduty: []}}}
    twin: {before: {mechanisms: {pagerduty: [{id: a}]}}}

  - id: cloudflare-instants
    paths: ["{expires_on,not_before,hold_after}", expiration.expires_at, rules.**.condition.date]
    relation: timestamp
    evidence: Both texts are the same instant.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/api_token/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/r2_bucket_lifecycle/schema.go
    example: {type: cloudflare_api_token, before: {expires_on: "2030-01-01T00:00:00Z"}, after: {expires_on: "2030-01-01T01:00:00+01:00"}}
    twin: {after: {expires_on: "2030-01-01T00:00:00+01:00"}}

  - id: cloudflare-listed-addresses
    paths: [ip, items.ip, item.value.ip, "{include,exclude,require}.ip", "{include,exclude,require}.ip.ip"]
    relation: ip-or-host
    evidence: Both texts are the same IP range, and an address is a range of one.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/list_item/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_policy/schema.go
    example: {type: cloudflare_list, before: {items: [{ip: 192.0.2.1}]}, after: {items: [{ip: 192.0.2.1/32}]}}
    twin: {after: {items: [{ip: 192.0.2.1/31}]}}

  - id: cloudflare-networks
    paths: [network, prefix, "**.networks.network", "condition.request_ip.{in,not_in}"]
    relation: ip
    evidence: Both texts are the same IP range.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/api_token/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_tunnel_cloudflared_route/schema.go
    example: {type: cloudflare_magic_wan_static_route, before: {prefix: "2001:db8::/32"}, after: {prefix: "2001:0DB8::/32"}}
    twin: {after: {prefix: "2001:db8::/48"}}

  - id: cloudflare-membership-lists
    paths:
      - "{urls,configurations,hosts,hostnames,domains,check_regions,items,ips,tags,tail_consumers}"
      - "{allowed_idps,self_hosted_domains,associated_hostnames,custom_pages}"
      - mechanisms.*
      - filters.{zones,services,product,pool_id,health_check_id,tunnel_id,project_id,status,new_health,event,event_type,event_source,environment}
      - cors_headers.allowed_{headers,methods,origins}
      - rules.allowed.{headers,methods,origins}
      - rules.{expose_headers,actions}
      - saas_app.{grant_types,scopes}
      - policies.{include,exclude,require}
      - http_config.expected_codes
    relation: unordered
    evidence: Cloudflare asks only whether something is in this list.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/certificate_pack/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/issues/7014
    example: {type: cloudflare_zone_lockdown, before: {urls: [a.example.com/*, b.example.com/*]}, after: {urls: [b.example.com/*, a.example.com/*]}}
    twin: {after: {urls: [b.example.com/*, a.example.com/]}}

  - id: cloudflare-expressions
    paths: [expression, rules.expression, traffic, identity, device_posture]
    relation: trimmed
    evidence: White space around an expression is no part of it.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_gateway_policy/schema.go
    example: {type: cloudflare_ruleset, before: {rules: [{expression: 'http.host eq "a"'}]}, after: {rules: [{expression: "http.host eq \"a\"\n"}]}}
    twin: {after: {rules: [{expression: 'http.host eq "a "'}]}}

  - id: cloudflare-sets
    paths: [servers, tags, "managed_{request,response}_headers"]
    relation: unordered
    evidence: The provider's schema declares this a set.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_ai_controls_mcp_portal/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/managed_transforms/schema.go
    example: {type: cloudflare_zero_trust_access_ai_controls_mcp_portal, before: {servers: [{server_id: docs}, {server_id: wiki}]}, after: {servers: [{server_id: wiki}, {server_id: docs}]}}
    twin: {after: {servers: [{server_id: wiki}, {server_id: billing}]}}

  - id: cloudflare-stable-id
    formerly: [cloudflare-service-ids]
    paths: id
    relation: stable
    evidence: Cloudflare assigns the id at creation, and an update keeps it.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zone/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/schema.go
    example: {type: cloudflare_zone, output: id, before: {id: 023e105f, paused: false}, after: {paused: true}}
    twin: {output: modified_on}

  - id: cloudflare-rule-enabled
    paths: rules.enabled
    relation: default
    with: {value: true}
    evidence: A rule is enabled unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
    example: {type: cloudflare_ruleset, before: {rules: [{enabled: null}]}, after: {rules: [{enabled: true}]}}
    twin: {after: {rules: [{enabled: false}]}}

  - id: cloudflare-zone-switches
    paths: [paused, shuffle_at_event_start, suspended, search_engine_crawler_bypass, settings.enforce_twofactor]
    relation: default
    with: {value: false}
    evidence: These switches are off unless set.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zone/schema.go
    example: {type: cloudflare_zone, before: {paused: null}, after: {paused: false}}
    twin: {after: {paused: true}}

  - id: cloudflare-routing-enabled
    paths: enabled
    relation: default
    with: {value: true}
    evidence: A policy or routing rule is enabled unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/notification_policy/schema.go
    example: {type: cloudflare_notification_policy, before: {enabled: null}, after: {enabled: true}}
    twin: {after: {enabled: false}}

  - id: cloudflare-retries
    formerly: [cloudflare-probe-retries, cloudflare-dns-firewall-retries]
    paths: retries
    relation: default
    with: {value: 2}
    evidence: Cloudflare tries again twice when this is left out.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_monitor/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_firewall/schema.go
    example: {type: cloudflare_load_balancer_monitor, before: {retries: null}, after: {retries: 2}}
    twin: {after: {retries: 3}}
