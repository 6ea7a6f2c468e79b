# Billing and Cost Management.
version: 1
provider: aws
type_prefixes: [aws_billing_, aws_bcmdataexports_, aws_budgets_, aws_ce_]
rules:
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

  - id: aws-budget-amounts
    types: aws_budgets_budget
    paths: [limit_amount, planned_limit.amount]
    relation: number
    evidence: AWS Budgets returns the amount with a decimal point.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {limit_amount: '100.0'}, after: {limit_amount: '100'}}
    twin: {after: {limit_amount: '1000'}}

  - use: aws-selection-lists
    types: aws_budgets_budget

  - id: aws-budget-filter-values
    types: [aws_budgets_budget, aws_billing_view]
    paths: ["*filter_expression.**.values", "filter_expression.**.match_options"]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/budgets/2016-10-20/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/billing/2023-09-07/service-2.json
    example:
      type: aws_budgets_budget
      before: {filter_expression: [{and: [{and: [{cost_categories: [{values: [a, b]}]}]}]}]}
      after: {filter_expression: [{and: [{and: [{cost_categories: [{values: [b, a]}]}]}]}]}
    twin: {after: {filter_expression: [{and: [{and: [{cost_categories: [{values: [b, c]}]}]}]}]}}

  - id: aws-ce-cost-category-type
    types: aws_ce_cost_category
    paths: rule.type
    relation: default
    with: {values: [REGULAR, '']}
    evidence: Cost Explorer uses REGULAR when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {rule: [{type: REGULAR}]}, after: {rule: [{type: null}]}}
    twin: {before: {rule: [{type: INHERITED_VALUE}]}}

  - use: aws-definition-json
    types: aws_ce_anomaly_monitor
