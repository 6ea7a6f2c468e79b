# AppSync.
version: 1
provider: aws
type_prefixes: aws_appsync_
rules:
  - id: aws-appsync-graphql-api-query-depth-limit
    types: aws_appsync_graphql_api
    paths: ["{query_depth,resolver_count}_limit"]
    relation: default
    with: {value: 0}
    evidence: AppSync uses 0 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/appsync/2017-07-25/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {query_depth_limit: 0}, after: {query_depth_limit: null}}
    twin: {before: {query_depth_limit: 1}}

  - id: aws-appsync-graphql-api-api-type
    types: aws_appsync_graphql_api
    paths: api_type
    relation: default
    with: {values: [GRAPHQL, '']}
    evidence: AppSync uses GRAPHQL when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/appsync/2017-07-25/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {api_type: GRAPHQL}, after: {api_type: null}}
    twin: {before: {api_type: MERGED}}

  - id: aws-appsync-graphql-api-visibility
    types: aws_appsync_graphql_api
    paths: visibility
    relation: default
    with: {values: [GLOBAL, '']}
    evidence: AppSync uses GLOBAL when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/appsync/2017-07-25/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {visibility: GLOBAL}, after: {visibility: null}}
    twin: {before: {visibility: PRIVATE}}

  - id: aws-appsync-graphql-api-introspection-config
    types: aws_appsync_graphql_api
    paths: introspection_config
    relation: default
    with: {values: [ENABLED, '']}
    evidence: AppSync uses ENABLED when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/appsync/2017-07-25/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {introspection_config: ENABLED}, after: {introspection_config: null}}
    twin: {before: {introspection_config: DISABLED}}

  - id: aws-appsync-resolver-max-batch-size
    types: ["aws_appsync_{resolver,function}"]
    paths: max_batch_size
    relation: default
    with: {value: 0}
    evidence: AppSync uses 0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_appsync_resolver, before: {max_batch_size: 0}, after: {max_batch_size: null}}
    twin: {before: {max_batch_size: 1}}

  - use: aws-service-identity
    types: aws_appsync_graphql_api
  - use: aws-sequences
    types: aws_appsync_resolver
