# Pub/Sub.
version: 1
provider: google
type_prefixes: google_pubsub_
rules:
  - id: google-ack-deadline
    types: google_pubsub_subscription
    paths: ack_deadline_seconds
    relation: default
    with: {values: [10, 0]}
    evidence: A deadline of zero, or none, is ten seconds.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/pubsub/Subscription.yaml
    example: {before: {ack_deadline_seconds: 10}, after: {ack_deadline_seconds: null}}
    twin: {before: {ack_deadline_seconds: 20}}

  - id: google-delivery-attempts
    types: google_pubsub_subscription
    paths: dead_letter_policy.max_delivery_attempts
    relation: default
    with: {values: [5, 0]}
    evidence: A limit of zero, or none, is five attempts.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/pubsub/Subscription.yaml
    example: {before: {dead_letter_policy: [{max_delivery_attempts: 5}]}, after: {dead_letter_policy: [{max_delivery_attempts: null}]}}
    twin: {before: {dead_letter_policy: [{max_delivery_attempts: 10}]}}

  - use: google-api-duration
    types: [google_pubsub_topic, google_pubsub_subscription]

  - id: google-subscription-retention
    types: google_pubsub_subscription
    paths: message_retention_duration
    relation: default
    with: {values: ["604800s", ""]}
    evidence: A subscription keeps messages for seven days unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/pubsub/Subscription.yaml
    example: {before: {message_retention_duration: "604800s"}, after: {message_retention_duration: null}}
    twin: {before: {message_retention_duration: "86400s"}}

  - use: google-duration
    types: google_pubsub_subscription

  - id: google-least-redelivery-wait
    types: google_pubsub_subscription
    paths: retry_policy.minimum_backoff
    relation: default
    with: {values: ["10s", ""]}
    evidence: A retry policy waits at least ten seconds unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/pubsub/Subscription.yaml
    example: {before: {retry_policy: [{minimum_backoff: "10s"}]}, after: {retry_policy: [{minimum_backoff: null}]}}
    twin: {before: {retry_policy: [{minimum_backoff: "20s"}]}}

  - id: google-most-redelivery-wait
    types: google_pubsub_subscription
    paths: retry_policy.maximum_backoff
    relation: default
    with: {values: ["600s", ""]}
    evidence: A retry policy waits at most ten minutes unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/pubsub/Subscription.yaml
    example: {before: {retry_policy: [{maximum_backoff: "600s"}]}, after: {retry_policy: [{maximum_backoff: null}]}}
    twin: {before: {retry_policy: [{maximum_backoff: "60s"}]}}

  - id: google-push-version
    types: google_pubsub_subscription
    paths: push_config.attributes.x-goog-version
    relation: default
    with: {values: [v1]}
    evidence: Pub/Sub pushes in the format of the API that made the subscription, which is v1.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/pubsub/Subscription.yaml
    example: {before: {push_config: [{attributes: {x-goog-version: v1}}]}, after: {push_config: [{attributes: {x-goog-version: null}}]}}
    twin: {before: {push_config: [{attributes: {x-goog-version: v1beta1}}]}}

  - id: google-no-push
    types: google_pubsub_subscription
    paths: push_config
    relation: empty-block
    evidence: A subscription with no endpoint is pulled.
    source: https://github.com/googleapis/google-api-go-client/blob/main/pubsub/v1/pubsub-api.json
    example: {before: {push_config: []}, after: {push_config: [{push_endpoint: ""}]}}
    twin: {after: {push_config: [{push_endpoint: "https://example.com/"}]}}

  - use: google-service-sets
    types: google_pubsub_topic
  - use: google-stable-generated-names
    types: google_pubsub_schema
  - use: google-stable-name
    types: [google_pubsub_topic, google_pubsub_subscription]
