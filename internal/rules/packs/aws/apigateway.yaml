# API Gateway.
version: 1
provider: aws
type_prefixes: [aws_api_gateway_, aws_apigatewayv2_]
rules:
  - id: aws-api-gateway-documentation-part-method
    types: aws_api_gateway_documentation_part
    paths: ["location.{method,status_code}"]
    relation: default
    with: {values: ['*', '']}
    evidence: API Gateway uses * when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/apigateway/2015-07-09/service-2.json
    example: {before: {location: [{method: '*'}]}, after: {location: [{method: null}]}}
    twin: {before: {location: [{method: GET}]}}

  - id: aws-api-gateway-documentation-part-path
    types: aws_api_gateway_documentation_part
    paths: location.path
    relation: default
    with: {values: [/, '']}
    evidence: API Gateway uses / when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/apigateway/2015-07-09/service-2.json
    example: {before: {location: [{path: /}]}, after: {location: [{path: null}]}}
    twin: {before: {location: [{path: /pets}]}}

  - id: aws-api-gateway-integration-connection-type
    types: [aws_api_gateway_integration, aws_apigatewayv2_integration]
    paths: connection_type
    relation: default
    with: {values: [INTERNET, '']}
    evidence: API Gateway uses INTERNET when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/apigateway/2015-07-09/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/apigatewayv2/2018-11-29/service-2.json
    example: {type: aws_api_gateway_integration, before: {connection_type: INTERNET}, after: {connection_type: null}}
    twin: {before: {connection_type: VPC_LINK}}

  - id: aws-api-gateway-integration-response-transfer-mode
    types: aws_api_gateway_integration
    paths: response_transfer_mode
    relation: default
    with: {values: [BUFFERED, '']}
    evidence: API Gateway uses BUFFERED when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {response_transfer_mode: BUFFERED}, after: {response_transfer_mode: null}}
    twin: {before: {response_transfer_mode: STREAM}}

  - id: aws-api-gateway-integration-timeout-milliseconds
    types: aws_api_gateway_integration
    paths: timeout_milliseconds
    relation: default
    with: {value: 29000}
    evidence: API Gateway uses 29000 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {timeout_milliseconds: 29000}, after: {timeout_milliseconds: null}}
    twin: {before: {timeout_milliseconds: 29001}}

  - id: aws-api-is-imported-again
    types: [aws_api_gateway_rest_api, aws_apigatewayv2_api]
    paths: body
    relation: exact
    evidence: Any edit to the body imports the API again, which overwrites the routes and settings that came from elsewhere.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/apigateway/rest_api.go
    example:
      before: {body: '{"a":1}'}
      after: {body: '{ "a": 1 }'}

  - id: aws-apigatewayv2-integration-payload-format-version
    types: aws_apigatewayv2_integration
    paths: payload_format_version
    relation: default
    with: {values: ['1.0', '']}
    evidence: API Gateway uses 1.0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {payload_format_version: '1.0'}, after: {payload_format_version: null}}
    twin: {before: {payload_format_version: '2.0'}}

  - id: aws-apigatewayv2-stage-logging-level
    types: aws_apigatewayv2_stage
    paths: default_route_settings.logging_level
    relation: default
    with: {values: ['OFF', '']}
    evidence: API Gateway uses OFF when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {default_route_settings: [{logging_level: 'OFF'}]}, after: {default_route_settings: [{logging_level: null}]}}
    twin: {before: {default_route_settings: [{logging_level: INFO}]}}

  - use: aws-definition-json
    types: [aws_api_gateway_model, aws_apigatewayv2_model]
  - use: aws-fight-one-object
    types: aws_api_gateway_account
  - use: aws-service-identity
    types:
      - aws_api_gateway_resource
      - aws_api_gateway_stage
      - aws_api_gateway_authorizer
      - aws_api_gateway_usage_plan
      - aws_api_gateway_api_key
      - aws_api_gateway_vpc_link
      - aws_api_gateway_domain_name
      - aws_apigatewayv2_stage
      - aws_apigatewayv2_integration
      - aws_apigatewayv2_authorizer
      - aws_apigatewayv2_route
      - aws_apigatewayv2_vpc_link
      - aws_apigatewayv2_domain_name
  - use: aws-addresses
    types: [aws_apigatewayv2_api, aws_api_gateway_rest_api]
  - use: aws-through-tags
    types: aws_api_gateway_domain_name
  - use: aws-identity
    types: [aws_api_gateway_rest_api, aws_apigatewayv2_api]
  - use: aws-cors-header-case
    types: aws_apigatewayv2_api
  - use: aws-log-group-wildcard
    types: [aws_api_gateway_stage, aws_apigatewayv2_stage]
