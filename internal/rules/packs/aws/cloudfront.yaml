# CloudFront.
version: 1
provider: aws
type_prefixes: aws_cloudfront_
rules:
  - id: aws-cloudfront-no-key-items
    types: ["aws_cloudfront_{cache,origin_request}_policy"]
    paths: ["**.{cookies,headers,query_strings}"]
    relation: empty-block
    evidence: CloudFront returns no block for a list with no items.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
    example:
      type: aws_cloudfront_cache_policy
      before: {parameters_in_cache_key_and_forwarded_to_origin: [{cookies_config: [{cookies: []}]}]}
      after: {parameters_in_cache_key_and_forwarded_to_origin: [{cookies_config: [{cookies: [{items: []}]}]}]}
    twin: {after: {parameters_in_cache_key_and_forwarded_to_origin: [{cookies_config: [{cookies: [{items: [a]}]}]}]}}

  - id: aws-cloudfront-precedence
    types: aws_cloudfront_distribution
    paths: [ordered_cache_behavior, origin_group.member]
    relation: ordered
    evidence: The first behaviour that matches wins, and the first origin of a group is its primary.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
    example:
      before: {ordered_cache_behavior: [{path_pattern: /api/*}, {path_pattern: "*.js"}]}
      after: {ordered_cache_behavior: [{path_pattern: "*.js"}, {path_pattern: /api/*}]}

  - id: aws-cloudfront-no-grpc
    types: aws_cloudfront_distribution
    paths: ["{default,ordered}_cache_behavior.grpc_config"]
    relation: empty-block
    evidence: A cache behavior takes no gRPC requests unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
    example: {before: {default_cache_behavior: [{grpc_config: []}]}, after: {default_cache_behavior: [{grpc_config: [{enabled: false}]}]}}
    twin: {after: {default_cache_behavior: [{grpc_config: [{enabled: true}]}]}}

  - id: aws-cloudfront-no-access-identity
    types: aws_cloudfront_distribution
    paths: origin.s3_origin_config
    relation: empty-block
    evidence: An origin with no custom configuration is an S3 origin, and the provider reads back no block that names no identity.
    source:
      - https://github.com/pulumi/pulumi-aws/issues/6623
      - https://github.com/hashicorp/terraform/pull/8770
    example:
      before: {origin: [{origin_id: a, s3_origin_config: []}]}
      after: {origin: [{origin_id: a, s3_origin_config: [{origin_access_identity: ''}]}]}
    twin: {after: {origin: [{origin_id: a, s3_origin_config: [{origin_access_identity: origin-access-identity/cloudfront/E1}]}]}}

  - id: aws-cloudfront-distribution-connection-attempts
    types: aws_cloudfront_distribution
    paths: origin.connection_attempts
    relation: default
    with: {value: 3}
    evidence: CloudFront uses 3 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {origin: [{connection_attempts: 3}]}, after: {origin: [{connection_attempts: null}]}}
    twin: {before: {origin: [{connection_attempts: 2}]}}

  - id: aws-cloudfront-distribution-connection-timeout
    types: aws_cloudfront_distribution
    paths: origin.connection_timeout
    relation: default
    with: {value: 10}
    evidence: CloudFront uses 10 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {origin: [{connection_timeout: 10}]}, after: {origin: [{connection_timeout: null}]}}
    twin: {before: {origin: [{connection_timeout: 5}]}}

  - id: aws-cloudfront-distribution-origin-keepalive-timeout
    types: aws_cloudfront_distribution
    paths: origin.custom_origin_config.origin_keepalive_timeout
    relation: default
    with: {value: 5}
    evidence: CloudFront uses 5 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {origin: [{custom_origin_config: [{origin_keepalive_timeout: 5}]}]}
      after: {origin: [{custom_origin_config: [{origin_keepalive_timeout: null}]}]}
    twin: {before: {origin: [{custom_origin_config: [{origin_keepalive_timeout: 6}]}]}}

  - id: aws-cloudfront-distribution-wait-for-deployment
    types: ["aws_cloudfront_distribution{,_tenant}"]
    paths: wait_for_deployment
    relation: default
    with: {value: true}
    evidence: Only the provider reads this setting, and unset means true.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudfront_distribution.html.markdown
    example: {type: aws_cloudfront_distribution, before: {wait_for_deployment: null}, after: {wait_for_deployment: true}}
    twin: {after: {wait_for_deployment: false}}

  - id: aws-cloudfront-no-headers
    types: aws_cloudfront_response_headers_policy
    paths: ["{custom,remove}_headers_config"]
    relation: empty-block
    evidence: A list with no headers changes no response.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/26653
    example: {before: {custom_headers_config: []}, after: {custom_headers_config: [{items: []}]}}
    twin: {after: {custom_headers_config: [{items: [{header: X-A}]}]}}

  - use: aws-service-identity
    types:
      - aws_cloudfront_cache_policy
      - aws_cloudfront_origin_request_policy
      - aws_cloudfront_response_headers_policy
      - aws_cloudfront_origin_access_control
      - aws_cloudfront_origin_access_identity
      - aws_cloudfront_function
      - aws_cloudfront_key_group
  - use: aws-more-identities
    types: [aws_cloudfront_vpc_origin, aws_cloudfront_key_value_store]
  - use: aws-disabled-blocks
    types: aws_cloudfront_distribution
  - use: aws-disabled-settings
    types: aws_cloudfront_distribution
  - use: aws-keyed-entries
    types: aws_cloudfront_distribution
  - use: aws-domain-names
    types: aws_cloudfront_distribution
  - use: aws-public-keys
    types: aws_cloudfront_public_key
  - use: aws-stored-content
    types: aws_cloudfront_function
  - use: aws-identity
    types: aws_cloudfront_distribution
