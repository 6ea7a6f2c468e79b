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
    source: https://github.com/integrations/terraform-provider-github/issues/3004
    example: {before: {base_role: ""}, after: {base_role: none}}
    twin: {after: {base_role: read}}
