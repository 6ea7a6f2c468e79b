# Memorystore.
version: 1
provider: google
type_prefixes: [google_memorystore_, google_memcache_, google_redis_]
rules:
  - id: google-redis-zones
    types: google_redis_cluster
    paths: zone_distribution_config.mode
    relation: default
    with: {values: [MULTI_ZONE, ""]}
    evidence: A cluster spans zones unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/redis/Cluster.yaml
    example: {before: {zone_distribution_config: [{mode: MULTI_ZONE}]}, after: {zone_distribution_config: [{mode: null}]}}
    twin: {before: {zone_distribution_config: [{mode: SINGLE_ZONE}]}}

  - id: google-redis-authority
    types: google_redis_cluster
    paths: server_ca_mode
    relation: default
    with: {values: [SERVER_CA_MODE_GOOGLE_MANAGED_PER_INSTANCE_CA, ""]}
    evidence: A cluster has its own authority unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/redis/Cluster.yaml
    example: {before: {server_ca_mode: SERVER_CA_MODE_GOOGLE_MANAGED_PER_INSTANCE_CA}, after: {server_ca_mode: null}}
    twin: {before: {server_ca_mode: SERVER_CA_MODE_GOOGLE_MANAGED_SHARED_CA}}

  - id: google-redis-no-replicas
    types: google_redis_instance
    paths: read_replicas_mode
    relation: default
    with: {values: [READ_REPLICAS_DISABLED, ""]}
    evidence: An instance has no read replicas unless it asks, and older ones return no mode.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/redis/Instance.yaml
    example: {before: {read_replicas_mode: READ_REPLICAS_DISABLED}, after: {read_replicas_mode: null}}
    twin: {before: {read_replicas_mode: READ_REPLICAS_ENABLED}}

  - id: google-redis-peering
    types: google_redis_instance
    paths: connect_mode
    relation: default
    with: {values: [DIRECT_PEERING, ""]}
    evidence: An instance is peered directly unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/redis/Instance.yaml
    example: {before: {connect_mode: DIRECT_PEERING}, after: {connect_mode: null}}
    twin: {before: {connect_mode: PRIVATE_SERVICE_ACCESS}}

  - id: google-redis-no-tls
    types: google_redis_instance
    paths: transit_encryption_mode
    relation: default
    with: {values: [DISABLED, ""]}
    evidence: An instance has no TLS unless it asks.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/redis/Instance.yaml
    example: {before: {transit_encryption_mode: DISABLED}, after: {transit_encryption_mode: null}}
    twin: {before: {transit_encryption_mode: SERVER_AUTHENTICATION}}

  - use: google-creation-settings
    types: google_redis_instance
  - use: google-stable-endpoint
    types: google_redis_instance
  - use: google-network-link
    types: google_memcache_instance
  - use: google-self-link
    types: google_redis_instance
  - use: google-stable-name
    types: google_redis_instance
  - use: google-midnight
    types: google_redis_instance
  - use: google-data-sets
    types: [google_memcache_instance, google_redis_cluster, google_memorystore_instance]
