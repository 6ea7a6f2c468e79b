version: 1
provider: aws
rules:
  - id: aws-event-json
    types: ["aws_cloudwatch_event_{rule,archive}", aws_notifications_event_rule, aws_lambda_event_source_mapping, aws_pipes_pipe]
    paths: [event_pattern, "**.filter_criteria.filter.pattern"]
    relation: json
    evidence: EventBridge parses this JSON, and both texts say the same.
    on_apply: settles
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/events/2015-10-07/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/notifications/2018-05-10/service-2.json
    example: {before: {event_pattern: '{"a":[1],"b":[9007199254740993]}'}, after: {event_pattern: '{ "b": [9007199254740993], "a": [1] }'}}
    twin: {after: {event_pattern: '{ "b": [9007199254740992], "a": [1] }'}}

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

  - id: aws-event-pattern-alternatives
    types: &filters ["aws_cloudwatch_event_{rule,archive}", "aws_{notifications_event_rule,sns_topic_subscription,lambda_event_source_mapping,pipes_pipe}"]
    paths: ["{event_pattern,filter_policy}.**.*", "**.filter_criteria.filter.pattern.**.*"]
    relation: unordered
    cause: equivalent-document
    evidence: A list in an event pattern or a filter policy matches if any of its entries does.
    on_apply: settles
    source:
      - https://github.com/awsdocs/amazon-eventbridge-user-guide/blob/896fdda/doc_source/eb-event-patterns-arrays.md
      - https://docs.amazonaws.cn/en_us/sns/latest/dg/and-or-logic.md
    example: {before: {event_pattern: '{"source":["aws.iam","aws.sts"]}'}, after: {event_pattern: '{"source":["aws.sts","aws.iam"]}'}}
    twin: {after: {event_pattern: '{"source":["aws.sts","aws.IAM"]}'}}

  - id: aws-event-pattern-text
    types: *filters
    paths: ["{event_pattern,filter_policy}.**.*", "**.filter_criteria.filter.pattern.**.*"]
    relation: literal
    evidence: A pattern matches text character by character.
    source:
      - https://github.com/awsdocs/amazon-eventbridge-user-guide/blob/896fdda/doc_source/eb-event-patterns.md
      - https://docs.aws.amazon.com/sns/latest/dg/subscription-filter-policy-constraints.html
    example: {before: {event_pattern: '{"state":["stopped"]}'}, after: {event_pattern: '{"state":["Stopped"]}'}}

  - id: aws-event-pattern-ranges
    types: *filters
    paths: ["{event_pattern,filter_policy}.**.numeric", "**.filter_criteria.filter.pattern.**.numeric"]
    relation: ordered
    evidence: A numeric match pairs each operator with the number after it.
    source: https://github.com/awsdocs/amazon-eventbridge-user-guide/blob/896fdda/doc_source/eb-event-patterns-content-based-filtering.md
    example:
      before: {event_pattern: '{"n":[{"numeric":[">",0,"<",5]}]}'}
      after: {event_pattern: '{"n":[{"numeric":[">",5,"<",0]}]}'}

  - id: aws-messaging-json
    types: ["aws_sqs_queue{,_redrive_policy,_redrive_allow_policy}", "aws_sns_topic{,_subscription}"]
    paths: ["{redrive,redrive_allow,delivery,filter,archive,replay}_policy"]
    relation: json
    evidence: The service parses this policy, and both texts say the same.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/sqs/2012-11-05/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/sns/topic_subscription.go
    example: {type: aws_sns_topic_subscription, before: {filter_policy: '{"a":["1"],"b":[2]}'}, after: {filter_policy: '{"b": [2], "a": ["1"]}'}}
    twin: {after: {filter_policy: '{"b": [2], "a": [1]}'}}

  - id: aws-redrive-count
    types: ["aws_sqs_queue{,_redrive_policy}"]
    paths: redrive_policy.maxReceiveCount
    relation: scalar-text
    evidence: SQS takes the count as a number or as text, and returns a number.
    remedy: Write the count as a number, or the provider may time out waiting to read the text back.
    source: [https://github.com/hashicorp/terraform/pull/5888, https://github.com/terraform-aws-modules/terraform-aws-sqs/pull/63]
    example: {before: {redrive_policy: '{"maxReceiveCount":3}'}, after: {redrive_policy: '{"maxReceiveCount":"3"}'}}
    twin: {after: {redrive_policy: '{"maxReceiveCount":"30"}'}}

  - id: aws-settings-json
    types:
      - aws_cloudwatch_{dashboard,contributor_insight_rule,log_data_protection_policy,log_index_policy}
      - aws_{dms_replication_task,dms_replication_config,sagemaker_pipeline,route53_traffic_policy,cloudformation_stack}
    paths: ["{dashboard_body,rule_definition,policy_document,table_mappings,replication_task_settings,replication_settings,pipeline_definition,document,policy_body}"]
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/logs/2014-03-28/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/dms/2016-01-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/route53/2013-04-01/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cloudformation/stack.go
    example: {before: {dashboard_body: '{"widgets":[{"x":0,"y":6}]}'}, after: {dashboard_body: '{"widgets": [{"y": 6, "x": 0}]}'}}
    twin: {after: {dashboard_body: '{"widgets": [{"y": 0, "x": 6}]}'}}

  - id: aws-ecr-lifecycle
    types: aws_ecr_lifecycle_policy
    paths: policy
    relation: json
    evidence: ECR parses the lifecycle policy, and both texts say the same.
    source: &ecr https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecr/lifecycle_policy.go
    example: {before: {policy: '{"rules":[{"rulePriority":1}]}'}, after: {policy: '{"rules": [{"rulePriority": 1}]}'}}
    twin: {after: {policy: '{"rules": [{"rulePriority": 2}]}'}}

  - id: aws-ecr-lifecycle-order
    types: aws_ecr_lifecycle_policy
    paths: [policy.rules, "policy.rules.selection.{tagPrefixList,tagPatternList}"]
    relation: unordered
    evidence: Lifecycle rules run by priority, and the tags that one selects have no order.
    source: *ecr
    example:
      before: {policy: '{"rules":[{"rulePriority":1,"description":"a"},{"rulePriority":2,"description":"b"}]}'}
      after: {policy: '{"rules":[{"rulePriority":2,"description":"b"},{"rulePriority":1,"description":"a"}]}'}
    twin:
      after: {policy: '{"rules":[{"rulePriority":1,"description":"b"},{"rulePriority":2,"description":"a"}]}'}

  - id: aws-pipeline-variables
    types: aws_codepipeline
    paths: stage.action.configuration.EnvironmentVariables
    relation: json
    evidence: CodePipeline parses a build's list of variables, and both texts say the same.
    source: [https://github.com/hashicorp/terraform-provider-aws/issues/37201, https://github.com/aws/aws-cdk/issues/8458]
    example:
      before: {stage: [{action: [{configuration: {EnvironmentVariables: '[{"name":"A","value":"x"}]'}}]}]}
      after: {stage: [{action: [{configuration: {EnvironmentVariables: '[{"value": "x", "name": "A"}]'}}]}]}
    twin:
      after: {stage: [{action: [{configuration: {EnvironmentVariables: '[{"value": "x ", "name": "A"}]'}}]}]}

  - id: aws-state-machine
    types: aws_sfn_state_machine
    paths: definition
    relation: json
    evidence: Step Functions parses the definition, and both texts say the same.
    on_apply: settles
    source: https://github.com/boto/botocore/blob/develop/botocore/data/stepfunctions/2016-11-23/service-2.json
    example: {before: {definition: '{"StartAt":"A","States":{}}'}, after: {definition: '{"States": {}, "StartAt": "A"}'}}
    twin: {after: {definition: '{"States": {}, "StartAt": "a"}'}}

  - id: aws-state-machine-order
    types: aws_sfn_state_machine
    paths: ["definition.**.{Choices,Catch,Retry,Branches}"]
    relation: ordered
    evidence: The first choice, catcher or retrier that matches wins, and branches give their results in order.
    source:
      - https://github.com/awsdocs/aws-step-functions-developer-guide/blob/3d6752c/doc_source/amazon-states-language-choice-state.md
      - https://github.com/awsdocs/aws-step-functions-developer-guide/blob/3d6752c/doc_source/concepts-error-handling.md
    example:
      before: {definition: '{"States":{"R":{"Choices":[{"Next":"A"},{"Next":"B"}]}}}'}
      after: {definition: '{"States":{"R":{"Choices":[{"Next":"B"},{"Next":"A"}]}}}'}

  - id: aws-stack-template
    types: aws_cloudformation_stack
    paths: template_body
    relation: yaml
    evidence: CloudFormation parses the template, and both texts say the same.
    on_apply: settles
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cloudformation/stack.go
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
    remedy: Leave out parameters that equal their default, or upgrade the provider.
    on_apply: fails
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/serverlessrepo/cloudformation_stack.go
      - https://github.com/pulumi/pulumi-aws/issues/2717
    example: {before: {parameters: {}}, sent: {parameters: {length: "32"}}, after: {parameters: {length: "32"}}}
    twin: {after: {parameters: {length: "48"}}}

  # Not a Systems Manager document or a registered schema: callers may pin those by a hash of their text.
  - id: aws-definition-json
    types:
      - aws_{api_gateway_model,apigatewayv2_model,ce_anomaly_monitor,cloudcontrolapi_resource}
      - aws_{codecommit_approval_rule_template,connect_contact_flow,connect_contact_flow_module,config_*_rule}
      - aws_{dms_s3_endpoint,eks_addon,emr_cluster,emr_instance_group,emr_security_configuration,fms_policy,glue_crawler,grafana_workspace}
      - aws_{iot_provisioning_template,resourcegroups_group,s3_bucket,s3_bucket_website_configuration,sagemaker_model_card}
      - aws_{servicecatalog_constraint,wafv2_web_acl,wafv2_rule_group}
    paths:
      - "{schema,monitor_specification,desired_state,content,input_parameters,external_table_definition}"
      - "{configuration,configuration_values,configurations_json,template_body,routing_rules,parameters,rule_json,rules_json}"
      - security_service_policy_data.managed_service_data
      - resource_query.query
      - website.routing_rules
      - core_instance_group.autoscaling_policy
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/apigateway/2015-07-09/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/config/2014-11-12/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/eks/2017-11-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/fms/2018-01-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/glue/2017-03-31/service-2.json
    example: {type: aws_eks_addon, before: {configuration_values: '{"a":1,"b":2}'}, after: {configuration_values: '{"b": 2, "a": 1}'}}
    twin: {after: {configuration_values: '{"b": 2, "a": "1"}'}}

  - id: aws-broker-xml
    types: aws_mq_configuration
    paths: data
    relation: xml
    evidence: Amazon MQ parses this XML, and returns it with its own indentation.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/mq/configuration.go
    example: {before: {data: "<broker>\n  <plugins/>\n</broker>"}, after: {data: <broker><plugins/></broker>}}
    twin: {after: {data: <broker/>}}
