# Simple Queue Service.
version: 1
provider: aws
type_prefixes: aws_sqs_
rules:
  - id: aws-redrive-count
    types: ["aws_sqs_queue{,_redrive_policy}"]
    paths: redrive_policy.maxReceiveCount
    relation: scalar-text
    evidence: SQS takes the count as a number or as text, and returns a number.
    remedy: Write the count as a number, or the provider may time out waiting to read the text back.
    source:
      - https://github.com/hashicorp/terraform/pull/5888
      - https://github.com/terraform-aws-modules/terraform-aws-sqs/pull/63
    example: {before: {redrive_policy: '{"maxReceiveCount":3}'}, after: {redrive_policy: '{"maxReceiveCount":"3"}'}}
    twin: {after: {redrive_policy: '{"maxReceiveCount":"30"}'}}

  - use: aws-messaging-json
    types: [aws_sqs_queue, aws_sqs_queue_redrive_policy, aws_sqs_queue_redrive_allow_policy]
  - use: aws-fight-inline-policy
    types: aws_sqs_queue
  - use: aws-fight-one-object
    types: aws_sqs_queue_policy
  - use: aws-identity
    types: aws_sqs_queue
  - use: zero-in-old-state
    types: aws_sqs_queue

  - id: aws-own-queue-policy
    types: aws_sqs_queue
    paths: policy
    relation: mirrors
    with: {by: aws_sqs_queue_policy, link: id, target: id, as: setting}
    evidence: The object shows a policy that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/sqs/attribute_funcs.go
    example:
      before: {id: a, policy: x}
      after: {id: a, policy: z}
      unchanged: [{type: aws_sqs_queue_policy, values: {id: a}}]
    twin: {unchanged: [{type: aws_sqs_queue_policy, values: {id: b}}]}

  - id: aws-own-redrive-policy
    types: aws_sqs_queue
    paths: redrive_policy
    relation: mirrors
    with: {by: aws_sqs_queue_redrive_policy, link: id, target: id, as: setting}
    evidence: The object shows a policy that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/sqs/attribute_funcs.go
    example:
      before: {id: a, redrive_policy: x}
      after: {id: a, redrive_policy: z}
      unchanged: [{type: aws_sqs_queue_redrive_policy, values: {id: a}}]
    twin: {unchanged: [{type: aws_sqs_queue_redrive_policy, values: {id: b}}]}

  - id: aws-own-redrive-allow-policy
    types: aws_sqs_queue
    paths: redrive_allow_policy
    relation: mirrors
    with: {by: aws_sqs_queue_redrive_allow_policy, link: id, target: id, as: setting}
    evidence: The object shows a policy that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/sqs/attribute_funcs.go
    example:
      before: {id: a, redrive_allow_policy: x}
      after: {id: a, redrive_allow_policy: z}
      unchanged: [{type: aws_sqs_queue_redrive_allow_policy, values: {id: a}}]
    twin: {unchanged: [{type: aws_sqs_queue_redrive_allow_policy, values: {id: b}}]}
