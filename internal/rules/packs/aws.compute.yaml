version: 1
provider: aws
rules:
  - id: aws-beanstalk-setting-order
    types: &beanstalk ["aws_elastic_beanstalk_{environment,configuration_template}"]
    paths: setting
    relation: unordered
    with: {key: [namespace, name, resource]}
    evidence: Beanstalk finds an option by namespace and name, not by its place in the list.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/280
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
    source: https://github.com/hashicorp/terraform-provider-aws/issues/280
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
    source: https://github.com/pulumi/pulumi-aws/issues/920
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
    source: https://github.com/hashicorp/terraform-provider-aws/issues/280
    example:
      before: {setting: [{namespace: "aws:ec2:vpc", name: Subnets, value: "subnet-a,subnet-b"}]}
      after: {setting: [{namespace: "aws:ec2:vpc", name: Subnets, value: "subnet-b,subnet-a"}]}
    twin:
      after: {setting: [{namespace: "aws:ec2:vpc", name: Subnets, value: "subnet-b,subnet-c"}]}

  - id: aws-beanstalk-environment-variables
    types: *beanstalk
    paths: setting.value
    when: {namespace: "aws:elasticbeanstalk:application:environment"}
    relation: exact
    evidence: An environment variable reaches the application byte for byte.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/280
    example:
      before: {setting: [{namespace: "aws:elasticbeanstalk:application:environment", name: HOSTS, value: "a,b"}]}
      after: {setting: [{namespace: "aws:elasticbeanstalk:application:environment", name: HOSTS, value: "b,a"}]}

  - id: aws-beanstalk-custom-option
    types: *beanstalk
    paths: setting
    relation: not-read-back
    with: {where: {namespace: "aws:elasticbeanstalk:customoption"}}
    evidence: Beanstalk never returns a custom option.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-aws/issues/280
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
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/elastic_beanstalk_environment.html.markdown
    example: {before: {wait_for_ready_timeout: 20m}, after: {wait_for_ready_timeout: 1200s}}
    twin: {after: {wait_for_ready_timeout: 1200m}}

  - id: aws-ecs-task-cpu
    types: aws_ecs_task_definition
    paths: cpu
    relation: units
    with: {sizes: {vcpu: 1024}}
    evidence: ECS counts one vCPU as 1024 units, and returns the units.
    source: https://github.com/aws/aws-sdk-go-v2/blob/main/service/ecs/api_op_RegisterTaskDefinition.go
    example: {before: {cpu: "1024"}, after: {cpu: 1 vCPU}}
    twin: {after: {cpu: 2 vCPU}}

  - id: aws-ecs-task-memory
    types: aws_ecs_task_definition
    paths: memory
    relation: units
    with: {sizes: {gb: 1024}}
    evidence: ECS counts one GB as 1024 MiB, and returns the MiB.
    source: https://github.com/aws/aws-sdk-go-v2/blob/main/service/ecs/api_op_RegisterTaskDefinition.go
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
    paths: [container_definitions, "container_definitions.{environment,secrets}"]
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
    source: *ecs
    example:
      before: {container_definitions: '[{"command":["cp","a","b"]}]'}
      after: {container_definitions: '[{"command":["cp","b","a"]}]'}

  - id: aws-ecs-empty-lists
    types: aws_ecs_task_definition
    paths: ["container_definitions.{environment,secrets,mountPoints,volumesFrom,portMappings,systemControls,environmentFiles,ulimits,dependsOn,links}"]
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

  - id: aws-launch-template-version
    types: aws_launch_template
    paths: [latest_version, default_version]
    relation: stable
    with: {only: [tags, tags_all]}
    evidence: The template's own tags are no part of a version, so editing them makes none.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/ec2_launch_template.go
    example: {output: latest_version, before: {tags: {a: "1"}, instance_type: t3.small}, after: {tags: {a: "2"}, instance_type: t3.small}}
    twin: {after: {tags: {a: "2"}, instance_type: t3.large}}

  - id: aws-new-version
    types: [aws_launch_template, aws_ssm_parameter]
    paths: [latest_version, version]
    relation: moves
    with: {unless: [tags, tags_all, default_version, update_default_version, overwrite]}
    evidence: Each edit makes a new version.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/ec2_launch_template.go
    example: {output: latest_version, before: {instance_type: t3.small}, after: {instance_type: t3.large}}
    twin: {after: {instance_type: t3.small, tags: {a: "1"}}}

  - id: aws-lambda-published-version
    types: aws_lambda_function
    paths: [version, qualified_arn, qualified_invoke_arn]
    when: {publish: true}
    relation: moves
    with: {unless: [tags, tags_all, reserved_concurrent_executions, timeouts, skip_destroy]}
    evidence: With publish, each edit to the code or its configuration makes a new version.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/lambda_function.html.markdown
    example: {output: version, before: {publish: true, memory_size: 128}, after: {publish: true, memory_size: 256}}
    twin: {before: {publish: false, memory_size: 128}, after: {publish: false, memory_size: 256}}
