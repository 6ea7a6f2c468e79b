# Cloud Tasks.
version: 1
provider: google
type_prefixes: google_cloud_tasks_
rules:
  - id: google-queue-override-mode
    types: google_cloud_tasks_queue
    paths: http_target.uri_override.uri_override_enforce_mode
    relation: default
    with: {values: [ALWAYS, ""]}
    evidence: An override always applies unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudtasks/Queue.yaml
    example:
      before: {http_target: [{uri_override: [{uri_override_enforce_mode: ALWAYS}]}]}
      after: {http_target: [{uri_override: [{uri_override_enforce_mode: null}]}]}
    twin: {before: {http_target: [{uri_override: [{uri_override_enforce_mode: IF_NOT_EXISTS}]}]}}

  - use: google-unlimited-retries
    types: google_cloud_tasks_queue
  - use: google-stable-more-names
    types: google_cloud_tasks_queue
  - use: google-duration
    types: google_cloud_tasks_queue
  - use: google-token-scope
    types: google_cloud_tasks_queue
