# App Runner.
version: 1
provider: aws
type_prefixes: aws_apprunner_
rules:
  - id: aws-apprunner-service-ip-address-type
    types: aws_apprunner_service
    paths: network_configuration.ip_address_type
    relation: default
    with: {values: [IPV4, '']}
    evidence: App Runner uses IPV4 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/apprunner/2020-05-15/service-2.json
    example: {before: {network_configuration: [{ip_address_type: IPV4}]}, after: {network_configuration: [{ip_address_type: null}]}}
    twin: {before: {network_configuration: [{ip_address_type: DUAL_STACK}]}}

  - id: aws-apprunner-cpu
    types: aws_apprunner_service
    paths: instance_configuration.cpu
    relation: units
    with: {sizes: {vcpu: 1024}}
    evidence: One vCPU is 1024 units.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/apprunner/2020-05-15/service-2.json
    example: {before: {instance_configuration: [{cpu: '1024'}]}, after: {instance_configuration: [{cpu: 1 vCPU}]}}
    twin: {after: {instance_configuration: [{cpu: 2 vCPU}]}}

  - id: aws-apprunner-memory
    types: aws_apprunner_service
    paths: instance_configuration.memory
    relation: units
    with: {sizes: {gb: 1024}}
    evidence: One GB is 1024 MB.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/apprunner/2020-05-15/service-2.json
    example: {before: {instance_configuration: [{memory: '2048'}]}, after: {instance_configuration: [{memory: 2 GB}]}}
    twin: {after: {instance_configuration: [{memory: 4 GB}]}}
