# Defaults and sets in the schemas that the provider generates from Cloudflare's API.
version: 1
provider: cloudflare
rules:
  # Not ip_firewall, which older providers switch on by default.
  - id: cloudflare-off-by-default
    types:
      - "cloudflare_{load_balancer,load_balancer_monitor,healthcheck,list_item,page_rule,ruleset,pages_project,waiting_room,spectrum_application}"
      - "cloudflare_{logpush_job,hyperdrive_config,workers_script,zero_trust_device_*_profile,zero_trust_gateway_logging,zero_trust_dns_location}"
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

  # Not a ruleset's rules: older providers send an unset switch as off.
  - id: cloudflare-on-by-default
    types: ["cloudflare_load_balancer{,_pool}"]
    paths: [enabled, origins.enabled]
    relation: default
    with: {value: true}
    evidence: This is on unless it is set.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_pool/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer/schema.go
    example: {type: cloudflare_load_balancer_pool, before: {origins: [{enabled: true}]}, after: {origins: [{enabled: null}]}}
    twin: {after: {origins: [{enabled: false}]}}

  - id: cloudflare-no-text
    types:
      - "cloudflare_{load_balancer_pool,load_balancer_monitor,healthcheck,waiting_room,logpush_job,zero_trust_device_*_profile,zero_trust_gateway_policy}"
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

  - id: cloudflare-pool-ones
    types: cloudflare_load_balancer_pool
    paths: [minimum_origins, origins.weight]
    relation: default
    with: {value: 1}
    evidence: This is 1 unless it is set.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_pool/schema.go
    example: {before: {origins: [{weight: 1}]}, after: {origins: [{weight: null}]}}
    twin: {after: {origins: [{weight: 0}]}}

  # Each value is valid only where it is the default. Not a bucket's storage_class or a tunnel's
  # config_src: some providers do not read them back, so an unset one may be anything.
  - id: cloudflare-default-choices
    types: ["cloudflare_{load_balancer,r2_bucket,spectrum_application,custom_hostname}"]
    paths: ["{session_affinity,jurisdiction,tls,proxy_protocol,traffic_type}", ssl.bundle_method]
    relation: default
    with: {values: [none, default, "off", direct, ubiquitous]}
    evidence: This is the choice that holds when none is made.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/r2_bucket/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/spectrum_application/schema.go
    example: {type: cloudflare_r2_bucket, before: {jurisdiction: null}, after: {jurisdiction: default}}
    twin: {after: {jurisdiction: eu}}

  - id: cloudflare-certificates
    types: ["cloudflare_{authenticated_origin_pulls_*certificate,client_certificate,custom_origin_trust_store,origin_ca_certificate}"]
    paths: [certificate, csr]
    relation: trimmed
    evidence: White space around a PEM block is no part of it, and Cloudflare changes the last line break.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/authenticated_origin_pulls_certificate/resource.go
    example: {type: cloudflare_custom_origin_trust_store, before: {certificate: "MIIB\n"}, after: {certificate: MIIB}}
    twin: {after: {certificate: MIIC}}

  - id: cloudflare-schema-sets
    types:
      - "cloudflare_{worker_version,workers_script,zero_trust_dlp_custom_profile,dns_firewall}"
    paths: ["{compatibility_flags,keep_bindings,shared_entries,upstream_ips}", bindings.usages]
    relation: unordered
    evidence: The provider holds this as a set.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/workers_script/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_firewall/schema.go
    example: {type: cloudflare_workers_script, before: {compatibility_flags: [a, b]}, after: {compatibility_flags: [b, a]}}
    twin: {after: {compatibility_flags: [b]}}
