# Single Kubernetes types: what only the provider reads, and what controllers write.
version: 1
provider: kubernetes
rules:
  - id: kubernetes-waits
    types: ["kubernetes_{deployment,stateful_set,job,service,secret}{,_v1}", "kubernetes_{daemonset,daemon_set_v1}"]
    paths: ["wait_for_{rollout,completion,load_balancer,service_account_token}"]
    relation: default
    with: {values: [true]}
    evidence: Only the provider reads this switch, and it waits unless told not to.
    source:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_deployment_v1.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_job_v1.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_service_v1.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_secret_v1.go
    example: {before: {wait_for_rollout: null}, after: {wait_for_rollout: true}}
    twin: {after: {wait_for_rollout: false}}

  - id: kubernetes-no-waits
    types: ["kubernetes_{namespace,ingress}{,_v1}"]
    paths: ["wait_for_{default_service_account,load_balancer}"]
    relation: default
    with: {values: [false]}
    evidence: Only the provider reads this switch, and it does not wait unless told to.
    source:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_namespace_v1.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_ingress_v1.go
    example: {before: {wait_for_default_service_account: null}, after: {wait_for_default_service_account: false}}
    twin: {after: {wait_for_default_service_account: true}}

  # The server stores None as it is, so in a controller's template it rolls the pods out.
  - id: kubernetes-default-mode
    types: ["kubernetes_{deployment,stateful_set,replication_controller,pod,job,cron_job}{,_v1}", "kubernetes_{daemonset,daemon_set_v1}"]
    paths: ["**.volume.{secret,config_map,downward_api,projected}.default_mode"]
    when: {default_mode: ["*4*", "*5*", "*6*", "*7*"]}
    relation: affix
    with: {prefix: "0"}
    evidence: The provider reads a mode as octal, and writes it back with a zero in front.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/structures_pod.go
    example:
      before: {spec: [{volume: [{secret: [{default_mode: "0644"}]}]}]}
      after: {spec: [{volume: [{secret: [{default_mode: "644"}]}]}]}
    twin: {after: {spec: [{volume: [{secret: [{default_mode: "600"}]}]}]}}

  - id: kubernetes-file-mode
    types: ["kubernetes_{deployment,stateful_set,replication_controller,pod,job,cron_job}{,_v1}", "kubernetes_{daemonset,daemon_set_v1}"]
    paths: ["**.volume.**.items.mode"]
    when: {mode: ["*4*", "*5*", "*6*", "*7*"]}
    relation: affix
    with: {prefix: "0"}
    evidence: The provider reads a mode as octal, and writes it back with a zero in front.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/structures_pod.go
    example:
      before: {spec: [{volume: [{secret: [{items: [{mode: "0644"}]}]}]}]}
      after: {spec: [{volume: [{secret: [{items: [{mode: "644"}]}]}]}]}
    twin: {after: {spec: [{volume: [{secret: [{items: [{mode: "600"}]}]}]}]}}

  - id: kubernetes-volume-mode
    types: ["kubernetes_persistent_volume{,_claim}{,_v1}"]
    paths: spec.volume_mode
    relation: default
    with: {values: [Filesystem, ""]}
    evidence: A volume holds a file system unless it says otherwise.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_persistent_volume_v1.go
    example: {before: {spec: [{volume_mode: Filesystem}]}, after: {spec: [{volume_mode: null}]}}
    twin: {before: {spec: [{volume_mode: Block}]}}

  - id: kubernetes-typed-sets
    types: ["kubernetes_service{,_v1}", "kubernetes:core/v1:Service"]
    paths: ["spec.{load_balancer_source_ranges,external_ips,externalIPs}"]
    not_in_schema:
      other_provider: spec.externalIPs
    relation: unordered
    evidence: Each entry applies by itself, in no order.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_service_v1.go
    example: {before: {spec: [{load_balancer_source_ranges: [a, b]}]}, after: {spec: [{load_balancer_source_ranges: [b, a]}]}}
    twin: {after: {spec: [{load_balancer_source_ranges: [b, c]}]}}

  # Not cloud.google.com/neg, which is a setting.
  - id: kubernetes-endpoint-group-status
    types: ["kubernetes_service{,_v1}", "kubernetes:core/v1:Service"]
    paths: ['metadata.annotations."cloud.google.com/neg-status"']
    relation: server-owned
    evidence: GKE's controller records the endpoint groups here.
    source:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/445
      - https://github.com/GoogleCloudPlatform/gke-autoneg-controller/pull/121
    example:
      before: {metadata: [{annotations: {cloud.google.com/neg-status: '{"zones":["us-east1-b"]}'}}]}
      after: {metadata: [{annotations: {}}]}
    twin: {after: {metadata: [{annotations: {cloud.google.com/neg-status: mine}}]}}

  - id: kubernetes-ingress-records
    types: ["kubernetes_ingress{,_v1}", "kubernetes:networking.k8s.io/v1:Ingress"]
    paths:
      - 'metadata.annotations."ingress.kubernetes.io/{url-map,forwarding-rule,https-forwarding-rule,target-proxy,https-target-proxy,ssl-cert,static-ip}"'
    relation: server-owned
    evidence: GKE's controller records the parts of the load balancer here.
    source: https://github.com/kubernetes/ingress-gce/blob/0b7b3f1de17096bff4723428f5d72227f2fb7227/pkg/annotations/ingress.go
    example: {before: {metadata: [{annotations: {ingress.kubernetes.io/url-map: k8s2-um-a}}]}, after: {metadata: [{annotations: {}}]}}
    twin: {after: {metadata: [{annotations: {ingress.kubernetes.io/url-map: mine}}]}}

  - id: kubernetes-autopilot-records
    types: ["kubernetes_{deployment,stateful_set,replication_controller,pod,job,cron_job}{,_v1}", "kubernetes_{daemonset,daemon_set_v1}", "kubernetes:{apps,batch}/v1:{Deployment,StatefulSet,DaemonSet,Job,CronJob}"]
    paths: ['metadata.annotations."autopilot.gke.io/{resource-adjustment,warden-version}"']
    relation: server-owned
    evidence: Autopilot records here what it adjusted, each time the object is written.
    source: https://github.com/GoogleContainerTools/kpt-config-sync/blob/main/pkg/metadata/annotations.go
    example:
      before: {metadata: [{annotations: {autopilot.gke.io/resource-adjustment: "2.9.37"}}]}
      after: {metadata: [{annotations: {}}]}
    twin: {after: {metadata: [{annotations: {autopilot.gke.io/resource-adjustment: mine}}]}}

  # Not field.cattle.io/projectId, which is a setting.
  - id: kubernetes-rancher-records
    types: ["kubernetes_{namespace,deployment,stateful_set,service,ingress}{,_v1}", "kubernetes_{daemonset,daemon_set_v1}"]
    paths: ['metadata.annotations."{cattle.io/status,lifecycle.cattle.io/create.namespace-auth,field.cattle.io/publicEndpoints}"']
    relation: server-owned
    evidence: Rancher's controllers record their progress here.
    source:
      - https://github.com/rancher/terraform-provider-rancher2/issues/422
      - https://github.com/DrFaust92/terraform-kubernetes-ebs-csi-driver/pull/32
    example: {before: {metadata: [{annotations: {cattle.io/status: '{"Conditions":[]}'}}]}, after: {metadata: [{annotations: {}}]}}
    twin: {after: {metadata: [{annotations: {cattle.io/status: mine}}]}}

  - id: kubernetes-pruned-definition
    types: ["kubernetes:apiextensions.k8s.io/v1:CustomResourceDefinition"]
    paths: spec.preserveUnknownFields
    relation: empty
    with: {of: "false"}
    evidence: The API server drops this field when it is false.
    source: https://github.com/pulumi/pulumi-kubernetes/blob/master/provider/pkg/clients/unstructured.go
    example: {before: {spec: {}}, after: {spec: {preserveUnknownFields: false}}}
    twin: {after: {spec: {preserveUnknownFields: true}}}

  - id: kubernetes-pruned-manifest
    types: kubernetes_manifest
    paths: ["{manifest,object}.spec.preserveUnknownFields"]
    when: {/manifest.apiVersion: apiextensions.k8s.io/v1}
    relation: empty
    with: {of: "false"}
    evidence: The API server drops this field when it is false.
    source: https://github.com/pulumi/pulumi-kubernetes/blob/master/provider/pkg/clients/unstructured.go
    example:
      before: {manifest: {apiVersion: apiextensions.k8s.io/v1}, object: {spec: {}}}
      after: {manifest: {apiVersion: apiextensions.k8s.io/v1}, object: {spec: {preserveUnknownFields: false}}}
    twin: {after: {manifest: {apiVersion: apiextensions.k8s.io/v1}, object: {spec: {preserveUnknownFields: true}}}}

  - id: kubernetes-release-timeout
    types: ["kubernetes:helm.sh/v3:Release"]
    paths: timeout
    relation: default
    with: {values: [300]}
    evidence: The provider waits 300 seconds unless that is set.
    source: https://github.com/pulumi/pulumi-kubernetes/blob/master/provider/pkg/provider/helm_release.go
    example: {before: {}, after: {timeout: 300}}
    twin: {after: {timeout: 600}}

  - id: kubernetes-release-history
    types: ["kubernetes:helm.sh/v3:Release"]
    paths: maxHistory
    relation: default
    with: {values: [0]}
    evidence: The provider keeps every revision unless a limit is set.
    source: https://github.com/pulumi/pulumi-kubernetes/blob/master/provider/pkg/provider/helm_release.go
    example: {before: {}, after: {maxHistory: 0}}
    twin: {after: {maxHistory: 5}}
