# Conventions that hold throughout Kubernetes.
version: 1
provider: kubernetes
rules:
  - id: kubernetes-metadata-sets
    paths: ["metadata.{finalizers,ownerReferences}", "{manifest,object}.metadata.{finalizers,ownerReferences}"]
    not_in_schema:
      other_provider: "metadata.{finalizers,ownerReferences}"
    relation: unordered
    evidence: Finalizers run in any order, and owners have none.
    source: https://github.com/kubernetes/apimachinery/blob/master/pkg/apis/meta/v1/types.go
    example: {type: "kubernetes:core/v1:Namespace", before: {metadata: {finalizers: [a, b]}}, after: {metadata: {finalizers: [b, a]}}}
    twin: {after: {metadata: {finalizers: [b]}}}

  - id: kubernetes-ordered-lists
    paths:
      - "**.{container,containers,init_container,initContainers}.{env,env_from,envFrom,args,command}"
      - "**.{init_container,initContainers}"
      - "**.exec.command"
      - "**.{dns_config,dnsConfig}.{nameservers,searches}"
    relation: ordered
    evidence: Arguments, init containers and DNS settings are taken in order, and a variable can use or override an earlier one.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: kubernetes_pod_v1
      before: {spec: [{container: [{env: [{name: HOST, value: db}, {name: URL, value: $(HOST)}]}]}]}
      after: {spec: [{container: [{env: [{name: URL, value: $(HOST)}, {name: HOST, value: db}]}]}]}

  - id: kubernetes-zero-is-set
    paths:
      - "**.security_context.{run_as_user,run_as_group,fs_group}"
      - "**.securityContext.{runAsUser,runAsGroup,fsGroup}"
      - "**.toleration.toleration_seconds"
      - "**.tolerations.tolerationSeconds"
    relation: exact-text
    evidence: Here 0 is a value of its own, and not the same as none. As a user or group it is root, and as a toleration it evicts at once.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: kubernetes_pod_v1
      before: {spec: [{security_context: [{run_as_user: "0"}]}]}
      after: {spec: [{security_context: [{run_as_user: ""}]}]}

  - id: kubernetes-pod-text
    paths:
      - "**.{container,containers,init_container,initContainers}.{image,command,args,working_dir,workingDir}"
      - "**.{http_get,httpGet}.path"
      - "**.{toleration,tolerations}.{key,value}"
      - "**.spec.{node_selector,nodeSelector}.*"
    relation: exact-text
    evidence: The API server keeps this text as it is written, so another spelling is another pod.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: kubernetes_pod_v1
      before: {spec: [{container: [{image: "app:rc"}]}]}
      after: {spec: [{container: [{image: "app:RC"}]}]}

  - id: kubernetes-no-labels
    paths: ["metadata.{labels,annotations}", "{manifest,object}.metadata.{labels,annotations}"]
    relation: empty
    with: {of: collection}
    evidence: The API server does not store an empty map of labels or annotations.
    source: https://github.com/kubernetes/apimachinery/blob/master/pkg/apis/meta/v1/types.go
    example: {type: "kubernetes:core/v1:Namespace", before: {metadata: {labels: {}}}, after: {metadata: {labels: null}}}
    twin: {before: {metadata: {labels: {inject: ""}}}}
