# Cloud Scheduler.
version: 1
provider: google
type_prefixes: google_cloud_scheduler_
rules:
  - id: google-scheduler-scope
    types: google_cloud_scheduler_job
    paths: http_target.oauth_token.scope
    relation: default
    with: {values: ["https://www.googleapis.com/auth/cloud-platform", ""]}
    evidence: A token with no scope gets cloud-platform.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudscheduler/resource_cloud_scheduler_job.go
    example:
      before: {http_target: [{oauth_token: [{scope: "https://www.googleapis.com/auth/cloud-platform"}]}]}
      after: {http_target: [{oauth_token: [{scope: null}]}]}
    twin: {before: {http_target: [{oauth_token: [{scope: "https://www.googleapis.com/auth/pubsub"}]}]}}

  - id: google-scheduler-uri
    types: google_cloud_scheduler_job
    paths: http_target.uri
    priority: 1 # ahead of google-name-or-link
    relation: url
    evidence: The service adds a slash to an address that has no path.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudscheduler/Job.yaml
    example: {before: {http_target: [{uri: "https://a.example/"}]}, after: {http_target: [{uri: "https://a.example"}]}}
    twin: {after: {http_target: [{uri: "http://a.example"}]}}

  - use: google-unlimited-retries
    types: google_cloud_scheduler_job
  - use: google-api-duration
    types: google_cloud_scheduler_job

  - id: google-scheduler-unused-deadline
    types: google_cloud_scheduler_job
    paths: attempt_deadline
    when: {pubsub_target.topic_name: "*"}
    relation: unused
    evidence: The service ignores the deadline of a job that publishes to Pub/Sub.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudscheduler/Job.yaml
    example:
      before: {pubsub_target: [{topic_name: t}], attempt_deadline: ""}
      after: {pubsub_target: [{topic_name: t}], attempt_deadline: "320s"}
    twin: {before: {attempt_deadline: 60s}, after: {attempt_deadline: 320s}}

  - id: google-scheduler-deadline
    types: google_cloud_scheduler_job
    paths: attempt_deadline
    when: {http_target.uri: "*"}
    relation: default
    with: {values: ["180s", ""]}
    evidence: An HTTP target has three minutes unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudscheduler/Job.yaml
    example:
      before: {http_target: [{uri: "https://example.com/"}], attempt_deadline: "180s"}
      after: {http_target: [{uri: "https://example.com/"}], attempt_deadline: null}
    twin: {before: {http_target: [{uri: "https://example.com/"}], attempt_deadline: "60s"}}

  - id: google-scheduler-method
    types: google_cloud_scheduler_job
    paths: http_target.http_method
    relation: default
    with: {values: [POST, HTTP_METHOD_UNSPECIFIED, ""]}
    evidence: A job posts unless it names another method.
    source: https://github.com/googleapis/google-api-go-client/blob/main/cloudscheduler/v1/cloudscheduler-api.json
    example: {before: {http_target: [{http_method: POST}]}, after: {http_target: [{http_method: null}]}}
    twin: {before: {http_target: [{http_method: GET}]}}

  - id: google-scheduler-least-backoff
    types: google_cloud_scheduler_job
    paths: retry_config.min_backoff_duration
    relation: default
    with: {values: ["5s", ""]}
    evidence: A job waits at least five seconds unless that is set.
    source: https://github.com/googleapis/google-api-go-client/blob/main/cloudscheduler/v1/cloudscheduler-api.json
    example: {before: {retry_config: [{min_backoff_duration: "5s"}]}, after: {retry_config: [{min_backoff_duration: null}]}}
    twin: {before: {retry_config: [{min_backoff_duration: "10s"}]}}

  - id: google-scheduler-most-backoff
    types: google_cloud_scheduler_job
    paths: retry_config.max_backoff_duration
    relation: default
    with: {values: ["3600s", ""]}
    evidence: A job waits at most an hour unless that is set.
    source: https://github.com/googleapis/google-api-go-client/blob/main/cloudscheduler/v1/cloudscheduler-api.json
    example: {before: {retry_config: [{max_backoff_duration: "3600s"}]}, after: {retry_config: [{max_backoff_duration: null}]}}
    twin: {before: {retry_config: [{max_backoff_duration: "60s"}]}}

  - use: google-stable-generated-names
    types: google_cloud_scheduler_job
