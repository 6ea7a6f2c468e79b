# IAM resources that claim a whole policy or a whole role.
version: 1
provider: google
rules:
  - id: google-fight-policy
    types: "google_*_iam_policy"
    paths: policy_data
    relation: contested
    with: {by: ["google_*_iam_{binding,member,audit_config}"], link: id, target: id}
    evidence: An IAM policy resource replaces every binding on its object.
    source: &iam https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project_iam.html.markdown
    example:
      type: google_project_iam_policy
      before: {id: shop, policy_data: a}
      after: {id: shop, policy_data: b}
      unchanged: [{type: google_project_iam_member, values: {id: "shop/roles/viewer/group:ops@example.com"}}]
    twin: {unchanged: [{type: google_project_iam_member, values: {id: "shop2/roles/viewer/group:ops@example.com"}}]}

  - id: google-fight-binding
    types: "google_*_iam_binding"
    paths: members
    when: &unconditional {condition: [null, []]}
    relation: contested
    with: {by: ["google_*_iam_{binding,member}"], link: id, target: id, where: *unconditional}
    evidence: An IAM binding replaces every member of its role.
    source: *iam
    example:
      type: google_project_iam_binding
      before: {id: shop/roles/viewer, members: [a, b]}
      after: {id: shop/roles/viewer, members: [a]}
      unchanged: [{type: google_project_iam_member, values: {id: shop/roles/viewer/b}}]
    twin: {unchanged: [{type: google_project_iam_member, values: {id: shop/roles/editor/b}}]}
