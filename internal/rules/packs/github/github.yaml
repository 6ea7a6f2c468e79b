# GitHub.
version: 1
provider: github
type_prefixes: github_
rules:
  - id: github-fight-collaborators
    types: github_repository_collaborators
    paths: [user, team]
    relation: contested
    with: {by: [github_repository_collaborator, github_team_repository], link: repository, target: repository}
    evidence: &whole This resource is the whole list, and removes what separate resources add.
    source: https://github.com/integrations/terraform-provider-github/blob/main/website/docs/r/repository_collaborators.html.markdown
    example:
      before: {repository: shop, team: [{team_id: ops}]}
      after: {repository: shop, team: []}
      unchanged: [{type: github_team_repository, values: {repository: shop}}]
    twin: {unchanged: [{type: github_team_repository, values: {repository: docs}}]}

  - id: github-fight-members
    types: github_team_members
    paths: members
    relation: contested
    with: {by: github_team_membership, link: team_id, target: team_id}
    evidence: *whole
    source: https://github.com/integrations/terraform-provider-github/blob/main/website/docs/r/team_members.html.markdown
    example:
      before: {team_id: "1", members: [{username: a}]}
      after: {team_id: "1", members: []}
      unchanged: [{type: github_team_membership, values: {team_id: "1"}}]
    twin: {unchanged: []}

  - id: github-no-base-role
    types: github_organization_role
    paths: base_role
    relation: synonyms
    with: {values: [none, "", null]}
    cause: default-value
    evidence: GitHub returns no base role for one that is set to none.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_organization_role.go
    example: {before: {base_role: ""}, after: {base_role: none}}
    twin: {after: {base_role: read}}

  - id: github-username-case
    types: ["github_{membership,team_membership,team_members,repository_collaborator,repository_collaborators}"]
    paths: [username, "{members,user}.username"]
    relation: case
    evidence: A GitHub login names the same account in any case.
    source:
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_membership.go
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_collaborators.go
    example: {before: {username: OctoCat}, after: {username: octocat}}
    twin: {after: {username: octo-cat}}

  - id: github-bypass-actors
    types: [github_repository_ruleset, github_organization_ruleset]
    paths: bypass_actors
    relation: unordered
    with: {key: [actor_type, actor_id]}
    evidence: Each listed actor may bypass the ruleset, wherever it stands in the list.
    source:
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_ruleset.go
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_organization_ruleset.go
    example:
      before: {bypass_actors: [{actor_id: 1, bypass_mode: always}, {actor_id: 2, bypass_mode: pull_request}]}
      after: {bypass_actors: [{actor_id: 2, bypass_mode: pull_request}, {actor_id: 1, bypass_mode: always}]}
    twin: {after: {bypass_actors: [{actor_id: 2, bypass_mode: always}, {actor_id: 1, bypass_mode: pull_request}]}}

  - id: github-webhook-secret
    types: [github_repository_webhook, github_organization_webhook]
    paths: configuration.secret
    relation: not-read-back
    with: {mask: "********"}
    evidence: GitHub answers with asterisks in place of a webhook's secret.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_webhook.go
    example:
      before: {configuration: [{secret: "********"}]}
      after: {configuration: [{secret: first}]}
      sent: {configuration: [{secret: first}]}
    twin: {after: {configuration: [{secret: second}]}}

  - id: github-stable-ids
    types: [github_repository, github_team]
    paths: [node_id, repo_id]
    relation: stable
    evidence: GitHub assigns this id at creation, and it outlasts even a rename.
    source:
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository.go
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_team.go
    example: {output: node_id, before: {name: api, node_id: R_1}, after: {name: shop-api}}
    twin: {output: etag}

  - id: github-stable-names
    types: [github_repository, github_team]
    paths: [id, slug, full_name, html_url, ssh_clone_url, http_clone_url, git_clone_url]
    relation: stable
    with: {unless: name}
    evidence: Only a rename can change this.
    source:
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository.go
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_team.go
    example: {output: full_name, before: {name: api, description: old}, after: {name: api, description: new}}
    twin: {after: {name: shop-api, description: old}}

  - id: github-actor-without-id
    types: &rulesets [github_repository_ruleset, github_organization_ruleset]
    paths: bypass_actors.actor_id
    when: {actor_type: [OrganizationAdmin, EnterpriseOwner, DeployKey]}
    relation: unused
    evidence: GitHub ignores the id for this kind of actor.
    remedy: Leave out actor_id.
    on_apply: repeats
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_organization_ruleset.go
    example:
      before: {bypass_actors: [{actor_type: OrganizationAdmin, actor_id: 0}]}
      after: {bypass_actors: [{actor_type: OrganizationAdmin, actor_id: 1}]}
    twin: {before: {bypass_actors: [{actor_type: Team, actor_id: 0}]}, after: {bypass_actors: [{actor_type: Team, actor_id: 1}]}}

  - id: github-any-integration
    types: *rulesets
    paths: rules.required_status_checks.required_check.integration_id
    relation: default
    with: {value: 0}
    evidence: The provider sends no integration for 0, so any app may report the check.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/util_rules.go
    example:
      before: {rules: [{required_status_checks: [{required_check: [{integration_id: 0}]}]}]}
      after: {rules: [{required_status_checks: [{required_check: [{integration_id: null}]}]}]}
    twin: {before: {rules: [{required_status_checks: [{required_check: [{integration_id: 15368}]}]}]}}

  - id: github-ruleset-lists
    types: *rulesets
    paths:
      - conditions.{ref_name,repository_name,repository_property}.{include,exclude}
      - conditions.repository_property.*.property_values
      - conditions.repository_id
      - rules.*.{allowed_merge_methods,required_check,required_deployment_environments,required_workflow,required_code_scanning_tool}
      - rules.*.{required_reviewers,restricted_file_extensions}
    relation: unordered
    evidence: A ruleset asks only whether something is in this list.
    source:
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_ruleset.go
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_organization_ruleset.go
    example:
      before: {conditions: [{ref_name: [{include: [refs/heads/a, refs/heads/b], exclude: []}]}]}
      after: {conditions: [{ref_name: [{include: [refs/heads/b, refs/heads/a], exclude: []}]}]}
    twin: {after: {conditions: [{ref_name: [{include: [refs/heads/b], exclude: [refs/heads/a]}]}]}}

  - id: github-claim-order
    types: ["github_actions_{organization,repository}_oidc_subject_claim_customization_template"]
    paths: include_claim_keys
    relation: ordered
    evidence: A token's subject is made of these claims in this order.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_actions_repository_oidc_subject_claim_customization_template.go
    example: {before: {include_claim_keys: [repo, context]}, after: {include_claim_keys: [context, repo]}}

  - id: github-read-permission
    types: &grants ["github_{team_repository,repository_collaborator,repository_collaborators}"]
    paths: [permission, "{user,team}.permission"]
    relation: synonyms
    with: {values: [pull, read]}
    evidence: GitHub has two names for this permission, and the provider reads it back as pull.
    remedy: Write pull.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/util_permissions.go
    example: {before: {permission: pull}, after: {permission: read}}
    twin: {after: {permission: triage}}

  - id: github-write-permission
    types: *grants
    paths: [permission, "{user,team}.permission"]
    relation: synonyms
    with: {values: [push, write]}
    evidence: GitHub has two names for this permission, and the provider reads it back as push.
    remedy: Write push.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/util_permissions.go
    example: {before: {permission: push}, after: {permission: write}}
    twin: {before: {permission: pull}}

  - id: github-public-keys
    types: [github_repository_deploy_key, github_user_ssh_key]
    paths: key
    relation: trimmed
    evidence: White space around a public key is no part of it.
    source:
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_deploy_key.go
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_user_ssh_key.go
    example: {type: github_user_ssh_key, before: {key: ssh-ed25519 AAAA}, after: {key: "ssh-ed25519 AAAA\n"}}
    twin: {after: {key: "ssh-ed25519 AAAa\n"}}

  - id: github-merge-commit-text
    types: github_repository
    paths: ["merge_commit_{title,message}"]
    when: {allow_merge_commit: false}
    relation: unused
    evidence: The provider does not send this while merge commits are not allowed.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository.go
    example: {before: {allow_merge_commit: false, merge_commit_title: PR_TITLE}, after: {allow_merge_commit: false, merge_commit_title: MERGE_MESSAGE}}
    twin: {before: {allow_merge_commit: true, merge_commit_title: PR_TITLE}, after: {allow_merge_commit: true, merge_commit_title: MERGE_MESSAGE}}

  - id: github-squash-commit-text
    types: github_repository
    paths: ["squash_merge_commit_{title,message}"]
    when: {allow_squash_merge: false}
    relation: unused
    evidence: The provider does not send this while squash merges are not allowed.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository.go
    example: {before: {allow_squash_merge: false, squash_merge_commit_message: BLANK}, after: {allow_squash_merge: false, squash_merge_commit_message: PR_BODY}}
    twin: {before: {allow_squash_merge: true, squash_merge_commit_message: BLANK}, after: {allow_squash_merge: true, squash_merge_commit_message: PR_BODY}}

  - id: github-stored-values
    types: ["github_*_variable", "github_*_secret"]
    paths: [value, plaintext_value]
    relation: exact
    evidence: A variable or a secret reaches a workflow byte for byte.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_actions_variable.go
    example: {type: github_actions_variable, before: {value: '{"a":1}'}, after: {value: '{ "a": 1 }'}}

  - id: github-key-comment
    types: github_repository_deploy_key
    paths: key
    relation: ssh-key
    evidence: GitHub keeps a key without its comment.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_deploy_key.go
    example: {before: {key: ssh-ed25519 AAAAC3}, after: {key: ssh-ed25519 AAAAC3 ci@build}}
    twin: {after: {key: ssh-ed25519 AAAAC4 ci@build}}

  - id: github-every-merge-method
    types: *rulesets
    paths: rules.pull_request.allowed_merge_methods
    relation: default
    with: {values: [[], [merge, rebase, squash], [merge, squash, rebase]]}
    evidence: A ruleset that names no merge method allows all three.
    source: https://github.com/integrations/terraform-provider-github/issues/3125
    example:
      before: {rules: [{pull_request: [{allowed_merge_methods: [merge, rebase, squash]}]}]}
      after: {rules: [{pull_request: [{allowed_merge_methods: []}]}]}
    twin: {before: {rules: [{pull_request: [{allowed_merge_methods: [merge, squash]}]}]}}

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

  - use: stored-content-is-exact
    types: github_repository_file
  - use: zero-in-old-state
    types: "github_*"
