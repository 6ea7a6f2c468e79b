# Key Management Service.
version: 1
provider: aws
type_prefixes: aws_kms_
rules:
  - id: aws-kms-alias-names
    types: [aws_kms_alias, data.aws_kms_alias]
    paths: [name, arn]
    relation: names
    with: {target: target_key_arn}
    evidence: An alias names one key.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/kms/2014-11-01/service-2.json
    example:
      type: aws_db_instance
      before: {kms_key_id: "arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556666"}
      after: {kms_key_id: "arn:aws:kms:eu-west-1:111122223333:alias/db"}
      unchanged:
        type: aws_kms_alias
        values:
          arn: arn:aws:kms:eu-west-1:111122223333:alias/db
          target_key_arn: arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556666
    twin: {unchanged: []}

  - id: aws-kms-grant-retire-on-delete
    types: aws_kms_grant
    paths: retire_on_delete
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/kms_grant.html.markdown
    example: {before: {retire_on_delete: null}, after: {retire_on_delete: false}}
    twin: {after: {retire_on_delete: true}}

  - id: aws-kms-key-deletion-window-in-days
    types: ["aws_kms_{key,external_key,replica_key,replica_external_key}"]
    paths: deletion_window_in_days
    relation: default
    with: {value: 30}
    evidence: Only the provider reads this setting, and unset means 30.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/kms_key.html.markdown
    example: {type: aws_kms_key, before: {deletion_window_in_days: null}, after: {deletion_window_in_days: 30}}
    twin: {after: {deletion_window_in_days: 7}}

  - use: aws-fight-inline-policy
    types: aws_kms_key
  - use: aws-fight-one-object
    types: aws_kms_key_policy
  - use: aws-service-identity
    types: aws_kms_alias
  - use: aws-instants
    types: aws_kms_external_key
  - use: aws-identity
    types: aws_kms_key

  - id: aws-own-key-policy
    types: aws_kms_key
    paths: policy
    relation: mirrors
    with: {by: aws_kms_key_policy, link: key_id, target: id, as: setting}
    evidence: The object shows a policy that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/kms/key_policy.go
    example:
      before: {id: a, policy: x}
      after: {id: a, policy: z}
      unchanged: [{type: aws_kms_key_policy, values: {key_id: a}}]
    twin: {unchanged: [{type: aws_kms_key_policy, values: {key_id: b}}]}
