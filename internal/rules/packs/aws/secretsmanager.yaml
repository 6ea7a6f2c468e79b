# Secrets Manager.
version: 1
provider: aws
type_prefixes: aws_secretsmanager_
rules:
  - id: aws-secret-rotates-again
    types: aws_secretsmanager_secret_rotation
    paths: [rotation_lambda_arn, rotation_rules]
    when: {rotate_immediately: [true, null]}
    relation: exact
    evidence: An update rotates the secret at once.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/secretsmanager/secret_rotation.go
    example:
      before: {rotation_rules: [{duration: ""}]}
      after: {rotation_rules: [{duration: null}]}

  - use: aws-fight-inline-policy
    types: aws_secretsmanager_secret
  - use: aws-fight-one-object
    types: aws_secretsmanager_secret_policy
  - use: aws-stored-content
    types: aws_secretsmanager_secret_version
  - use: aws-identity
    types: aws_secretsmanager_secret

  - id: aws-own-secret-policy
    types: aws_secretsmanager_secret
    paths: policy
    relation: mirrors
    with: {by: aws_secretsmanager_secret_policy, link: id, target: id, as: setting}
    evidence: The object shows a policy that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/secretsmanager/secret_policy.go
    example:
      before: {id: a, policy: x}
      after: {id: a, policy: z}
      unchanged: [{type: aws_secretsmanager_secret_policy, values: {id: a}}]
    twin: {unchanged: [{type: aws_secretsmanager_secret_policy, values: {id: b}}]}
