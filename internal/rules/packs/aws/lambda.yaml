# Lambda.
version: 1
provider: aws
type_prefixes: aws_lambda_
rules:
  - id: aws-lambda-no-routing
    types: aws_lambda_alias
    paths: routing_config
    relation: empty-block
    evidence: With no extra weights an alias sends all traffic to its own version.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {before: {routing_config: []}, after: {routing_config: [{additional_version_weights: {}}]}}
    twin: {after: {routing_config: [{additional_version_weights: {'2': 0.5}}]}}

  - id: aws-lambda-source-blank-blocks
    types: [aws_lambda_event_source_mapping, aws_lambda_function_event_invoke_config]
    paths: [scaling_config, destination_config, filter_criteria, metrics_config]
    relation: empty-block
    evidence: A block with no limit, destination, filter or metric is as good as none.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {type: aws_lambda_event_source_mapping, before: {scaling_config: []}, after: {scaling_config: [{maximum_concurrency: null}]}}
    twin: {after: {scaling_config: [{maximum_concurrency: 5}]}}

  - id: aws-lambda-event-source-mapping-maximum-retry-attempts
    types: aws_lambda_event_source_mapping
    paths: ["maximum_{retry_attempts,record_age_in_seconds}"]
    relation: default
    with: {value: -1}
    evidence: Lambda uses -1 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {maximum_retry_attempts: -1}, after: {maximum_retry_attempts: null}}
    twin: {before: {maximum_retry_attempts: 60}}

  - id: aws-lambda-event-source-mapping-parallelization-factor
    types: aws_lambda_event_source_mapping
    paths: parallelization_factor
    relation: default
    with: {value: 1}
    evidence: Lambda uses 1 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {parallelization_factor: 1}, after: {parallelization_factor: null}}
    twin: {before: {parallelization_factor: 2}}

  - id: aws-lambda-event-source-mapping-tumbling-window-in-seconds
    types: aws_lambda_event_source_mapping
    paths: tumbling_window_in_seconds
    relation: default
    with: {value: 0}
    evidence: Lambda uses 0 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {tumbling_window_in_seconds: 0}, after: {tumbling_window_in_seconds: null}}
    twin: {before: {tumbling_window_in_seconds: 1}}

  - id: aws-lambda-published-version
    types: aws_lambda_function
    paths: [version, qualified_arn, qualified_invoke_arn]
    when: {publish: true}
    relation: changes-on-update
    with:
      unless: [tags, tags_all, reserved_concurrent_executions, code_signing_config_arn, timeouts, skip_destroy, replace_security_groups_on_destroy, replacement_security_group_ids]
    evidence: With publish, each edit to the code or its configuration makes a new version.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/lambda/function.go
    example: {output: version, before: {publish: true, memory_size: 128}, after: {publish: true, memory_size: 256}}
    twin: {before: {publish: false, memory_size: 128}, after: {publish: false, memory_size: 256}}

  - id: aws-lambda-layer-order
    types: aws_lambda_function
    paths: layers
    relation: ordered
    evidence: Lambda merges layers in the order given.
    source: https://docs.amazonaws.cn/lambda/latest/dg/adding-layers.html
    example: {before: {layers: ["base:1", "patch:2"]}, after: {layers: ["patch:2", "base:1"]}}

  - id: aws-lambda-blank-blocks
    types: aws_lambda_function
    paths: [environment, vpc_config]
    relation: empty-block
    evidence: A block that names no variable, subnet or security group is the same as none.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {before: {environment: []}, after: {environment: [{variables: null}]}}
    twin: {after: {environment: [{variables: {DEBUG: ""}}]}}

  - id: aws-lambda-log-levels
    types: aws_lambda_function
    paths: ["logging_config.{application,system}_log_level"]
    when: {log_format: JSON}
    relation: default
    with: {values: [INFO, ""]}
    evidence: A function that logs JSON does so from INFO up unless this is set.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/42181
    example:
      before: {logging_config: [{log_format: JSON, system_log_level: INFO}]}
      after: {logging_config: [{log_format: JSON, system_log_level: ""}]}
    twin: {after: {logging_config: [{log_format: JSON, system_log_level: WARN}]}}

  - id: aws-lambda-default-blocks
    types: aws_lambda_function
    paths: [ephemeral_storage, tracing_config, image_config]
    relation: empty-block
    evidence: A block that sets nothing but defaults leaves the function as it is.
    source:
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
      - https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {before: {ephemeral_storage: []}, after: {ephemeral_storage: [{size: 512}]}}
    twin: {after: {ephemeral_storage: [{size: 1024}]}}

  - id: aws-lambda-function-package-type
    types: aws_lambda_function
    paths: package_type
    relation: default
    with: {values: [Zip, '']}
    evidence: Lambda uses Zip when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {package_type: Zip}, after: {package_type: null}}
    twin: {before: {package_type: Image}}

  - id: aws-lambda-function-size
    types: aws_lambda_function
    paths: ephemeral_storage.size
    relation: default
    with: {value: 512}
    evidence: Lambda uses 512 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {ephemeral_storage: [{size: 512}]}, after: {ephemeral_storage: [{size: null}]}}
    twin: {before: {ephemeral_storage: [{size: 1024}]}}

  - id: aws-lambda-function-mode
    types: aws_lambda_function
    paths: tracing_config.mode
    relation: default
    with: {values: [PassThrough, '']}
    evidence: Lambda uses PassThrough when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {tracing_config: [{mode: PassThrough}]}, after: {tracing_config: [{mode: null}]}}
    twin: {before: {tracing_config: [{mode: Active}]}}

  - id: aws-lambda-function-replace-security-groups-on-destroy
    types: aws_lambda_function
    paths: replace_security_groups_on_destroy
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/lambda_function.html.markdown
    example: {before: {replace_security_groups_on_destroy: null}, after: {replace_security_groups_on_destroy: false}}
    twin: {after: {replace_security_groups_on_destroy: true}}

  - id: aws-lambda-function-url-invoke-mode
    types: aws_lambda_function_url
    paths: invoke_mode
    relation: default
    with: {values: [BUFFERED, '']}
    evidence: Lambda uses BUFFERED when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {before: {invoke_mode: BUFFERED}, after: {invoke_mode: null}}
    twin: {before: {invoke_mode: RESPONSE_STREAM}}

  - id: aws-function-is-invoked-again
    types: aws_lambda_invocation
    paths: input
    relation: exact
    evidence: Any edit to the input invokes the function again.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/lambda/invocation.go
    example:
      before: {input: '{"a":1}'}
      after: {input: '{ "a": 1 }'}

  - id: aws-account-principal
    types: aws_lambda_permission
    paths: principal
    relation: aws-account
    evidence: AWS keeps an account's id as the ARN of its root.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/30722
    example: {before: {principal: "arn:aws:iam::111122223333:root"}, after: {principal: "111122223333"}}
    twin: {after: {principal: "444455556666"}}

  - id: aws-lambda-runtime-management-config-update-runtime-on
    types: aws_lambda_runtime_management_config
    paths: update_runtime_on
    relation: default
    with: {values: [Auto, '']}
    evidence: Lambda uses Auto when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {before: {update_runtime_on: Auto}, after: {update_runtime_on: null}}
    twin: {before: {update_runtime_on: FunctionUpdate}}

  - use: aws-event-json
    types: aws_lambda_event_source_mapping
  - use: aws-event-pattern-alternatives
    types: aws_lambda_event_source_mapping
  - use: aws-event-pattern-text
    types: aws_lambda_event_source_mapping
  - use: aws-event-pattern-ranges
    types: aws_lambda_event_source_mapping
  - use: aws-placement-sets
    types: aws_lambda_function
  - use: aws-service-identity
    types: aws_lambda_alias
  - use: aws-addresses
    types: aws_lambda_function_url
  - use: aws-off-by-default
    types: aws_lambda_function
  - use: aws-sequences
    types: aws_lambda_function
  - use: aws-instants
    types: aws_lambda_event_source_mapping
  - use: aws-identity
    types: aws_lambda_function
  - use: aws-cors-header-case
    types: aws_lambda_function_url
  - use: zero-in-old-state
    types: [aws_lambda_function, aws_lambda_permission]
