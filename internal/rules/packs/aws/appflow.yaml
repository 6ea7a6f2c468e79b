# AppFlow.
version: 1
provider: aws
type_prefixes: aws_appflow_
rules:
  - id: aws-appflow-map-all
    types: aws_appflow_flow
    paths: task.source_fields
    when: {task_type: Map_all}
    relation: synonyms
    with: {values: [[], [""], [null]]}
    cause: empty-vs-absent
    evidence: A task that maps every field names none, and one blank name is none.
    remedy: Set source_fields = [].
    on_apply: repeats
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/35992
      - https://github.com/hashicorp/terraform-provider-aws/pull/35993
    example: {before: {task: [{task_type: Map_all, source_fields: []}]}, after: {task: [{task_type: Map_all, source_fields: [""]}]}}
    twin: {after: {task: [{task_type: Map_all, source_fields: [email]}]}}
