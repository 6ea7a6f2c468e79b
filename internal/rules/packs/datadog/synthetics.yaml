# Synthetic tests.
version: 1
provider: datadog
type_prefixes: datadog_synthetics_
rules:
  - id: datadog-api-test-subtype
    types: datadog_synthetics_test
    paths: subtype
    when: {type: api}
    relation: default
    with: {values: [http, ""]}
    evidence: An API test is an HTTP test unless it says otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_synthetics_test_.go
    example: {before: {type: api, subtype: http}, after: {type: api}}
    twin: {before: {type: api, subtype: ssl}}

  - id: datadog-synthetics-no-retry
    types: datadog_synthetics_test
    paths: [options_list.retry, mobile_options_list.retry, api_step.retry]
    relation: inert-element
    with: {where: {count: [null, 0]}}
    evidence: A test is not retried unless it has a count above 0.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {before: {options_list: [{retry: []}]}, after: {options_list: [{retry: [{count: 0, interval: 300}]}]}}
    twin: {after: {options_list: [{retry: [{count: 2, interval: 300}]}]}}

  - id: datadog-synthetics-no-renotify
    types: datadog_synthetics_test
    paths: options_list.monitor_options
    relation: empty-block
    evidence: Monitor options with nothing set are the defaults.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {before: {options_list: [{monitor_options: []}]}, after: {options_list: [{monitor_options: [{renotify_interval: 0}]}]}}
    twin: {after: {options_list: [{monitor_options: [{renotify_interval: 60}]}]}}

  - id: datadog-synthetics-no-rum
    types: datadog_synthetics_test
    paths: options_list.rum_settings
    relation: inert-element
    with: {where: {is_enabled: false}}
    evidence: RUM settings have no effect while collection is off.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_synthetics_test_.go
    example: {before: {options_list: [{rum_settings: []}]}, after: {options_list: [{rum_settings: [{is_enabled: false}]}]}}
    twin: {after: {options_list: [{rum_settings: [{is_enabled: true}]}]}}

  - id: datadog-synthetics-one-location
    types: datadog_synthetics_test
    paths: options_list.min_location_failed
    relation: default
    with: {value: 1}
    evidence: One failing location fails a test unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {before: {options_list: [{min_location_failed: null}]}, after: {options_list: [{min_location_failed: 1}]}}
    twin: {after: {options_list: [{min_location_failed: 2}]}}

  - id: datadog-synthetics-zeros
    types: datadog_synthetics_test
    paths: [options_list.min_failure_duration, options_list.monitor_options.renotify_interval, config_variable.secure]
    relation: empty
    with: {of: [zero, "false"]}
    evidence: These are 0 or off unless set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {before: {options_list: [{min_failure_duration: null}]}, after: {options_list: [{min_failure_duration: 0}]}}
    twin: {after: {options_list: [{min_failure_duration: 1}]}}

  - id: datadog-synthetics-first-element
    types: datadog_synthetics_test
    paths: [assertion.targetjsonpath.elementsoperator, api_step.assertion.targetjsonpath.elementsoperator]
    relation: default
    with: {values: [firstElementMatches, ""]}
    evidence: An assertion looks at the first element unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example:
      before: {assertion: [{targetjsonpath: [{elementsoperator: null}]}]}
      after: {assertion: [{targetjsonpath: [{elementsoperator: firstElementMatches}]}]}
    twin: {after: {assertion: [{targetjsonpath: [{elementsoperator: everyElementMatches}]}]}}

  - id: datadog-synthetics-metaschema
    types: datadog_synthetics_test
    paths: [assertion.targetjsonschema.metaschema, api_step.assertion.targetjsonschema.metaschema]
    relation: default
    with: {values: [draft-07, ""]}
    evidence: A JSON schema is read as draft 7 unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example:
      before: {assertion: [{targetjsonschema: [{metaschema: null}]}]}
      after: {assertion: [{targetjsonschema: [{metaschema: draft-07}]}]}
    twin: {after: {assertion: [{targetjsonschema: [{metaschema: draft-06}]}]}}

  - id: datadog-synthetics-http-step
    types: datadog_synthetics_test
    paths: api_step.subtype
    relation: default
    with: {values: [http, ""]}
    evidence: A step is an HTTP request unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {before: {api_step: [{subtype: null}]}, after: {api_step: [{subtype: http}]}}
    twin: {after: {api_step: [{subtype: grpc}]}}

  - id: datadog-synthetics-web-auth
    types: datadog_synthetics_test
    paths: [request_basicauth.type, api_step.request_basicauth.type]
    relation: default
    with: {values: [web, ""]}
    evidence: Authentication is basic unless told otherwise.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_test.md
    example: {before: {request_basicauth: [{type: null}]}, after: {request_basicauth: [{type: web}]}}
    twin: {after: {request_basicauth: [{type: ntlm}]}}

  - id: datadog-synthetics-blanks
    types: [datadog_synthetics_test, "datadog_synthetics_{global_variable,private_location}"]
    paths: [message, description, secure, is_totp, is_fido, "browser_variable.{example,pattern}"]
    relation: empty
    with: {of: [string, "false"]}
    evidence: These are empty or off unless set.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/synthetics_global_variable.md
    example: {type: datadog_synthetics_test, before: {message: null}, after: {message: ""}}
    twin: {after: {message: a}}

  - use: datadog-no-members
    types: [datadog_synthetics_test, datadog_synthetics_global_variable]
  - use: datadog-sequences
    types: datadog_synthetics_test
  - use: datadog-embedded-json
    types: datadog_synthetics_test
  - use: datadog-stable-id
    types: [datadog_synthetics_test, datadog_synthetics_global_variable]
  - use: datadog-no-forced-delete
    types: datadog_synthetics_test
