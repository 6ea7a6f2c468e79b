# Batch.
version: 1
provider: aws
type_prefixes: aws_batch_
rules:
  - id: aws-batch-compute-environment-bid-percentage
    types: aws_batch_compute_environment
    paths: compute_resources.bid_percentage
    relation: default
    with: {values: [100, 0]}
    evidence: Batch uses 100 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/batch/2016-08-10/service-2.json
    example: {before: {compute_resources: [{bid_percentage: 100}]}, after: {compute_resources: [{bid_percentage: null}]}}
    twin: {before: {compute_resources: [{bid_percentage: 50}]}}

  - id: aws-batch-container
    types: aws_batch_job_definition
    paths: ["{container,ecs,node}_properties"]
    relation: json
    evidence: The container properties are parsed before they reach Batch, and they say the same.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/batch/container_properties.go
    example: {before: {container_properties: '{"image":"job:1","vcpus":1}'}, after: {container_properties: '{"vcpus": 1, "image": "job:1"}'}}
    twin: {after: {container_properties: '{"vcpus": 1, "image": "job:2"}'}}

  - id: aws-batch-empty-lists
    types: aws_batch_job_definition
    paths:
      - "{container,ecs,node}_properties.**.{command,environment,secrets,mountPoints,volumes,ulimits,resourceRequirements,dependsOn}"
      - container_properties.{linuxParameters,logConfiguration}.{devices,tmpfs,options,secretOptions}
    relation: empty
    with: {of: collection}
    cause: server-filled
    evidence: Batch returns an empty collection for one that was left out.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/batch/container_properties.go
    example: {before: {container_properties: '{"image":"job:1","volumes":[]}'}, after: {container_properties: '{"image":"job:1"}'}}
    twin: {before: {container_properties: '{"image":"job:1","volumes":[{"name":"scratch"}]}'}}

  - id: aws-batch-named-lists
    types: aws_batch_job_definition
    paths: ["{container,ecs,node}_properties.**.{environment,secrets}"]
    relation: unordered
    with: {key: name}
    evidence: Variables and secrets go by name, and Batch returns them in any order.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/batch/container_properties.go
    example:
      before: {container_properties: '{"environment":[{"name":"A","value":"1"},{"name":"B","value":"2"}]}'}
      after: {container_properties: '{"environment":[{"name":"B","value":"2"},{"name":"A","value":"1"}]}'}
    twin: {after: {container_properties: '{"environment":[{"name":"B","value":"1"},{"name":"A","value":"2"}]}'}}

  - id: aws-batch-fargate-version
    types: aws_batch_job_definition
    paths: container_properties.fargatePlatformConfiguration
    relation: default
    with: {values: [{platformVersion: LATEST}, {}]}
    evidence: A Fargate job runs on the latest platform unless it names another.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/batch/container_properties.go
      - https://github.com/boto/botocore/blob/develop/botocore/data/batch/2016-08-10/service-2.json
    example: {before: {container_properties: '{"fargatePlatformConfiguration":{"platformVersion":"LATEST"}}'}, after: {container_properties: '{}'}}
    twin: {before: {container_properties: '{"fargatePlatformConfiguration":{"platformVersion":"1.3.0"}}'}}

  - id: aws-batch-public-address
    types: aws_batch_job_definition
    paths: container_properties.networkConfiguration
    relation: default
    with: {values: [{assignPublicIp: DISABLED}, {}]}
    evidence: A job has no public address unless it asks for one.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/batch/2016-08-10/service-2.json
    example: {before: {container_properties: '{"networkConfiguration":{"assignPublicIp":"DISABLED"}}'}, after: {container_properties: '{}'}}
    twin: {before: {container_properties: '{"networkConfiguration":{"assignPublicIp":"ENABLED"}}'}}

  - id: aws-batch-empty-variable
    types: aws_batch_job_definition
    paths: container_properties.environment
    relation: inert-element
    with: {where: {value: ''}}
    evidence: Batch drops an environment variable whose value is empty.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/batch/container_properties.go
    example: {before: {container_properties: '{"environment":[]}'}, after: {container_properties: '{"environment":[{"name":"A","value":""}]}'}}
    twin: {after: {container_properties: '{"environment":[{"name":"A","value":"1"}]}'}}

  - id: aws-batch-empty-options
    types: aws_batch_job_definition
    paths: [container_properties.linuxParameters.devices.permissions, container_properties.linuxParameters.tmpfs.mountOptions]
    relation: empty
    with: {of: collection}
    evidence: Batch returns an empty list for one that is left out.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/batch/container_properties.go
    example:
      before: {container_properties: '{"linuxParameters":{"tmpfs":{"mountOptions":[]}}}'}
      after: {container_properties: '{"linuxParameters":{"tmpfs":{}}}'}
    twin: {after: {container_properties: '{"linuxParameters":{"tmpfs":{"mountOptions":["ro"]}}}'}}

  - id: aws-batch-runtime-platform
    types: aws_batch_job_definition
    paths: container_properties.runtimePlatform
    relation: default
    with: {value: {cpuArchitecture: X86_64, operatingSystemFamily: LINUX}}
    evidence: A job runs on Linux and x86-64 unless it says otherwise.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {container_properties: '{"runtimePlatform":{"cpuArchitecture":"X86_64","operatingSystemFamily":"LINUX"}}'}
      after: {container_properties: '{}'}
    twin: {after: {container_properties: '{"runtimePlatform":{"cpuArchitecture":"ARM64","operatingSystemFamily":"LINUX"}}'}}

  - id: aws-batch-scheduling-policy-weight-factor
    types: aws_batch_scheduling_policy
    paths: fair_share_policy.share_distribution.weight_factor
    relation: default
    with: {value: 1}
    evidence: Batch uses 1 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/batch/2016-08-10/service-2.json
    example:
      before: {fair_share_policy: [{share_distribution: [{weight_factor: 1}]}]}
      after: {fair_share_policy: [{share_distribution: [{weight_factor: null}]}]}
    twin: {before: {fair_share_policy: [{share_distribution: [{weight_factor: 2}]}]}}

  - use: aws-container-switches
    types: aws_batch_job_definition
  - use: aws-container-sets
    types: aws_batch_job_definition
  - use: aws-service-identity
    types: [aws_batch_job_queue, aws_batch_compute_environment]
  - use: aws-batch-type-case
    types: [aws_batch_compute_environment, aws_batch_job_definition]
  - use: zero-in-old-state
    types: aws_batch_compute_environment
