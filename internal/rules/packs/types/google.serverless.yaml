# Cloud Run, functions, builds, queues and Pub/Sub.
version: 1
provider: google
rules:
  - id: google-run-sets
    types: ["google_cloud_run_v2_{service,job,worker_pool}"]
    paths: [custom_audiences, "template.**.volumes.cloud_sql_instance.instances"]
    relation: unordered
    evidence: Each entry applies by itself, in no order.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudrunv2/Service.yaml
      - https://github.com/googleapis/google-api-go-client/blob/main/run/v2/run-api.json
    example: {before: {custom_audiences: [a, b]}, after: {custom_audiences: [b, a]}}
    twin: {after: {custom_audiences: [b, c]}}

  - id: google-run-launch-stage
    types: ["google_cloud_run_v2_{service,job,worker_pool}"]
    paths: launch_stage
    relation: not-read-back
    with: {mask: GA}
    evidence: Cloud Run returns the stage of the features in use, not the stage that was allowed.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudrunv2/Service.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudrunv2/Job.yaml
    example: {before: {launch_stage: GA}, sent: {launch_stage: BETA}, after: {launch_stage: BETA}}
    twin: {after: {launch_stage: ALPHA}}

  - id: google-run-egress
    types: ["google_cloud_run_v2_{service,job,worker_pool}"]
    paths: ["template.**.vpc_access.egress"]
    relation: default
    with: {values: [PRIVATE_RANGES_ONLY, ""]}
    evidence: Only private ranges go through the VPC unless the template says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/run/v2/run-api.json
    example: {before: {template: [{vpc_access: [{egress: PRIVATE_RANGES_ONLY}]}]}, after: {template: [{vpc_access: [{egress: null}]}]}}
    twin: {before: {template: [{vpc_access: [{egress: ALL_TRAFFIC}]}]}}

  - id: google-run-port-name
    types: google_cloud_run_v2_service
    paths: template.containers.ports.name
    relation: default
    with: {values: [http1, ""]}
    evidence: A port speaks HTTP/1 unless it says otherwise.
    source:
      - https://github.com/googleapis/google-api-go-client/blob/main/run/v2/run-api.json
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudrun/Service.yaml
    example: {before: {template: [{containers: [{ports: [{name: http1}]}]}]}, after: {template: [{containers: [{ports: [{name: null}]}]}]}}
    twin: {before: {template: [{containers: [{ports: [{name: h2c}]}]}]}}

  - id: google-run-port-protocol
    types: google_cloud_run_service
    paths: template.spec.containers.ports.protocol
    relation: default
    with: {values: [TCP, ""]}
    evidence: A port is TCP unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudrun/Service.yaml
    example:
      before: {template: [{spec: [{containers: [{ports: [{protocol: TCP}]}]}]}]}
      after: {template: [{spec: [{containers: [{ports: [{protocol: null}]}]}]}]}
    twin: {before: {template: [{spec: [{containers: [{ports: [{protocol: UDP}]}]}]}]}}

  - id: google-run-port-number
    types: google_cloud_run_service
    paths: template.spec.containers.ports.container_port
    relation: default
    with: {values: [8080, 0]}
    evidence: A container listens on 8080 unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudrun/Service.yaml
    example:
      before: {template: [{spec: [{containers: [{ports: [{container_port: 8080}]}]}]}]}
      after: {template: [{spec: [{containers: [{ports: [{container_port: null}]}]}]}]}
    twin: {before: {template: [{spec: [{containers: [{ports: [{container_port: 80}]}]}]}]}}

  - id: google-run-probe-path
    types: ["google_cloud_run_v2_{service,worker_pool}"]
    paths: ["template.containers.{liveness,startup}_probe.http_get.path"]
    relation: default
    with: {values: [/, ""]}
    evidence: A probe asks for / unless it names a path.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudrunv2/Service.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudrunv2/WorkerPool.yaml
    example:
      before: {template: [{containers: [{liveness_probe: [{http_get: [{path: /}]}]}]}]}
      after: {template: [{containers: [{liveness_probe: [{http_get: [{path: null}]}]}]}]}
    twin: {before: {template: [{containers: [{liveness_probe: [{http_get: [{path: /health}]}]}]}]}}

  - id: google-run-task-count
    types: google_cloud_run_v2_job
    paths: template.task_count
    relation: default
    with: {values: [1, 0]}
    evidence: A job runs one task unless it says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/run/v2/run-api.json
    example: {before: {template: [{task_count: 1}]}, after: {template: [{task_count: null}]}}
    twin: {before: {template: [{task_count: 2}]}}

  - id: google-run-task-timeout
    types: google_cloud_run_v2_job
    paths: template.template.timeout
    relation: default
    with: {values: ["600s", ""]}
    evidence: A task has 600 seconds unless that is set.
    source: https://github.com/googleapis/google-api-go-client/blob/main/run/v2/run-api.json
    example: {before: {template: [{template: [{timeout: "600s"}]}]}, after: {template: [{template: [{timeout: null}]}]}}
    twin: {before: {template: [{template: [{timeout: "60s"}]}]}}

  - id: google-run-no-binary-authorization
    types: ["google_cloud_run_v2_{service,job,worker_pool}"]
    paths: binary_authorization
    relation: empty-block
    evidence: Binary Authorization is off unless a policy is chosen.
    source: https://github.com/googleapis/google-api-go-client/blob/main/run/v2/run-api.json
    example: {before: {binary_authorization: []}, after: {binary_authorization: [{use_default: false}]}}
    twin: {after: {binary_authorization: [{use_default: true}]}}

  - id: google-run-no-minimum
    types: google_cloud_run_v2_service
    paths: [scaling.min_instance_count, template.scaling.min_instance_count]
    relation: empty
    with: {of: zero}
    evidence: No instance is kept warm unless a minimum is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudrunv2/Service.yaml
    example: {before: {scaling: [{min_instance_count: null}]}, after: {scaling: [{min_instance_count: 0}]}}
    twin: {after: {scaling: [{min_instance_count: 1}]}}

  - id: google-run-pool-manual
    types: google_cloud_run_v2_worker_pool
    paths: scaling.scaling_mode
    relation: default
    with: {values: [MANUAL, ""]}
    evidence: A worker pool is scaled by hand unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudrunv2/WorkerPool.yaml
    example: {before: {scaling: [{scaling_mode: MANUAL}]}, after: {scaling: [{scaling_mode: null}]}}
    twin: {before: {scaling: [{scaling_mode: AUTOMATIC}]}}

  - id: google-run-pool-quantity
    types: google_cloud_run_v2_worker_pool
    paths: ["template.containers.resources.limits.{cpu,memory}"]
    relation: quantity
    evidence: A limit is a Kubernetes quantity.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudrunv2/WorkerPool.yaml
      - https://github.com/googleapis/google-api-go-client/blob/main/run/v2/run-api.json
    example:
      before: {template: [{containers: [{resources: [{limits: {cpu: "1000m"}}]}]}]}
      after: {template: [{containers: [{resources: [{limits: {cpu: "1"}}]}]}]}
    twin: {after: {template: [{containers: [{resources: [{limits: {cpu: "2"}}]}]}]}}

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

  - id: google-token-scope
    types: [google_cloud_tasks_queue, google_eventarc_pipeline]
    paths: ["**.oauth_token.scope"]
    relation: default
    with: {values: ["https://www.googleapis.com/auth/cloud-platform", ""]}
    evidence: A token with no scope gets cloud-platform.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudtasks/Queue.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/eventarc/Pipeline.yaml
    example:
      before: {http_target: [{oauth_token: [{scope: "https://www.googleapis.com/auth/cloud-platform"}]}]}
      after: {http_target: [{oauth_token: [{scope: null}]}]}
    twin: {before: {http_target: [{oauth_token: [{scope: "https://www.googleapis.com/auth/pubsub"}]}]}}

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

  - id: google-subscription-retention
    types: google_pubsub_subscription
    paths: message_retention_duration
    relation: default
    with: {values: ["604800s", ""]}
    evidence: A subscription keeps messages for seven days unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/pubsub/Subscription.yaml
    example: {before: {message_retention_duration: "604800s"}, after: {message_retention_duration: null}}
    twin: {before: {message_retention_duration: "86400s"}}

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

  - id: google-registry-mode
    types: google_artifact_registry_repository
    paths: mode
    relation: default
    with: {values: [STANDARD_REPOSITORY, ""]}
    evidence: A repository is a standard one unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/artifactregistry/Repository.yaml
    example: {before: {mode: STANDARD_REPOSITORY}, after: {mode: null}}
    twin: {before: {mode: REMOTE_REPOSITORY}}

  - id: google-cleanup-any-tag
    types: google_artifact_registry_repository
    paths: cleanup_policies.condition.tag_state
    relation: default
    with: {values: [ANY, ""]}
    evidence: A condition matches tagged and untagged versions unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/artifactregistry/Repository.yaml
    example: {before: {cleanup_policies: [{condition: [{tag_state: ANY}]}]}, after: {cleanup_policies: [{condition: [{tag_state: null}]}]}}
    twin: {before: {cleanup_policies: [{condition: [{tag_state: TAGGED}]}]}}

  - id: google-deploy-backoff
    types: google_clouddeploy_automation
    paths: ["**.retry.backoff_mode"]
    relation: default
    with: {values: [BACKOFF_MODE_LINEAR, ""]}
    evidence: Retries back off linearly unless the rule says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/clouddeploy/Automation.yaml
    example:
      before: {rules: [{repair_rollout_rule: [{repair_phases: [{retry: [{backoff_mode: BACKOFF_MODE_LINEAR}]}]}]}]}
      after: {rules: [{repair_rollout_rule: [{repair_phases: [{retry: [{backoff_mode: null}]}]}]}]}
    twin: {before: {rules: [{repair_rollout_rule: [{repair_phases: [{retry: [{backoff_mode: BACKOFF_MODE_EXPONENTIAL}]}]}]}]}}

  - id: google-app-build-timeout
    types: google_app_engine_flexible_app_version
    paths: deployment.cloud_build_options.cloud_build_timeout
    relation: default
    with: {values: ["600s", ""]}
    evidence: A build has ten minutes unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/appengine/FlexibleAppVersion.yaml
    example:
      before: {deployment: [{cloud_build_options: [{cloud_build_timeout: "600s"}]}]}
      after: {deployment: [{cloud_build_options: [{cloud_build_timeout: null}]}]}
    twin: {before: {deployment: [{cloud_build_options: [{cloud_build_timeout: "60s"}]}]}}
