version: 1
provider: cloudflare
rules:
  - id: cloudflare-record-targets
    types: &records [cloudflare_dns_record, cloudflare_record]
    paths: [content, value]
    when: {type: [CNAME, MX, NS, PTR]}
    relation: dns-name
    evidence: The value is a DNS name, which ignores case, and Cloudflare takes it as fully qualified.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/custom.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/pull/1713
    example: {before: {type: CNAME, content: lb.example.net}, after: {type: CNAME, content: LB.example.net.}}
    twin: {before: {type: TXT, content: lb.example.net}, after: {type: TXT, content: lb.example.net.}}

  - id: cloudflare-record-addresses
    types: *records
    paths: [content, value]
    when: {type: AAAA}
    relation: ip
    evidence: Both texts are the same IPv6 address.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/schema.go
    example: {before: {type: AAAA, content: "2001:db8::1"}, after: {type: AAAA, content: "2001:0DB8:0:0:0:0:0:1"}}
    twin: {after: {type: AAAA, content: "2001:db8::10"}}

  - id: cloudflare-record-text
    types: *records
    paths: [content, value]
    when: {type: TXT}
    relation: literal
    evidence: Cloudflare serves a text record as it is written.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/schema.go
    example: {before: {type: TXT, content: token=abc}, after: {type: TXT, content: token=ABC}}

  # A final dot is left alone, since a record's name may be relative to its zone.
  - id: cloudflare-host-names
    types: [cloudflare_dns_record, cloudflare_record, cloudflare_zone, cloudflare_custom_hostname, cloudflare_workers_custom_domain]
    paths: [name, hostname, zone]
    relation: case
    evidence: This is a DNS name, in which case has no meaning.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/custom_hostname/schema.go
    example: {before: {name: www.example.com}, after: {name: WWW.example.com}}
    twin: {after: {name: WWW2.example.com}}

  - id: cloudflare-record-not-proxied
    types: *records
    paths: proxied
    relation: default
    with: {value: false}
    evidence: A record is not proxied unless it says so.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/schema.go
    example: {before: {proxied: false}, after: {proxied: null}}
    twin: {before: {proxied: true}}

  - id: cloudflare-no-note
    paths: ["{comment,description}", "rules.description"]
    relation: empty
    with: {of: string}
    evidence: An empty note is the same as none.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_pool/schema.go
    example: {type: cloudflare_dns_record, before: {comment: null}, after: {comment: ""}}
    twin: {before: {comment: owned by web}}

  # Not an application's policies: unset may leave them alone, while an empty list detaches them.
  - id: cloudflare-no-members
    types:
      - cloudflare_zero_trust_access_{application,policy,group,mtls_certificate}
      - cloudflare_{notification_policy,zero_trust_organization,pages_project}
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

  - id: cloudflare-access-switches
    types: ["cloudflare_zero_trust_access_{application,policy,identity_provider}", cloudflare_zero_trust_organization]
    paths:
      - "{service_auth_401_redirect,enable_binding_cookie,options_preflight_bypass,auto_redirect_to_identity}"
      - "{skip_interstitial,allow_iframe,path_cookie_attribute,purpose_justification_required,approval_required,isolation_required}"
      - "{is_ui_read_only,deny_unmatched_requests}"
      - cors_headers.allow_credentials
      - saas_app.allow_pkce_without_client_secret
      - config.{sign_request,conditional_access_enabled,support_groups}
    relation: default
    with: {value: false}
    evidence: Access takes this switch as off when it is unset, and may return either.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/normalizations.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_policy/normalizations.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_identity_provider/normalizations.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_organization/normalizations.go
    example: {before: {enable_binding_cookie: false}, after: {enable_binding_cookie: null}}
    twin: {before: {enable_binding_cookie: true}}

  - id: cloudflare-access-token-lifetime
    types: cloudflare_zero_trust_access_application
    paths: saas_app.access_token_lifetime
    relation: default
    with: {value: 5m}
    evidence: An access token lasts five minutes unless the application says otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/normalizations.go
    example: {before: {saas_app: {access_token_lifetime: 5m}}, after: {saas_app: {access_token_lifetime: null}}}
    twin: {before: {saas_app: {access_token_lifetime: 1m}}}

  - id: cloudflare-durations
    types: ["cloudflare_{zero_trust_,}access_{application,policy,service_token,organization}", "cloudflare_zero_trust_{organization,gateway_policy}", cloudflare_teams_rule]
    paths: ["**.{session_duration,warp_auth_session_duration}", duration, rule_settings.check_session.duration]
    relation: duration
    evidence: Both are the same length of time.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_policy/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_gateway_policy/schema.go
    example: {before: {session_duration: 24h0m0s}, after: {session_duration: 24h}}
    twin: {after: {session_duration: 24m}}

  - id: cloudflare-instants
    types: ["cloudflare_{api_token,account_token,zone_hold,r2_bucket_lifecycle,r2_bucket_lock,zero_trust_gateway_policy}"]
    paths: ["{expires_on,not_before,hold_after}", expiration.expires_at, rules.**.condition.date]
    relation: timestamp
    evidence: Both texts are the same instant.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/api_token/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/r2_bucket_lifecycle/schema.go
    example: {before: {expires_on: "2030-01-01T00:00:00Z"}, after: {expires_on: "2030-01-01T01:00:00+01:00"}}
    twin: {after: {expires_on: "2030-01-01T00:00:00+01:00"}}

  - id: cloudflare-listed-addresses
    types: ["cloudflare_{list,list_item}", "cloudflare_{zero_trust_,}access_{policy,group}"]
    paths: [ip, items.ip, item.value.ip, "{include,exclude,require}.ip", "{include,exclude,require}.ip.ip"]
    relation: ip-or-host
    evidence: Both texts are the same IP range, and an address is a range of one.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/list_item/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_policy/schema.go
    example: {before: {items: [{ip: 192.0.2.1}]}, after: {items: [{ip: 192.0.2.1/32}]}}
    twin: {after: {items: [{ip: 192.0.2.1/31}]}}

  - id: cloudflare-networks
    types: ["cloudflare_{api_token,account_token,zero_trust_tunnel_cloudflared_route,zero_trust_dns_location,magic_wan_static_route}"]
    paths: [network, prefix, "**.networks.network", "condition.request_ip.{in,not_in}"]
    relation: ip
    evidence: Both texts are the same IP range.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/api_token/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_tunnel_cloudflared_route/schema.go
    example: {type: cloudflare_magic_wan_static_route, before: {prefix: "2001:db8::/32"}, after: {prefix: "2001:0DB8::/32"}}
    twin: {after: {prefix: "2001:db8::/48"}}

  - id: cloudflare-token-policies
    types: [cloudflare_api_token, cloudflare_account_token, cloudflare_account_member]
    paths: [policies, policy, roles, "{policies,policy}.{permission_groups,resource_groups}", "condition.request_ip.{in,not_in}"]
    relation: unordered
    evidence: Every policy and permission applies, wherever it is listed, and Cloudflare returns them in its own order.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/api_token/custom.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/account_member/schema.go
    example:
      before: {policies: [{effect: allow, permission_groups: [{id: a}, {id: b}]}]}
      after: {policies: [{effect: allow, permission_groups: [{id: b}, {id: a}]}]}
    twin: {after: {policies: [{effect: deny, permission_groups: [{id: b}, {id: a}]}]}}

  - id: cloudflare-token-resources
    types: [cloudflare_api_token, cloudflare_account_token]
    paths: policies.resources
    relation: json
    evidence: The provider sends this text as a JSON object, and both texts say the same.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/api_token/custom.go
    example: {before: {policies: [{resources: '{"a":"*","b":"*"}'}]}, after: {policies: [{resources: '{"b": "*", "a": "*"}'}]}}
    twin: {after: {policies: [{resources: '{"b": "*", "c": "*"}'}]}}

  - id: cloudflare-logpush-filter
    types: cloudflare_logpush_job
    paths: filter
    relation: json
    evidence: Logpush parses the filter, and both texts say the same.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/logpush_job/schema.go
    example: {before: {filter: '{"where":{"key":"a","value":1}}'}, after: {filter: '{"where": {"value": 1, "key": "a"}}'}}
    twin: {after: {filter: '{"where": {"value": 2, "key": "a"}}'}}

  - id: cloudflare-membership-lists
    types:
      - cloudflare_{zone_lockdown,certificate_pack,origin_ca_certificate,turnstile_widget,healthcheck,load_balancer_pool,notification_policy}
      - cloudflare_{list,zero_trust_list,teams_list,r2_bucket_cors,r2_bucket_event_notification,workers_script}
      - cloudflare_{zero_trust_,}access_{application,mtls_certificate}
      - cloudflare_{worker,zero_trust_gateway_proxy_endpoint,certificate_authorities_hostname_associations}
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
    example: {before: {urls: [a.example.com/*, b.example.com/*]}, after: {urls: [b.example.com/*, a.example.com/*]}}
    twin: {after: {urls: [b.example.com/*, a.example.com/]}}

  - id: cloudflare-named-entries
    types: [cloudflare_workers_script, cloudflare_worker_version]
    paths: [bindings, modules]
    relation: unordered
    with: {key: name}
    evidence: These entries go by name, not by their place in the list.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/workers_script/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/worker_version/schema.go
    example:
      before: {bindings: [{name: A, text: "1"}, {name: B, text: "2"}]}
      after: {bindings: [{name: B, text: "2"}, {name: A, text: "1"}]}
    twin: {after: {bindings: [{name: B, text: "1"}, {name: A, text: "2"}]}}

  - id: cloudflare-rule-lists
    types: cloudflare_ruleset
    paths: ["rules.action_parameters.{phases,products,rulesets,additional_cacheable_ports}", rules.ratelimit.characteristics]
    relation: unordered
    evidence: The rule applies to each of these, in any order.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
    example: {before: {rules: [{action_parameters: {products: [waf, bic]}}]}, after: {rules: [{action_parameters: {products: [bic, waf]}}]}}
    twin: {after: {rules: [{action_parameters: {products: [bic, hot]}}]}}

  - id: cloudflare-expressions
    types: [cloudflare_ruleset, cloudflare_filter, cloudflare_snippet_rules, cloudflare_zero_trust_gateway_policy, cloudflare_teams_rule]
    paths: [expression, rules.expression, traffic, identity, device_posture]
    relation: trimmed
    evidence: White space around an expression is no part of it.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_gateway_policy/schema.go
    example: {before: {rules: [{expression: 'http.host eq "a"'}]}, after: {rules: [{expression: "http.host eq \"a\"\n"}]}}
    twin: {after: {rules: [{expression: 'http.host eq "a "'}]}}

  - id: cloudflare-bucket-location
    types: cloudflare_r2_bucket
    paths: location
    relation: case
    evidence: R2 takes a location in any case.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/r2_bucket/schema.go
    example: {before: {location: WEUR}, after: {location: weur}}
    twin: {after: {location: eeur}}

  - id: cloudflare-ingress-order
    types: [cloudflare_zero_trust_tunnel_cloudflared_config, cloudflare_tunnel_config]
    paths: ["config.{ingress,ingress_rule}"]
    relation: ordered
    evidence: A tunnel sends a request by the first rule that matches.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_tunnel_cloudflared_config/schema.go
    example: {before: {config: {ingress: [{path: /a}, {path: /}]}}, after: {config: {ingress: [{path: /}, {path: /a}]}}}

  - id: cloudflare-stored-content
    types: [cloudflare_workers_kv, cloudflare_workers_script, cloudflare_worker_script]
    paths: [value, content, bindings.text]
    relation: exact
    evidence: Cloudflare stores these bytes and hands them on as they are.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/workers_kv/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/workers_script/schema.go
    example: {before: {value: '{"a":1}'}, after: {value: '{ "a": 1 }'}}

  - id: cloudflare-service-ids
    types:
      - cloudflare_{ruleset,load_balancer,healthcheck,custom_hostname,d1_database,hyperdrive_config,notification_policy_webhooks,api_token,account_token}
      - cloudflare_zero_trust_{access_application,access_identity_provider,access_service_token,list,gateway_policy,device_posture_rule}
      - cloudflare_zero_trust_tunnel_cloudflared_virtual_network
    paths: id
    relation: stable
    evidence: Cloudflare assigns the id at creation, and an update keeps it.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/schema.go
    example: {output: id, before: {description: a}, after: {description: b}}
    twin: {output: version}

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
