# Single types of GitHub.
version: 1
provider: github
rules:
  - id: github-update-rule-off
    types: github_repository_ruleset
    paths: rules.update_allows_fetch_and_merge
    when: {update: [false, null]}
    relation: unused
    evidence: The provider sends this only as part of the rule that restricts updates.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/util_rules.go
    example:
      before: {rules: [{update: false, update_allows_fetch_and_merge: false}]}
      after: {rules: [{update: false, update_allows_fetch_and_merge: true}]}
    twin:
      before: {rules: [{update: true, update_allows_fetch_and_merge: false}]}
      after: {rules: [{update: true, update_allows_fetch_and_merge: true}]}

  - id: github-ruleset-switches
    types: ["github_{repository,organization}_ruleset"]
    paths: ["rules.{required_status_checks,required_workflows}.do_not_enforce_on_create", "rules.pull_request.{require_last_push_approval,required_review_thread_resolution,dismiss_stale_reviews_on_push,require_code_owner_review}", "rules.copilot_code_review.review_{on_push,draft_pull_requests}"]
    relation: default
    with: {value: false}
    evidence: These options of a rule are off unless set.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_ruleset.go
    example:
      type: github_repository_ruleset
      before: {rules: [{required_status_checks: [{do_not_enforce_on_create: null}]}]}
      after: {rules: [{required_status_checks: [{do_not_enforce_on_create: false}]}]}
    twin: {after: {rules: [{required_status_checks: [{do_not_enforce_on_create: true}]}]}}

  - id: github-environment-no-reviewers
    types: github_repository_environment
    paths: reviewers
    relation: empty-block
    evidence: A block that names no reviewer asks for no review, and is read back as none.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_environment.go
    example: {before: {reviewers: []}, after: {reviewers: [{teams: [], users: []}]}}
    twin: {after: {reviewers: [{teams: [1], users: []}]}}

  - id: github-environment-no-wait
    types: github_repository_environment
    paths: [wait_timer, prevent_self_review]
    relation: empty
    with: {of: [zero, "false"]}
    evidence: The provider sends the same environment whether these are unset, 0 or false.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_environment.go
    example: {before: {wait_timer: null}, after: {wait_timer: 0}}
    twin: {after: {wait_timer: 1}}

  - id: github-environment-admins-bypass
    types: github_repository_environment
    paths: can_admins_bypass
    relation: default
    with: {value: true}
    evidence: Administrators may bypass the rules of an environment unless told otherwise.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_environment.go
    example: {before: {can_admins_bypass: null}, after: {can_admins_bypass: true}}
    twin: {after: {can_admins_bypass: false}}

  - id: github-pages-from-workflow
    types: github_repository
    paths: pages.source
    when: {build_type: workflow}
    relation: server-owned
    with: {where: {branch: "*"}}
    evidence: GitHub returns a source for a site that a workflow builds, and keeps it when it is left out.
    source: https://github.com/integrations/terraform-provider-github/issues/2495
    example:
      before: {pages: [{build_type: workflow, source: [{branch: main, path: "/"}]}]}
      after: {pages: [{build_type: workflow, source: []}]}
    twin:
      before: {pages: [{build_type: legacy, source: [{branch: main, path: "/"}]}]}
      after: {pages: [{build_type: legacy, source: []}]}

  - id: github-webhook-verifies
    types: ["github_{repository,organization}_webhook"]
    paths: configuration.insecure_ssl
    relation: default
    with: {value: false}
    evidence: GitHub verifies the certificate of a webhook unless told otherwise.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/schema_webhook_configuration.go
    example:
      type: github_repository_webhook
      before: {configuration: [{insecure_ssl: null}]}
      after: {configuration: [{insecure_ssl: false}]}
    twin: {after: {configuration: [{insecure_ssl: true}]}}

  - id: github-webhook-form
    types: ["github_{repository,organization}_webhook"]
    paths: configuration.content_type
    relation: default
    with: {values: [form, ""]}
    evidence: GitHub sends a form unless told otherwise.
    source: https://github.com/google/go-github/blob/master/github/repos_hooks_configuration.go
    example:
      type: github_repository_webhook
      before: {configuration: [{content_type: null}]}
      after: {configuration: [{content_type: form}]}
    twin: {after: {configuration: [{content_type: json}]}}

  - id: github-default-branch-switches
    types: github_branch_default
    paths: [rename, wait_for_rename]
    relation: default
    with: {value: false}
    evidence: Only the provider reads these switches, and unset is off.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_branch_default.go
    example: {before: {rename: null}, after: {rename: false}}
    twin: {after: {rename: true}}

  - id: github-file-source-branch
    types: github_repository_file
    paths: autocreate_branch_source_branch
    relation: default
    with: {value: main}
    evidence: Only the provider reads this, and unset is main.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_file.go
    example: {before: {autocreate_branch_source_branch: null}, after: {autocreate_branch_source_branch: main}}
    twin: {after: {autocreate_branch_source_branch: dev}}

  - id: github-accepter-empty-id
    types: github_user_invitation_accepter
    paths: allow_empty_id
    relation: default
    with: {value: false}
    evidence: Only the provider reads this switch, and unset is off.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_user_invitation_accepter.go
    example: {before: {allow_empty_id: null}, after: {allow_empty_id: false}}
    twin: {after: {allow_empty_id: true}}

  - id: github-release-notes
    types: github_release
    paths: generate_release_notes
    relation: default
    with: {value: false}
    evidence: Notes are generated only when asked for, as the release is created.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_release.go
    example: {before: {generate_release_notes: null}, after: {generate_release_notes: false}}
    twin: {after: {generate_release_notes: true}}

  - id: github-template-default-branch
    types: github_repository
    paths: template.include_all_branches
    relation: default
    with: {value: false}
    evidence: Only the default branch of a template is copied unless told otherwise.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository.go
    example: {before: {template: [{include_all_branches: null}]}, after: {template: [{include_all_branches: false}]}}
    twin: {after: {template: [{include_all_branches: true}]}}

  - id: github-autolink-alphanumeric
    types: github_repository_autolink_reference
    paths: is_alphanumeric
    relation: default
    with: {value: true}
    evidence: A reference may hold letters unless told otherwise.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_autolink_reference.go
    example: {before: {is_alphanumeric: null}, after: {is_alphanumeric: true}}
    twin: {after: {is_alphanumeric: false}}

  - id: github-label-colour-case
    types: ["github_issue_label{,s}"]
    paths: [color, label.color]
    relation: case
    evidence: A colour is a hexadecimal number.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_issue_label.go
    example: {type: github_issue_label, before: {color: ff00aa}, after: {color: FF00AA}}
    twin: {after: {color: FF00AB}}
