# ElastiCache.
version: 1
provider: aws
type_prefixes: aws_elasticache_
rules:
  - id: aws-elasticache-cluster-snapshot-retention-limit
    types: ["aws_elasticache_{cluster,replication_group}"]
    paths: snapshot_retention_limit
    relation: default
    with: {value: 0}
    evidence: ElastiCache uses 0 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/elasticache/2015-02-02/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_elasticache_cluster, before: {snapshot_retention_limit: 0}, after: {snapshot_retention_limit: null}}
    twin: {before: {snapshot_retention_limit: 1}}

  - id: aws-elasticache-no-password
    types: aws_elasticache_user
    paths: authentication_mode.type
    relation: synonyms
    with: {values: [no-password, no-password-required]}
    evidence: ElastiCache takes one of these names and returns the other.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elasticache/2015-02-02/service-2.json
    example: {before: {authentication_mode: [{type: no-password}]}, after: {authentication_mode: [{type: no-password-required}]}}
    twin: {after: {authentication_mode: [{type: iam}]}}

  - use: aws-placement-sets
    types: [aws_elasticache_subnet_group, aws_elasticache_replication_group]
  - use: aws-service-identity
    types:
      - aws_elasticache_cluster
      - aws_elasticache_replication_group
      - aws_elasticache_subnet_group
      - aws_elasticache_parameter_group
      - aws_elasticache_user
      - aws_elasticache_user_group
  - use: aws-through-tags
    types: aws_elasticache_replication_group
  - use: aws-named-entries
    types: aws_elasticache_parameter_group
  - use: aws-sequences
    types: aws_elasticache_replication_group
  - use: aws-lower-case-names
    types:
      - aws_elasticache_cluster
      - aws_elasticache_replication_group
      - aws_elasticache_serverless_cache
      - aws_elasticache_user
      - aws_elasticache_user_group
  - use: aws-any-case-words
    types: [aws_elasticache_user, aws_elasticache_user_group]
  - use: aws-more-lower-case-names
    types: [aws_elasticache_subnet_group, aws_elasticache_parameter_group, aws_elasticache_serverless_cache]
  - use: aws-maintenance-window
    types: "aws_elasticache_*"
  - use: aws-apply-in-window
    types: [aws_elasticache_cluster, aws_elasticache_replication_group]
  - use: zero-in-old-state
    types: aws_elasticache_cluster
