# Workers and Pages, with KV, D1 and Hyperdrive.
version: 1
provider: cloudflare
type_prefixes: [cloudflare_worker, cloudflare_pages_, cloudflare_d1_, cloudflare_hyperdrive_]
rules:
  - id: cloudflare-hyperdrive-max-age
    types: cloudflare_hyperdrive_config
    paths: caching.max_age
    relation: default
    with: {value: 60}
    evidence: Hyperdrive caches for 60 seconds unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/hyperdrive_config.md
    example: {before: {caching: {max_age: null}}, after: {caching: {max_age: 60}}}
    twin: {after: {caching: {max_age: 61}}}

  - id: cloudflare-hyperdrive-stale
    types: cloudflare_hyperdrive_config
    paths: caching.stale_while_revalidate
    relation: default
    with: {value: 15}
    evidence: Hyperdrive serves stale results for 15 seconds unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/hyperdrive_config.md
    example: {before: {caching: {stale_while_revalidate: null}}, after: {caching: {stale_while_revalidate: 15}}}
    twin: {after: {caching: {stale_while_revalidate: 16}}}

  - id: cloudflare-hyperdrive-postgres-port
    types: cloudflare_hyperdrive_config
    paths: origin.port
    when: {scheme: [postgres, postgresql]}
    relation: default
    with: {value: 5432}
    evidence: A PostgreSQL origin is on port 5432 unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/hyperdrive_config.md
    example: {before: {origin: {scheme: postgres, port: null}}, after: {origin: {scheme: postgres, port: 5432}}}
    twin: {after: {origin: {scheme: postgres, port: 5433}}}

  - id: cloudflare-hyperdrive-mysql-port
    types: cloudflare_hyperdrive_config
    paths: origin.port
    when: {scheme: mysql}
    relation: default
    with: {value: 3306}
    evidence: A MySQL origin is on port 3306 unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/hyperdrive_config.md
    example: {before: {origin: {scheme: mysql, port: null}}, after: {origin: {scheme: mysql, port: 3306}}}
    twin: {after: {origin: {scheme: mysql, port: 3307}}}

  - id: cloudflare-hyperdrive-blank-blocks
    types: cloudflare_hyperdrive_config
    paths: mtls
    relation: empty-block
    evidence: Cloudflare returns this object with nothing set for a configuration that has none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/hyperdrive_config/custom.go
    example: {before: {mtls: null}, after: {mtls: {sslmode: null}}}
    twin: {after: {mtls: {sslmode: verify-full}}}

  - id: cloudflare-pages-blank-build
    types: cloudflare_pages_project
    paths: ["build_config.{build_command,destination_dir,root_dir,web_analytics_tag,web_analytics_token}"]
    relation: empty
    with: {of: string}
    evidence: Cloudflare returns empty text for build settings that were left out.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/pages_project/resource.go
    example: {before: {build_config: {build_command: null}}, after: {build_config: {build_command: ""}}}
    twin: {after: {build_config: {build_command: a}}}

  - id: cloudflare-pages-no-build
    types: cloudflare_pages_project
    paths: build_config
    relation: empty-block
    evidence: Cloudflare returns empty build settings for a project that has none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/pages_project/resource.go
    example: {before: {build_config: null}, after: {build_config: {build_command: ""}}}
    twin: {after: {build_config: {build_command: make}}}

  - id: cloudflare-pages-fail-open
    types: cloudflare_pages_project
    paths: ["deployment_configs.{preview,production}.fail_open"]
    relation: default
    with: {value: true}
    evidence: A project serves its assets when its functions cannot run, unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/pages_project/schema.go
    example: {before: {deployment_configs: {preview: {fail_open: null}}}, after: {deployment_configs: {preview: {fail_open: true}}}}
    twin: {after: {deployment_configs: {preview: {fail_open: false}}}}

  - id: cloudflare-pages-all-paths
    types: cloudflare_pages_project
    paths: source.config.path_includes
    relation: default
    with: {value: ["*"]}
    evidence: A change to any path starts a build unless paths are listed.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/6069
    example: {before: {source: {config: {path_includes: ["*"]}}}, after: {source: {config: {path_includes: null}}}}
    twin: {after: {source: {config: {path_includes: ["src/*"]}}}}

  - id: cloudflare-pages-no-excludes
    types: cloudflare_pages_project
    paths: ["source.config.{path_excludes,preview_branch_excludes}", "deployment_configs.*.{env_vars,kv_namespaces,d1_databases,r2_buckets,services,durable_object_namespaces,queue_producers}"]
    relation: empty
    with: {of: collection}
    evidence: An empty list or map of these is the same as none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/6069
    example: {before: {source: {config: {path_excludes: null}}}, after: {source: {config: {path_excludes: []}}}}
    twin: {after: {source: {config: {path_excludes: [a]}}}}

  - id: cloudflare-pages-deploys-production
    types: cloudflare_pages_project
    paths: source.config.production_deployments_enabled
    relation: default
    with: {value: true}
    evidence: A push to the production branch is deployed unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/6069
    example:
      before: {source: {config: {production_deployments_enabled: null}}}
      after: {source: {config: {production_deployments_enabled: true}}}
    twin: {after: {source: {config: {production_deployments_enabled: false}}}}

  - use: cloudflare-off-by-default
    types: [cloudflare_pages_project, cloudflare_hyperdrive_config, cloudflare_workers_script]

  - id: cloudflare-worker-switches
    types: [cloudflare_worker, cloudflare_workers_script, cloudflare_worker_version]
    paths: [logpush, "cache_options.{enabled,cross_version_cache}"]
    relation: default
    with: {value: false}
    evidence: These features of a worker are off unless set.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/worker/schema.go
    example: {type: cloudflare_worker, before: {logpush: null}, after: {logpush: false}}
    twin: {after: {logpush: true}}

  - id: cloudflare-stored-content
    types: [cloudflare_workers_kv, cloudflare_workers_script, cloudflare_worker_script]
    paths: [value, content, bindings.text]
    relation: exact
    evidence: Cloudflare stores these bytes and hands them on as they are.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/workers_kv/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/workers_script/schema.go
    example: {before: {value: '{"a":1}'}, after: {value: '{ "a": 1 }'}}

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

  - id: cloudflare-worker-sampling
    types: [cloudflare_workers_script, cloudflare_worker]
    paths: observability.head_sampling_rate
    relation: default
    with: {value: 1}
    evidence: A worker samples every request unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/worker/schema.go
    example:
      type: cloudflare_workers_script
      before: {observability: {head_sampling_rate: null}}
      after: {observability: {head_sampling_rate: 1}}
    twin: {after: {observability: {head_sampling_rate: 0.5}}}

  - id: cloudflare-worker-keeps-logs
    types: [cloudflare_workers_script, cloudflare_worker]
    paths: ["observability.{logs,traces}.persist", observability.logs.invocation_logs]
    relation: default
    with: {value: true}
    evidence: Logs and traces are kept, invocations included, unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/worker/schema.go
    example:
      type: cloudflare_workers_script
      before: {observability: {logs: {persist: null}}}
      after: {observability: {logs: {persist: true}}}
    twin: {after: {observability: {logs: {persist: false}}}}

  - id: cloudflare-worker-no-lists
    types: [cloudflare_workers_script, cloudflare_worker, cloudflare_worker_version]
    paths: [tags, tail_consumers, compatibility_flags, "observability.{logs,traces}.destinations"]
    relation: empty
    with: {of: collection}
    evidence: An empty list of these is the same as none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/worker/schema.go
    example: {type: cloudflare_workers_script, before: {tags: null}, after: {tags: []}}
    twin: {after: {tags: [a]}}

  - id: cloudflare-worker-blank-blocks
    types: [cloudflare_workers_script, cloudflare_worker, cloudflare_worker_version]
    paths: [placement, cache_options]
    relation: empty-block
    evidence: Cloudflare returns an object with nothing switched on for a worker that does not use the feature.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/workers_script/resource.go
    example: {type: cloudflare_workers_script, before: {placement: null}, after: {placement: {mode: null}}}
    twin: {after: {placement: {mode: smart}}}

  - use: cloudflare-schema-sets
    types: [cloudflare_worker_version, cloudflare_workers_script]
  - use: cloudflare-host-names
    types: cloudflare_workers_custom_domain
  - use: cloudflare-no-members
    types: cloudflare_pages_project
  - use: cloudflare-membership-lists
    types: [cloudflare_workers_script, cloudflare_worker]
  - use: cloudflare-stable-id
    types: [cloudflare_d1_database, cloudflare_hyperdrive_config, cloudflare_workers_kv_namespace]
