# These serve Terraform's typed resources, kubernetes_manifest and Pulumi's
# native types. A condition on /manifest keeps custom resources out, and its
# null lets in the types that have no manifest.
#
# No list in a pod template is unordered: a new order restarts the pods.
version: 1
provider: kubernetes
rules:
  - id: kubernetes-quantities
    types:
      - kubernetes_{deployment,stateful_set,replication_controller,pod,job,cron_job}{,_v1}
      - kubernetes_{daemonset,daemon_set_v1}
      - kubernetes_{persistent_volume,persistent_volume_claim,resource_quota,limit_range}{,_v1}
      - kubernetes_manifest
      - "kubernetes:{core,apps,batch}/*"
    paths:
      - "**.resources.{limits,requests}.*"
      - "**.empty_dir.size_limit"
      - "**.emptyDir.sizeLimit"
      - "**.spec.{hard,capacity,overhead}.*"
      - "**.spec.{limit,limits}.{max,min,default,default_request,defaultRequest,max_limit_request_ratio,maxLimitRequestRatio}.*"
    when: {/manifest.apiVersion: [null, v1, apps/v1, batch/v1]}
    relation: quantity
    evidence: Kubernetes reads both as the same quantity, and returns it in a spelling of its own.
    source: [https://github.com/kubernetes/apimachinery/blob/master/pkg/api/resource/quantity.go, https://github.com/kubernetes/api/blob/master/core/v1/types.go]
    remedy: Write the quantity as the cluster returns it.
    example:
      type: kubernetes_manifest
      before: {manifest: {apiVersion: v1, spec: {containers: [{resources: {limits: {cpu: 500m, memory: 4Gi}}}]}}}
      after: {manifest: {apiVersion: v1, spec: {containers: [{resources: {limits: {cpu: 0.5, memory: 4096Mi}}}]}}}
    twin: {after: {manifest: {apiVersion: v1, spec: {containers: [{resources: {limits: {cpu: 0.5, memory: 4096M}}}]}}}}

  - id: kubernetes-ordered-lists
    paths:
      - "**.{container,containers,init_container,initContainers}.{env,env_from,envFrom,args,command}"
      - "**.{init_container,initContainers}"
      - "**.exec.command"
    relation: ordered
    evidence: Arguments and init containers are taken in order, and a variable can use or override an earlier one.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: kubernetes_pod_v1
      before: {spec: [{container: [{env: [{name: HOST, value: db}, {name: URL, value: $(HOST)}]}]}]}
      after: {spec: [{container: [{env: [{name: URL, value: $(HOST)}, {name: HOST, value: db}]}]}]}

  - id: kubernetes-selectors
    paths: ["**.{selector,pod_selector,podSelector,namespace_selector,namespaceSelector,label_selector,labelSelector}"]
    relation: exact
    evidence: A selector is matched as it is written, and an empty one selects everything where a missing one does not.
    source: https://github.com/kubernetes/apimachinery/blob/master/pkg/apis/meta/v1/types.go
    example:
      type: "kubernetes:networking.k8s.io/v1:NetworkPolicy"
      before: {spec: {ingress: [{from: [{podSelector: {}}]}]}}
      after: {spec: {ingress: [{from: [{podSelector: {}, namespaceSelector: {}}]}]}}

  - id: kubernetes-data-is-exact
    types:
      - kubernetes_{config_map,secret}{,_v1,_v1_data}
      - kubernetes_manifest
      - "kubernetes:core/v1:{ConfigMap,Secret}{,Patch}"
    paths: ["**.{data,binary_data,binaryData,stringData}.*"]
    when: {/manifest.kind: [null, ConfigMap, Secret]}
    relation: exact
    evidence: Pods get the data of a ConfigMap or Secret byte for byte.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example: {before: {data: {app.json: '{"a":1}'}}, after: {data: {app.json: '{ "a": 1 }'}}}

  - id: kubernetes-secret-data
    types: ["{,data.}kubernetes_secret{,_v1}", kubernetes_secret_v1_data, "kubernetes:core/v1:Secret{,Patch}"]
    paths: [data, binary_data, stringData, 'metadata.annotations."kubectl.kubernetes.io/last-applied-configuration"']
    not_in_schema:
      other_provider: stringData
    relation: secret
    evidence: This holds the data of a Secret.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example: {type: "kubernetes:core/v1:Secret", before: {data: {dsn: b2xk}}, after: {data: {dsn: bmV3}}}

  - id: kubernetes-manifest-secret-data
    types: kubernetes_manifest
    paths:
      - "{manifest,object}.{data,stringData}"
      - '{manifest,object}.metadata.annotations."kubectl.kubernetes.io/last-applied-configuration"'
    when: {/manifest.kind: Secret}
    relation: secret
    evidence: This holds the data of a Secret.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example: {before: {manifest: {kind: Secret, data: {dsn: b2xk}}}, after: {manifest: {kind: Secret, data: {dsn: bmV3}}}}

  - id: kubernetes-no-labels
    paths: ["metadata.{labels,annotations}", "{manifest,object}.metadata.{labels,annotations}"]
    relation: empty
    with: {of: collection}
    evidence: The API server does not store an empty map of labels or annotations.
    source: https://github.com/kubernetes/apimachinery/blob/master/pkg/apis/meta/v1/types.go
    example: {type: "kubernetes:core/v1:Namespace", before: {metadata: {labels: {}}}, after: {metadata: {labels: null}}}
    twin: {before: {metadata: {labels: {inject: ""}}}}

  - id: kubernetes-controller-annotations
    types:
      - kubernetes_deployment{,_v1}
      - kubernetes_{daemonset,daemon_set_v1}
      - kubernetes_manifest
      - "kubernetes:apps/v1:{Deployment,DaemonSet}"
    paths:
      - 'metadata.annotations."{deployment.kubernetes.io/revision,deprecated.daemonset.template.generation}"'
      - 'object.metadata.annotations."{deployment.kubernetes.io/revision,deprecated.daemonset.template.generation}"'
    when: {/manifest.kind: [null, Deployment, DaemonSet]}
    relation: server-owned
    evidence: The cluster counts a workload's rollouts in this annotation.
    source: [https://github.com/hashicorp/terraform-provider-kubernetes/issues/1370, https://github.com/hashicorp/terraform-provider-kubernetes/pull/2941]
    example:
      before: {metadata: [{annotations: {team: web, deployment.kubernetes.io/revision: "4"}}]}
      after: {metadata: [{annotations: {team: web}}]}
    twin: {before: {metadata: [{annotations: {team: web, reloader.stakater.com/auto: "true"}}]}}

  # One way only: the provider leaves the strategy out of the state unless it is
  # configured, so a block that is added may replace OnDelete.
  - id: kubernetes-stateful-set-strategy
    types: ["kubernetes_stateful_set{,_v1}"]
    paths: spec.update_strategy
    relation: server-owned
    with: {where: {type: RollingUpdate, rolling_update.partition: [0, null]}}
    cause: default-value
    evidence: A StatefulSet with no strategy gets a rolling update of all its pods.
    source: [https://github.com/kubernetes/api/blob/master/apps/v1/types.go, https://github.com/hashicorp/terraform-provider-kubernetes/issues/1088]
    example:
      before: {spec: [{update_strategy: [{type: RollingUpdate, rolling_update: [{partition: 0}]}]}]}
      after: {spec: [{update_strategy: []}]}
    twin: {before: {spec: [{update_strategy: [{type: RollingUpdate, rolling_update: [{partition: 2}]}]}]}}

  - id: kubernetes-rbac-sets
    types:
      - kubernetes_{,cluster_}role{,_binding}{,_v1}
      - kubernetes_manifest
      - "kubernetes:rbac.authorization.k8s.io/v1:{,Cluster}Role{,Binding}"
    paths:
      - "**.{rule,rules,subject,subjects}"
      - "**.{rule,rules}.{verbs,resources,api_groups,apiGroups,resource_names,resourceNames,non_resource_urls,nonResourceURLs}"
    when: {/manifest.apiVersion: [null, rbac.authorization.k8s.io/v1]}
    relation: unordered
    evidence: Roles and bindings only ever add permissions, so their order has no effect.
    source: https://github.com/kubernetes/api/blob/master/rbac/v1/types.go
    example:
      before: {rule: [{resources: [pods], verbs: [get, list]}, {resources: [secrets], verbs: [get]}]}
      after: {rule: [{resources: [secrets], verbs: [get]}, {resources: [pods], verbs: [list, get]}]}
    twin: {after: {rule: [{resources: [secrets], verbs: [get, list]}, {resources: [pods], verbs: [get]}]}}

  - id: kubernetes-network-policy-sets
    types: ["kubernetes_network_policy{,_v1}", kubernetes_manifest, "kubernetes:networking.k8s.io/v1:NetworkPolicy"]
    paths: ["**.spec.{ingress,egress,policy_types,policyTypes}", "**.spec.{ingress,egress}.{from,to,ports}"]
    when: {/manifest.apiVersion: [null, networking.k8s.io/v1], /manifest.kind: [null, NetworkPolicy]}
    relation: unordered
    evidence: A network policy allows what any one entry allows, so their order has no effect.
    source: https://github.com/kubernetes/api/blob/master/networking/v1/types.go
    example:
      before: {spec: [{ingress: [{ports: [{port: "80"}, {port: "443"}]}]}]}
      after: {spec: [{ingress: [{ports: [{port: "443"}, {port: "80"}]}]}]}
    twin: {after: {spec: [{ingress: [{ports: [{port: "443"}, {port: "22"}]}]}]}}

  # A cloud load balancer may take the first port for its health check.
  - id: kubernetes-service-ports
    types: ["kubernetes_service{,_v1}", kubernetes_manifest, "kubernetes:core/v1:Service"]
    paths: ["**.spec.{port,ports}"]
    when: {type: [null, ClusterIP, NodePort], /manifest.apiVersion: [null, v1], /manifest.kind: [null, Service]}
    relation: unordered
    with: {key: [port, protocol]}
    evidence: The API keys a service's ports by number and protocol, not by position.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      before: {spec: [{port: [{port: 80, target_port: web}, {port: 81, target_port: admin}]}]}
      after: {spec: [{port: [{port: 81, target_port: admin}, {port: 80, target_port: web}]}]}
    twin: {after: {spec: [{port: [{port: 81, target_port: web}, {port: 80, target_port: admin}]}]}}

  - id: kubernetes-stable-identity
    types: ["kubernetes_*", "kubernetes:*"]
    paths: ["metadata.{name,namespace,uid}", "object.metadata.{name,namespace}"]
    relation: stable
    evidence: An object's name, namespace and uid cannot change while it exists.
    source: https://github.com/kubernetes/apimachinery/blob/master/pkg/apis/meta/v1/types.go
    example:
      type: "kubernetes:core/v1:Namespace"
      output: metadata.name
      before: {metadata: {name: shop, labels: {tier: a}}}
      after: {metadata: {name: shop, labels: {tier: b}}}
    twin: {output: metadata.resourceVersion}
