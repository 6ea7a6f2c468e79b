# Conventions that hold throughout GitHub.
version: 1
provider: github
rules:
  - id: github-unset-is-empty
    paths: "**.*"
    relation: empty-attribute
    evidence: This provider takes an empty attribute and one that is unset as the same.
    source: https://github.com/hashicorp/terraform-plugin-sdk/blob/main/helper/schema/grpc_provider.go
    example: {type: github_repository, before: {homepage_url: ""}, after: {homepage_url: null}}
    twin: {before: {homepage_url: "https://example.com"}}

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

  # Only where it refers to a repository. A repository's own name is shown as it is written.
  - id: github-repository-case
    paths: repository
    relation: case
    evidence: A name refers to the same repository in any case.
    source: https://docs.github.com/en/rest/repos/repos
    example: {type: github_branch_default, before: {repository: Shop}, after: {repository: shop}}
    twin: {before: {branch: Main}, after: {branch: main}}

  - id: github-provider-switches
    paths: ["{archive_on_destroy,ignore_vulnerability_alerts_during_read,permission_diff_suppression,create_default_maintainer,overwrite_on_create,autocreate_branch,downgrade_on_destroy}"]
    relation: default
    with: {value: false}
    evidence: This switch is not stored in GitHub, and is off when it is unset.
    remedy: Apply once, to record it. An import or an older provider left it out of the state.
    source:
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository.go
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_team.go
      - https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_file.go
    example: {type: github_team, before: {create_default_maintainer: null}, after: {create_default_maintainer: false}}
    twin: {after: {create_default_maintainer: true}}
