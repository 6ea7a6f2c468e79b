# Lists that a resource claims whole, and that separate resources add to.
version: 1
provider: github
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
