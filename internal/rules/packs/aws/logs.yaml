# CloudWatch Logs.
version: 1
provider: aws
type_prefixes: aws_cloudwatch_log_
rules:
  - id: aws-cloudwatch-log-metric-filter-unit
    types: aws_cloudwatch_log_metric_filter
    paths: metric_transformation.unit
    relation: default
    with: {values: [None, '']}
    evidence: CloudWatch Logs uses None when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/logs/2014-03-28/service-2.json
    example: {before: {metric_transformation: [{unit: None}]}, after: {metric_transformation: [{unit: null}]}}
    twin: {before: {metric_transformation: [{unit: Count}]}}

  - id: aws-cloudwatch-log-subscription-filter-distribution
    types: aws_cloudwatch_log_subscription_filter
    paths: distribution
    relation: default
    with: {values: [ByLogStream, '']}
    evidence: CloudWatch Logs uses ByLogStream when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {distribution: ByLogStream}, after: {distribution: null}}
    twin: {before: {distribution: Random}}

  - id: aws-log-transformer-keys
    types: aws_cloudwatch_log_transformer
    paths: ["transformer_config.{delete_keys,lower_case_string,upper_case_string,trim_string}.with_keys"]
    relation: unordered
    evidence: The same thing is done to each of the keys.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/logs/2014-03-28/service-2.json
    example: {before: {transformer_config: [{delete_keys: [{with_keys: [a, b]}]}]}, after: {transformer_config: [{delete_keys: [{with_keys: [b, a]}]}]}}
    twin: {after: {transformer_config: [{delete_keys: [{with_keys: [b, c]}]}]}}

  - use: aws-settings-json
    types: [aws_cloudwatch_log_data_protection_policy, aws_cloudwatch_log_index_policy]
  - use: aws-fight-one-object
    types: aws_cloudwatch_log_resource_policy
  - use: aws-identity
    types: aws_cloudwatch_log_group
  - use: zero-in-old-state
    types: aws_cloudwatch_log_group
