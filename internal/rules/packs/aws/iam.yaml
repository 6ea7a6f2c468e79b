# Identity and Access Management.
version: 1
provider: aws
type_prefixes: aws_iam_
rules:
  - id: aws-issuer-scheme
    types: aws_iam_openid_connect_provider
    paths: url
    relation: affix
    with: {prefix: "https://"}
    evidence: IAM requires https:// and returns the address without it.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/iam/openid_connect_provider.go
    example: {before: {url: a.example}, after: {url: "https://a.example"}}
    twin: {after: {url: "https://a.example/"}}

  - id: aws-fight-policy-attachment
    types: aws_iam_policy_attachment
    paths: [roles, users, groups]
    relation: contested
    with: {by: ["aws_iam_{,role_,user_,group_}policy_attachment"], link: policy_arn, target: policy_arn}
    evidence: This resource claims every attachment of the policy in the account.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/iam_policy_attachment.html.markdown
    example:
      before: {policy_arn: p, roles: [a, b]}
      after: {policy_arn: p, roles: [a]}
      unchanged: [{type: aws_iam_role_policy_attachment, values: {policy_arn: p}}]
    twin: {unchanged: [{type: aws_iam_role_policy_attachment, values: {policy_arn: q}}]}

  - id: aws-fight-role-attachments
    types: aws_iam_role
    paths: managed_policy_arns
    relation: contested
    with: {by: aws_iam_role_policy_attachment, link: role, target: name}
    evidence: &inline Inline blocks are the whole list, and remove what separate resources add.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/iam_role.html.markdown
    example:
      before: {name: app, managed_policy_arns: [a]}
      after: {name: app, managed_policy_arns: []}
      unchanged: [{type: aws_iam_role_policy_attachment, values: {role: app}}]
    twin: {unchanged: [{type: aws_iam_role_policy, values: {role: app}}]}

  - id: aws-fight-role-policies
    types: aws_iam_role
    paths: inline_policy
    relation: contested
    with: {by: aws_iam_role_policy, link: role, target: name}
    evidence: *inline
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/iam_role.html.markdown
    example:
      before: {name: app, inline_policy: [{name: a}]}
      after: {name: app, inline_policy: []}
      unchanged: [{type: aws_iam_role_policy, values: {role: app}}]
    twin: {unchanged: []}

  - id: aws-policy-document-result
    types: data.aws_iam_policy_document
    paths: json
    relation: iam-policy
    evidence: Both documents grant and deny the same things.
    source: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_grammar.html
    example: {before: {json: '{"Statement":[{"Action":["a","b"]}]}'}, after: {json: '{"Statement":[{"Action":["b","a"]}]}'}}
    twin: {after: {json: '{"Statement":[{"Action":["b","c"]}]}'}}

  - id: aws-policy-document
    types: data.aws_iam_policy_document
    paths: ["{json,minified_json}"]
    relation: policy-document
    evidence: The document is rendered from its arguments alone, with no call to AWS.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/iam/policy_document_data_source.go
    example: {output: json, after: {}}
    twin: {type: data.aws_iam_policy}

  - use: aws-service-identity
    types: [aws_iam_openid_connect_provider, aws_iam_saml_provider, aws_iam_service_linked_role]
  - use: aws-any-case-words
    types: aws_iam_openid_connect_provider
  - use: aws-public-keys
    types: [aws_iam_user_ssh_key, aws_iam_server_certificate]
  - use: aws-identity
    types: [aws_iam_role, aws_iam_policy, aws_iam_user, aws_iam_group, aws_iam_instance_profile]
  - use: zero-in-old-state
    types: [aws_iam_role, aws_iam_policy]

  - id: aws-own-attachment-count
    types: aws_iam_policy
    paths: attachment_count
    relation: mirrors
    with: {by: ["aws_iam_{role,user,group}_policy_attachment"], link: policy_arn, target: arn, as: count}
    evidence: IAM counts the attachments, and the stack makes that many.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/iam/policy.go
    example:
      before: {arn: p, attachment_count: 0}
      after: {arn: p, attachment_count: 1}
      unchanged: [{type: aws_iam_role_policy_attachment, values: {policy_arn: p}}]
    twin: {after: {arn: p, attachment_count: 2}}

  - id: aws-own-role-attachments
    types: aws_iam_role
    paths: managed_policy_arns
    relation: mirrors
    with: {by: aws_iam_role_policy_attachment, link: role, target: name, as: elements}
    evidence: A role lists the policies that separate resources attach.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/iam/role.go
    example:
      before: {name: app, managed_policy_arns: []}
      after: {name: app, managed_policy_arns: [a]}
      unchanged: [{type: aws_iam_role_policy_attachment, values: {role: app, policy_arn: a}}]
    twin: {after: {name: app, managed_policy_arns: [a, admin]}}

  - id: aws-own-role-policies
    types: aws_iam_role
    paths: inline_policy
    relation: mirrors
    with: {by: aws_iam_role_policy, link: role, target: name, as: elements}
    evidence: A role lists the policies that separate resources put in it.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/iam/role.go
    example:
      before: {name: app, inline_policy: []}
      after: {name: app, inline_policy: [{name: a, policy: x}]}
      unchanged: [{type: aws_iam_role_policy, values: {role: app, name: a, policy: x}}]
    twin: {after: {name: app, inline_policy: [{name: b, policy: x}]}}
