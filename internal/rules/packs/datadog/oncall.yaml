# On-Call.
version: 1
provider: datadog
type_prefixes: datadog_on_call_
rules:
  - id: datadog-escalation-off
    types: datadog_on_call_escalation_policy
    paths: [resolve_page_on_policy_end, retries]
    relation: empty
    with: {of: ["false", zero]}
    evidence: A policy neither repeats nor resolves a page unless told to.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/on_call_escalation_policy.md
    example: {before: {resolve_page_on_policy_end: null}, after: {resolve_page_on_policy_end: false}}
    twin: {after: {resolve_page_on_policy_end: true}}

  - use: datadog-instants
    types: datadog_on_call_schedule
