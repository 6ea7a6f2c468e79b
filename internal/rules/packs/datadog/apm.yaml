# APM and RUM.
version: 1
provider: datadog
type_prefixes: [datadog_apm_, datadog_spans_, datadog_rum_]
rules:
  - id: datadog-all-spans
    types: [datadog_spans_metric, datadog_apm_retention_filter]
    paths: filter.query
    relation: default
    with: {value: "*"}
    evidence: A filter matches every span unless it has a query.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/spans_metric.md
    example: {type: datadog_spans_metric, before: {filter: [{query: null}]}, after: {filter: [{query: "*"}]}}
    twin: {after: {filter: [{query: "env:prod"}]}}

  - use: datadog-no-percentiles
    types: [datadog_spans_metric, datadog_rum_metric]
