# Spanner.
version: 1
provider: google
type_prefixes: google_spanner_
rules:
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

  - use: google-taken-in-order
    types: google_spanner_database
  - use: google-stable-more-names
    types: [google_spanner_instance, google_spanner_database]
  - use: google-api-duration
    types: google_spanner_backup_schedule
  - use: google-data-sets
    types: google_spanner_instance_config
