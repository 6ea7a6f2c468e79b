# Amplify.
version: 1
provider: aws
type_prefixes: aws_amplify_
rules:
  - id: aws-amplify-domain-association-wait-for-verification
    types: aws_amplify_domain_association
    paths: wait_for_verification
    relation: default
    with: {value: true}
    evidence: Only the provider reads this setting, and unset means true.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/amplify_domain_association.html.markdown
    example: {before: {wait_for_verification: null}, after: {wait_for_verification: true}}
    twin: {after: {wait_for_verification: false}}
