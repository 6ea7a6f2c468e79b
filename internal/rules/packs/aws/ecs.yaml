# Elastic Container Service.
version: 1
provider: aws
type_prefixes: aws_ecs_
rules:
  - id: aws-ecs-cluster-blank-blocks
    types: aws_ecs_cluster
    paths: [configuration.execute_command_configuration, configuration, configuration.managed_storage_configuration, configuration.execute_command_configuration.log_configuration]
    relation: empty-block
    evidence: A block that sets nothing but defaults leaves the cluster as it is.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {configuration: [{execute_command_configuration: []}]}
      after: {configuration: [{execute_command_configuration: [{logging: DEFAULT}]}]}
    twin: {after: {configuration: [{execute_command_configuration: [{logging: NONE}]}]}}

  - id: aws-ecs-cluster-logging
    types: aws_ecs_cluster
    paths: configuration.execute_command_configuration.logging
    relation: default
    with: {values: [DEFAULT, '']}
    evidence: ECS uses DEFAULT when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {configuration: [{execute_command_configuration: [{logging: DEFAULT}]}]}
      after: {configuration: [{execute_command_configuration: [{logging: null}]}]}
    twin: {before: {configuration: [{execute_command_configuration: [{logging: NONE}]}]}}

  - id: aws-express-service-variables
    types: aws_ecs_express_gateway_service
    paths: ["primary_container.{environment,secret}"]
    relation: unordered
    with: {key: name}
    evidence: Variables are looked up by name.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {primary_container: [{environment: [{name: A, value: '1'}, {name: B, value: '2'}]}]}
      after: {primary_container: [{environment: [{name: B, value: '2'}, {name: A, value: '1'}]}]}
    twin: {after: {primary_container: [{environment: [{name: B, value: '2'}, {name: A, value: '3'}]}]}}

  - id: aws-ecs-tag-propagation
    types: aws_ecs_service
    paths: propagate_tags
    relation: default
    with: {values: [NONE, ""]}
    evidence: A service passes no tags to its tasks unless told to.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example: {before: {propagate_tags: NONE}, after: {propagate_tags: null}}
    twin: {before: {propagate_tags: SERVICE}}

  - id: aws-ecs-switched-off
    types: aws_ecs_service
    paths: [deployment_circuit_breaker, alarms, deployment_controller]
    relation: empty-block
    evidence: A service has no circuit breaker and no alarms, and is deployed by ECS, unless it says otherwise.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {deployment_circuit_breaker: []}, after: {deployment_circuit_breaker: [{enable: false, rollback: false}]}}
    twin: {after: {deployment_circuit_breaker: [{enable: true, rollback: false}]}}

  - id: aws-ecs-cluster-capacity-providers-base
    types: ["aws_ecs_{service,cluster_capacity_providers}"]
    paths: ["{default_,}capacity_provider_strategy.{base,weight}"]
    relation: default
    with: {value: 0}
    evidence: ECS uses 0 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      type: aws_ecs_cluster_capacity_providers
      before: {default_capacity_provider_strategy: [{base: 0}]}
      after: {default_capacity_provider_strategy: [{base: null}]}
    twin: {before: {default_capacity_provider_strategy: [{base: 1}]}}

  - id: aws-ecs-service-type
    types: aws_ecs_service
    paths: deployment_controller.type
    relation: default
    with: {values: [ECS, '']}
    evidence: ECS uses ECS when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {deployment_controller: [{type: ECS}]}, after: {deployment_controller: [{type: null}]}}
    twin: {before: {deployment_controller: [{type: CODE_DEPLOY}]}}

  - id: aws-ecs-service-scheduling-strategy
    types: aws_ecs_service
    paths: scheduling_strategy
    relation: default
    with: {values: [REPLICA, '']}
    evidence: ECS uses REPLICA when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {scheduling_strategy: REPLICA}, after: {scheduling_strategy: null}}
    twin: {before: {scheduling_strategy: DAEMON}}

  - id: aws-ecs-service-health-check-grace-period-seconds
    types: aws_ecs_service
    paths: health_check_grace_period_seconds
    relation: default
    with: {value: 0}
    evidence: ECS uses 0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {health_check_grace_period_seconds: 0}, after: {health_check_grace_period_seconds: null}}
    twin: {before: {health_check_grace_period_seconds: 1}}

  - id: aws-ecs-service-enable-execute-command
    types: aws_ecs_service
    paths: enable_execute_command
    relation: default
    with: {value: false}
    evidence: ECS uses false when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {enable_execute_command: false}, after: {enable_execute_command: null}}
    twin: {before: {enable_execute_command: true}}

  - id: aws-service-deploys-again
    types: aws_ecs_service
    paths: "*"
    when: {force_new_deployment: true}
    relation: exact
    evidence: With force_new_deployment, an update replaces the service's tasks, and they pull their images again.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/service.go
    example:
      before: {force_new_deployment: true, propagate_tags: NONE}
      after: {force_new_deployment: true, propagate_tags: null}

  - id: aws-ecs-spread-by-host
    types: aws_ecs_service
    paths: ordered_placement_strategy.field
    relation: synonyms
    with: {values: [instanceId, host]}
    evidence: Spreading by host is spreading by instanceId.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example: {before: {ordered_placement_strategy: [{field: instanceId}]}, after: {ordered_placement_strategy: [{field: host}]}}
    twin: {after: {ordered_placement_strategy: [{field: 'attribute:ecs.availability-zone'}]}}

  - id: aws-ecs-hook-stages
    types: aws_ecs_service
    paths: deployment_configuration.lifecycle_hook.lifecycle_stages
    relation: unordered
    evidence: The hook runs at each stage named, in the order of the deployment.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {deployment_configuration: [{lifecycle_hook: [{lifecycle_stages: [PRE_SCALE_UP, POST_SCALE_UP]}]}]}
      after: {deployment_configuration: [{lifecycle_hook: [{lifecycle_stages: [POST_SCALE_UP, PRE_SCALE_UP]}]}]}
    twin: {after: {deployment_configuration: [{lifecycle_hook: [{lifecycle_stages: [POST_SCALE_UP, TEST_TRAFFIC_SHIFT]}]}]}}

  - id: aws-ecs-service-force-new-deployment
    types: aws_ecs_service
    paths: [force_new_deployment, sigint_rollback]
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecs_service.html.markdown
    example: {before: {force_new_deployment: null}, after: {force_new_deployment: false}}
    twin: {after: {force_new_deployment: true}}

  - id: aws-task-network-mode
    types: aws_ecs_task_definition
    paths: network_mode
    relation: default
    with: {value: bridge}
    evidence: A task definition that names no network mode uses the bridge.
    source: https://docs.aws.amazon.com/AmazonECS/latest/APIReference/API_RegisterTaskDefinition.html
    example: {before: {network_mode: bridge}, after: {network_mode: null}}
    twin: {before: {network_mode: none}}

  - id: aws-task-fault-injection
    types: aws_ecs_task_definition
    paths: enable_fault_injection
    relation: default
    with: {value: false}
    evidence: Fault injection is off unless it is turned on.
    source: https://docs.aws.amazon.com/AmazonECS/latest/APIReference/API_RegisterTaskDefinition.html
    example: {before: {enable_fault_injection: false}, after: {enable_fault_injection: null}}
    twin: {before: {enable_fault_injection: true}}

  - id: aws-ecs-task-cpu
    types: aws_ecs_task_definition
    paths: cpu
    relation: units
    with: {sizes: {vcpu: 1024}}
    evidence: ECS counts one vCPU as 1024 units, and returns the units.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example: {before: {cpu: "1024"}, after: {cpu: 1 vCPU}}
    twin: {after: {cpu: 2 vCPU}}

  - id: aws-ecs-task-memory
    types: aws_ecs_task_definition
    paths: memory
    relation: units
    with: {sizes: {gb: 1024}}
    evidence: ECS counts one GB as 1024 MiB, and returns the MiB.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example: {before: {memory: "2048"}, after: {memory: 2GB}}
    twin: {before: {memory: "2000"}}

  - id: aws-ecs-containers
    types: aws_ecs_task_definition
    paths: container_definitions
    relation: json
    evidence: ECS parses the container definitions, and they say the same.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/container_definitions.go
    example:
      before: {container_definitions: '[{"image":"app:1","name":"app"}]'}
      after: {container_definitions: '[{"name": "app", "image": "app:1"}]'}
    twin: {after: {container_definitions: '[{"name": "app", "image": "app:2"}]'}}

  - id: aws-ecs-named-lists
    types: aws_ecs_task_definition
    paths: [container_definitions, "container_definitions.{environment,secrets,ulimits}", container_definitions.logConfiguration.secretOptions]
    relation: unordered
    with: {key: name}
    evidence: Containers, variables and secrets go by name, and ECS returns them in any order.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/container_definitions.go
    example:
      before: {container_definitions: '[{"environment":[{"name":"A","value":"1"},{"name":"B","value":"2"}]}]'}
      after: {container_definitions: '[{"environment":[{"name":"B","value":"2"},{"name":"A","value":"1"}]}]'}
    twin:
      after: {container_definitions: '[{"environment":[{"name":"B","value":"1"},{"name":"A","value":"2"}]}]'}

  - id: aws-ecs-exact-values
    types: aws_ecs_task_definition
    paths: ["container_definitions.{command,entryPoint}", container_definitions.environment.value, container_definitions.healthCheck.command]
    relation: exact
    evidence: A command and its environment reach the container as they are written.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {container_definitions: '[{"command":["cp","a","b"]}]'}
      after: {container_definitions: '[{"command":["cp","b","a"]}]'}

  - id: aws-ecs-empty-lists
    types: aws_ecs_task_definition
    paths:
      - container_definitions.{environment,secrets,mountPoints,volumesFrom,portMappings,systemControls,environmentFiles,ulimits}
      - container_definitions.{dependsOn,links,dnsServers,dnsSearchDomains,extraHosts,dockerSecurityOptions,credentialSpecs,resourceRequirements}
      - container_definitions.**.{dockerLabels,secretOptions,options,devices,tmpfs,add,drop}
    relation: empty
    with: {of: collection}
    cause: server-filled
    evidence: ECS returns an empty list for one that was left out.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/container_definitions.go
    example: {before: {container_definitions: '[{"name":"a","mountPoints":[]}]'}, after: {container_definitions: '[{"name":"a"}]'}}
    twin: {before: {container_definitions: '[{"name":"a","mountPoints":[{"containerPath":"/data"}]}]'}}

  - id: aws-ecs-essential
    types: aws_ecs_task_definition
    paths: container_definitions.essential
    relation: default
    with: {value: true}
    evidence: A container is essential unless it says otherwise.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/container_definitions.go
    example: {before: {container_definitions: '[{"name":"a","essential":true}]'}, after: {container_definitions: '[{"name":"a"}]'}}
    twin: {before: {container_definitions: '[{"name":"a","essential":false}]'}}

  - id: aws-ecs-container-cpu
    types: aws_ecs_task_definition
    paths: container_definitions.cpu
    relation: default
    with: {value: 0}
    evidence: ECS returns 0 for a container that reserves no CPU.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/container_definitions.go
    example: {before: {container_definitions: '[{"name":"a","cpu":0}]'}, after: {container_definitions: '[{"name":"a"}]'}}
    twin: {before: {container_definitions: '[{"name":"a","cpu":10}]'}}

  - id: aws-ecs-port-protocol
    types: aws_ecs_task_definition
    paths: container_definitions.portMappings.protocol
    relation: default
    with: {value: tcp}
    evidence: A port mapping is TCP unless it says otherwise.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/container_definitions.go
    example:
      before: {container_definitions: '[{"portMappings":[{"containerPort":53,"protocol":"tcp"}]}]'}
      after: {container_definitions: '[{"portMappings":[{"containerPort":53}]}]'}
    twin: {before: {container_definitions: '[{"portMappings":[{"containerPort":53,"protocol":"udp"}]}]'}}

  - id: aws-ecs-host-port
    types: aws_ecs_task_definition
    paths: container_definitions.portMappings.hostPort
    when: {/network_mode: awsvpc}
    relation: server-owned
    evidence: Under awsvpc the host port can only be the container port, and ECS fills it in.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {network_mode: awsvpc, container_definitions: &mapped '[{"portMappings":[{"containerPort":80,"hostPort":80}]}]'}
      after: {network_mode: awsvpc, container_definitions: &unmapped '[{"portMappings":[{"containerPort":80}]}]'}
    twin:
      before: {network_mode: bridge, container_definitions: *mapped}
      after: {network_mode: bridge, container_definitions: *unmapped}

  - id: aws-ecs-health-interval
    types: aws_ecs_task_definition
    paths: container_definitions.healthCheck.interval
    relation: default
    with: {value: 30}
    evidence: A health check runs every 30 seconds unless it says otherwise.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/container_definitions.go
    example: {before: {container_definitions: '[{"healthCheck":{"interval":30}}]'}, after: {container_definitions: '[{"healthCheck":{}}]'}}
    twin: {before: {container_definitions: '[{"healthCheck":{"interval":10}}]'}}

  - id: aws-ecs-health-timeout
    types: aws_ecs_task_definition
    paths: container_definitions.healthCheck.timeout
    relation: default
    with: {value: 5}
    evidence: A health check waits 5 seconds for an answer unless it says otherwise.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/container_definitions.go
    example: {before: {container_definitions: '[{"healthCheck":{"timeout":5}}]'}, after: {container_definitions: '[{"healthCheck":{}}]'}}
    twin: {before: {container_definitions: '[{"healthCheck":{"timeout":20}}]'}}

  - id: aws-ecs-health-retries
    types: aws_ecs_task_definition
    paths: container_definitions.healthCheck.retries
    relation: default
    with: {value: 3}
    evidence: A health check is retried 3 times unless it says otherwise.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/container_definitions.go
    example: {before: {container_definitions: '[{"healthCheck":{"retries":3}}]'}, after: {container_definitions: '[{"healthCheck":{}}]'}}
    twin: {before: {container_definitions: '[{"healthCheck":{"retries":10}}]'}}

  - id: aws-ecs-writable-mount
    types: aws_ecs_task_definition
    paths: ["container_definitions.{mountPoints,volumesFrom}.readOnly"]
    relation: default
    with: {value: false}
    evidence: A mount is writable unless it says otherwise.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example: {before: {container_definitions: '[{"mountPoints":[{"readOnly":false}]}]'}, after: {container_definitions: '[{"mountPoints":[{}]}]'}}
    twin: {before: {container_definitions: '[{"mountPoints":[{"readOnly":true}]}]'}}

  - id: aws-ecs-zeros
    types: aws_ecs_task_definition
    paths: [container_definitions.portMappings.hostPort, container_definitions.healthCheck.startPeriod]
    relation: default
    with: {value: 0}
    evidence: ECS takes 0 here as if the field were left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/container_definitions.go
    example: {before: {container_definitions: '[{"portMappings":[{"hostPort":0}]}]'}, after: {container_definitions: '[{"portMappings":[{}]}]'}}
    twin: {before: {container_definitions: '[{"portMappings":[{"hostPort":80}]}]'}}

  - id: aws-ecs-version-consistency
    types: aws_ecs_task_definition
    paths: container_definitions.versionConsistency
    relation: default
    with: {value: enabled}
    evidence: ECS resolves an image's tag to a digest unless told not to.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example: {before: {container_definitions: '[{"versionConsistency":"enabled"}]'}, after: {container_definitions: '[{}]'}}
    twin: {before: {container_definitions: '[{"versionConsistency":"disabled"}]'}}

  - id: aws-ecs-blank-efs-authorization
    types: aws_ecs_task_definition
    paths: volume.efs_volume_configuration.authorization_config
    relation: empty-block
    evidence: With no access point and no IAM, a volume is mounted as it is without the block.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {volume: [{efs_volume_configuration: [{authorization_config: []}]}]}
      after: {volume: [{efs_volume_configuration: [{authorization_config: [{iam: DISABLED}]}]}]}
    twin: {after: {volume: [{efs_volume_configuration: [{authorization_config: [{iam: ENABLED}]}]}]}}

  - id: aws-ecs-task-definition-root-directory
    types: aws_ecs_task_definition
    paths: volume.efs_volume_configuration.root_directory
    relation: default
    with: {values: [/, '']}
    evidence: ECS uses / when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {volume: [{efs_volume_configuration: [{root_directory: /}]}]}
      after: {volume: [{efs_volume_configuration: [{root_directory: null}]}]}
    twin: {before: {volume: [{efs_volume_configuration: [{root_directory: /data}]}]}}

  - id: aws-ecs-task-definition-transit-encryption
    types: aws_ecs_task_definition
    paths: [volume.efs_volume_configuration.transit_encryption, volume.efs_volume_configuration.authorization_config.iam]
    relation: default
    with: {values: [DISABLED, '']}
    evidence: ECS uses DISABLED when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example:
      before: {volume: [{efs_volume_configuration: [{transit_encryption: DISABLED}]}]}
      after: {volume: [{efs_volume_configuration: [{transit_encryption: null}]}]}
    twin: {before: {volume: [{efs_volume_configuration: [{transit_encryption: ENABLED}]}]}}

  - id: aws-ecs-container-links
    types: aws_ecs_task_definition
    paths: container_definitions.links
    relation: unordered
    evidence: ECS returns these in its own order.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {container_definitions: '{"links":["a:a","b:b"]}'}, after: {container_definitions: '{"links":["b:b","a:a"]}'}}
    twin: {after: {container_definitions: '{"links":["b:b","c:c"]}'}}

  - id: aws-task-set-timeout
    types: aws_ecs_task_set
    paths: wait_until_stable_timeout
    relation: duration
    evidence: Both are the same length of time.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecs_task_set.html.markdown
    example: {before: {wait_until_stable_timeout: 10m}, after: {wait_until_stable_timeout: 600s}}
    twin: {after: {wait_until_stable_timeout: 60s}}

  - id: aws-ecs-task-set-wait-until-stable
    types: aws_ecs_task_set
    paths: wait_until_stable
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecs_task_set.html.markdown
    example: {before: {wait_until_stable: null}, after: {wait_until_stable: false}}
    twin: {after: {wait_until_stable: true}}

  - id: aws-ecs-task-set-wait-until-stable-timeout
    types: aws_ecs_task_set
    paths: wait_until_stable_timeout
    relation: default
    with: {value: 10m}
    evidence: Only the provider reads this setting, and unset means 10m.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecs_task_set.html.markdown
    example: {before: {wait_until_stable_timeout: null}, after: {wait_until_stable_timeout: 10m}}
    twin: {after: {wait_until_stable_timeout: 1m}}

  - use: aws-container-switches
    types: aws_ecs_task_definition
  - use: aws-container-sets
    types: aws_ecs_task_definition
  - use: aws-placement-sets
    types: aws_ecs_service
  - use: aws-service-identity
    types: [aws_ecs_service, aws_ecs_capacity_provider]
  - use: aws-through-tags
    types: aws_ecs_task_definition
  - use: aws-sequences
    types: aws_ecs_service
  - use: aws-identity
    types: aws_ecs_cluster
  - use: zero-in-old-state
    types: [aws_ecs_task_definition, aws_ecs_service]
