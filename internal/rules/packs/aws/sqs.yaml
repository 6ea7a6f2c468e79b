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
