# The engine's own resources.
version: 1
type_prefixes: terraform_
rules:
  - use: stored-content-is-exact
    types: terraform_data

  - id: terraform-data-output
    types: terraform_data
    paths: output
    relation: equals-input
    with: {target: input}
    evidence: The output of terraform_data is its input.
    source: https://github.com/opentofu/opentofu/blob/main/internal/builtin/providers/tf/resource_data.go
    example:
      output: output.host
      before: {input: {host: db, note: a}, output: {host: db, note: a}}
      after: {input: {host: db, note: b}}
    twin: {output: output.note}
