version: 1
provider: github
rules:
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

  - id: github-unset-is-empty
    paths: "**.*"
    relation: empty-attribute
    evidence: This provider takes an empty attribute and one that is unset as the same.
    source: https://github.com/hashicorp/terraform-plugin-sdk/blob/main/helper/schema/grpc_provider.go
    example: {type: github_repository, before: {homepage_url: ""}, after: {homepage_url: null}}
    twin: {before: {homepage_url: "https://example.com"}}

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

  - id: github-membership-lists
    paths:
      - "{selected_repository_ids,selected_repositories,selected_organization_ids,selected_workflows,force_push_bypassers,assignees,permissions}"
      - "{events,topics,members,user,team,label}"
      - required_status_checks.{contexts,checks}
      - required_pull_request_reviews.{dismissal_restrictions,pull_request_bypassers,dismissal_users,dismissal_teams,dismissal_apps}
      - "{restrictions,reviewers}.{users,teams,apps}"
      - restrict_pushes.push_allowances
      - enabled_repositories_config.repository_ids
    relation: unordered
    evidence: GitHub asks only whether something is in this list.
    source:
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_branch_protection.go
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_branch_protection_v3.go
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_actions_runner_group.go
    example: {type: github_actions_runner_group, before: {selected_workflows: [a.yml, b.yml]}, after: {selected_workflows: [b.yml, a.yml]}}
    twin: {after: {selected_workflows: [b.yml, c.yml]}}

  - id: github-claim-order
    types: ["github_actions_{organization,repository}_oidc_subject_claim_customization_template"]
    paths: include_claim_keys
    relation: ordered
    evidence: A token's subject is made of these claims in this order.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_actions_repository_oidc_subject_claim_customization_template.go
    example: {before: {include_claim_keys: [repo, context]}, after: {include_claim_keys: [context, repo]}}

  - id: github-read-permission
    types: &grants ["github_{team_repository,repository_collaborator,repository_collaborators}"]
    paths: &permission [permission, "{user,team}.permission"]
    relation: synonyms
    with: {values: [pull, read]}
    evidence: GitHub has two names for this permission, and the provider reads it back as pull.
    remedy: Write pull.
    source: &names https://github.com/integrations/terraform-provider-github/blob/main/github/util_permissions.go
    example: {before: {permission: pull}, after: {permission: read}}
    twin: {after: {permission: triage}}

  - id: github-write-permission
    types: *grants
    paths: *permission
    relation: synonyms
    with: {values: [push, write]}
    evidence: GitHub has two names for this permission, and the provider reads it back as push.
    remedy: Write push.
    source: *names
    example: {before: {permission: push}, after: {permission: write}}
    twin: {before: {permission: pull}}

  # Only where it refers to a repository. A repository's own name is shown as it is written.
  - id: github-repository-case
    paths: repository
    relation: case
    evidence: A name refers to the same repository in any case.
    source: https://docs.github.com/en/rest/repos/repos
    example: {type: github_branch_default, before: {repository: Shop}, after: {repository: shop}}
    twin: {before: {branch: Main}, after: {branch: main}}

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
    source: &repository https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository.go
    example: {before: {allow_merge_commit: false, merge_commit_title: PR_TITLE}, after: {allow_merge_commit: false, merge_commit_title: MERGE_MESSAGE}}
    twin: {before: {allow_merge_commit: true, merge_commit_title: PR_TITLE}, after: {allow_merge_commit: true, merge_commit_title: MERGE_MESSAGE}}

  - id: github-squash-commit-text
    types: github_repository
    paths: ["squash_merge_commit_{title,message}"]
    when: {allow_squash_merge: false}
    relation: unused
    evidence: The provider does not send this while squash merges are not allowed.
    source: *repository
    example: {before: {allow_squash_merge: false, squash_merge_commit_message: BLANK}, after: {allow_squash_merge: false, squash_merge_commit_message: PR_BODY}}
    twin: {before: {allow_squash_merge: true, squash_merge_commit_message: BLANK}, after: {allow_squash_merge: true, squash_merge_commit_message: PR_BODY}}

  - id: github-provider-switches
    paths: ["{archive_on_destroy,ignore_vulnerability_alerts_during_read,permission_diff_suppression,create_default_maintainer,overwrite_on_create,autocreate_branch,downgrade_on_destroy}"]
    relation: default
    with: {value: false}
    evidence: This switch is not stored in GitHub, and is off when it is unset.
    remedy: Apply once, to record it. An import or an older provider left it out of the state.
    source:
      - *repository
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_team.go
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_file.go
    example: {type: github_team, before: {create_default_maintainer: null}, after: {create_default_maintainer: false}}
    twin: {after: {create_default_maintainer: true}}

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
