# What accounts for values of AWS that a plan shows as unknown, or as drifted.
version: 1
provider: aws
rules:
  - id: aws-beanstalk-all-settings
    types: aws_elastic_beanstalk_environment
    paths: [all_settings, instances]
    relation: status
    evidence: This lists what the environment has now. An update sends only what is configured, and drift of that shows in `setting`.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elasticbeanstalk/environment.go
    example: {output: all_settings, before: {all_settings: [{name: MaxSize, value: "6"}]}, after: {}}
    twin: {output: solution_stack_name, before: {solution_stack_name: Docker}}

  - id: aws-task-network-mode
    types: aws_ecs_task_definition
    paths: network_mode
    relation: default
    with: {value: bridge}
    evidence: A task definition that names no network mode uses the bridge.
    source: &register https://docs.aws.amazon.com/AmazonECS/latest/APIReference/API_RegisterTaskDefinition.html
    example: {before: {network_mode: bridge}, after: {network_mode: null}}
    twin: {before: {network_mode: none}}

  - id: aws-task-fault-injection
    types: aws_ecs_task_definition
    paths: enable_fault_injection
    relation: default
    with: {value: false}
    evidence: Fault injection is off unless it is turned on.
    source: *register
    example: {before: {enable_fault_injection: false}, after: {enable_fault_injection: null}}
    twin: {before: {enable_fault_injection: true}}
