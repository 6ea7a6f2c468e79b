# Single Google Cloud services.
version: 1
provider: google
rules:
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

  - id: google-cloud-run-port-name
    types: google_cloud_run_service
    paths: template.spec.containers.ports.name
    relation: default
    with: {values: [http1, ""]}
    evidence: A port with no name speaks HTTP/1.
    source: &cloud-run https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/cloudrun/resource_cloud_run_service.go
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
    source: *cloud-run
    example:
      before: {metadata: [{annotations: {run.googleapis.com/ingress-status: internal}}]}
      after: {metadata: [{annotations: {}}]}
    twin: {before: {metadata: [{annotations: {run.googleapis.com/ingress: internal}}]}}

  - id: google-gke-components
    types: google_container_cluster
    paths: ["{monitoring,logging}_config.enable_components"]
    relation: unordered
    evidence: The components are switches, with no order.
    remedy: List them in the order that the plan shows as current.
    on_apply: repeats
    source: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2584
    example: {before: {monitoring_config: [{enable_components: [POD, KUBELET]}]}, after: {monitoring_config: [{enable_components: [KUBELET, POD]}]}}
    twin: {after: {monitoring_config: [{enable_components: [KUBELET, DAEMONSET]}]}}

  - id: google-router-keepalive
    types: google_compute_router
    paths: bgp.keepalive_interval
    relation: default
    with: {values: [20, 0]}
    evidence: A router that reports no keepalive interval uses 20 seconds.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_router.go
      - https://github.com/terraform-google-modules/terraform-google-cloud-router/issues/41
    example: {before: {bgp: [{keepalive_interval: 0}]}, after: {bgp: [{keepalive_interval: 20}]}}
    twin: {before: {bgp: [{keepalive_interval: 60}]}}

  - id: google-firewall-order
    types: google_compute_firewall
    paths: [allow, deny, "{allow,deny}.ports", "{source,destination}_ranges", "{source,target}_{tags,service_accounts}"]
    relation: unordered
    with: {key: protocol}
    evidence: A firewall rule matches any one of its protocols, ports, ranges and tags.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_firewall.go
    example: {before: {allow: [{ports: ["80", "443"]}]}, after: {allow: [{ports: ["443", "80"]}]}}
    twin: {after: {allow: [{ports: ["443", "22"]}]}}

  - id: google-object-acl-order
    types: ["google_storage_{default_object,object}_acl"]
    paths: role_entity
    relation: unordered
    evidence: Each entry is a grant of its own, in no order.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/storage/resource_storage_default_object_acl.go
    example: {before: {role_entity: ["OWNER:group-a", "READER:group-b"]}, after: {role_entity: ["READER:group-b", "OWNER:group-a"]}}
    twin: {after: {role_entity: ["READER:group-a", "OWNER:group-b"]}}

  - id: google-service-perimeter-order
    types: ["google_access_context_manager_service_{perimeters,perimeter}"]
    paths: [service_perimeters, "**.{status,spec}.{resources,restricted_services,access_levels}"]
    relation: unordered
    with: {key: name}
    evidence: Perimeters, and the projects, services and access levels in each, have no order.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/accesscontextmanager/resource_access_context_manager_service_perimeters.go
    example: {before: {service_perimeters: [{name: a}, {name: b}]}, after: {service_perimeters: [{name: b}, {name: a}]}}
    twin: {after: {service_perimeters: [{name: b}]}}

  - id: google-order-matters
    types: ["google_app_engine_{standard,flexible}_app_version", google_compute_router_peer]
    paths: [handlers, "{import,export}_policies"]
    relation: ordered
    evidence: These are tried in the order listed.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/app_engine_standard_app_version.html.markdown
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_router_peer.html.markdown
    example:
      before: {handlers: [{url_regex: /admin}, {url_regex: /.*}]}
      after: {handlers: [{url_regex: /.*}, {url_regex: /admin}]}

  - id: google-artifact-docker-config
    types: google_artifact_registry_repository
    paths: docker_config
    relation: empty-block
    evidence: Tags can be moved unless immutable_tags is true, whether or not the block is there.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/artifactregistry/resource_artifact_registry_repository.go
    example: {before: {docker_config: []}, after: {docker_config: [{immutable_tags: false}]}}
    twin: {after: {docker_config: [{immutable_tags: true}]}}

  - id: google-json-documents
    types: [google_bigquery_table, google_monitoring_dashboard, google_org_policy_policy]
    paths: [schema, dashboard_json, "{spec,dry_run_spec}.rules.parameters"]
    relation: json
    evidence: The provider parses this JSON and sends it as part of the request, so its layout is lost.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_table.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/monitoring/resource_monitoring_dashboard.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/orgpolicy/resource_org_policy_policy.go
    example: {before: {schema: '[{"name":"id","type":"STRING"}]'}, after: {schema: '[{"type": "STRING", "name": "id"}]'}}
    twin: {after: {schema: '[{"type": "INT64", "name": "id"}]'}}

  - id: google-notebook-disk-type
    types: google_notebooks_instance
    paths: data_disk_type
    relation: not-read-back
    evidence: The service takes the disk type when the instance is created, and does not return it.
    remedy: Upgrade the provider, which no longer reads this value back.
    source: https://github.com/hashicorp/terraform-provider-google/commit/30a362049e26174c866c8871958d466045fb08e5
    example: {before: {data_disk_type: ""}, sent: {data_disk_type: PD_SSD}, after: {data_disk_type: PD_SSD}}
    twin: {after: {data_disk_type: PD_BALANCED}}

  # Which of the two empty blocks is present is the setting, so `empty` would be wrong.
  - id: google-entitlement-justification
    types: google_privileged_access_manager_entitlement
    paths: ["requester_justification_config.{unstructured,not_mandatory}"]
    relation: not-read-back
    cause: empty-vs-absent
    evidence: The service has this empty block, but Pulumi's state records it as null.
    remedy: Upgrade the provider.
    on_apply: repeats
    source:
      - https://github.com/pulumi/pulumi-gcp/issues/2167
      - https://github.com/pulumi/pulumi-gcp/pull/2174
    example:
      before: {requester_justification_config: {unstructured: null}}
      sent: {requester_justification_config: {unstructured: {}}}
      after: {requester_justification_config: {unstructured: {}}}
    twin: {after: {requester_justification_config: {not_mandatory: {}}}}
