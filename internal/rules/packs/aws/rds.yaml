# RDS, and DocumentDB and Neptune, which share its API.
version: 1
provider: aws
type_prefixes: [aws_db_, aws_rds_, aws_docdb_, aws_neptune_]
rules:
  - id: aws-rds-no-blue-green
    types: aws_db_instance
    paths: blue_green_update
    relation: empty-block
    evidence: Only the provider reads this block, and updates are made in place unless it is switched on.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/db_instance.html.markdown
    example: {before: {blue_green_update: []}, after: {blue_green_update: [{enabled: false}]}}
    twin: {after: {blue_green_update: [{enabled: true}]}}

  - id: aws-rds-engine-case
    types: ["aws_db_{instance,option_group,parameter_group}", "aws_rds_{cluster,cluster_parameter_group,global_cluster}"]
    paths: [engine, engine_name, family, option_group_name]
    relation: case
    evidence: RDS accepts this in any case and stores it in lower case.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_db_instance, before: {engine: mysql}, after: {engine: MySQL}}
    twin: {after: {engine: postgres}}

  - id: aws-docdb-cluster-storage-type
    types: aws_docdb_cluster
    paths: storage_type
    relation: default
    with: {values: [standard, '']}
    evidence: DocumentDB uses standard when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/docdb/2014-10-31/service-2.json
    example: {before: {storage_type: standard}, after: {storage_type: null}}
    twin: {before: {storage_type: iopt1}}

  - id: aws-rds-cluster-backtrack-window
    types: aws_rds_cluster
    paths: backtrack_window
    relation: default
    with: {value: 0}
    evidence: RDS uses 0 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
    example: {before: {backtrack_window: 0}, after: {backtrack_window: null}}
    twin: {before: {backtrack_window: 1}}

  - id: aws-rds-cluster-seconds-before-timeout
    types: aws_rds_cluster
    paths: scaling_configuration.seconds_before_timeout
    relation: default
    with: {value: 300}
    evidence: RDS uses 300 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
    example: {before: {scaling_configuration: [{seconds_before_timeout: 300}]}, after: {scaling_configuration: [{seconds_before_timeout: null}]}}
    twin: {before: {scaling_configuration: [{seconds_before_timeout: 301}]}}

  - id: aws-custom-engine-manifest
    types: aws_rds_custom_db_engine_version
    paths: manifest
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
    example: {before: {manifest: '{"a":1,"b":2}'}, after: {manifest: '{"b": 2, "a": 1}'}}
    twin: {after: {manifest: '{"b": 3, "a": 1}'}}

  - use: aws-placement-sets
    types: [aws_db_instance, aws_rds_cluster, aws_db_subnet_group]
  - use: aws-service-identity
    types:
      - aws_db_proxy
      - aws_db_subnet_group
      - aws_db_parameter_group
      - aws_db_option_group
      - aws_rds_cluster_parameter_group
      - aws_docdb_cluster
  - use: aws-own-id
    types: aws_rds_cluster
  - use: aws-addresses
    types: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster, aws_db_proxy]
  - use: aws-off-by-default
    types: [aws_db_instance, aws_rds_cluster]
  - use: aws-named-entries
    types:
      - aws_db_parameter_group
      - aws_rds_cluster_parameter_group
      - aws_docdb_cluster_parameter_group
      - aws_neptune_parameter_group
      - aws_neptune_cluster_parameter_group
  - use: aws-lower-case-names
    types: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_rds_global_cluster, aws_db_proxy_target]
  - use: aws-more-lower-case-names
    types:
      - aws_docdb_cluster
      - aws_docdb_cluster_instance
      - aws_docdb_subnet_group
      - aws_docdb_cluster_parameter_group
      - aws_neptune_cluster
      - aws_neptune_cluster_instance
      - aws_neptune_subnet_group
      - aws_neptune_cluster_parameter_group
      - aws_neptune_cluster_endpoint
      - aws_neptune_parameter_group
      - aws_rds_cluster_endpoint
      - aws_db_cluster_snapshot
      - aws_db_subnet_group
      - aws_db_parameter_group
      - aws_rds_cluster_parameter_group
  - use: aws-kms-alias
    types: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_docdb_cluster, aws_neptune_cluster]
  - use: aws-maintenance-window
    types: [aws_db_instance, "aws_rds_*", "aws_docdb_*", "aws_neptune_*"]
  - use: aws-arn
    types: [aws_db_instance, aws_rds_cluster]
  - use: aws-option-group-name-case
    types: aws_db_option_group
  - use: aws-apply-in-window
    types:
      - aws_docdb_cluster
      - aws_docdb_cluster_instance
      - aws_neptune_cluster
      - aws_neptune_cluster_instance
      - aws_rds_cluster_instance
  - use: zero-in-old-state
    types: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_docdb_cluster]
