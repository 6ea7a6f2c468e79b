version: 1
provider: datadog
rules:
  - id: datadog-no-data-timeframe
    types: datadog_monitor
    paths: no_data_timeframe
    when: {notify_no_data: false, on_missing_data: [null, ""]}
    relation: unused
    evidence: The timeframe has no effect while notify_no_data is off.
    source: https://github.com/DataDog/terraform-provider-datadog/issues/383
    example: {before: {notify_no_data: false, no_data_timeframe: 0}, after: {notify_no_data: false, no_data_timeframe: 10}}
    twin: {before: {notify_no_data: true, no_data_timeframe: 30}, after: {notify_no_data: true, no_data_timeframe: 10}}
