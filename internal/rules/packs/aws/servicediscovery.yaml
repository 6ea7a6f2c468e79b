# Cloud Map.
version: 1
provider: aws
type_prefixes: aws_service_discovery_
rules:
  - id: aws-service-discovery-service-resource-path
    types: aws_service_discovery_service
    paths: health_check_config.resource_path
    relation: default
    with: {values: [/, '']}
    evidence: Cloud Map uses / when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/servicediscovery/2017-03-14/service-2.json
    example: {before: {health_check_config: [{resource_path: /}]}, after: {health_check_config: [{resource_path: null}]}}
    twin: {before: {health_check_config: [{resource_path: /health}]}}

  - use: aws-service-identity
    types: [aws_service_discovery_service, aws_service_discovery_private_dns_namespace]
