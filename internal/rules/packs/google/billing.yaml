# Cloud Billing.
version: 1
provider: google
type_prefixes: google_billing_
rules:
  - id: google-budget-schema
    types: google_billing_budget
    paths: all_updates_rule.schema_version
    relation: default
    with: {values: ["1.0", ""]}
    evidence: The API leaves out the only version that there is.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/billingbudgets/Budget.yaml
    example: {before: {all_updates_rule: [{schema_version: ""}]}, after: {all_updates_rule: [{schema_version: "1.0"}]}}
    twin: {after: {all_updates_rule: [{schema_version: "2.0"}]}}

  - id: google-budget-month
    types: google_billing_budget
    paths: budget_filter.calendar_period
    when: {custom_period: [null, []]}
    relation: default
    with: {values: [MONTH, ""]}
    evidence: A budget with no period of its own runs by the month.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/billing_budget.tmpl
    example: {before: {budget_filter: [{calendar_period: MONTH}]}, after: {budget_filter: [{calendar_period: null}]}}
    twin: {before: {budget_filter: [{calendar_period: YEAR}]}}

  - id: google-budget-credits
    types: google_billing_budget
    paths: budget_filter.credit_types_treatment
    relation: default
    with: {values: [INCLUDE_ALL_CREDITS, ""]}
    evidence: A budget counts all credits unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/billingbudgets/Budget.yaml
    example:
      before: {budget_filter: [{credit_types_treatment: INCLUDE_ALL_CREDITS}]}
      after: {budget_filter: [{credit_types_treatment: null}]}
    twin: {before: {budget_filter: [{credit_types_treatment: EXCLUDE_ALL_CREDITS}]}}

  - id: google-budget-basis
    types: google_billing_budget
    paths: threshold_rules.spend_basis
    relation: default
    with: {values: [CURRENT_SPEND, ""]}
    evidence: A threshold is about current spend unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/billingbudgets/Budget.yaml
    example: {before: {threshold_rules: [{spend_basis: CURRENT_SPEND}]}, after: {threshold_rules: [{spend_basis: null}]}}
    twin: {before: {threshold_rules: [{spend_basis: FORECASTED_SPEND}]}}

  - use: google-service-sets
    types: google_billing_budget
