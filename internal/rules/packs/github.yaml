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
    source: [https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_membership.go, https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_collaborators.go]
    example: {before: {username: OctoCat}, after: {username: octocat}}
    twin: {after: {username: octo-cat}}

  - id: github-bypass-actors
    types: [github_repository_ruleset, github_organization_ruleset]
    paths: bypass_actors
    relation: unordered
    with: {key: [actor_type, actor_id]}
    evidence: Each listed actor may bypass the ruleset, wherever it stands in the list.
    source: [https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_ruleset.go, https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_organization_ruleset.go]
    example:
      before: {bypass_actors: [{actor_id: 1, bypass_mode: always}, {actor_id: 2, bypass_mode: pull_request}]}
      after: {bypass_actors: [{actor_id: 2, bypass_mode: pull_request}, {actor_id: 1, bypass_mode: always}]}
    twin: {after: {bypass_actors: [{actor_id: 2, bypass_mode: always}, {actor_id: 1, bypass_mode: pull_request}]}}

  - id: github-sets
    types: [github_repository, github_repository_webhook]
    paths: [topics, events]
    relation: unordered
    evidence: The provider's schema declares this a set.
    source: [https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository.go, https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository_webhook.go]
    example: {before: {topics: [api, go]}, after: {topics: [go, api]}}
    twin: {after: {topics: [go, cli]}}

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
    source: [https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository.go, https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_team.go]
    example: {output: node_id, before: {name: api, node_id: R_1}, after: {name: shop-api}}
    twin: {output: etag}

  - id: github-stable-names
    types: [github_repository, github_team]
    paths: [id, slug, full_name, html_url, ssh_clone_url]
    relation: stable
    with: {unless: name}
    evidence: Only a rename can change this.
    source: [https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_repository.go, https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_team.go]
    example: {output: full_name, before: {name: api, description: old}, after: {name: api, description: new}}
    twin: {after: {name: shop-api, description: old}}
