version: 1
provider: aws
rules:
  - id: aws-event-json
    types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_archive, aws_cloudwatch_event_target]
    paths: [event_pattern, input]
    relation: json
    evidence: EventBridge parses this JSON, and both texts say the same.
    on_apply: settles
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudwatch_event_target.html.markdown
    example: {type: aws_cloudwatch_event_target, before: {input: '{"a":1,"b":9007199254740993}'}, after: {input: '{ "b": 9007199254740993, "a": 1 }'}}
    twin: {after: {input: '{ "b": 9007199254740992, "a": 1 }'}}

  - id: aws-event-pattern-alternatives
    types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_archive]
    paths: event_pattern.**.*
    relation: unordered
    cause: equivalent-document
    evidence: A list in an event pattern matches if any of its entries does.
    on_apply: settles
    source: https://docs.aws.amazon.com/eventbridge/latest/userguide/eb-event-patterns-arrays.html
    example: {before: {event_pattern: '{"source":["aws.iam","aws.sts"]}'}, after: {event_pattern: '{"source":["aws.sts","aws.iam"]}'}}
    twin: {after: {event_pattern: '{"source":["aws.sts","aws.IAM"]}'}}

  - id: aws-event-pattern-text
    types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_archive]
    paths: event_pattern.**.*
    relation: literal
    evidence: EventBridge matches values character by character.
    source: https://docs.aws.amazon.com/eventbridge/latest/userguide/eb-event-patterns.html
    example: {before: {event_pattern: '{"state":["stopped"]}'}, after: {event_pattern: '{"state":["Stopped"]}'}}

  - id: aws-event-pattern-ranges
    types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_archive]
    paths: event_pattern.**.numeric
    relation: ordered
    evidence: A numeric match pairs each operator with the number after it.
    source: https://docs.aws.amazon.com/eventbridge/latest/userguide/eb-create-pattern-operators.html
    example:
      before: {event_pattern: '{"n":[{"numeric":[">",0,"<",5]}]}'}
      after: {event_pattern: '{"n":[{"numeric":[">",5,"<",0]}]}'}

  - id: aws-state-machine
    types: aws_sfn_state_machine
    paths: definition
    relation: json
    evidence: Step Functions parses the definition, and both texts say the same.
    on_apply: settles
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/sfn_state_machine.html.markdown
    example: {before: {definition: '{"StartAt":"A","States":{}}'}, after: {definition: '{"States": {}, "StartAt": "A"}'}}
    twin: {after: {definition: '{"States": {}, "StartAt": "a"}'}}

  - id: aws-state-machine-order
    types: aws_sfn_state_machine
    paths: ["definition.**.{Choices,Catch,Retry,Branches}"]
    relation: ordered
    evidence: The first choice, catcher or retrier that matches wins, and branches give their results in order.
    source: https://states-language.net/spec.html
    example:
      before: {definition: '{"States":{"R":{"Choices":[{"Next":"A"},{"Next":"B"}]}}}'}
      after: {definition: '{"States":{"R":{"Choices":[{"Next":"B"},{"Next":"A"}]}}}'}

  - id: aws-stack-template
    types: ["aws_cloudformation_{stack,stack_set}"]
    paths: template_body
    relation: yaml
    evidence: CloudFormation parses the template, and both texts say the same.
    on_apply: settles
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudformation_stack.html.markdown
    example:
      before: {template_body: "Resources:\n  T:\n    Name: \"1.10\"\n"}
      after: {template_body: "# topics\nResources: {T: {Name: '1.10'}}\n"}
    twin: {after: {template_body: "Resources: {T: {Name: !Ref '1.10'}}\n"}}

  - id: aws-stack-parameters-secret
    types: ["aws_cloudformation_{stack,stack_set,stack_set_instance,stack_instances}", aws_serverlessapplicationrepository_cloudformation_stack]
    paths: ["{parameters,parameter_overrides}.*"]
    relation: secret
    evidence: Any parameter may be NoEcho, and the provider does not mark those that are.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/55
    example: {before: {parameters: {Key: "****"}}, after: {parameters: {Key: abc}}}

  - id: aws-stack-noecho
    types: ["aws_cloudformation_{stack,stack_set}", aws_serverlessapplicationrepository_cloudformation_stack]
    paths: parameters.*
    relation: not-read-back
    with: {mask: "****"}
    evidence: CloudFormation returns a NoEcho parameter as asterisks.
    remedy: Do not ignore the parameter, or the asterisks are written over it; pass a dynamic reference in its place.
    on_apply: repeats
    source: [https://github.com/hashicorp/terraform-provider-aws/issues/55, https://github.com/hashicorp/terraform-provider-aws/issues/29405]
    example: {before: {parameters: {Key: "****"}}, sent: {parameters: {Key: abc}}, after: {parameters: {Key: abc}}}
    twin: {after: {parameters: {Key: abd}}}

  - id: aws-serverless-default-parameter
    types: aws_serverlessapplicationrepository_cloudformation_stack
    paths: parameters.*
    relation: not-read-back
    cause: default-value
    evidence: The provider leaves a parameter that equals the application's default out of the state.
    remedy: Leave out parameters that equal their default.
    on_apply: fails
    source: https://github.com/hashicorp/terraform-provider-aws/issues/16485
    example: {before: {parameters: {}}, sent: {parameters: {length: "32"}}, after: {parameters: {length: "32"}}}
    twin: {after: {parameters: {length: "48"}}}
