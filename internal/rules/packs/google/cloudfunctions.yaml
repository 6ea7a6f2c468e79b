# Cloud Run functions.
version: 1
provider: google
type_prefixes: google_cloudfunctions
rules:
  - id: google-function-ingress
    types: google_cloudfunctions2_function
    paths: service_config.ingress_settings
    relation: default
    with: {values: [ALLOW_ALL, ""]}
    evidence: A function takes all traffic unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudfunctions2/Function.yaml
    example: {before: {service_config: [{ingress_settings: ALLOW_ALL}]}, after: {service_config: [{ingress_settings: null}]}}
    twin: {before: {service_config: [{ingress_settings: ALLOW_INTERNAL_ONLY}]}}

  - id: google-function-egress
    types: google_cloudfunctions2_function
    paths: service_config.direct_vpc_egress
    relation: default
    with: {values: [VPC_EGRESS_PRIVATE_RANGES_ONLY, ""]}
    evidence: Only private ranges go through the VPC unless the function says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudfunctions2/Function.yaml
    example:
      before: {service_config: [{direct_vpc_egress: VPC_EGRESS_PRIVATE_RANGES_ONLY}]}
      after: {service_config: [{direct_vpc_egress: null}]}
    twin: {before: {service_config: [{direct_vpc_egress: VPC_EGRESS_ALL_TRAFFIC}]}}

  - id: google-function-timeout
    types: google_cloudfunctions2_function
    paths: service_config.timeout_seconds
    relation: default
    with: {values: [60, 0]}
    evidence: A function has 60 seconds unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudfunctions2/Function.yaml
    example: {before: {service_config: [{timeout_seconds: 60}]}, after: {service_config: [{timeout_seconds: null}]}}
    twin: {before: {service_config: [{timeout_seconds: 120}]}}

  - id: google-function-concurrency
    types: google_cloudfunctions2_function
    paths: service_config.max_instance_request_concurrency
    relation: default
    with: {values: [1, 0]}
    evidence: An instance takes one request at a time unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudfunctions2/Function.yaml
    example:
      before: {service_config: [{max_instance_request_concurrency: 1}]}
      after: {service_config: [{max_instance_request_concurrency: null}]}
    twin: {before: {service_config: [{max_instance_request_concurrency: 8}]}}

  # Not `project` itself, from which the provider builds ids that other resources use.
  - id: google-project-alias
    types: ["google_cloudfunctions{,2}_function"]
    paths: "**.{secret_environment_variables,secret_volumes}.project_id"
    relation: alias
    evidence: The service returns a project's number for its id, and a project in this plan has both.
    remedy: Write the project's number.
    on_apply: repeats
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/issues/11383
    example:
      type: google_cloudfunctions_function
      before: {secret_environment_variables: [{project_id: "123456789012"}]}
      after: {secret_environment_variables: [{project_id: shop}]}
      unchanged: [{type: google_project, values: {number: "123456789012", project_id: shop}}]
    twin: {unchanged: []}

  - use: google-service-sets
    types: google_cloudfunctions2_function
  - use: google-stable-more-names
    types: google_cloudfunctions_function
  - use: google-stable-assigned
    types: google_cloudfunctions2_function
  - use: google-stable-name
    types: google_cloudfunctions2_function
