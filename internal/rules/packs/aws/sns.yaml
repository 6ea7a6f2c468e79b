# Simple Notification Service.
version: 1
provider: aws
type_prefixes: aws_sns_
rules:
  - id: aws-confirmation-wait
    types: aws_sns_topic_subscription
    paths: confirmation_timeout_in_minutes
    relation: default
    with: {value: 1}
    evidence: The provider uses this wait only when it subscribes, and one minute is its default.
    on_apply: no-call
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/sns/topic_subscription.go
    example: {before: {}, after: {confirmation_timeout_in_minutes: 1}}
    twin: {after: {confirmation_timeout_in_minutes: 5}}

  - id: aws-sns-topic-subscription-filter-policy-scope
    types: aws_sns_topic_subscription
    paths: filter_policy_scope
    relation: default
    with: {values: [MessageAttributes, '']}
    evidence: SNS uses MessageAttributes when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {filter_policy_scope: MessageAttributes}, after: {filter_policy_scope: null}}
    twin: {before: {filter_policy_scope: MessageBody}}

  - use: aws-event-pattern-alternatives
    types: aws_sns_topic_subscription
  - use: aws-event-pattern-text
    types: aws_sns_topic_subscription
  - use: aws-event-pattern-ranges
    types: aws_sns_topic_subscription
  - use: aws-messaging-json
    types: [aws_sns_topic, aws_sns_topic_subscription]
  - use: aws-fight-inline-policy
    types: aws_sns_topic
  - use: aws-fight-one-object
    types: aws_sns_topic_policy
  - use: aws-identity
    types: aws_sns_topic
  - use: zero-in-old-state
    types: [aws_sns_topic, aws_sns_topic_subscription]

  - id: aws-own-topic-policy
    types: aws_sns_topic
    paths: policy
    relation: mirrors
    with: {by: aws_sns_topic_policy, link: id, target: id, as: setting}
    evidence: The object shows a policy that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/sns/topic_policy.go
    example:
      before: {id: a, policy: x}
      after: {id: a, policy: z}
      unchanged: [{type: aws_sns_topic_policy, values: {id: a}}]
    twin: {unchanged: [{type: aws_sns_topic_policy, values: {id: b}}]}
