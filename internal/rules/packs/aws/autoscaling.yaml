# EC2 Auto Scaling and Application Auto Scaling.
version: 1
provider: aws
type_prefixes: [aws_autoscaling_, aws_appautoscaling_, aws_launch_configuration]
rules:
  - id: aws-appautoscaling-policy-max-capacity-breach-behavior
    types: ["aws_{appautoscaling,autoscaling}_policy"]
    paths: ["predictive_scaling_{policy_,}configuration.max_capacity_breach_behavior"]
    relation: default
    with: {values: [HonorMaxCapacity, '']}
    evidence: Predictive scaling uses HonorMaxCapacity when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/application-autoscaling/2016-02-06/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example:
      type: aws_appautoscaling_policy
      before: {predictive_scaling_policy_configuration: [{max_capacity_breach_behavior: HonorMaxCapacity}]}
      after: {predictive_scaling_policy_configuration: [{max_capacity_breach_behavior: null}]}
    twin: {before: {predictive_scaling_policy_configuration: [{max_capacity_breach_behavior: IncreaseMaxCapacity}]}}

  - id: aws-scaling-not-suspended
    types: aws_appautoscaling_target
    paths: suspended_state
    relation: empty-block
    evidence: Scaling is not suspended unless this block says so.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/application-autoscaling/2016-02-06/service-2.json
    example: {before: {suspended_state: []}, after: {suspended_state: [{dynamic_scaling_in_suspended: false}]}}
    twin: {after: {suspended_state: [{dynamic_scaling_in_suspended: true}]}}

  - id: aws-scaling-priorities
    types: aws_autoscaling_group
    paths: [termination_policies, mixed_instances_policy.launch_template.override]
    relation: ordered
    evidence: Auto Scaling reads this list as priorities, from first to last.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example: {before: {termination_policies: [OldestInstance, Default]}, after: {termination_policies: [Default, OldestInstance]}}

  - id: aws-autoscaling-group-capacity-distribution-strategy
    types: aws_autoscaling_group
    paths: availability_zone_distribution.capacity_distribution_strategy
    relation: default
    with: {values: [balanced-best-effort, '']}
    evidence: Auto Scaling uses balanced-best-effort when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example:
      before: {availability_zone_distribution: [{capacity_distribution_strategy: balanced-best-effort}]}
      after: {availability_zone_distribution: [{capacity_distribution_strategy: null}]}
    twin: {before: {availability_zone_distribution: [{capacity_distribution_strategy: balanced-only}]}}

  - id: aws-autoscaling-group-termination-policies
    types: aws_autoscaling_group
    paths: termination_policies
    relation: default
    with: {values: [[Default], []]}
    evidence: A group with no termination policy uses the one named Default.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {termination_policies: [Default]}, after: {termination_policies: []}}
    twin: {after: {termination_policies: [OldestInstance]}}

  - id: aws-autoscaling-members
    types: aws_autoscaling_group
    paths: instance_refresh.preferences.alarm_specification.alarms
    relation: unordered
    evidence: These name the alarms to watch, with no preference.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example:
      before: {instance_refresh: [{preferences: [{alarm_specification: [{alarms: [a, b]}]}]}]}
      after: {instance_refresh: [{preferences: [{alarm_specification: [{alarms: [b, a]}]}]}]}
    twin: {after: {instance_refresh: [{preferences: [{alarm_specification: [{alarms: [b, c]}]}]}]}}

  - id: aws-autoscaling-group-ignore-failed-scaling-activities
    types: aws_autoscaling_group
    paths: ignore_failed_scaling_activities
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/autoscaling_group.html.markdown
    example: {before: {ignore_failed_scaling_activities: null}, after: {ignore_failed_scaling_activities: false}}
    twin: {after: {ignore_failed_scaling_activities: true}}

  - id: aws-autoscaling-group-wait-for-capacity-timeout
    types: aws_autoscaling_group
    paths: wait_for_capacity_timeout
    relation: default
    with: {value: 10m}
    evidence: Only the provider reads this setting, and unset means 10m.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/autoscaling_group.html.markdown
    example: {before: {wait_for_capacity_timeout: null}, after: {wait_for_capacity_timeout: 10m}}
    twin: {after: {wait_for_capacity_timeout: '0'}}

  - id: aws-autoscaling-lifecycle-hook-heartbeat-timeout
    types: aws_autoscaling_lifecycle_hook
    paths: heartbeat_timeout
    relation: default
    with: {values: [3600, 0]}
    evidence: Auto Scaling uses 3600 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example: {before: {heartbeat_timeout: 3600}, after: {heartbeat_timeout: null}}
    twin: {before: {heartbeat_timeout: 3601}}

  - id: aws-autoscaling-policy-policy-type
    types: aws_autoscaling_policy
    paths: policy_type
    relation: default
    with: {values: [SimpleScaling, '']}
    evidence: Auto Scaling uses SimpleScaling when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example: {before: {policy_type: SimpleScaling}, after: {policy_type: null}}
    twin: {before: {policy_type: StepScaling}}

  - id: aws-autoscaling-policy-period
    types: aws_autoscaling_policy
    paths: target_tracking_configuration.customized_metric_specification.period
    relation: default
    with: {values: [60, 0]}
    evidence: Auto Scaling uses 60 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/autoscaling/2011-01-01/service-2.json
    example:
      before: {target_tracking_configuration: [{customized_metric_specification: [{period: 60}]}]}
      after: {target_tracking_configuration: [{customized_metric_specification: [{period: null}]}]}
    twin: {before: {target_tracking_configuration: [{customized_metric_specification: [{period: 30}]}]}}

  - use: aws-user-data
    types: aws_launch_configuration
  - use: aws-placement-sets
    types: aws_autoscaling_group
  - use: aws-own-id
    types: aws_autoscaling_group
  - use: aws-instants
    types: aws_appautoscaling_scheduled_action
  - use: aws-arn
    types: aws_autoscaling_group
  - use: aws-autoscaling-group-bare-metal
    types: aws_autoscaling_group
  - use: aws-autoscaling-group-local-storage
    types: aws_autoscaling_group
  - use: zero-in-old-state
    types: [aws_launch_configuration, aws_autoscaling_group]

  - id: aws-own-autoscaling-attachments
    types: aws_autoscaling_group
    paths: [target_group_arns, load_balancers]
    relation: mirrors
    with: {by: aws_autoscaling_attachment, link: autoscaling_group_name, target: name, as: elements}
    evidence: A group lists what separate resources attach to it.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/autoscaling_attachment.html.markdown
    example:
      before: {name: web, target_group_arns: []}
      after: {name: web, target_group_arns: [a]}
      unchanged: [{type: aws_autoscaling_attachment, values: {autoscaling_group_name: web, lb_target_group_arn: a}}]
    twin: {after: {name: web, target_group_arns: [b]}}
