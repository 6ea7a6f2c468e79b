# Single types of Cloudflare that serve or steer traffic.
version: 1
provider: cloudflare
rules:
  - id: cloudflare-balancer-location-strategy-mode
    types: cloudflare_load_balancer
    paths: location_strategy.mode
    relation: default
    with: {value: pop}
    evidence: A load balancer that leaves out mode has pop.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer/schema.go
    example: {before: {location_strategy: {mode: null}}, after: {location_strategy: {mode: pop}}}
    twin: {after: {location_strategy: {mode: resolver_ip}}}

  - id: cloudflare-balancer-location-strategy-prefer-ecs
    types: cloudflare_load_balancer
    paths: location_strategy.prefer_ecs
    relation: default
    with: {value: proximity}
    evidence: A load balancer that leaves out prefer_ecs has proximity.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer/schema.go
    example: {before: {location_strategy: {prefer_ecs: null}}, after: {location_strategy: {prefer_ecs: proximity}}}
    twin: {after: {location_strategy: {prefer_ecs: always}}}

  - id: cloudflare-balancer-random-steering-default-weight
    types: cloudflare_load_balancer
    paths: random_steering.default_weight
    relation: default
    with: {value: 1}
    evidence: A load balancer that leaves out default_weight has 1.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer/schema.go
    example: {before: {random_steering: {default_weight: null}}, after: {random_steering: {default_weight: 1}}}
    twin: {after: {random_steering: {default_weight: 0.5}}}

  - id: cloudflare-balancer-cookie
    types: cloudflare_load_balancer
    paths: ["session_affinity_attributes.{samesite,secure}"]
    relation: default
    with: {value: Auto}
    evidence: The affinity cookie follows the zone unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer/schema.go
    example: {before: {session_affinity_attributes: {samesite: null}}, after: {session_affinity_attributes: {samesite: Auto}}}
    twin: {after: {session_affinity_attributes: {samesite: Strict}}}

  - id: cloudflare-balancer-failover
    types: cloudflare_load_balancer
    paths: session_affinity_attributes.zero_downtime_failover
    relation: default
    with: {value: none}
    evidence: Pinned sessions do not fail over unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/load_balancer.md
    example:
      before: {session_affinity_attributes: {zero_downtime_failover: null}}
      after: {session_affinity_attributes: {zero_downtime_failover: none}}
    twin: {after: {session_affinity_attributes: {zero_downtime_failover: sticky}}}

  - id: cloudflare-balancer-blank-affinity
    types: cloudflare_load_balancer
    paths: ["session_affinity_attributes.{require_all_headers,drain_duration}"]
    relation: empty
    with: {of: ["false", zero]}
    evidence: These affinity settings are off unless set.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer/schema.go
    example:
      before: {session_affinity_attributes: {require_all_headers: null}}
      after: {session_affinity_attributes: {require_all_headers: false}}
    twin: {after: {session_affinity_attributes: {require_all_headers: true}}}

  - id: cloudflare-balancer-no-pools
    types: cloudflare_load_balancer
    paths: ["{region,country,pop}_pools", random_steering.pool_weights, session_affinity_attributes.headers, rules]
    relation: empty
    with: {of: collection}
    evidence: An empty list or map of these steers nothing.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/load_balancer.md
    example: {before: {rules: null}, after: {rules: []}}
    twin: {after: {rules: [{name: a}]}}

  - id: cloudflare-balancer-no-steering
    types: cloudflare_load_balancer
    paths: steering_policy
    relation: empty
    with: {of: string}
    evidence: The empty steering policy is the default one.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer/schema.go
    example: {before: {steering_policy: null}, after: {steering_policy: ""}}
    twin: {after: {steering_policy: a}}

  - id: cloudflare-balancer-blank-blocks
    types: cloudflare_load_balancer
    paths: [adaptive_routing, location_strategy, session_affinity_attributes]
    relation: empty-block
    evidence: Cloudflare returns these settings with their defaults for a load balancer that has none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer/schema.go
    example: {before: {adaptive_routing: null}, after: {adaptive_routing: {failover_across_pools: false}}}
    twin: {after: {adaptive_routing: {failover_across_pools: true}}}

  - id: cloudflare-balancer-even-weights
    types: cloudflare_load_balancer
    paths: random_steering
    relation: default
    with: {values: [{default_weight: 1}, {default_weight: 1, pool_weights: null}, {default_weight: 1, pool_weights: {}}]}
    evidence: Every pool has the weight 1 unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer/schema.go
    example: {before: {random_steering: null}, after: {random_steering: {default_weight: 1}}}
    twin: {after: {random_steering: {default_weight: 0}}}

  - id: cloudflare-pool-load-shedding-default-policy
    types: cloudflare_load_balancer_pool
    paths: load_shedding.default_policy
    relation: default
    with: {value: random}
    evidence: A pool that leaves out default_policy has random.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_pool/schema.go
    example: {before: {load_shedding: {default_policy: null}}, after: {load_shedding: {default_policy: random}}}
    twin: {after: {load_shedding: {default_policy: hash}}}

  - id: cloudflare-pool-load-shedding-session-policy
    types: cloudflare_load_balancer_pool
    paths: load_shedding.session_policy
    relation: default
    with: {value: hash}
    evidence: A pool that leaves out session_policy has hash.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_pool/schema.go
    example: {before: {load_shedding: {session_policy: null}}, after: {load_shedding: {session_policy: hash}}}
    twin: {after: {load_shedding: {session_policy: random}}}

  - id: cloudflare-pool-origin-steering-policy
    types: cloudflare_load_balancer_pool
    paths: origin_steering.policy
    relation: default
    with: {value: random}
    evidence: A pool that leaves out policy has random.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_pool/schema.go
    example: {before: {origin_steering: {policy: null}}, after: {origin_steering: {policy: random}}}
    twin: {after: {origin_steering: {policy: hash}}}

  - id: cloudflare-pool-flatten
    types: cloudflare_load_balancer_pool
    paths: origins.flatten_cname
    relation: default
    with: {value: true}
    evidence: An origin is resolved to its addresses unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/load_balancer_pool.md
    example: {before: {origins: [{flatten_cname: null}]}, after: {origins: [{flatten_cname: true}]}}
    twin: {after: {origins: [{flatten_cname: false}]}}

  - id: cloudflare-pool-zeros
    types: cloudflare_load_balancer_pool
    paths: ["load_shedding.{default,session}_percent", origins.port]
    relation: empty
    with: {of: zero}
    evidence: Zero sheds no load, and as a port is the default of the protocol.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/load_balancer_pool.md
    example: {before: {load_shedding: {default_percent: null}}, after: {load_shedding: {default_percent: 0}}}
    twin: {after: {load_shedding: {default_percent: 1}}}

  - id: cloudflare-pool-blank-blocks
    types: cloudflare_load_balancer_pool
    paths: [load_shedding, origin_steering, origins.header]
    relation: empty-block
    evidence: Cloudflare returns these settings with their defaults for a pool that has none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_pool/schema.go
    example: {before: {load_shedding: null}, after: {load_shedding: {default_percent: 0}}}
    twin: {after: {load_shedding: {default_percent: 50}}}

  - id: cloudflare-probe-interval
    types: [cloudflare_load_balancer_monitor, cloudflare_healthcheck]
    paths: interval
    relation: default
    with: {value: 60}
    evidence: A health check that leaves out interval has 60.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_monitor/schema.go
    example: {type: cloudflare_load_balancer_monitor, before: {interval: null}, after: {interval: 60}}
    twin: {after: {interval: 61}}

  - id: cloudflare-probe-retries
    types: [cloudflare_load_balancer_monitor, cloudflare_healthcheck]
    paths: retries
    relation: default
    with: {value: 2}
    evidence: A health check that leaves out retries has 2.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_monitor/schema.go
    example: {type: cloudflare_load_balancer_monitor, before: {retries: null}, after: {retries: 2}}
    twin: {after: {retries: 3}}

  - id: cloudflare-probe-timeout
    types: [cloudflare_load_balancer_monitor, cloudflare_healthcheck]
    paths: timeout
    relation: default
    with: {value: 5}
    evidence: A health check that leaves out timeout has 5.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_monitor/schema.go
    example: {type: cloudflare_load_balancer_monitor, before: {timeout: null}, after: {timeout: 5}}
    twin: {after: {timeout: 6}}

  - id: cloudflare-monitor-method
    types: cloudflare_load_balancer_monitor
    paths: method
    when: {type: [http, https]}
    relation: default
    with: {value: GET}
    evidence: A monitor over HTTP uses GET unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/load_balancer_monitor.md
    example: {before: {type: http, method: null}, after: {type: http, method: GET}}
    twin: {after: {type: http, method: HEAD}}

  - id: cloudflare-monitor-tcp-method
    types: cloudflare_load_balancer_monitor
    paths: method
    when: {type: tcp}
    relation: default
    with: {value: connection_established}
    evidence: A monitor over TCP only connects unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/load_balancer_monitor.md
    example: {before: {type: tcp, method: null}, after: {type: tcp, method: connection_established}}
    twin: {after: {type: tcp, method: GET}}

  - id: cloudflare-monitor-no-headers
    types: [cloudflare_load_balancer_monitor, cloudflare_healthcheck]
    paths: [header, http_config.header]
    relation: empty
    with: {of: collection}
    evidence: An empty map adds no header to the probe.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/load_balancer_monitor.md
    example: {type: cloudflare_load_balancer_monitor, before: {header: null}, after: {header: []}}
    twin: {after: {header: [a]}}

  - id: cloudflare-check-consecutive-fails
    types: cloudflare_healthcheck
    paths: consecutive_fails
    relation: default
    with: {value: 1}
    evidence: A health check that leaves out consecutive_fails has 1.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/healthcheck/schema.go
    example: {before: {consecutive_fails: null}, after: {consecutive_fails: 1}}
    twin: {after: {consecutive_fails: 2}}

  - id: cloudflare-check-consecutive-successes
    types: cloudflare_healthcheck
    paths: consecutive_successes
    relation: default
    with: {value: 1}
    evidence: A health check that leaves out consecutive_successes has 1.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/healthcheck/schema.go
    example: {before: {consecutive_successes: null}, after: {consecutive_successes: 1}}
    twin: {after: {consecutive_successes: 2}}

  - id: cloudflare-check-http-config-method
    types: cloudflare_healthcheck
    paths: http_config.method
    relation: default
    with: {value: GET}
    evidence: A health check that leaves out method has GET.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/healthcheck/schema.go
    example: {before: {http_config: {method: null}}, after: {http_config: {method: GET}}}
    twin: {after: {http_config: {method: HEAD}}}

  - id: cloudflare-check-http-config-path
    types: cloudflare_healthcheck
    paths: http_config.path
    relation: default
    with: {value: "/"}
    evidence: A health check that leaves out path has /.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/healthcheck/schema.go
    example: {before: {http_config: {path: null}}, after: {http_config: {path: "/"}}}
    twin: {after: {http_config: {path: /up}}}

  - id: cloudflare-check-tcp-config-port
    types: cloudflare_healthcheck
    paths: tcp_config.port
    relation: default
    with: {value: 80}
    evidence: A health check that leaves out port has 80.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/healthcheck/schema.go
    example: {before: {tcp_config: {port: null}}, after: {tcp_config: {port: 80}}}
    twin: {after: {tcp_config: {port: 81}}}

  - id: cloudflare-check-tcp-config-method
    types: cloudflare_healthcheck
    paths: tcp_config.method
    relation: default
    with: {value: connection_established}
    evidence: A health check that leaves out method has connection_established.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/healthcheck/schema.go
    example: {before: {tcp_config: {method: null}}, after: {tcp_config: {method: connection_established}}}
    twin: {after: {tcp_config: {method: other}}}

  - id: cloudflare-redirect-status
    types: [cloudflare_list_item, cloudflare_list]
    paths: [redirect.status_code, items.redirect.status_code]
    relation: default
    with: {value: 301}
    evidence: A bulk redirect is permanent unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/list_item/schema.go
    example: {type: cloudflare_list_item, before: {redirect: {status_code: null}}, after: {redirect: {status_code: 301}}}
    twin: {after: {redirect: {status_code: 302}}}

  - id: cloudflare-rule-enabled
    types: [cloudflare_ruleset, cloudflare_waiting_room_rules]
    paths: rules.enabled
    relation: default
    with: {value: true}
    evidence: A rule is enabled unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
    example: {type: cloudflare_ruleset, before: {rules: [{enabled: null}]}, after: {rules: [{enabled: true}]}}
    twin: {after: {rules: [{enabled: false}]}}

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

  - id: cloudflare-room-default-template-language
    types: cloudflare_waiting_room
    paths: default_template_language
    relation: default
    with: {value: en-US}
    evidence: A waiting room that leaves out default_template_language has en-US.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {default_template_language: null}, after: {default_template_language: en-US}}
    twin: {after: {default_template_language: de-DE}}

  - id: cloudflare-room-path
    types: cloudflare_waiting_room
    paths: path
    relation: default
    with: {value: "/"}
    evidence: A waiting room that leaves out path has /.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {path: null}, after: {path: "/"}}
    twin: {after: {path: /shop}}

  - id: cloudflare-room-queueing-method
    types: cloudflare_waiting_room
    paths: queueing_method
    relation: default
    with: {value: fifo}
    evidence: A waiting room that leaves out queueing_method has fifo.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {queueing_method: null}, after: {queueing_method: fifo}}
    twin: {after: {queueing_method: random}}

  - id: cloudflare-room-queueing-status-code
    types: cloudflare_waiting_room
    paths: queueing_status_code
    relation: default
    with: {value: 200}
    evidence: A waiting room that leaves out queueing_status_code has 200.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {queueing_status_code: null}, after: {queueing_status_code: 200}}
    twin: {after: {queueing_status_code: 429}}

  - id: cloudflare-room-session-duration
    types: cloudflare_waiting_room
    paths: session_duration
    relation: default
    with: {value: 5}
    evidence: A waiting room that leaves out session_duration has 5.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {session_duration: null}, after: {session_duration: 5}}
    twin: {after: {session_duration: 6}}

  - id: cloudflare-room-turnstile-action
    types: cloudflare_waiting_room
    paths: turnstile_action
    relation: default
    with: {value: log}
    evidence: A waiting room that leaves out turnstile_action has log.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {turnstile_action: null}, after: {turnstile_action: log}}
    twin: {after: {turnstile_action: infinite_queue}}

  - id: cloudflare-room-turnstile-mode
    types: cloudflare_waiting_room
    paths: turnstile_mode
    relation: default
    with: {value: invisible}
    evidence: A waiting room that leaves out turnstile_mode has invisible.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {turnstile_mode: null}, after: {turnstile_mode: invisible}}
    twin: {after: {turnstile_mode: "off"}}

  - id: cloudflare-room-cookie
    types: cloudflare_waiting_room
    paths: ["cookie_attributes.{samesite,secure}"]
    relation: default
    with: {value: auto}
    evidence: The cookie of a waiting room follows the zone unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {cookie_attributes: {samesite: null}}, after: {cookie_attributes: {samesite: auto}}}
    twin: {after: {cookie_attributes: {samesite: strict}}}

  - id: cloudflare-room-blank-cookie
    types: cloudflare_waiting_room
    paths: cookie_attributes
    relation: empty-block
    evidence: Cloudflare returns the default cookie settings for a waiting room that has none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {cookie_attributes: null}, after: {cookie_attributes: {samesite: null}}}
    twin: {after: {cookie_attributes: {samesite: strict}}}

  - id: cloudflare-zone-switches
    types: [cloudflare_zone, cloudflare_zone_lockdown, cloudflare_user_agent_blocking_rule, cloudflare_waiting_room_event, cloudflare_waiting_room_settings, cloudflare_account]
    paths: [paused, shuffle_at_event_start, suspended, search_engine_crawler_bypass, settings.enforce_twofactor]
    relation: default
    with: {value: false}
    evidence: These switches are off unless set.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zone/schema.go
    example: {type: cloudflare_zone, before: {paused: null}, after: {paused: false}}
    twin: {after: {paused: true}}

  - id: cloudflare-zone-type
    types: cloudflare_zone
    paths: type
    relation: default
    with: {value: full}
    evidence: A zone that leaves out type has full.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zone/schema.go
    example: {before: {type: null}, after: {type: full}}
    twin: {after: {type: partial}}

  - id: cloudflare-certificate-bundle-method
    types: cloudflare_custom_ssl
    paths: bundle_method
    relation: default
    with: {value: ubiquitous}
    evidence: A certificate that leaves out bundle_method has ubiquitous.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/custom_ssl/schema.go
    example: {before: {bundle_method: null}, after: {bundle_method: ubiquitous}}
    twin: {after: {bundle_method: force}}

  - id: cloudflare-regional-routing
    types: cloudflare_regional_hostname
    paths: routing
    relation: default
    with: {value: dns}
    evidence: A regional hostname that leaves out routing has dns.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/regional_hostname/schema.go
    example: {before: {routing: null}, after: {routing: dns}}
    twin: {after: {routing: other}}

  - id: cloudflare-widget-region
    types: cloudflare_turnstile_widget
    paths: region
    relation: default
    with: {value: world}
    evidence: A widget that leaves out region has world.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/turnstile_widget/schema.go
    example: {before: {region: null}, after: {region: world}}
    twin: {after: {region: china}}

  - id: cloudflare-dns-firewall-maximum-cache-ttl
    types: cloudflare_dns_firewall
    paths: maximum_cache_ttl
    relation: default
    with: {value: 900}
    evidence: A DNS firewall that leaves out maximum_cache_ttl has 900.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_firewall/schema.go
    example: {before: {maximum_cache_ttl: null}, after: {maximum_cache_ttl: 900}}
    twin: {after: {maximum_cache_ttl: 901}}

  - id: cloudflare-dns-firewall-minimum-cache-ttl
    types: cloudflare_dns_firewall
    paths: minimum_cache_ttl
    relation: default
    with: {value: 60}
    evidence: A DNS firewall that leaves out minimum_cache_ttl has 60.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_firewall/schema.go
    example: {before: {minimum_cache_ttl: null}, after: {minimum_cache_ttl: 60}}
    twin: {after: {minimum_cache_ttl: 61}}

  - id: cloudflare-dns-firewall-retries
    types: cloudflare_dns_firewall
    paths: retries
    relation: default
    with: {value: 2}
    evidence: A DNS firewall that leaves out retries has 2.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_firewall/schema.go
    example: {before: {retries: null}, after: {retries: 2}}
    twin: {after: {retries: 3}}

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

  - id: cloudflare-routing-enabled
    types: [cloudflare_notification_policy, "cloudflare_email_routing_{rule,catch_all}"]
    paths: enabled
    relation: default
    with: {value: true}
    evidence: A policy or routing rule is enabled unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/notification_policy/schema.go
    example: {type: cloudflare_notification_policy, before: {enabled: null}, after: {enabled: true}}
    twin: {after: {enabled: false}}

  - id: cloudflare-blank-notes
    types: cloudflare_access_rule
    paths: notes
    relation: empty
    with: {of: string}
    evidence: Cloudflare returns empty notes for a rule that has none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/access_rule/schema.go
    example: {before: {notes: null}, after: {notes: ""}}
    twin: {after: {notes: a}}

  - id: cloudflare-record-no-location
    types: cloudflare_dns_record
    paths: ["data.{lat_minutes,lat_seconds,long_minutes,long_seconds,precision_horz,precision_vert,size}"]
    when: {/type: [CAA, SRV, CERT, DNSKEY, DS, HTTPS, NAPTR, SMIMEA, SSHFP, SVCB, TLSA, URI]}
    relation: empty
    with: {of: zero}
    evidence: Only a LOC record has these fields, which the provider fills with 0 for the others.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5383
    example: {before: {type: CAA, data: {lat_minutes: null}}, after: {type: CAA, data: {lat_minutes: 0}}}
    twin: {after: {type: CAA, data: {lat_minutes: 1}}}

  - id: cloudflare-record-service-target
    types: [cloudflare_dns_record, cloudflare_record]
    paths: data.target
    when: {/type: SRV}
    relation: dns-name
    evidence: The target of an SRV record is a DNS name.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/dns_record.md
    example:
      type: cloudflare_dns_record
      before: {type: SRV, data: {target: sip.example.com}}
      after: {type: SRV, data: {target: sip.example.com.}}
    twin: {after: {type: SRV, data: {target: sip2.example.com.}}}

  - id: cloudflare-record-full-name
    types: cloudflare_record
    paths: name
    relation: known-as
    with: {target: hostname}
    evidence: The new name is the full host name that the record already has.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/742
    example: {before: {name: www, hostname: www.example.com}, after: {name: www.example.com, hostname: www.example.com}}
    twin: {after: {name: www.eu.example.com, hostname: www.example.com}}
