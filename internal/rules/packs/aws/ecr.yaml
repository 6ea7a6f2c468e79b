# Elastic Container Registry.
version: 1
provider: aws
type_prefixes: aws_ecr_
rules:
  - id: aws-ecr-lifecycle
    types: aws_ecr_lifecycle_policy
    paths: policy
    priority: 1 # ahead of aws-iam-policy
    relation: json
    evidence: ECR parses the lifecycle policy, and both texts say the same.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecr/lifecycle_policy.go
    example: {before: {policy: '{"rules":[{"rulePriority":1}]}'}, after: {policy: '{"rules": [{"rulePriority": 1}]}'}}
    twin: {after: {policy: '{"rules": [{"rulePriority": 2}]}'}}

  - id: aws-ecr-lifecycle-order
    types: aws_ecr_lifecycle_policy
    paths: [policy.rules, "policy.rules.selection.{tagPrefixList,tagPatternList}"]
    relation: unordered
    evidence: Lifecycle rules run by priority, and the tags that one selects have no order.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecr/lifecycle_policy.go
    example:
      before: {policy: '{"rules":[{"rulePriority":1,"description":"a"},{"rulePriority":2,"description":"b"}]}'}
      after: {policy: '{"rules":[{"rulePriority":2,"description":"b"},{"rulePriority":1,"description":"a"}]}'}
    twin:
      after: {policy: '{"rules":[{"rulePriority":1,"description":"b"},{"rulePriority":2,"description":"a"}]}'}

  - id: aws-creation-template-prefix
    types: aws_ecr_repository_creation_template
    paths: prefix
    relation: affix
    with: {suffix: /}
    evidence: ECR drops the final slash of a prefix.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {prefix: team}, after: {prefix: team/}}
    twin: {after: {prefix: teams/}}

  - use: aws-fight-one-object
    types: [aws_ecr_repository_policy, aws_ecr_lifecycle_policy]
  - use: aws-more-identities
    types: aws_ecr_repository
  - use: aws-kms-alias
    types: aws_ecr_repository
  - use: aws-identity
    types: aws_ecr_repository
  - use: zero-in-old-state
    types: aws_ecr_repository
