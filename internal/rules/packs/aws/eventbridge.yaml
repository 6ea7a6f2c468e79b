# EventBridge, with Pipes and Scheduler.
version: 1
provider: aws
type_prefixes: [aws_cloudwatch_event_, aws_pipes_, aws_scheduler_]
rules:
  - id: aws-cloudwatch-event-archive-retention-days
    types: aws_cloudwatch_event_archive
    paths: retention_days
    relation: default
    with: {value: 0}
    evidence: EventBridge uses 0 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/events/2015-10-07/service-2.json
    example: {before: {retention_days: 0}, after: {retention_days: null}}
    twin: {before: {retention_days: 1}}

  - id: aws-event-bus-blank-blocks
    types: aws_cloudwatch_event_bus
    paths: [log_config, dead_letter_config]
    relation: empty-block
    evidence: A bus has no log and no dead-letter queue unless it names them.
    source:
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
      - https://github.com/boto/botocore/blob/develop/botocore/data/events/2015-10-07/service-2.json
    example: {before: {log_config: []}, after: {log_config: [{level: 'OFF', include_detail: NONE}]}}
    twin: {after: {log_config: [{level: INFO}]}}

  - id: aws-cloudwatch-event-bus-level
    types: aws_cloudwatch_event_bus
    paths: log_config.level
    relation: default
    with: {values: ['OFF', '']}
    evidence: EventBridge uses OFF when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {log_config: [{level: 'OFF'}]}, after: {log_config: [{level: null}]}}
    twin: {before: {log_config: [{level: INFO}]}}

  - id: aws-cloudwatch-event-bus-include-detail
    types: aws_cloudwatch_event_bus
    paths: log_config.include_detail
    relation: default
    with: {values: [NONE, '']}
    evidence: EventBridge uses NONE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {log_config: [{include_detail: NONE}]}, after: {log_config: [{include_detail: null}]}}
    twin: {before: {log_config: [{include_detail: FULL}]}}

  - id: aws-default-event-bus
    types: ["aws_cloudwatch_event_{rule,target}"]
    paths: event_bus_name
    relation: default
    with: {values: [default, ""]}
    evidence: A rule that names no bus is on the default one.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/events/2015-10-07/service-2.json
    example: {before: {}, after: {event_bus_name: default}}
    twin: {after: {event_bus_name: shop}}

  # A queue or a topic hands the text on as it is.
  - id: aws-event-input
    types: aws_cloudwatch_event_target
    paths: input
    when: {arn: ["arn:*:lambda:*", "arn:*:states:*", "arn:*:ecs:*", "arn:*:ssm:*", "arn:*:codebuild:*"]}
    relation: json
    evidence: This kind of target parses its input as JSON, and both texts say the same.
    on_apply: settles
    source: https://github.com/boto/botocore/blob/develop/botocore/data/events/2015-10-07/service-2.json
    example:
      before: {arn: "arn:aws:lambda:eu-west-1:111122223333:function:f", input: '{"a":1,"b":2}'}
      after: {arn: "arn:aws:lambda:eu-west-1:111122223333:function:f", input: '{ "b": 2, "a": 1 }'}
    twin:
      before: {arn: "arn:aws:sqs:eu-west-1:111122223333:q", input: '{"a":1,"b":2}'}
      after: {arn: "arn:aws:sqs:eu-west-1:111122223333:q", input: '{ "b": 2, "a": 1 }'}

  - id: aws-event-target-no-dead-letters
    types: aws_cloudwatch_event_target
    paths: dead_letter_config
    relation: empty-block
    evidence: A block that names no queue keeps no failed events.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/events/2015-10-07/service-2.json
    example: {before: {dead_letter_config: []}, after: {dead_letter_config: [{arn: null}]}}
    twin: {after: {dead_letter_config: [{arn: 'arn:aws:sqs:eu-west-1:111122223333:q'}]}}

  - id: aws-pipe-no-log
    types: aws_pipes_pipe
    paths: [log_configuration, source_parameters.filter_criteria]
    relation: empty-block
    evidence: A log that is off, and criteria with no filter, are as good as none.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/42565
      - https://github.com/boto/botocore/blob/develop/botocore/data/pipes/2015-10-07/service-2.json
    example: {before: {log_configuration: []}, after: {log_configuration: [{level: 'OFF', include_execution_data: []}]}}
    twin: {after: {log_configuration: [{level: INFO}]}}

  - id: aws-pipes-pipe-level
    types: aws_pipes_pipe
    paths: log_configuration.level
    relation: default
    with: {values: ['OFF', '']}
    evidence: A pipe uses OFF when this is left out.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/42565
    example: {before: {log_configuration: [{level: 'OFF'}]}, after: {log_configuration: [{level: null}]}}
    twin: {before: {log_configuration: [{level: INFO}]}}

  - id: aws-pipes-pipe-task-count
    types: [aws_pipes_pipe, aws_scheduler_schedule]
    paths: [target_parameters.ecs_task_parameters.task_count, target.ecs_parameters.task_count]
    relation: default
    with: {values: [1, 0]}
    evidence: EventBridge uses 1 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/pipes/2015-10-07/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/scheduler/2021-06-30/service-2.json
    example:
      type: aws_pipes_pipe
      before: {target_parameters: [{ecs_task_parameters: [{task_count: 1}]}]}
      after: {target_parameters: [{ecs_task_parameters: [{task_count: null}]}]}
    twin: {before: {target_parameters: [{ecs_task_parameters: [{task_count: 2}]}]}}

  - id: aws-scheduler-default-retries
    types: aws_scheduler_schedule
    paths: target.retry_policy
    relation: inert-element
    with: {where: {maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 185}}
    evidence: The scheduler fills this block in with these defaults.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {target: [{retry_policy: [{maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 185}]}]}
      after: {target: [{retry_policy: []}]}
    twin: {after: {target: [{retry_policy: [{maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 0}]}]}}

  - id: aws-scheduler-schedule-action-after-completion
    types: aws_scheduler_schedule
    paths: action_after_completion
    relation: default
    with: {values: [NONE, '']}
    evidence: EventBridge Scheduler uses NONE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {action_after_completion: NONE}, after: {action_after_completion: null}}
    twin: {before: {action_after_completion: DELETE}}

  - id: aws-scheduler-schedule-group-name
    types: aws_scheduler_schedule
    paths: group_name
    relation: default
    with: {values: [default, '']}
    evidence: EventBridge Scheduler uses default when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {group_name: default}, after: {group_name: null}}
    twin: {before: {group_name: jobs}}

  - id: aws-scheduler-schedule-schedule-expression-timezone
    types: aws_scheduler_schedule
    paths: schedule_expression_timezone
    relation: default
    with: {values: [UTC, '']}
    evidence: EventBridge Scheduler uses UTC when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {schedule_expression_timezone: UTC}, after: {schedule_expression_timezone: null}}
    twin: {before: {schedule_expression_timezone: Europe/Paris}}

  - id: aws-scheduler-schedule-maximum-event-age-in-seconds
    types: aws_scheduler_schedule
    paths: target.retry_policy.maximum_event_age_in_seconds
    relation: default
    with: {value: 86400}
    evidence: EventBridge Scheduler uses 86400 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {target: [{retry_policy: [{maximum_event_age_in_seconds: 86400}]}]}
      after: {target: [{retry_policy: [{maximum_event_age_in_seconds: null}]}]}
    twin: {before: {target: [{retry_policy: [{maximum_event_age_in_seconds: 3600}]}]}}

  - id: aws-scheduler-schedule-maximum-retry-attempts
    types: aws_scheduler_schedule
    paths: target.retry_policy.maximum_retry_attempts
    relation: default
    with: {value: 185}
    evidence: EventBridge Scheduler uses 185 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {target: [{retry_policy: [{maximum_retry_attempts: 185}]}]}, after: {target: [{retry_policy: [{maximum_retry_attempts: null}]}]}}
    twin: {before: {target: [{retry_policy: [{maximum_retry_attempts: 3}]}]}}

  - use: aws-event-json
    types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_archive, aws_pipes_pipe]
  - use: aws-event-pattern-alternatives
    types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_archive, aws_pipes_pipe]
  - use: aws-event-pattern-text
    types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_archive, aws_pipes_pipe]
  - use: aws-event-pattern-ranges
    types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_archive, aws_pipes_pipe]
  - use: aws-fight-one-object
    types: aws_cloudwatch_event_bus_policy
  - use: aws-service-identity
    types: [aws_cloudwatch_event_connection, aws_cloudwatch_event_api_destination, aws_scheduler_schedule_group]
  - use: aws-more-identities
    types: aws_scheduler_schedule
  - use: aws-instants
    types: aws_scheduler_schedule
  - use: aws-identity
    types: [aws_cloudwatch_event_bus, aws_cloudwatch_event_rule]
