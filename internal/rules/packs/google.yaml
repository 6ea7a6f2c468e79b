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
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/18399
    example:
      before: {template: [{containers: [{resources: [{limits: {cpu: 1000m, memory: 2Gi}}]}]}]}
      after: {template: [{containers: [{resources: [{limits: {memory: 2Gi}}]}]}]}
    twin:
      before: {template: [{containers: [{resources: [{limits: {cpu: "4", memory: 2Gi}}]}]}]}

  - id: google-gke-components
    types: google_container_cluster
    paths: ["{monitoring,logging}_config.enable_components"]
    relation: unordered
    evidence: The components are switches, with no order.
    source: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2584
    example: {before: {monitoring_config: [{enable_components: [POD, KUBELET]}]}, after: {monitoring_config: [{enable_components: [KUBELET, POD]}]}}
    twin: {after: {monitoring_config: [{enable_components: [KUBELET, DAEMONSET]}]}}
