# AlloyDB.
version: 1
provider: google
type_prefixes: google_alloydb_
rules:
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

  - use: google-api-duration
    types: google_alloydb_cluster

  - id: google-alloydb-window
    types: google_alloydb_cluster
    paths: automated_backup_policy.backup_window
    relation: default
    with: {values: ["3600s", ""]}
    evidence: A backup has an hour to start unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/alloydb/Cluster.yaml
    example: {before: {automated_backup_policy: [{backup_window: "3600s"}]}, after: {automated_backup_policy: [{backup_window: null}]}}
    twin: {before: {automated_backup_policy: [{backup_window: "1800s"}]}}

  - id: google-await-upgrade
    types: google_alloydb_cluster
    paths: skip_await_major_version_upgrade
    relation: default
    with: {values: [true]}
    evidence: Only the provider reads this switch, which is on unless it is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/alloydb/Cluster.yaml
    example: {before: {skip_await_major_version_upgrade: null}, after: {skip_await_major_version_upgrade: true}}
    twin: {after: {skip_await_major_version_upgrade: false}}

  - use: google-stable-more-names
    types: google_alloydb_cluster
  - use: google-stable-generated-names
    types: google_alloydb_instance
  - use: google-network-link
    types: google_alloydb_cluster
  - use: google-midnight
    types: google_alloydb_cluster
