version: 1
provider: aws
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
    source: [https://github.com/hashicorp/terraform-provider-aws/issues/35992, https://github.com/hashicorp/terraform-provider-aws/pull/35993]
    example: {before: {task: [{task_type: Map_all, source_fields: []}]}, after: {task: [{task_type: Map_all, source_fields: [""]}]}}
    twin: {after: {task: [{task_type: Map_all, source_fields: [email]}]}}

  - id: aws-export-billing-view
    types: aws_bcmdataexports_export
    paths: export.data_query.table_configurations.COST_AND_USAGE_REPORT.BILLING_VIEW_ARN
    when: {BILLING_VIEW_ARN: [null, "arn:*:billingview/primary"]}
    relation: server-owned
    evidence: An export that names no billing view reads back with the primary one.
    remedy: Set BILLING_VIEW_ARN to the primary view.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/pull/43983
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/bcmdataexports_export.html.markdown
    example:
      before: {export: [{data_query: [{table_configurations: {COST_AND_USAGE_REPORT: {BILLING_VIEW_ARN: "arn:aws:billing::111122223333:billingview/primary"}}}]}]}
      after: {export: [{data_query: [{table_configurations: {COST_AND_USAGE_REPORT: {}}}]}]}
    twin:
      before: {export: [{data_query: [{table_configurations: {COST_AND_USAGE_REPORT: {BILLING_VIEW_ARN: "arn:aws:billing::111122223333:billingview/custom-1"}}}]}]}
