version: 1
provider: aws
rules:
  - id: aws-beanstalk-setting-order
    types: &beanstalk ["aws_elastic_beanstalk_{environment,configuration_template}"]
    paths: setting
    relation: unordered
    with: {key: [namespace, name, resource]}
    evidence: Beanstalk finds an option by namespace and name, not by its place in the list.
    source: &environment-source https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elasticbeanstalk/environment.go
    example:
      before: {setting: [{name: MinSize, value: "1"}, {name: MaxSize, value: "4"}]}
      after: {setting: [{name: MaxSize, value: "4"}, {name: MinSize, value: "1"}]}
    twin: {after: {setting: [{name: MaxSize, value: "1"}, {name: MinSize, value: "4"}]}}

  - id: aws-beanstalk-setting-resource
    types: *beanstalk
    paths: setting.resource
    relation: empty
    with: {of: string}
    evidence: An option that names no resource reads back with an empty one.
    remedy: Set resource = "" on each setting.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-aws/issues/1471
    example: {before: {setting: [{name: MinSize, resource: ""}]}, after: {setting: [{name: MinSize}]}}
    twin: {before: {setting: [{name: MinSize, resource: NightlyScaleDown}]}}

  - id: aws-beanstalk-instance-profile
    types: *beanstalk
    paths: setting.value
    when: {namespace: "aws:autoscaling:launchconfiguration", name: IamInstanceProfile}
    relation: arn
    with: {service: iam, prefix: instance-profile/}
    evidence: Beanstalk accepts an instance profile's ARN, and returns its name.
    remedy: Use the instance profile's name.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-aws/issues/280
    example:
      before:
        arn: &environment arn:aws:elasticbeanstalk:us-east-1:111122223333:environment/shop/web
        setting: [{namespace: "aws:autoscaling:launchconfiguration", name: IamInstanceProfile, value: web}]
      after:
        arn: *environment
        setting: [{namespace: "aws:autoscaling:launchconfiguration", name: IamInstanceProfile, value: "arn:aws:iam::111122223333:instance-profile/web"}]
    twin:
      after:
        arn: *environment
        setting: [{namespace: "aws:autoscaling:launchconfiguration", name: IamInstanceProfile, value: "arn:aws:iam::444455556666:instance-profile/web"}]

  - id: aws-beanstalk-id-lists
    types: *beanstalk
    paths: setting.value
    when:
      namespace: ["aws:ec2:vpc", "aws:autoscaling:launchconfiguration", "aws:elb:loadbalancer", "aws:elbv2:loadbalancer"]
      name: [Subnets, ELBSubnets, DBSubnets, SecurityGroups]
    relation: delimited
    with: {separator: ","}
    evidence: The option is a set of subnets or security groups, in any order.
    remedy: Sort the ids, as in join(",", sort(ids)).
    on_apply: repeats
    source:
      - https://github.com/hashicorp/terraform/issues/11056
      - https://github.com/awsdocs/aws-elastic-beanstalk-developer-guide/blob/5d7c96f/doc_source/command-options-general.md
    example:
      before: {setting: [{namespace: "aws:ec2:vpc", name: Subnets, value: "subnet-a,subnet-b"}]}
      after: {setting: [{namespace: "aws:ec2:vpc", name: Subnets, value: "subnet-b,subnet-a"}]}
    twin:
      after: {setting: [{namespace: "aws:ec2:vpc", name: Subnets, value: "subnet-b,subnet-c"}]}

  - id: aws-beanstalk-health-document
    types: *beanstalk
    paths: setting.value
    when: {namespace: "aws:elasticbeanstalk:healthreporting:system", name: ConfigDocument}
    relation: json
    evidence: Beanstalk parses the health document, and returns it in its own layout.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/150
    example:
      before: {setting: [{namespace: &health "aws:elasticbeanstalk:healthreporting:system", name: ConfigDocument, value: '{"Version":1,"Rules":{}}'}]}
      after: {setting: [{namespace: *health, name: ConfigDocument, value: '{"Rules": {}, "Version": 1}'}]}
    twin:
      after: {setting: [{namespace: *health, name: ConfigDocument, value: '{"CloudWatchMetrics": {}, "Version": 1}'}]}

  - id: aws-beanstalk-environment-variables
    types: *beanstalk
    paths: setting.value
    when: {namespace: "aws:elasticbeanstalk:application:environment"}
    relation: exact
    evidence: An environment variable reaches the application byte for byte.
    source: https://github.com/awsdocs/aws-elastic-beanstalk-developer-guide/blob/5d7c96f/doc_source/environments-cfg-softwaresettings.md
    example:
      before: {setting: [{namespace: "aws:elasticbeanstalk:application:environment", name: HOSTS, value: "a,b"}]}
      after: {setting: [{namespace: "aws:elasticbeanstalk:application:environment", name: HOSTS, value: "b,a"}]}

  - id: aws-beanstalk-custom-option
    types: *beanstalk
    paths: setting
    relation: not-read-back
    with: {where: {namespace: "aws:elasticbeanstalk:customoption"}}
    evidence: A custom option is missing from the settings that are read back.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform/issues/8950
    example:
      before: {setting: []}
      sent: {setting: [{namespace: "aws:elasticbeanstalk:customoption", name: Team, value: ops}]}
      after: {setting: [{namespace: "aws:elasticbeanstalk:customoption", name: Team, value: ops}]}
    twin:
      after: {setting: [{namespace: "aws:elasticbeanstalk:customoption", name: Team, value: dev}]}

  - id: aws-beanstalk-waits
    types: aws_elastic_beanstalk_environment
    paths: [wait_for_ready_timeout, poll_interval]
    relation: duration
    evidence: Both are the same length of time, and only the provider uses it.
    on_apply: no-call
    source: *environment-source
    example: {before: {wait_for_ready_timeout: 20m}, after: {wait_for_ready_timeout: 1200s}}
    twin: {after: {wait_for_ready_timeout: 1200m}}

  - id: aws-ecs-task-cpu
    types: aws_ecs_task_definition
    paths: cpu
    relation: units
    with: {sizes: {vcpu: 1024}}
    evidence: ECS counts one vCPU as 1024 units, and returns the units.
    source: &ecs-api https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
    example: {before: {cpu: "1024"}, after: {cpu: 1 vCPU}}
    twin: {after: {cpu: 2 vCPU}}

  - id: aws-ecs-task-memory
    types: aws_ecs_task_definition
    paths: memory
    relation: units
    with: {sizes: {gb: 1024}}
    evidence: ECS counts one GB as 1024 MiB, and returns the MiB.
    source: *ecs-api
    example: {before: {memory: "2048"}, after: {memory: 2GB}}
    twin: {before: {memory: "2000"}}

  - id: aws-ecs-containers
    types: aws_ecs_task_definition
    paths: container_definitions
    relation: json
    evidence: ECS parses the container definitions, and they say the same.
    source: &ecs https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/container_definitions.go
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
    source: *ecs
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
    source: *ecs-api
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
    source: *ecs
    example: {before: {container_definitions: '[{"name":"a","mountPoints":[]}]'}, after: {container_definitions: '[{"name":"a"}]'}}
    twin: {before: {container_definitions: '[{"name":"a","mountPoints":[{"containerPath":"/data"}]}]'}}

  - id: aws-ecs-essential
    types: aws_ecs_task_definition
    paths: container_definitions.essential
    relation: default
    with: {value: true}
    evidence: A container is essential unless it says otherwise.
    source: *ecs
    example: {before: {container_definitions: '[{"name":"a","essential":true}]'}, after: {container_definitions: '[{"name":"a"}]'}}
    twin: {before: {container_definitions: '[{"name":"a","essential":false}]'}}

  - id: aws-ecs-container-cpu
    types: aws_ecs_task_definition
    paths: container_definitions.cpu
    relation: default
    with: {value: 0}
    evidence: ECS returns 0 for a container that reserves no CPU.
    source: *ecs
    example: {before: {container_definitions: '[{"name":"a","cpu":0}]'}, after: {container_definitions: '[{"name":"a"}]'}}
    twin: {before: {container_definitions: '[{"name":"a","cpu":10}]'}}

  - id: aws-ecs-port-protocol
    types: aws_ecs_task_definition
    paths: container_definitions.portMappings.protocol
    relation: default
    with: {value: tcp}
    evidence: A port mapping is TCP unless it says otherwise.
    source: *ecs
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
    source: *ecs-api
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
    source: *ecs
    example: {before: {container_definitions: '[{"healthCheck":{"interval":30}}]'}, after: {container_definitions: '[{"healthCheck":{}}]'}}
    twin: {before: {container_definitions: '[{"healthCheck":{"interval":10}}]'}}

  - id: aws-ecs-health-timeout
    types: aws_ecs_task_definition
    paths: container_definitions.healthCheck.timeout
    relation: default
    with: {value: 5}
    evidence: A health check waits 5 seconds for an answer unless it says otherwise.
    source: *ecs
    example: {before: {container_definitions: '[{"healthCheck":{"timeout":5}}]'}, after: {container_definitions: '[{"healthCheck":{}}]'}}
    twin: {before: {container_definitions: '[{"healthCheck":{"timeout":20}}]'}}

  - id: aws-ecs-health-retries
    types: aws_ecs_task_definition
    paths: container_definitions.healthCheck.retries
    relation: default
    with: {value: 3}
    evidence: A health check is retried 3 times unless it says otherwise.
    source: *ecs
    example: {before: {container_definitions: '[{"healthCheck":{"retries":3}}]'}, after: {container_definitions: '[{"healthCheck":{}}]'}}
    twin: {before: {container_definitions: '[{"healthCheck":{"retries":10}}]'}}

  - id: aws-ecs-writable-mount
    types: aws_ecs_task_definition
    paths: ["container_definitions.{mountPoints,volumesFrom}.readOnly"]
    relation: default
    with: {value: false}
    evidence: A mount is writable unless it says otherwise.
    source: *ecs-api
    example: {before: {container_definitions: '[{"mountPoints":[{"readOnly":false}]}]'}, after: {container_definitions: '[{"mountPoints":[{}]}]'}}
    twin: {before: {container_definitions: '[{"mountPoints":[{"readOnly":true}]}]'}}

  - id: aws-batch-container
    types: aws_batch_job_definition
    paths: ["{container,ecs,node}_properties"]
    relation: json
    evidence: The container properties are parsed before they reach Batch, and they say the same.
    source: &batch https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/batch/container_properties.go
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
    source: *batch
    example: {before: {container_properties: '{"image":"job:1","volumes":[]}'}, after: {container_properties: '{"image":"job:1"}'}}
    twin: {before: {container_properties: '{"image":"job:1","volumes":[{"name":"scratch"}]}'}}

  - id: aws-user-data
    types: ["aws_{instance,launch_template,launch_configuration,spot_instance_request,spot_fleet_request,lightsail_instance}"]
    paths: ["**.{user_data,user_data_base64}"]
    relation: exact
    evidence: User data reaches the instance byte for byte.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {user_data: '{"role":"web"}'}, after: {user_data: '{ "role": "web" }'}}

  - id: aws-scaling-priorities
    types: aws_autoscaling_group
    paths: [termination_policies, mixed_instances_policy.launch_template.override]
    relation: ordered
    evidence: Auto Scaling reads this list as priorities, from first to last.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example: {before: {termination_policies: [OldestInstance, Default]}, after: {termination_policies: [Default, OldestInstance]}}

  - id: aws-launch-template-version
    types: aws_launch_template
    paths: latest_version
    relation: stable
    with: {only: [tags, tags_all]}
    evidence: The template's own tags are no part of a version, so editing them makes none.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/ec2_launch_template.go
    example: {output: latest_version, before: {tags: {a: "1"}, instance_type: t3.small}, after: {tags: {a: "2"}, instance_type: t3.small}}
    twin: {after: {tags: {a: "2"}, instance_type: t3.large}}

  # With update_default_version, any update at all moves the default to the latest version.
  - id: aws-launch-template-default
    types: aws_launch_template
    paths: default_version
    when: {update_default_version: [null, false]}
    relation: stable
    with: {only: [tags, tags_all]}
    evidence: Editing the template's own tags leaves its default version alone.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/ec2_launch_template.go
    example: {output: default_version, before: {tags: {a: "1"}}, after: {tags: {a: "2"}}}
    twin: {before: {tags: {a: "1"}, update_default_version: true}, after: {tags: {a: "2"}, update_default_version: true}}

  - id: aws-new-version
    types: [aws_launch_template, aws_ssm_parameter]
    paths: [latest_version, version]
    relation: moves
    with: {unless: [tags, tags_all, default_version, update_default_version, overwrite]}
    evidence: Each edit makes a new version.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/ec2_launch_template.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ssm/parameter.go
    example: {output: latest_version, before: {instance_type: t3.small}, after: {instance_type: t3.large}}
    twin: {after: {instance_type: t3.small, tags: {a: "1"}}}

  - id: aws-lambda-published-version
    types: aws_lambda_function
    paths: [version, qualified_arn, qualified_invoke_arn]
    when: {publish: true}
    relation: moves
    with:
      unless: [tags, tags_all, reserved_concurrent_executions, code_signing_config_arn, timeouts, skip_destroy, replace_security_groups_on_destroy, replacement_security_group_ids]
    evidence: With publish, each edit to the code or its configuration makes a new version.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/lambda/function.go
    example: {output: version, before: {publish: true, memory_size: 128}, after: {publish: true, memory_size: 256}}
    twin: {before: {publish: false, memory_size: 128}, after: {publish: false, memory_size: 256}}

  - id: aws-lambda-layer-order
    types: aws_lambda_function
    paths: layers
    relation: ordered
    evidence: Lambda merges layers in the order given.
    source: https://docs.amazonaws.cn/lambda/latest/dg/adding-layers.html
    example: {before: {layers: ["base:1", "patch:2"]}, after: {layers: ["patch:2", "base:1"]}}
