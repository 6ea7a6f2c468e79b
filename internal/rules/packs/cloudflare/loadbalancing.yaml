# Load balancers and health checks.
version: 1
provider: cloudflare
type_prefixes: [cloudflare_load_balancer, cloudflare_healthcheck]
rules:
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

  - id: cloudflare-pool-order
    types: cloudflare_load_balancer
    paths: ["**.default_pools", "**.{region,country,pop}_pools.*"]
    relation: ordered
    evidence: Traffic fails over from one pool to the next in this order.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/load_balancer.md
    example: {before: {default_pools: [east, west]}, after: {default_pools: [west, east]}}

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

  - id: cloudflare-probe-interval
    types: [cloudflare_load_balancer_monitor, cloudflare_healthcheck]
    paths: interval
    relation: default
    with: {value: 60}
    evidence: A health check that leaves out interval has 60.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_monitor/schema.go
    example: {type: cloudflare_load_balancer_monitor, before: {interval: null}, after: {interval: 60}}
    twin: {after: {interval: 61}}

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

  - id: cloudflare-pool-ones
    types: cloudflare_load_balancer_pool
    paths: [minimum_origins, origins.weight]
    relation: default
    with: {value: 1}
    evidence: This is 1 unless it is set.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_pool/schema.go
    example: {before: {origins: [{weight: 1}]}, after: {origins: [{weight: null}]}}
    twin: {after: {origins: [{weight: 0}]}}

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

  - use: cloudflare-off-by-default
    types: [cloudflare_load_balancer, cloudflare_load_balancer_monitor, cloudflare_healthcheck]
  - use: cloudflare-no-text
    types: [cloudflare_load_balancer_pool, cloudflare_load_balancer_monitor, cloudflare_healthcheck]
  - use: cloudflare-default-choices
    types: cloudflare_load_balancer
  - use: cloudflare-membership-lists
    types: [cloudflare_healthcheck, cloudflare_load_balancer_pool]
  - use: cloudflare-stable-id
    types:
      - cloudflare_load_balancer
      - cloudflare_healthcheck
      - cloudflare_load_balancer_pool
      - cloudflare_load_balancer_monitor
  - use: cloudflare-retries
    types: [cloudflare_load_balancer_monitor, cloudflare_healthcheck]
