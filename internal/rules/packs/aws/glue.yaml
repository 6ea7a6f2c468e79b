# Glue.
version: 1
provider: aws
type_prefixes: aws_glue_
rules:
  - id: aws-glue-permissions
    types: aws_glue_catalog
    paths: ["create_{database,table}_default_permissions.permissions"]
    relation: unordered
    evidence: Each of the permissions is granted.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
    example:
      before: {create_database_default_permissions: [{permissions: [ALTER, DROP]}]}
      after: {create_database_default_permissions: [{permissions: [DROP, ALTER]}]}
    twin: {after: {create_database_default_permissions: [{permissions: [DROP, SELECT]}]}}

  - id: aws-glue-blank-storage-blocks
    types: ["aws_glue_{catalog_table,partition}"]
    paths: storage_descriptor.skewed_info
    relation: empty-block
    evidence: A block that names no column describes nothing.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
    example:
      type: aws_glue_catalog_table
      before: {storage_descriptor: [{skewed_info: []}]}
      after: {storage_descriptor: [{skewed_info: [{skewed_column_names: []}]}]}
    twin: {after: {storage_descriptor: [{skewed_info: [{skewed_column_names: [a]}]}]}}

  - id: aws-glue-catalog-table-retention
    types: aws_glue_catalog_table
    paths: [retention, storage_descriptor.number_of_buckets]
    relation: default
    with: {value: 0}
    evidence: Glue uses 0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {retention: 0}, after: {retention: null}}
    twin: {before: {retention: 1}}

  - id: aws-glue-crawler-default-blocks
    types: aws_glue_crawler
    paths: ["{recrawl,schema_change}_policy", lake_formation_configuration]
    relation: empty-block
    evidence: Glue fills these blocks in with their defaults.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {recrawl_policy: []}, after: {recrawl_policy: [{recrawl_behavior: CRAWL_EVERYTHING}]}}
    twin: {after: {recrawl_policy: [{recrawl_behavior: CRAWL_NEW_FOLDERS_ONLY}]}}

  - id: aws-glue-crawler-recrawl-behavior
    types: aws_glue_crawler
    paths: recrawl_policy.recrawl_behavior
    relation: default
    with: {values: [CRAWL_EVERYTHING, '']}
    evidence: Glue uses CRAWL_EVERYTHING when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {recrawl_policy: [{recrawl_behavior: CRAWL_EVERYTHING}]}, after: {recrawl_policy: [{recrawl_behavior: null}]}}
    twin: {before: {recrawl_policy: [{recrawl_behavior: CRAWL_NEW_FOLDERS_ONLY}]}}

  - id: aws-glue-crawler-update-behavior
    types: aws_glue_crawler
    paths: schema_change_policy.update_behavior
    relation: default
    with: {values: [UPDATE_IN_DATABASE, '']}
    evidence: Glue uses UPDATE_IN_DATABASE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {schema_change_policy: [{update_behavior: UPDATE_IN_DATABASE}]}, after: {schema_change_policy: [{update_behavior: null}]}}
    twin: {before: {schema_change_policy: [{update_behavior: LOG}]}}

  - id: aws-glue-crawler-delete-behavior
    types: aws_glue_crawler
    paths: schema_change_policy.delete_behavior
    relation: default
    with: {values: [DEPRECATE_IN_DATABASE, '']}
    evidence: Glue uses DEPRECATE_IN_DATABASE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {schema_change_policy: [{delete_behavior: DEPRECATE_IN_DATABASE}]}, after: {schema_change_policy: [{delete_behavior: null}]}}
    twin: {before: {schema_change_policy: [{delete_behavior: LOG}]}}

  - id: aws-glue-crawler-tables
    types: aws_glue_crawler
    paths: [catalog_target.tables, jdbc_target.enable_additional_metadata]
    relation: unordered
    evidence: The crawler reads each of them.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
    example: {before: {catalog_target: [{tables: [a, b]}]}, after: {catalog_target: [{tables: [b, a]}]}}
    twin: {after: {catalog_target: [{tables: [b, c]}]}}

  - id: aws-glue-job-max-concurrent-runs
    types: aws_glue_job
    paths: execution_property.max_concurrent_runs
    relation: default
    with: {value: 1}
    evidence: Glue uses 1 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {execution_property: [{max_concurrent_runs: 1}]}, after: {execution_property: [{max_concurrent_runs: null}]}}
    twin: {before: {execution_property: [{max_concurrent_runs: 2}]}}

  - id: aws-glue-job-max-retries
    types: aws_glue_job
    paths: max_retries
    relation: default
    with: {value: 0}
    evidence: Glue uses 0 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {max_retries: 0}, after: {max_retries: null}}
    twin: {before: {max_retries: 1}}

  - id: aws-glue-job-job-mode
    types: aws_glue_job
    paths: job_mode
    relation: default
    with: {values: [SCRIPT, '']}
    evidence: Glue uses SCRIPT when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {job_mode: SCRIPT}, after: {job_mode: null}}
    twin: {before: {job_mode: VISUAL}}

  - use: aws-definition-json
    types: aws_glue_crawler
  - use: aws-service-identity
    types: [aws_glue_job, aws_glue_crawler, aws_glue_catalog_database]
  - use: aws-selection-lists
    types: aws_glue_crawler
  - use: aws-sequences
    types: [aws_glue_crawler, aws_glue_job, aws_glue_catalog_table]
  - use: aws-more-lower-case-names
    types: [aws_glue_catalog_database, aws_glue_catalog_table]
