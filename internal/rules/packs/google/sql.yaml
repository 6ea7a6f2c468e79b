# Cloud SQL.
version: 1
provider: google
type_prefixes: google_sql_
rules:
  - id: google-sql-edition
    types: google_sql_database_instance
    paths: settings.edition
    relation: synonyms
    with: {values: [ENTERPRISE, ""]}
    evidence: The API gives no edition for an older instance, which is an Enterprise one.
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/9198
    example: {before: {settings: [{edition: ""}]}, after: {settings: [{edition: ENTERPRISE}]}}
    twin: {after: {settings: [{edition: ENTERPRISE_PLUS}]}}

  - id: google-stable-sql-account
    types: google_sql_database_instance
    paths: [service_account_email_address]
    relation: stable
    with: {only: [settings, deletion_protection, root_password]}
    evidence: An instance keeps its service account while nothing but its settings is edited.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/sql_database_instance.html.markdown
    example: {output: service_account_email_address, before: {settings: [{tier: db-f1-micro}]}, after: {settings: [{tier: db-g1-small}]}}
    twin: {after: {settings: [{tier: db-f1-micro}], restore_backup_context: [{backup_run_id: 1}]}}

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

  - use: google-name-case
    types: [google_sql_database, google_sql_database_instance]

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

  - id: google-sql-user-type
    types: google_sql_user
    paths: type
    relation: default
    with: {values: [BUILT_IN, ""]}
    evidence: The API leaves out the type of a built-in user.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/sql/resource_sql_user.go
    example: {before: {type: ""}, after: {type: BUILT_IN}}
    twin: {before: {type: CLOUD_IAM_USER}}

  - use: google-disabled-block
    types: google_sql_database_instance
  - use: google-unspecified
    types: google_sql_database_instance
  - use: google-access-sets
    types: google_sql_database_instance
  - use: google-service-sets
    types: google_sql_database_instance
  - use: google-stable-assigned
    types: google_sql_database_instance
  - use: google-api-duration
    types: google_sql_database_instance
  - use: google-timestamp
    types: google_sql_database_instance
  - use: google-firewall-host
    types: google_sql_database_instance
  - use: google-self-link
    types: google_sql_database_instance
  - use: google-stable-name
    types: google_sql_database_instance
