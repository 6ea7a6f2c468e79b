# S3 Glacier.
version: 1
provider: aws
type_prefixes: aws_glacier_
rules:
  - id: aws-glacier-vault-lock-ignore-deletion-error
    types: aws_glacier_vault_lock
    paths: ignore_deletion_error
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/glacier_vault_lock.html.markdown
    example: {before: {ignore_deletion_error: null}, after: {ignore_deletion_error: false}}
    twin: {after: {ignore_deletion_error: true}}
