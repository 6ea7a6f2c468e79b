# Organizations.
version: 1
provider: aws
type_prefixes: aws_organizations_
rules:
  - id: aws-organizations-account-close-on-deletion
    types: aws_organizations_account
    paths: [close_on_deletion, create_govcloud]
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/organizations_account.html.markdown
    example: {before: {close_on_deletion: null}, after: {close_on_deletion: false}}
    twin: {after: {close_on_deletion: true}}

  - id: aws-organization-policy
    types: [aws_organizations_policy, aws_organizations_resource_policy]
    paths: content
    when: {type: [null, SERVICE_CONTROL_POLICY, RESOURCE_CONTROL_POLICY]}
    relation: iam-policy
    evidence: Both control policies allow and deny the same things; only order, grouping, repeats or spelling differ.
    source: https://github.com/awsdocs/iam-user-guide/blob/e2b8637/doc_source/reference_policies_grammar.md
    example:
      before: {content: '{"Statement":[{"Effect":"Deny","Action":["iam:*"],"Resource":"*"}]}'}
      after: {content: '{"Statement":{"Effect":"Deny","Action":"iam:*","Resource":"*"}}'}
    twin: {after: {content: '{"Statement":{"Effect":"Deny","NotAction":"iam:*","Resource":"*"}}'}}

  # This comes after aws-organization-policy, since the first that can parse a text is the one that compares it.
  - id: aws-management-policy
    types: aws_organizations_policy
    paths: content
    relation: json
    evidence: Organizations parses the policy, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/organizations/2016-11-28/service-2.json
    example: {before: {type: TAG_POLICY, content: '{"tags":{"a":{},"b":{}}}'}, after: {type: TAG_POLICY, content: '{"tags": {"b": {}, "a": {}}}'}}
    twin: {after: {type: TAG_POLICY, content: '{"tags": {"b": {}, "c": {}}}'}}

  - use: aws-service-identity
    types: [aws_organizations_account, aws_organizations_organizational_unit, aws_organizations_policy]
