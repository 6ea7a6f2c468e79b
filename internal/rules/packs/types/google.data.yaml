# Databases, storage and analytics.
version: 1
provider: google
rules:
  - id: google-sql-blank-blocks
    types: google_sql_database_instance
    paths: ["settings.{entraid_config,read_pool_auto_scale_config}", settings.ip_configuration.psc_config]
    relation: empty-block
    evidence: The feature is off, whether its block is missing or has nothing set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/sql/resource_sql_database_instance.go.tmpl
      - https://github.com/terraform-google-modules/terraform-google-sql-db/pull/718
    example: {before: {settings: [{entraid_config: []}]}, after: {settings: [{entraid_config: [{application_id: "", tenant_id: ""}]}]}}
    twin: {after: {settings: [{entraid_config: [{application_id: a, tenant_id: t}]}]}}

  # Enterprise Plus turns the cache on by itself.
  - id: google-sql-no-cache
    types: google_sql_database_instance
    paths: settings.data_cache_config
    when: {edition: ENTERPRISE}
    relation: inert-element
    with: {where: {data_cache_enabled: false}}
    cause: default-value
    evidence: The Enterprise edition has no data cache, and the service returns no block for it.
    source:
      - https://github.com/hashicorp/terraform-provider-google/issues/19144
      - https://github.com/hashicorp/terraform-provider-google/blob/main/CHANGELOG.md
    example:
      before: {settings: [{edition: ENTERPRISE, data_cache_config: []}]}
      after: {settings: [{edition: ENTERPRISE, data_cache_config: [{data_cache_enabled: false}]}]}
    twin: {after: {settings: [{edition: ENTERPRISE, data_cache_config: [{data_cache_enabled: true}]}]}}

  - id: google-sql-no-insights
    types: google_sql_database_instance
    paths: settings.insights_config
    relation: inert-element
    with: {where: {query_insights_enabled: [false, null], enhanced_query_insights_enabled: [false, null]}}
    cause: default-value
    evidence: Query Insights is off, whether its block is missing or disabled.
    source:
      - https://github.com/hashicorp/terraform-provider-google/issues/18918
      - https://github.com/googleapis/google-api-go-client/blob/main/sqladmin/v1/sqladmin-api.json
    example:
      before: {settings: [{insights_config: []}]}
      after: {settings: [{insights_config: [{query_insights_enabled: false, query_string_length: 1024}]}]}
    twin: {after: {settings: [{insights_config: [{query_insights_enabled: true, query_string_length: 1024}]}]}}

  - id: google-query-length
    types: google_sql_database_instance
    paths: settings.insights_config.query_string_length
    when: {/settings.edition: ENTERPRISE}
    relation: default
    with: {values: [1024, 0]}
    evidence: In the Enterprise edition, Query Insights keeps 1024 bytes of a query unless that is set.
    source: https://github.com/googleapis/google-api-go-client/blob/main/sqladmin/v1/sqladmin-api.json
    example:
      before: {settings: [{edition: ENTERPRISE, insights_config: [{query_insights_enabled: true, query_string_length: 1024}]}]}
      after: {settings: [{edition: ENTERPRISE, insights_config: [{query_insights_enabled: true, query_string_length: null}]}]}
    twin: {before: {settings: [{edition: ENTERPRISE, insights_config: [{query_insights_enabled: true, query_string_length: 4500}]}]}}

  - id: google-query-plans
    types: google_sql_database_instance
    paths: settings.insights_config.query_plans_per_minute
    when: {/settings.edition: ENTERPRISE}
    relation: default
    with: {values: [5]}
    evidence: In the Enterprise edition, Query Insights samples five plans a minute unless that is set.
    source: https://github.com/googleapis/google-api-go-client/blob/main/sqladmin/v1/sqladmin-api.json
    example:
      before: {settings: [{edition: ENTERPRISE, insights_config: [{query_insights_enabled: true, query_plans_per_minute: 5}]}]}
      after: {settings: [{edition: ENTERPRISE, insights_config: [{query_insights_enabled: true, query_plans_per_minute: null}]}]}
    twin: {before: {settings: [{edition: ENTERPRISE, insights_config: [{query_insights_enabled: true, query_plans_per_minute: 0}]}]}}

  - id: google-sql-connectors
    types: google_sql_database_instance
    paths: settings.connector_enforcement
    relation: default
    with: {values: [NOT_REQUIRED, CONNECTOR_ENFORCEMENT_UNSPECIFIED, ""]}
    evidence: Connectors are not required unless the instance says so.
    source: https://github.com/googleapis/google-api-go-client/blob/main/sqladmin/v1/sqladmin-api.json
    example: {before: {settings: [{connector_enforcement: NOT_REQUIRED}]}, after: {settings: [{connector_enforcement: null}]}}
    twin: {before: {settings: [{connector_enforcement: REQUIRED}]}}

  - id: google-sql-pricing
    types: google_sql_database_instance
    paths: settings.pricing_plan
    relation: default
    with: {values: [PER_USE, ""]}
    evidence: Every current instance is billed by use.
    source: https://github.com/googleapis/google-api-go-client/blob/main/sqladmin/v1/sqladmin-api.json
    example: {before: {settings: [{pricing_plan: PER_USE}]}, after: {settings: [{pricing_plan: null}]}}
    twin: {before: {settings: [{pricing_plan: PACKAGE}]}}

  - id: google-sql-data-api
    types: google_sql_database_instance
    paths: settings.data_api_access
    relation: default
    with: {values: [DISALLOW_DATA_API, DATA_API_ACCESS_UNSPECIFIED, ""]}
    evidence: The Data API is not allowed unless the instance says so.
    source: https://github.com/googleapis/google-api-go-client/blob/main/sqladmin/v1/sqladmin-api.json
    example: {before: {settings: [{data_api_access: DISALLOW_DATA_API}]}, after: {settings: [{data_api_access: null}]}}
    twin: {before: {settings: [{data_api_access: ALLOW_DATA_API}]}}

  - id: google-sql-ssd
    types: google_sql_database_instance
    paths: settings.disk_type
    relation: synonyms
    with: {values: [PD_SSD, pd-ssd, pd_ssd, PD-SSD]}
    evidence: The service takes a disk type with a hyphen or an underscore.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/sql/resource_sql_database_instance.go.tmpl
    example: {before: {settings: [{disk_type: PD_SSD}]}, after: {settings: [{disk_type: pd-ssd}]}}
    twin: {after: {settings: [{disk_type: pd-hdd}]}}

  - id: google-sql-hdd
    types: google_sql_database_instance
    paths: settings.disk_type
    relation: synonyms
    with: {values: [PD_HDD, pd-hdd, pd_hdd, PD-HDD]}
    evidence: The service takes a disk type with a hyphen or an underscore.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/sql/resource_sql_database_instance.go.tmpl
    example: {before: {settings: [{disk_type: PD_HDD}]}, after: {settings: [{disk_type: pd-hdd}]}}
    twin: {after: {settings: [{disk_type: pd-ssd}]}}

  - id: google-sql-consumers
    types: google_sql_database_instance
    paths: settings.ip_configuration.psc_config.allowed_consumer_projects
    relation: unordered
    evidence: Each project is allowed, in no order.
    source: https://github.com/googleapis/google-api-go-client/blob/main/sqladmin/v1/sqladmin-api.json
    example:
      before: {settings: [{ip_configuration: [{psc_config: [{allowed_consumer_projects: [a, b]}]}]}]}
      after: {settings: [{ip_configuration: [{psc_config: [{allowed_consumer_projects: [b, a]}]}]}]}
    twin: {after: {settings: [{ip_configuration: [{psc_config: [{allowed_consumer_projects: [b, c]}]}]}]}}

  - id: google-alloydb-primary
    types: google_alloydb_cluster
    paths: cluster_type
    relation: default
    with: {values: [PRIMARY, ""]}
    evidence: A cluster is a primary unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/alloydb/Cluster.yaml
    example: {before: {cluster_type: PRIMARY}, after: {cluster_type: null}}
    twin: {before: {cluster_type: SECONDARY}}

  - id: google-alloydb-recovery
    types: google_alloydb_cluster
    paths: continuous_backup_config.recovery_window_days
    relation: default
    with: {values: [14, 0]}
    evidence: Continuous backups reach back 14 days unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/alloydb/Cluster.yaml
    example:
      before: {continuous_backup_config: [{recovery_window_days: 14}]}
      after: {continuous_backup_config: [{recovery_window_days: null}]}
    twin: {before: {continuous_backup_config: [{recovery_window_days: 7}]}}

  - id: google-alloydb-window
    types: google_alloydb_cluster
    paths: automated_backup_policy.backup_window
    relation: default
    with: {values: ["3600s", ""]}
    evidence: A backup has an hour to start unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/alloydb/Cluster.yaml
    example: {before: {automated_backup_policy: [{backup_window: "3600s"}]}, after: {automated_backup_policy: [{backup_window: null}]}}
    twin: {before: {automated_backup_policy: [{backup_window: "1800s"}]}}

  - id: google-midnight
    types: [google_alloydb_cluster, google_redis_instance]
    paths:
      - "automated_backup_policy.weekly_schedule.start_times.{hours,minutes,seconds,nanos}"
      - "maintenance_policy.weekly_maintenance_window.start_time.{hours,minutes,seconds,nanos}"
    relation: empty
    with: {of: zero}
    evidence: The API leaves out the parts of a time that are zero.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/alloydb/Cluster.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/redis/Instance.yaml
    example:
      before: {automated_backup_policy: [{weekly_schedule: [{start_times: [{hours: null}]}]}]}
      after: {automated_backup_policy: [{weekly_schedule: [{start_times: [{hours: 0}]}]}]}
    twin: {after: {automated_backup_policy: [{weekly_schedule: [{start_times: [{hours: 1}]}]}]}}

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

  - id: google-spanner-dialect
    types: google_spanner_database
    paths: database_dialect
    relation: default
    with: {values: [GOOGLE_STANDARD_SQL, ""]}
    evidence: A database speaks GoogleSQL unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/spanner/Database.yaml
    example: {before: {database_dialect: GOOGLE_STANDARD_SQL}, after: {database_dialect: null}}
    twin: {before: {database_dialect: POSTGRESQL}}

  - id: google-spanner-retention
    types: google_spanner_database
    paths: version_retention_period
    relation: units
    with: {sizes: {s: 1, m: 60, h: 3600, d: 86400}}
    evidence: The period is a length of time in any of these units.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/spanner/Database.yaml
    example: {before: {version_retention_period: "1d"}, after: {version_retention_period: "24h"}}
    twin: {after: {version_retention_period: "2d"}}

  - id: google-firestore-default-database
    types: ["google_firestore_{document,field,backup_schedule}"]
    paths: database
    relation: default
    with: {values: ["(default)", ""]}
    evidence: With no database named, the default one is meant.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/firestore/Document.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/firestore/Field.yaml
    example: {before: {database: "(default)"}, after: {database: null}}
    twin: {before: {database: other}}

  - id: google-firestore-unprotected
    types: google_firestore_database
    paths: delete_protection_state
    relation: default
    with: {values: [DELETE_PROTECTION_DISABLED, DELETE_PROTECTION_STATE_UNSPECIFIED, ""]}
    evidence: An unspecified state is the same as disabled.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/firestore/Database.yaml
    example: {before: {delete_protection_state: DELETE_PROTECTION_DISABLED}, after: {delete_protection_state: null}}
    twin: {before: {delete_protection_state: DELETE_PROTECTION_ENABLED}}

  - id: google-bigtable-age
    types: google_bigtable_gc_policy
    paths: ["gc_rules.**.max_age"]
    relation: units
    with: {sizes: {s: 1, m: 60, h: 3600, d: 86400}}
    evidence: An age is a length of time, which the provider reads back in its own unit.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/bigtable/resource_bigtable_gc_policy.go
    example: {before: {gc_rules: '{"rules":{"max_age":"168h"}}'}, after: {gc_rules: '{"rules":{"max_age":"7d"}}'}}
    twin: {after: {gc_rules: '{"rules":{"max_age":"8d"}}'}}

  - id: google-column-no-tags
    types: google_bigquery_table
    paths: ["schema.**.policyTags", "schema.**.policyTags.names"]
    relation: default
    with: {values: [{}, {names: []}, []]}
    evidence: BigQuery leaves out a list of no policy tags.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/bigquery/resource_bigquery_table.go
    example: {before: {schema: '{"fields":{}}'}, after: {schema: '{"fields":{"policyTags":{"names":[]}}}'}}
    twin: {after: {schema: '{"fields":{"policyTags":{"names":["tag"]}}}'}}

  - id: google-table-no-columns
    types: google_bigquery_table
    paths: schema
    relation: synonyms
    with: {values: ["null", "[]"]}
    evidence: The provider reads a schema with no columns back as null.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/bigquery/resource_bigquery_table.go
    example: {before: {schema: "null"}, after: {schema: "[]"}}
    twin: {after: {schema: '[{"name":"a","type":"STRING"}]'}}

  - id: google-routine-argument
    types: google_bigquery_routine
    paths: arguments.argument_kind
    relation: default
    with: {values: [FIXED_TYPE, ""]}
    evidence: An argument has a fixed type unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/bigquery/Routine.yaml
    example: {before: {arguments: [{argument_kind: FIXED_TYPE}]}, after: {arguments: [{argument_kind: null}]}}
    twin: {before: {arguments: [{argument_kind: ANY_TYPE}]}}

  - id: google-routine-memory
    types: google_bigquery_routine
    paths: external_runtime_options.container_memory
    not_in_schema:
      other_version: external_runtime_options.container_memory
    relation: default
    with: {values: ["512Mi", ""]}
    evidence: A container has 512Mi unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/bigquery/Routine.yaml
    example:
      before: {external_runtime_options: [{container_memory: "512Mi"}]}
      after: {external_runtime_options: [{container_memory: null}]}
    twin: {before: {external_runtime_options: [{container_memory: "1Gi"}]}}

  - id: google-flat-rate-monthly
    types: google_bigquery_capacity_commitment
    paths: [plan, renewal_plan]
    when: {edition: [null, ""]}
    relation: synonyms
    with: {values: [MONTHLY, MONTHLY_FLAT_RATE]}
    evidence: The service returns a flat-rate plan under its old name.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/bigquery_reservation_capacity_commitment.go.tmpl
    example: {before: {plan: MONTHLY}, after: {plan: MONTHLY_FLAT_RATE}}
    twin: {after: {plan: FLEX_FLAT_RATE}}

  - id: google-flat-rate-flex
    types: google_bigquery_capacity_commitment
    paths: [plan, renewal_plan]
    when: {edition: [null, ""]}
    relation: synonyms
    with: {values: [FLEX, FLEX_FLAT_RATE]}
    evidence: The service returns a flat-rate plan under its old name.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/bigquery_reservation_capacity_commitment.go.tmpl
    example: {before: {plan: FLEX}, after: {plan: FLEX_FLAT_RATE}}
    twin: {after: {plan: MONTHLY_FLAT_RATE}}

  - id: google-flat-rate-annual
    types: google_bigquery_capacity_commitment
    paths: [plan, renewal_plan]
    when: {edition: [null, ""]}
    relation: synonyms
    with: {values: [ANNUAL, ANNUAL_FLAT_RATE]}
    evidence: The service returns a flat-rate plan under its old name.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/bigquery_reservation_capacity_commitment.go.tmpl
    example: {before: {plan: ANNUAL}, after: {plan: ANNUAL_FLAT_RATE}}
    twin: {after: {plan: FLEX_FLAT_RATE}}

  - id: google-dataform-zone
    types: ["google_dataform_repository_{release,workflow}_config"]
    paths: time_zone
    not_in_schema:
      other_version: [google_dataform_repository_release_config, google_dataform_repository_workflow_config]
    relation: default
    with: {values: [UTC, ""]}
    evidence: A schedule is in UTC unless it names a zone.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dataform/RepositoryReleaseConfig.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dataform/RepositoryWorkflowConfig.yaml
    example: {before: {time_zone: UTC}, after: {time_zone: null}}
    twin: {before: {time_zone: Europe/Paris}}

  - id: google-discovery-encoding
    types: ["google_dataplex_{asset,zone,datascan}"]
    paths: ["**.{csv,json}_options.encoding"]
    relation: default
    with: {values: [UTF-8, ""]}
    evidence: Files are read as UTF-8 unless an encoding is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/dataplex/resource_dataplex_asset.go
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/dataplex/resource_dataplex_zone.go
    example: {before: {discovery_spec: [{csv_options: [{encoding: UTF-8}]}]}, after: {discovery_spec: [{csv_options: [{encoding: null}]}]}}
    twin: {before: {discovery_spec: [{csv_options: [{encoding: ISO-8859-1}]}]}}

  - id: google-discovery-delimiter
    types: ["google_dataplex_{asset,zone,datascan}"]
    paths: ["**.csv_options.delimiter"]
    relation: default
    with: {values: [",", ""]}
    evidence: Values are split at commas unless a delimiter is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/dataplex/resource_dataplex_asset.go
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/dataplex/resource_dataplex_zone.go
    example: {before: {discovery_spec: [{csv_options: [{delimiter: ","}]}]}, after: {discovery_spec: [{csv_options: [{delimiter: null}]}]}}
    twin: {before: {discovery_spec: [{csv_options: [{delimiter: ";"}]}]}}

  - id: google-stream-freshness
    types: google_datastream_stream
    paths: destination_config.bigquery_destination_config.data_freshness
    relation: default
    with: {values: ["900s", ""]}
    evidence: Data may be 900 seconds old unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/datastream/Stream.yaml
    example:
      before: {destination_config: [{bigquery_destination_config: [{data_freshness: "900s"}]}]}
      after: {destination_config: [{bigquery_destination_config: [{data_freshness: null}]}]}
    twin: {before: {destination_config: [{bigquery_destination_config: [{data_freshness: "60s"}]}]}}

  - id: google-kafka-no-rebalance
    types: google_managed_kafka_cluster
    paths: rebalance_config.mode
    relation: default
    with: {values: [NO_REBALANCE, ""]}
    evidence: A cluster is not rebalanced unless it asks.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/managedkafka/Cluster.yaml
    example: {before: {rebalance_config: [{mode: NO_REBALANCE}]}, after: {rebalance_config: [{mode: null}]}}
    twin: {before: {rebalance_config: [{mode: AUTO_REBALANCE_ON_SCALE_UP}]}}

  - id: google-bucket-prefix
    types: ["google_storage_bucket_iam_{member,binding,policy}"]
    paths: bucket
    relation: affix
    with: {prefix: b/}
    evidence: The provider records a bucket with b/ before its name.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/storage/iam_storage_bucket.go
    example: {before: {bucket: b/logs}, after: {bucket: logs}}
    twin: {after: {bucket: data}}

  - id: google-bucket-blank-blocks
    types: google_storage_bucket
    paths: [website, encryption]
    relation: empty-block
    evidence: A bucket has no website or key of its own unless one is named.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/storage/resource_storage_bucket.go.tmpl
    example: {before: {website: []}, after: {website: [{main_page_suffix: "", not_found_page: ""}]}}
    twin: {after: {website: [{main_page_suffix: index.html}]}}

  - id: google-bucket-class
    types: google_storage_bucket
    paths: storage_class
    relation: default
    with: {values: [STANDARD, ""]}
    evidence: A bucket is of the standard class unless it says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/storage/v1/storage-api.json
    example: {before: {storage_class: STANDARD}, after: {storage_class: null}}
    twin: {before: {storage_class: NEARLINE}}

  - id: google-cache-admission
    types: google_storage_anywhere_cache
    paths: admission_policy
    relation: default
    with: {values: [admit-on-first-miss, admit-on-second-miss, ""]}
    evidence: The service treats both policies as admit-on-first-miss.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/storage/AnywhereCache.yaml
    example: {before: {admission_policy: admit-on-first-miss}, after: {admission_policy: null}}
    twin: {before: {admission_policy: other}}

  - id: google-intelligence-no-filter
    types: ["google_storage_control_{project,folder,organization}_intelligence_config"]
    paths: ["filter.excluded_cloud_storage_{locations,buckets}"]
    relation: empty-block
    evidence: The API leaves out a list that excludes nothing.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/storage_control_intelligence.go.tmpl
    example:
      before: {filter: [{excluded_cloud_storage_locations: []}]}
      after: {filter: [{excluded_cloud_storage_locations: [{locations: []}]}]}
    twin: {after: {filter: [{excluded_cloud_storage_locations: [{locations: [us]}]}]}}

  - id: google-filestore-anonymous
    types: google_filestore_instance
    paths: ["file_shares.nfs_export_options.{anon_uid,anon_gid}"]
    relation: default
    with: {values: [65534]}
    evidence: The anonymous user and group are 65534 unless they are set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/filestore/Instance.yaml
    example:
      before: {file_shares: [{nfs_export_options: [{anon_uid: 65534}]}]}
      after: {file_shares: [{nfs_export_options: [{anon_uid: null}]}]}
    twin: {before: {file_shares: [{nfs_export_options: [{anon_uid: 1000}]}]}}

  - id: google-netapp-cooling
    types: google_netapp_volume
    paths: tiering_policy.cooling_threshold_days
    relation: default
    with: {values: [31, 0]}
    evidence: Data is cold after 31 days unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/netapp/Volume.yaml
    example: {before: {tiering_policy: [{cooling_threshold_days: 31}]}, after: {tiering_policy: [{cooling_threshold_days: null}]}}
    twin: {before: {tiering_policy: [{cooling_threshold_days: 7}]}}

  - id: google-data-sets
    types: ["google_{memcache_instance,redis_cluster,memorystore_instance,spanner_instance_config,firestore_field}"]
    paths: [zones, replicas, gcs_source.uris, index_config.indexes]
    relation: unordered
    evidence: The provider holds this as a set, and sends it in an order of its own.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/memcache/Instance.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/redis/Cluster.yaml
    example: {before: {zones: [a, b]}, after: {zones: [b, a]}}
    twin: {after: {zones: [b, c]}}

  - id: google-data-json
    types: ["google_{dataplex_entry,dataplex_entry_link,vector_search_collection,vector_search_data_object,discovery_engine_data_connector}", "google_{vertex_ai_reasoning_engine,agent_registry_service,bigquery_routine}"]
    paths:
      - aspects.aspect.data
      - data_schema
      - data
      - "{entities,destination_configs}.params"
      - "spec.{class_methods,agent_card}"
      - "{agent_spec,mcp_server_spec}.content"
      - arguments.table_type.columns.type
    not_in_schema:
      other_version:
        - google_vector_search_data_object
        - google_agent_registry_service
        - data
        - spec.agent_card
        - "{agent_spec,mcp_server_spec}.content"
        - arguments.table_type.columns.type
    relation: json
    evidence: The provider parses this text, and sends the value.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dataplex/Entry.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dataplex/EntryLink.yaml
    example: {before: {aspects: [{aspect: [{data: '{"a":1,"b":2}'}]}]}, after: {aspects: [{aspect: [{data: '{"b": 2, "a": 1}'}]}]}}
    twin: {after: {aspects: [{aspect: [{data: '{"b": 2, "a": 3}'}]}]}}

  - id: google-no-parameters
    types: [google_discovery_engine_data_connector, google_dialogflow_cx_test_case]
    paths: ["{entities,destination_configs}.params", test_case_conversation_turns.virtual_agent_output.session_parameters]
    relation: synonyms
    with: {values: ["", "{}"]}
    evidence: The service returns nothing for an object with no members.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/discoveryengine_data_connector.go.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/dialogflowcx_test_case_session_parameters_diff_suppress.go.tmpl
    example: {before: {entities: [{params: ""}]}, after: {entities: [{params: "{}"}]}}
    twin: {after: {entities: [{params: '{"a":1}'}]}}

  # Not those of its entries that are also settings, such as enable-oslogin.
  - id: google-workbench-records
    types: google_workbench_instance
    paths:
      - "gce_setup.metadata.{proxy-url,proxy-backend-id,proxy-byoid-url,proxy-status,proxy-registration-url,instance-region,resource-url}"
      - "gce_setup.metadata.{notebooks-api,notebooks-api-version,notebooks-location,report-event-url,data-disk-uri,last_updated_diagnostics}"
      - "gce_setup.metadata.{agent-health-check-path,agent-health-check-interval-seconds}"
    relation: server-owned
    evidence: Workbench writes this entry itself.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/workbench_instance.go.tmpl
    example: {before: {gce_setup: [{metadata: {proxy-url: a.notebooks.googleusercontent.com}}]}, after: {gce_setup: [{metadata: {}}]}}
    twin: {after: {gce_setup: [{metadata: {proxy-url: mine}}]}}

  - id: google-workbench-no-accelerator
    types: google_workbench_instance
    paths: gce_setup.accelerator_configs
    relation: empty-block
    evidence: A block that names no accelerator attaches none.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/workbench_instance.go.tmpl
    example: {before: {gce_setup: [{accelerator_configs: []}]}, after: {gce_setup: [{accelerator_configs: [{type: "", core_count: ""}]}]}}
    twin: {after: {gce_setup: [{accelerator_configs: [{type: NVIDIA_L4, core_count: "1"}]}]}}

  - id: google-workbench-latest
    types: google_workbench_instance
    paths: gce_setup.container_image.tag
    relation: default
    with: {values: [latest, ""]}
    evidence: An image with no tag is the latest.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/workbench/Instance.yaml
    example: {before: {gce_setup: [{container_image: [{tag: latest}]}]}, after: {gce_setup: [{container_image: [{tag: null}]}]}}
    twin: {before: {gce_setup: [{container_image: [{tag: v1}]}]}}
