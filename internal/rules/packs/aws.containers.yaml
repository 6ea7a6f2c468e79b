# More of what ECS and Batch add to, or reorder in, the JSON that describes a container.
version: 1
provider: aws
rules:
  - id: aws-container-switches
    types: [aws_ecs_task_definition, aws_batch_job_definition]
    paths:
      - container_{definitions,properties}.{privileged,readonlyRootFilesystem,interactive,pseudoTerminal,disableNetworking}
      - container_{definitions,properties}.linuxParameters.initProcessEnabled
      - container_properties.mountPoints.readOnly
    relation: default
    with: {value: false}
    evidence: This is off for a container that does not turn it on.
    source:
      - &ecs-api https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
      - &batch-api https://github.com/boto/botocore/blob/develop/botocore/data/batch/2016-08-10/service-2.json
    example: {before: {container_definitions: '[{"privileged":false}]'}, after: {container_definitions: '[{}]'}}
    twin: {before: {container_definitions: '[{"privileged":true}]'}}

  - id: aws-ecs-zeros
    types: aws_ecs_task_definition
    paths: [container_definitions.portMappings.hostPort, container_definitions.healthCheck.startPeriod]
    relation: default
    with: {value: 0}
    evidence: ECS takes 0 here as if the field were left out.
    source: [*ecs-api, https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/container_definitions.go]
    example: {before: {container_definitions: '[{"portMappings":[{"hostPort":0}]}]'}, after: {container_definitions: '[{"portMappings":[{}]}]'}}
    twin: {before: {container_definitions: '[{"portMappings":[{"hostPort":80}]}]'}}

  - id: aws-ecs-version-consistency
    types: aws_ecs_task_definition
    paths: container_definitions.versionConsistency
    relation: default
    with: {value: enabled}
    evidence: ECS resolves an image's tag to a digest unless told not to.
    source: *ecs-api
    example: {before: {container_definitions: '[{"versionConsistency":"enabled"}]'}, after: {container_definitions: '[{}]'}}
    twin: {before: {container_definitions: '[{"versionConsistency":"disabled"}]'}}

  - id: aws-container-sets
    types: [aws_ecs_task_definition, aws_batch_job_definition]
    paths:
      - container_definitions.{portMappings,dependsOn}
      - container_definitions.linuxParameters.capabilities.{add,drop}
      - container_properties.resourceRequirements
    relation: unordered
    evidence: Each of these entries holds, wherever it stands in the list.
    source: [*ecs-api, *batch-api]
    example:
      before: {container_definitions: '[{"portMappings":[{"containerPort":80},{"containerPort":443}]}]'}
      after: {container_definitions: '[{"portMappings":[{"containerPort":443},{"containerPort":80}]}]'}
    twin: {after: {container_definitions: '[{"portMappings":[{"containerPort":443},{"containerPort":81}]}]'}}

  - id: aws-batch-named-lists
    types: aws_batch_job_definition
    paths: ["{container,ecs,node}_properties.**.{environment,secrets}"]
    relation: unordered
    with: {key: name}
    evidence: Variables and secrets go by name, and Batch returns them in any order.
    source: &batch https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/batch/container_properties.go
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
    source: [*batch, *batch-api]
    example: {before: {container_properties: '{"fargatePlatformConfiguration":{"platformVersion":"LATEST"}}'}, after: {container_properties: '{}'}}
    twin: {before: {container_properties: '{"fargatePlatformConfiguration":{"platformVersion":"1.3.0"}}'}}

  - id: aws-batch-public-address
    types: aws_batch_job_definition
    paths: container_properties.networkConfiguration
    relation: default
    with: {values: [{assignPublicIp: DISABLED}, {}]}
    evidence: A job has no public address unless it asks for one.
    source: *batch-api
    example: {before: {container_properties: '{"networkConfiguration":{"assignPublicIp":"DISABLED"}}'}, after: {container_properties: '{}'}}
    twin: {before: {container_properties: '{"networkConfiguration":{"assignPublicIp":"ENABLED"}}'}}
