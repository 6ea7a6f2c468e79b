# Cloud Run.
version: 1
provider: google
type_prefixes: google_cloud_run_
rules:
  - id: google-cloud-run-ingress
    types: google_cloud_run_service
    paths: ['metadata.{annotations,effective_annotations}."run.googleapis.com/ingress"']
    relation: default
    with: {values: [all]}
    evidence: A service takes all traffic unless it says otherwise, and Cloud Run writes that down.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudrun/resource_cloud_run_service.go
    example: {before: {metadata: [{annotations: {run.googleapis.com/ingress: all}}]}, after: {metadata: [{annotations: {}}]}}
    twin: {before: {metadata: [{annotations: {run.googleapis.com/ingress: internal}}]}}

  - id: google-cloud-run-sandbox
    types: google_cloud_run_service
    paths: 'template.metadata.annotations."run.googleapis.com/sandbox"'
    relation: default
    with: {values: [gvisor]}
    evidence: Cloud Run adds this annotation to a template that does not have it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudrun/resource_cloud_run_service.go
    example:
      before: {template: [{metadata: [{annotations: {run.googleapis.com/sandbox: gvisor}}]}]}
      after: {template: [{metadata: [{annotations: {}}]}]}
    twin: {before: {template: [{metadata: [{annotations: {autoscaling.knative.dev/maxScale: "5"}}]}]}}

  - id: google-cloud-run-labels
    types: google_cloud_run_service
    paths:
      - 'metadata.{labels,effective_labels}."cloud.googleapis.com/location"'
      - 'template.metadata.labels."run.googleapis.com/startupProbeType"'
    relation: server-owned
    evidence: Cloud Run writes this label itself.
    source:
      - https://github.com/pulumi/pulumi-gcp/issues/329
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/cloud_run_service.go.tmpl
    example:
      before: {metadata: [{labels: {app: a, cloud.googleapis.com/location: europe-west1}}]}
      after: {metadata: [{labels: {app: a}}]}
    twin: {before: {metadata: [{labels: {app: a, team: b}}]}}

  # This and google-cloud-run-variables stand in for user-data-is-exact, which would win over google-cloud-run-labels.
  - id: google-cloud-run-label-text
    types: google_cloud_run_service
    paths: "**.{labels,effective_labels,terraform_labels}.*"
    relation: exact-text
    evidence: Labels reach other programs byte for byte.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example: {before: {metadata: [{labels: {ttl: 60s}}]}, after: {metadata: [{labels: {ttl: 1m}}]}}

  - id: google-cloud-run-variables
    types: google_cloud_run_service
    paths: "**.env.value"
    relation: exact
    evidence: Environment variables reach the program byte for byte.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      before: {template: [{spec: [{containers: [{env: [{name: TTL, value: 60s}]}]}]}]}
      after: {template: [{spec: [{containers: [{env: [{name: TTL, value: 1m}]}]}]}]}

  - id: google-stable-run-v1-address
    types: google_cloud_run_service
    paths: status.url
    relation: stable
    with: {only: [template, traffic, autogenerate_revision_name]}
    evidence: A service keeps its address from one revision to the next.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/cloud_run_service.html.markdown
    example: {output: status.url, before: {traffic: [{percent: 100}]}, after: {traffic: [{percent: 50}]}}
    twin: {output: status.latest_ready_revision_name}

  - id: google-cloud-run-port-name
    types: google_cloud_run_service
    paths: template.spec.containers.ports.name
    relation: default
    with: {values: [http1, ""]}
    evidence: A port with no name speaks HTTP/1.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudrun/resource_cloud_run_service.go
    example:
      before: {template: [{spec: [{containers: [{ports: [{name: http1}]}]}]}]}
      after: {template: [{spec: [{containers: [{ports: [{name: null}]}]}]}]}
    twin: {before: {template: [{spec: [{containers: [{ports: [{name: h2c}]}]}]}]}}

  # Not ingress, maxScale and the like: the service fills those in too, but they are settings.
  - id: google-cloud-run-annotations
    types: ["google_cloud_run_{service,domain_mapping}"]
    paths:
      - 'metadata.{annotations,effective_annotations}."serving.knative.dev/{creator,lastModifier}"'
      - 'metadata.{annotations,effective_annotations}."run.googleapis.com/{ingress-status,operation-id}"'
    relation: server-owned
    evidence: Cloud Run writes this annotation itself, as a record and not as a setting.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudrun/resource_cloud_run_service.go
    example:
      before: {metadata: [{annotations: {run.googleapis.com/ingress-status: internal}}]}
      after: {metadata: [{annotations: {}}]}
    twin: {before: {metadata: [{annotations: {run.googleapis.com/ingress: internal}}]}}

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

  - id: google-run-task-count
    types: google_cloud_run_v2_job
    paths: template.task_count
    relation: default
    with: {values: [1, 0]}
    evidence: A job runs one task unless it says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/run/v2/run-api.json
    example: {before: {template: [{task_count: 1}]}, after: {template: [{task_count: null}]}}
    twin: {before: {template: [{task_count: 2}]}}

  - use: google-api-duration
    types: [google_cloud_run_v2_service, google_cloud_run_v2_job]

  - id: google-run-task-timeout
    types: google_cloud_run_v2_job
    paths: template.template.timeout
    relation: default
    with: {values: ["600s", ""]}
    evidence: A task has 600 seconds unless that is set.
    source: https://github.com/googleapis/google-api-go-client/blob/main/run/v2/run-api.json
    example: {before: {template: [{template: [{timeout: "600s"}]}]}, after: {template: [{template: [{timeout: null}]}]}}
    twin: {before: {template: [{template: [{timeout: "60s"}]}]}}

  # Switching the default address off, or on, empties or fills it.
  - id: google-stable-run-address
    types: google_cloud_run_v2_service
    paths: uri
    relation: stable
    with: {only: [template, traffic, scaling, labels, "*_labels", description, client, client_version, deletion_protection]}
    evidence: A service keeps its address from one revision to the next.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/cloud_run_v2_service.html.markdown
    example: {output: uri, before: {template: [{timeout: 60s}]}, after: {template: [{timeout: 90s}]}}
    twin: {before: {default_uri_disabled: false}, after: {default_uri_disabled: true}}

  - id: google-cloud-run-cpu
    types: google_cloud_run_v2_service
    paths: template.containers.resources.limits.cpu
    relation: default
    with: {values: [1000m, "1"]}
    cause: server-filled
    evidence: Cloud Run gives a container one CPU unless told otherwise.
    remedy: Set cpu beside memory.
    on_apply: repeats
    source:
      - https://cloud.google.com/run/docs/configuring/cpu
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/18399
    example:
      before: {template: [{containers: [{resources: [{limits: {cpu: 1000m, memory: 2Gi}}]}]}]}
      after: {template: [{containers: [{resources: [{limits: {memory: 2Gi}}]}]}]}
    twin:
      before: {template: [{containers: [{resources: [{limits: {cpu: "4", memory: 2Gi}}]}]}]}

  - id: google-cloud-run-quantity
    types: ["google_cloud_run_{v2_service,v2_job,service}"]
    paths: ["template.**.containers.resources.limits.{cpu,memory}"]
    relation: quantity
    evidence: Cloud Run reads a limit as a Kubernetes quantity.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudrunv2/resource_cloud_run_v2_service.go
    example:
      before: {template: [{containers: [{resources: [{limits: {memory: 1Gi}}]}]}]}
      after: {template: [{containers: [{resources: [{limits: {memory: 1024Mi}}]}]}]}
    twin: {after: {template: [{containers: [{resources: [{limits: {memory: 1G}}]}]}]}}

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

  - use: google-disabled-block
    types: google_cloud_run_v2_service
  - use: google-taken-in-order
    types: "google_cloud_run_*"
  - use: google-network-link
    types: "google_cloud_run_v2_*"
  - use: google-stable-name
    types: [google_cloud_run_service, google_cloud_run_v2_service, google_cloud_run_v2_job]
