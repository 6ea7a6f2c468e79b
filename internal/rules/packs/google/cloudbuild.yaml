# Cloud Build.
version: 1
provider: google
type_prefixes: google_cloudbuild_
rules:
  - id: google-trigger-location
    types: google_cloudbuild_trigger
    paths: location
    relation: default
    with: {values: [global, ""]}
    evidence: A trigger is global unless it names a region.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudbuild/Trigger.yaml
    example: {before: {location: global}, after: {location: null}}
    twin: {before: {location: us-east1}}

  - id: google-trigger-file-sets
    types: google_cloudbuild_trigger
    paths: [included_files, ignored_files]
    relation: unordered
    evidence: A file counts if it matches any of these patterns.
    source: https://github.com/googleapis/google-api-go-client/blob/main/cloudbuild/v1/cloudbuild-api.json
    example: {before: {included_files: [a, b]}, after: {included_files: [b, a]}}
    twin: {after: {included_files: [b, c]}}

  - id: google-trigger-no-approval
    types: google_cloudbuild_trigger
    paths: approval_config
    relation: empty-block
    evidence: A build needs no approval unless the trigger requires it.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudbuild/Trigger.yaml
    example: {before: {approval_config: []}, after: {approval_config: [{approval_required: false}]}}
    twin: {after: {approval_config: [{approval_required: true}]}}

  - id: google-build-not-verified
    types: google_cloudbuild_trigger
    paths: build.options.requested_verify_option
    relation: default
    with: {values: [NOT_VERIFIED, ""]}
    evidence: A build is not verified unless it asks to be.
    source: https://github.com/googleapis/google-api-go-client/blob/main/cloudbuild/v1/cloudbuild-api.json
    example:
      before: {build: [{options: {requested_verify_option: NOT_VERIFIED}}]}
      after: {build: [{options: {requested_verify_option: null}}]}
    twin: {before: {build: [{options: {requested_verify_option: VERIFIED}}]}}

  - id: google-build-streaming
    types: google_cloudbuild_trigger
    paths: build.options.log_streaming_option
    relation: default
    with: {values: [STREAM_DEFAULT, ""]}
    evidence: The service decides how to stream logs unless the build says.
    source: https://github.com/googleapis/google-api-go-client/blob/main/cloudbuild/v1/cloudbuild-api.json
    example:
      before: {build: [{options: {log_streaming_option: STREAM_DEFAULT}}]}
      after: {build: [{options: {log_streaming_option: null}}]}
    twin: {before: {build: [{options: {log_streaming_option: STREAM_OFF}}]}}

  - id: google-build-substitution
    types: google_cloudbuild_trigger
    paths: build.options.substitution_option
    relation: default
    with: {values: [ALLOW_LOOSE, MUST_MATCH, ""]}
    evidence: A triggered build always allows loose substitutions.
    source: https://github.com/googleapis/google-api-go-client/blob/main/cloudbuild/v1/cloudbuild-api.json
    example: {before: {build: [{options: {substitution_option: ALLOW_LOOSE}}]}, after: {build: [{options: {substitution_option: null}}]}}
    twin: {before: {build: [{options: {substitution_option: OTHER}}]}}

  - use: google-taken-in-order
    types: google_cloudbuild_trigger
  - use: google-api-duration
    types: google_cloudbuild_trigger
  - use: google-network-link
    types: google_cloudbuild_worker_pool
