# Logs.
version: 1
provider: datadog
type_prefixes: datadog_logs_
rules:
  - id: datadog-archive-compression
    types: datadog_logs_archive
    paths: compression_method
    relation: default
    with: {values: [GZIP, ""]}
    evidence: An archive that leaves out compression_method has GZIP.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/logs_archive.md
    example: {before: {compression_method: null}, after: {compression_method: GZIP}}
    twin: {after: {compression_method: ZSTD}}

  - id: datadog-archive-encryption
    types: datadog_logs_archive
    paths: s3_archive.encryption_type
    relation: default
    with: {values: [NO_OVERRIDE, ""]}
    evidence: An archive that leaves out encryption_type has NO_OVERRIDE.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/logs_archive.md
    example: {before: {s3_archive: [{encryption_type: null}]}, after: {s3_archive: [{encryption_type: NO_OVERRIDE}]}}
    twin: {after: {s3_archive: [{encryption_type: SSE_KMS}]}}

  - id: datadog-archive-class
    types: datadog_logs_archive
    paths: s3_archive.storage_class
    relation: default
    with: {values: [STANDARD, ""]}
    evidence: An archive that leaves out storage_class has STANDARD.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/logs_archive.md
    example: {before: {s3_archive: [{storage_class: null}]}, after: {s3_archive: [{storage_class: STANDARD}]}}
    twin: {after: {s3_archive: [{storage_class: GLACIER_IR}]}}

  - id: datadog-no-daily-limit
    types: datadog_logs_index
    paths: [daily_limit, daily_limit_warning_threshold_percentage]
    when: {disable_daily_limit: true}
    relation: unused
    evidence: The limit has no effect while it is disabled.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_logs_index.go
    example: {before: {disable_daily_limit: true, daily_limit: 0}, after: {disable_daily_limit: true, daily_limit: 100}}
    twin: {after: {disable_daily_limit: false, daily_limit: 100}}

  - id: datadog-index-reset-without-limit
    types: datadog_logs_index
    paths: daily_limit_reset
    when: {disable_daily_limit: true}
    relation: unused
    evidence: An index without a daily limit has nothing to reset.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_logs_index.go
    example:
      before: {disable_daily_limit: true, daily_limit_reset: []}
      after: {disable_daily_limit: true, daily_limit_reset: [{reset_time: "14:00"}]}
    twin:
      before: {disable_daily_limit: false, daily_limit_reset: []}
      after: {disable_daily_limit: false, daily_limit_reset: [{reset_time: "14:00"}]}

  - use: datadog-sequences
    types: [datadog_logs_custom_pipeline, datadog_logs_index]
  - use: datadog-stable-id
    types: datadog_logs_custom_pipeline
  - use: datadog-no-percentiles
    types: datadog_logs_metric
