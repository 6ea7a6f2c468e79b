# Metrics.
version: 1
provider: datadog
type_prefixes: datadog_metric_
rules:
  - id: datadog-gauge-aggregation
    types: datadog_metric_tag_configuration
    paths: aggregations
    when: {/metric_type: gauge}
    relation: inert-element
    with: {where: {time: avg, space: avg}}
    cause: default-value
    evidence: A gauge can always be queried by its average, whether or not that is listed.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_metric_tag_configuration.go
    example: {before: {metric_type: gauge, aggregations: []}, after: {metric_type: gauge, aggregations: [{time: avg, space: avg}]}}
    twin: {after: {metric_type: gauge, aggregations: [{time: max, space: avg}]}}

  - id: datadog-count-aggregation
    types: datadog_metric_tag_configuration
    paths: aggregations
    when: {/metric_type: [count, rate]}
    relation: inert-element
    with: {where: {time: sum, space: sum}}
    cause: default-value
    evidence: A count or a rate can always be queried by its sum, whether or not that is listed.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_metric_tag_configuration.go
    example: {before: {metric_type: count, aggregations: []}, after: {metric_type: count, aggregations: [{time: sum, space: sum}]}}
    twin: {after: {metric_type: count, aggregations: [{time: avg, space: avg}]}}

  - use: datadog-no-percentiles
    types: datadog_metric_tag_configuration
