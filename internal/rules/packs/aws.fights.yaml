# Settings that two resources can each claim whole.
version: 1
provider: aws
rules:
  - id: aws-fight-ingress
    types: &groups ["aws_{,default_}security_group"]
    paths: ingress
    relation: contested
    with: {by: [aws_security_group_rule, aws_vpc_security_group_ingress_rule], link: security_group_id, target: id, where: {type: [null, ingress]}}
    evidence: &inline Inline blocks are the whole list, and remove what separate resources add.
    source: &group https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/security_group.html.markdown
    example:
      before: {id: sg-1, ingress: [{from_port: 22}]}
      after: {id: sg-1, ingress: []}
      unchanged: [{type: aws_security_group_rule, values: {security_group_id: sg-1, type: ingress}}]
    twin: {unchanged: [{type: aws_security_group_rule, values: {security_group_id: sg-1, type: egress}}]}

  - id: aws-fight-egress
    types: *groups
    paths: egress
    relation: contested
    with: {by: [aws_security_group_rule, aws_vpc_security_group_egress_rule], link: security_group_id, target: id, where: {type: [null, egress]}}
    evidence: *inline
    source: *group
    example:
      before: {id: sg-1, egress: [{from_port: 22}]}
      after: {id: sg-1, egress: []}
      unchanged: [{type: aws_vpc_security_group_egress_rule, values: {security_group_id: sg-1}}]
    twin: {unchanged: [{type: aws_vpc_security_group_egress_rule, values: {security_group_id: sg-2}}]}

  - id: aws-fight-routes
    types: ["aws_{,default_}route_table"]
    paths: route
    relation: contested
    with: {by: aws_route, link: route_table_id, target: id}
    evidence: *inline
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/route_table.html.markdown
    example:
      before: {id: rtb-1, route: [{cidr_block: 0.0.0.0/0}]}
      after: {id: rtb-1, route: []}
      unchanged: [{type: aws_route, values: {route_table_id: rtb-1}}]
    twin: {unchanged: [{type: aws_route, values: {route_table_id: rtb-2}}]}

  - id: aws-fight-acl-rules
    types: ["aws_{,default_}network_acl"]
    paths: [ingress, egress]
    relation: contested
    with: {by: aws_network_acl_rule, link: network_acl_id, target: id}
    evidence: *inline
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/network_acl.html.markdown
    example:
      before: {id: acl-1, egress: [{rule_no: 1}]}
      after: {id: acl-1, egress: []}
      unchanged: [{type: aws_network_acl_rule, values: {network_acl_id: acl-1}}]
    twin: {unchanged: []}

  - id: aws-fight-role-attachments
    types: aws_iam_role
    paths: managed_policy_arns
    relation: contested
    with: {by: aws_iam_role_policy_attachment, link: role, target: name}
    evidence: *inline
    source: &role https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/iam_role.html.markdown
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
    source: *role
    example:
      before: {name: app, inline_policy: [{name: a}]}
      after: {name: app, inline_policy: []}
      unchanged: [{type: aws_iam_role_policy, values: {role: app}}]
    twin: {unchanged: []}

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

  - id: aws-fight-inline-policy
    types: ["aws_{s3_bucket,sqs_queue,sns_topic,kms_key,secretsmanager_secret}"]
    paths: policy
    relation: contested
    with: {by: ["aws_{s3_bucket,sqs_queue,sns_topic,kms_key,secretsmanager_secret}_policy"], link: id, target: id}
    evidence: &single The object has one such setting, and each write replaces it.
    source: &policy https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_policy.html.markdown
    example:
      before: {id: logs, policy: a}
      after: {id: logs, policy: b}
      unchanged: [{type: aws_s3_bucket_policy, values: {id: logs}}]
    twin: {unchanged: [{type: aws_s3_bucket_policy, values: {id: site}}]}

  - id: aws-fight-one-object
    types:
      - aws_s3_bucket_{policy,notification,versioning,logging,public_access_block,*cycle_configuration,cors_configuration,server_side_*}
      - aws_{sqs_queue,sns_topic,kms_key,ecr_repository,ecr_lifecycle,secretsmanager_secret,cloudwatch_log_resource,cloudwatch_event_bus}_policy
      - aws_{api_gateway_account,ssm_parameter,cloudwatch_metric_alarm,route53_record}
    paths: "*"
    relation: contested
    with: {link: id, target: id}
    evidence: *single
    source: [*policy, https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_notification.html.markdown]
    example:
      before: {id: logs, region: eu-west-1, policy: a}
      after: {id: logs, region: eu-west-1, policy: b}
      unchanged: [{type: aws_s3_bucket_policy, values: {id: logs}}]
    twin: {unchanged: [{type: aws_s3_bucket_policy, values: {id: logs, region: us-east-1}}]}
