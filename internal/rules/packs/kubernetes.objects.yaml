# What the generated facts cannot say: defaults that depend on another field,
# sets that the API does not mark, and what the cluster writes.
version: 1
provider: kubernetes
rules:
  - id: kubernetes-role-group
    types: &bindings ["kubernetes_{,cluster_}role_binding{,_v1}", "kubernetes:rbac.authorization.k8s.io/v1:{,Cluster}RoleBinding"]
    paths: role_ref.api_group
    relation: default
    with: &rbac {values: [rbac.authorization.k8s.io, ""]}
    evidence: Roles belong to one API group, which the server fills in.
    source: &rbac-defaults https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/rbac/v1/defaults.go
    example: {before: {role_ref: [{api_group: rbac.authorization.k8s.io, name: view}]}, after: {role_ref: [{api_group: "", name: view}]}}
    twin: {after: {role_ref: [{api_group: "", name: edit}]}}

  - id: kubernetes-subject-group
    types: *bindings
    paths: subject.api_group
    when: {kind: [User, Group]}
    relation: default
    with: *rbac
    evidence: Users and groups belong to one API group, which the server fills in.
    source: *rbac-defaults
    example: {before: {subject: [{kind: User, api_group: rbac.authorization.k8s.io}]}, after: {subject: [{kind: User, api_group: null}]}}
    twin: {after: {subject: [{kind: Group, api_group: null}]}}

  - id: kubernetes-subject-namespace
    types: *bindings
    paths: subject.namespace
    when: {kind: [User, Group]}
    relation: default
    with: {values: [default, ""]}
    evidence: A user or a group has no namespace, and the provider's default for one is not used.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/schema_rbac.go
    example: {before: {subject: [{kind: Group, namespace: ""}]}, after: {subject: [{kind: Group, namespace: default}]}}
    twin: {before: {subject: [{kind: ServiceAccount, namespace: ""}]}, after: {subject: [{kind: ServiceAccount, namespace: default}]}}

  # The globs find a tag that is a version, and cannot match a registry's port.
  - id: kubernetes-pull-policy
    types: &workloads ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet,ReplicaSet}", "kubernetes:batch/v1:{Job,CronJob}", "kubernetes:core/v1:Pod"]
    paths: &pull-policy "**.{containers,initContainers}.imagePullPolicy"
    when: {image: ["*:v*", "*:0.*", "*:1.*", "*:2.*", "*:3.*", "*:4.*", "*:5.*", "*:6.*", "*:7.*", "*:8.*", "*:9.*"]}
    relation: default
    with: {value: IfNotPresent}
    evidence: An image with a tag other than latest is pulled only if it is missing.
    source: &core-defaults https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
    example:
      type: "kubernetes:core/v1:Pod"
      before: {spec: {containers: [{image: "nginx:1.27", imagePullPolicy: IfNotPresent}]}}
      after: {spec: {containers: [{image: "nginx:1.27"}]}}
    twin:
      before: {spec: {containers: [{image: "registry:5000/nginx", imagePullPolicy: IfNotPresent}]}}
      after: {spec: {containers: [{image: "registry:5000/nginx"}]}}

  - id: kubernetes-pull-latest
    types: *workloads
    paths: *pull-policy
    when: {image: "*:latest"}
    relation: default
    with: {value: Always}
    evidence: An image with the tag latest is always pulled.
    source: *core-defaults
    example:
      type: "kubernetes:core/v1:Pod"
      before: {spec: {containers: [{image: "nginx:latest", imagePullPolicy: Always}]}}
      after: {spec: {containers: [{image: "nginx:latest"}]}}
    twin: {before: {spec: {containers: [{image: "nginx:latest", imagePullPolicy: Never}]}}}

  # Not a container's securityContext or a pod's affinity: an empty one is stored, and restarts the pods.
  - id: kubernetes-empty-in-pod
    types: *workloads
    paths:
      - "**.{containers,initContainers}.{env,envFrom,args,command,ports,volumeMounts,resources}"
      - "**.{containers,initContainers}.resources.{limits,requests}"
      - "**.spec.{volumes,initContainers,tolerations,imagePullSecrets,nodeSelector,topologySpreadConstraints,hostAliases,securityContext}"
      - "**.template.metadata.{annotations,creationTimestamp}"
    relation: empty
    with: {of: collection}
    evidence: The server stores the same pod whether this is empty or left out.
    source: [https://github.com/kubernetes/api/blob/master/core/v1/types.go, *core-defaults]
    example: {type: "kubernetes:core/v1:Pod", before: {spec: {volumes: [{name: a}]}}, after: {spec: {volumes: [{name: a}], tolerations: []}}}
    twin: {after: {spec: {volumes: [{name: a}], tolerations: [{operator: Exists}]}}}

  - id: kubernetes-rolling-update
    types: "kubernetes:apps/v1:Deployment"
    paths: [spec.strategy, "spec.strategy.{type,rollingUpdate}", "spec.strategy.rollingUpdate.{maxSurge,maxUnavailable}"]
    relation: default
    with:
      values: [RollingUpdate, 25%, &quarters {maxSurge: 25%, maxUnavailable: 25%}, {type: RollingUpdate}, {type: RollingUpdate, rollingUpdate: *quarters}]
    evidence: A Deployment replaces a quarter of its pods at a time unless it says otherwise.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/apps/v1/defaults.go
    example: {before: {spec: {strategy: {type: RollingUpdate, rollingUpdate: *quarters}}}, after: {spec: {}}}
    twin: {before: {spec: {strategy: {type: Recreate}}}}

  - id: kubernetes-traffic-policy
    types: "kubernetes:core/v1:Service"
    paths: ["spec.{external,internal}TrafficPolicy"]
    relation: default
    with: {value: Cluster}
    evidence: A service sends traffic to pods on any node unless it says otherwise.
    source: *core-defaults
    example: {before: {spec: {externalTrafficPolicy: Cluster}}, after: {spec: {}}}
    twin: {before: {spec: {externalTrafficPolicy: Local}}}

  - id: kubernetes-claim-template-records
    types: "kubernetes:apps/v1:StatefulSet"
    paths: ["spec.volumeClaimTemplates.{apiVersion,kind,status}"]
    relation: server-owned
    evidence: The server adds a kind and an idle status to each claim template.
    source: *core-defaults
    example: {before: {spec: {volumeClaimTemplates: [{status: {phase: Pending}}]}}, after: {spec: {volumeClaimTemplates: [{}]}}}
    twin: {before: {spec: {volumeClaimTemplates: [{spec: {storageClassName: fast}}]}}}

  - id: kubernetes-volume-annotations
    types: ["kubernetes:core/v1:PersistentVolume{,Claim}", kubernetes_manifest]
    paths:
      - 'metadata.annotations."{pv.kubernetes.io/bind-completed,pv.kubernetes.io/bound-by-controller,volume*.kubernetes.io/storage-provisioner}"'
      - 'object.metadata.annotations."{pv.kubernetes.io/bind-completed,pv.kubernetes.io/bound-by-controller,volume*.kubernetes.io/storage-provisioner}"'
    not_in_schema:
      other_provider:
        - 'metadata.annotations."pv.kubernetes.io/bind-completed"'
        - 'metadata.annotations."pv.kubernetes.io/bound-by-controller"'
        - 'metadata.annotations."volume*.kubernetes.io/storage-provisioner"'
    when: {/manifest.kind: [null, PersistentVolume, PersistentVolumeClaim]}
    relation: server-owned
    evidence: The cluster records in this annotation how it bound the volume.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/persistentvolume/pv_controller.go
    example:
      type: "kubernetes:core/v1:PersistentVolumeClaim"
      before: {metadata: {annotations: {team: web, pv.kubernetes.io/bind-completed: "yes"}}}
      after: {metadata: {annotations: {team: web}}}
    twin: {before: {metadata: {annotations: {team: web, volume.beta.kubernetes.io/storage-class: fast}}}}

  - id: kubernetes-metadata-sets
    paths: ["metadata.{finalizers,ownerReferences}", "{manifest,object}.metadata.{finalizers,ownerReferences}"]
    not_in_schema:
      other_provider: "metadata.{finalizers,ownerReferences}"
    relation: unordered
    evidence: Finalizers run in any order, and owners have none.
    source: https://github.com/kubernetes/apimachinery/blob/master/pkg/apis/meta/v1/types.go
    example: {type: "kubernetes:core/v1:Namespace", before: {metadata: {finalizers: [a, b]}}, after: {metadata: {finalizers: [b, a]}}}
    twin: {after: {metadata: {finalizers: [b]}}}

  - id: kubernetes-webhook-rule-sets
    types:
      - "kubernetes_{validating,mutating}_webhook_configuration{,_v1}"
      - "kubernetes:admissionregistration.k8s.io/v1:{Validating,Mutating}WebhookConfiguration"
    paths: [webhook.rule, "webhook.rule.{operations,resources,api_groups,api_versions}"]
    relation: unordered
    evidence: A webhook is called for a request that matches any one of these.
    source: https://github.com/kubernetes/api/blob/master/admissionregistration/v1/types.go
    example: {before: {webhook: [{rule: [{operations: [CREATE, UPDATE]}]}]}, after: {webhook: [{rule: [{operations: [UPDATE, CREATE]}]}]}}
    twin: {after: {webhook: [{rule: [{operations: [UPDATE, DELETE]}]}]}}

  - id: kubernetes-more-quantities
    types:
      - "kubernetes_horizontal_pod_autoscaler{,_v2,_v2beta2}"
      - "kubernetes:{autoscaling,core,apps,batch}/*"
      - kubernetes_manifest
    paths: ["**.{metric,metrics}.*.target.{value,average_value,averageValue}", "**.resourceFieldRef.divisor"]
    when: {/manifest.apiVersion: [null, autoscaling/v2, v1, apps/v1, batch/v1]}
    relation: quantity
    evidence: Kubernetes reads both as the same quantity, and returns it in a spelling of its own.
    source: https://github.com/kubernetes/api/blob/master/autoscaling/v2/types.go
    example:
      before: {spec: [{metric: [{pods: [{target: [{average_value: 1k}]}]}]}]}
      after: {spec: [{metric: [{pods: [{target: [{average_value: "1000"}]}]}]}]}
    twin: {after: {spec: [{metric: [{pods: [{target: [{average_value: "1024"}]}]}]}]}}

  - id: kubernetes-release-options
    types: "kubernetes:helm.sh/v3:Release"
    paths:
      - "{allowNullValues,atomic,cleanupOnFail,createNamespace,dependencyUpdate,devel,forceUpdate,lint,recreatePods,renderSubchartNotes}"
      - "{disableCRDHooks,disableOpenapiValidation,disableWebhooks,replace,resetValues,reuseValues,skipAwait,skipCrds,verify,waitForJobs}"
      - "{description,keyring,postrender}"
      - "repositoryOpts.{caFile,certFile,keyFile,username}"
    relation: empty
    with: {of: ["false", string]}
    evidence: The provider reads an option that is left out as false or empty.
    source:
      - https://github.com/pulumi/pulumi-kubernetes/blob/master/provider/pkg/provider/helm_release.go
      - https://github.com/pulumi/pulumi-kubernetes/pull/2822
    example: {before: {atomic: false, keyring: ""}, after: {}}
    twin: {before: {atomic: true, keyring: ""}}

  - id: kubernetes-release-compat
    types: "kubernetes:helm.sh/v3:Release"
    paths: compat
    relation: default
    with: {value: "true"}
    cause: bookkeeping
    evidence: The SDK sends this constant with every release, and Helm never sees it.
    source: https://github.com/pulumi/pulumi-kubernetes/blob/master/provider/pkg/gen/overlays.go
    example: {before: {atomic: true}, after: {atomic: true, compat: "true"}}
    twin: {after: {compat: "true"}}

  - id: kubernetes-stable-release
    types: "kubernetes:helm.sh/v3:Release"
    paths: ["{name,namespace}", "status.{name,namespace}"]
    relation: stable
    with: {unless: [name, namespace]}
    evidence: An upgrade keeps a release's name and namespace.
    source: https://github.com/pulumi/pulumi-kubernetes/blob/master/provider/pkg/provider/helm_release.go
    example: {output: status.name, before: {name: web, version: 1.0.0}, after: {name: web, version: 1.1.0}}
    twin: {output: status.revision}

  # Not a load balancer's address, which an annotation can change.
  - id: kubernetes-stable-cluster-ip
    types: ["kubernetes_service{,_v1}", "kubernetes:core/v1:Service"]
    paths: ["spec.{cluster_ip,clusterIP}"]
    not_in_schema:
      other_provider: spec.clusterIP
    when: {/spec.type: [null, ClusterIP, NodePort, LoadBalancer]}
    relation: stable
    evidence: A service's cluster address cannot change, unless it becomes or was an ExternalName.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example: {output: spec.cluster_ip, before: {spec: [{type: ClusterIP}]}, after: {spec: [{type: NodePort}]}}
    twin: {after: {spec: [{type: ExternalName}]}}

  - id: kubernetes-api-service-port
    types: ["kubernetes_api_service{,_v1}"]
    paths: spec.service.port
    relation: default
    with: {values: [443, 0]}
    evidence: An API service is reached on port 443 unless this is set.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/689
    example: {before: {spec: [{service: [{port: 0}]}]}, after: {spec: [{service: [{port: 443}]}]}}
    twin: {after: {spec: [{service: [{port: 8443}]}]}}

  - id: kubernetes-autoscaler-metrics
    types: ["kubernetes_horizontal_pod_autoscaler{,_v2,_v2beta2}", "kubernetes:autoscaling/v2*:HorizontalPodAutoscaler"]
    paths: spec.metric
    relation: unordered
    evidence: An autoscaler takes the highest count that any of its metrics asks for.
    source: https://github.com/kubernetes/api/blob/master/autoscaling/v2/types.go
    example: {before: {spec: [{metric: [{type: Pods}, {type: Resource}]}]}, after: {spec: [{metric: [{type: Resource}, {type: Pods}]}]}}
    twin: {after: {spec: [{metric: [{type: Resource}]}]}}

  - id: kubernetes-stable-chart
    types: "kubernetes:helm.sh/v3:Release"
    paths: ["status.{chart,version}"]
    when: {chart: "oci://*", version: "*"}
    relation: stable
    with: {unless: [chart, version, devel, repositoryOpts]}
    evidence: The chart, its repository and its version are not edited.
    source: https://github.com/pulumi/pulumi-kubernetes/blob/master/provider/pkg/provider/helm_release.go
    example:
      output: status.version
      before: {chart: "oci://example.com/web", version: 1.0.0, timeout: 300}
      after: {chart: "oci://example.com/web", version: 1.0.0, timeout: 600}
    twin: {after: {chart: "oci://example.com/web", version: 1.1.0, timeout: 300}}

  # Only the typed resources, in which a block is a list and so {} is always a map. An empty string can matter, as
  # a storage class does.
  - id: kubernetes-no-members
    types: kubernetes_*
    except_types: [kubernetes_manifest, "kubernetes_*_admission_policy*"]
    paths: "**.*"
    relation: empty
    with: {of: collection}
    evidence: The API server does not tell an empty list or map from none.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1060
    example: {type: kubernetes_cluster_role, before: {rule: [{resource_names: null}]}, after: {rule: [{resource_names: []}]}}
    twin: {after: {rule: [{resource_names: [web]}]}}
