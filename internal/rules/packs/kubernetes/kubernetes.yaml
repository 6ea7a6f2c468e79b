# These serve Terraform's typed resources, kubernetes_manifest and Pulumi's
# native types. A condition on /manifest keeps custom resources out, and its
# null lets in the types that have no manifest.
#
# No list in a pod template is unordered: a new order restarts the pods.
version: 1
provider: kubernetes
type_prefixes: [kubernetes_, "kubernetes:"]
rules:
  # What the API server fills in. Terraform's typed resources fill these in
  # themselves, and in a Pulumi Patch an absent field is someone else's to set.

  - id: kubernetes-default-protocol
    types: ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet,ReplicaSet}", "kubernetes:batch/v1:{Job,CronJob}", "kubernetes:core/v1:{Pod,Service}", kubernetes_manifest]
    paths: ["**.{containers,initContainers}.ports.protocol", "**.spec.ports.protocol"]
    when: {/manifest.apiVersion: [null, v1, apps/v1, batch/v1]}
    relation: default
    with: {value: TCP}
    evidence: A port with no protocol uses TCP.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: "kubernetes:core/v1:Service"
      before: {spec: {ports: [{port: 53, protocol: TCP}]}}
      after: {spec: {ports: [{port: 53}]}}
    twin: {before: {spec: {ports: [{port: 53, protocol: UDP}]}}}

  - id: kubernetes-default-restart-policy
    types: ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet,ReplicaSet}", "kubernetes:batch/v1:{Job,CronJob}", "kubernetes:core/v1:Pod", kubernetes_manifest]
    paths: "**.spec.restartPolicy"
    when: {/manifest.apiVersion: [null, v1, apps/v1, batch/v1]}
    relation: default
    with: {value: Always}
    evidence: A pod's containers are always restarted unless it says otherwise.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: "kubernetes:core/v1:Pod"
      before: {spec: {restartPolicy: Always}}
      after: {spec: {}}
    twin: {before: {spec: {restartPolicy: Never}}}

  - id: kubernetes-default-dns-policy
    types: ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet,ReplicaSet}", "kubernetes:batch/v1:{Job,CronJob}", "kubernetes:core/v1:Pod", kubernetes_manifest]
    paths: "**.spec.dnsPolicy"
    when: {/manifest.apiVersion: [null, v1, apps/v1, batch/v1]}
    relation: default
    with: {value: ClusterFirst}
    evidence: A pod with no DNS policy gets ClusterFirst.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: "kubernetes:core/v1:Pod"
      before: {spec: {dnsPolicy: ClusterFirst}}
      after: {spec: {}}
    twin: {before: {spec: {dnsPolicy: Default}}}

  - id: kubernetes-default-grace-period
    types: ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet,ReplicaSet}", "kubernetes:batch/v1:{Job,CronJob}", "kubernetes:core/v1:Pod", kubernetes_manifest]
    paths: "**.spec.terminationGracePeriodSeconds"
    when: {/manifest.apiVersion: [null, v1, apps/v1, batch/v1]}
    relation: default
    with: {value: 30}
    evidence: A pod has 30 seconds to stop unless it says otherwise.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: "kubernetes:core/v1:Pod"
      before: {spec: {terminationGracePeriodSeconds: 30}}
      after: {spec: {}}
    twin: {before: {spec: {terminationGracePeriodSeconds: 0}}}

  - id: kubernetes-default-message-path
    types: ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet,ReplicaSet}", "kubernetes:batch/v1:{Job,CronJob}", "kubernetes:core/v1:Pod", kubernetes_manifest]
    paths: "**.{containers,initContainers}.terminationMessagePath"
    when: {/manifest.apiVersion: [null, v1, apps/v1, batch/v1]}
    relation: default
    with: {value: /dev/termination-log}
    evidence: This is where the termination message is read if no path is given.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: "kubernetes:core/v1:Pod"
      before: {spec: {containers: [{name: app, terminationMessagePath: /dev/termination-log}]}}
      after: {spec: {containers: [{name: app}]}}
    twin: {before: {spec: {containers: [{name: app, terminationMessagePath: /tmp/exit}]}}}

  - id: kubernetes-default-message-policy
    types: ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet,ReplicaSet}", "kubernetes:batch/v1:{Job,CronJob}", "kubernetes:core/v1:Pod", kubernetes_manifest]
    paths: "**.{containers,initContainers}.terminationMessagePolicy"
    when: {/manifest.apiVersion: [null, v1, apps/v1, batch/v1]}
    relation: default
    with: {value: File}
    evidence: The termination message comes from the file if no policy is given.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: "kubernetes:core/v1:Pod"
      before: {spec: {containers: [{name: app, terminationMessagePolicy: File}]}}
      after: {spec: {containers: [{name: app}]}}
    twin: {before: {spec: {containers: [{name: app, terminationMessagePolicy: FallbackToLogsOnError}]}}}

  - id: kubernetes-default-probe-ones
    types: ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet,ReplicaSet}", "kubernetes:batch/v1:{Job,CronJob}", "kubernetes:core/v1:Pod", kubernetes_manifest]
    paths: "**.{containers,initContainers}.{liveness,readiness,startup}Probe.{timeoutSeconds,successThreshold}"
    when: {/manifest.apiVersion: [null, v1, apps/v1, batch/v1]}
    relation: default
    with: {value: 1}
    evidence: A probe's timeout and success threshold are each 1 unless they are set.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: "kubernetes:core/v1:Pod"
      before: {spec: {containers: [{livenessProbe: {timeoutSeconds: 1}}]}}
      after: {spec: {containers: [{livenessProbe: {}}]}}
    twin: {before: {spec: {containers: [{livenessProbe: {timeoutSeconds: 5}}]}}}

  - id: kubernetes-default-probe-period
    types: ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet,ReplicaSet}", "kubernetes:batch/v1:{Job,CronJob}", "kubernetes:core/v1:Pod", kubernetes_manifest]
    paths: "**.{containers,initContainers}.{liveness,readiness,startup}Probe.periodSeconds"
    when: {/manifest.apiVersion: [null, v1, apps/v1, batch/v1]}
    relation: default
    with: {value: 10}
    evidence: A probe runs every 10 seconds unless a period is set.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: "kubernetes:core/v1:Pod"
      before: {spec: {containers: [{livenessProbe: {periodSeconds: 10}}]}}
      after: {spec: {containers: [{livenessProbe: {}}]}}
    twin: {before: {spec: {containers: [{livenessProbe: {periodSeconds: 60}}]}}}

  - id: kubernetes-default-probe-failures
    types: ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet,ReplicaSet}", "kubernetes:batch/v1:{Job,CronJob}", "kubernetes:core/v1:Pod", kubernetes_manifest]
    paths: "**.{containers,initContainers}.{liveness,readiness,startup}Probe.failureThreshold"
    when: {/manifest.apiVersion: [null, v1, apps/v1, batch/v1]}
    relation: default
    with: {value: 3}
    evidence: A probe fails after three misses unless a threshold is set.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: "kubernetes:core/v1:Pod"
      before: {spec: {containers: [{livenessProbe: {failureThreshold: 3}}]}}
      after: {spec: {containers: [{livenessProbe: {}}]}}
    twin: {before: {spec: {containers: [{livenessProbe: {failureThreshold: 30}}]}}}

  - id: kubernetes-default-probe-scheme
    types: ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet,ReplicaSet}", "kubernetes:batch/v1:{Job,CronJob}", "kubernetes:core/v1:Pod", kubernetes_manifest]
    paths: "**.{containers,initContainers}.{liveness,readiness,startup}Probe.httpGet.scheme"
    when: {/manifest.apiVersion: [null, v1, apps/v1, batch/v1]}
    relation: default
    with: {value: HTTP}
    evidence: A probe with no scheme uses plain HTTP.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: "kubernetes:core/v1:Pod"
      before: {spec: {containers: [{livenessProbe: {httpGet: {port: 80, scheme: HTTP}}}]}}
      after: {spec: {containers: [{livenessProbe: {httpGet: {port: 80}}}]}}
    twin: {before: {spec: {containers: [{livenessProbe: {httpGet: {port: 80, scheme: HTTPS}}}]}}}

  - id: kubernetes-default-history
    types: ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet}", kubernetes_manifest]
    paths: [spec.revisionHistoryLimit, "{manifest,object}.spec.revisionHistoryLimit"]
    not_in_schema:
      other_provider: spec.revisionHistoryLimit
    when: {/manifest.apiVersion: [null, apps/v1]}
    relation: default
    with: {value: 10}
    evidence: A workload keeps ten old revisions unless a limit is set.
    source: https://github.com/kubernetes/api/blob/master/apps/v1/types.go
    example:
      type: "kubernetes:apps/v1:Deployment"
      before: {spec: {revisionHistoryLimit: 10}}
      after: {spec: {}}
    twin: {before: {spec: {revisionHistoryLimit: 0}}}

  - id: kubernetes-default-deadline
    types: ["kubernetes:apps/v1:{Deployment,StatefulSet,DaemonSet}", kubernetes_manifest]
    paths: [spec.progressDeadlineSeconds, "{manifest,object}.spec.progressDeadlineSeconds"]
    not_in_schema:
      other_provider: spec.progressDeadlineSeconds
    when: {/manifest.apiVersion: [null, apps/v1]}
    relation: default
    with: {value: 600}
    evidence: A rollout has 600 seconds to make progress unless a deadline is set.
    source: https://github.com/kubernetes/api/blob/master/apps/v1/types.go
    example:
      type: "kubernetes:apps/v1:Deployment"
      before: {spec: {progressDeadlineSeconds: 600}}
      after: {spec: {}}
    twin: {before: {spec: {progressDeadlineSeconds: 60}}}

  - id: kubernetes-default-service-type
    types: ["kubernetes:core/v1:Service", kubernetes_manifest]
    paths: [spec.type, "{manifest,object}.spec.type"]
    not_in_schema:
      other_provider: spec.type
    when: {/manifest.apiVersion: [null, v1], /manifest.kind: [null, Service]}
    relation: default
    with: {value: ClusterIP}
    evidence: A service with no type is a ClusterIP service.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: "kubernetes:core/v1:Service"
      before: {spec: {type: ClusterIP}}
      after: {spec: {}}
    twin: {before: {spec: {type: LoadBalancer}}}

  - id: kubernetes-default-affinity
    types: ["kubernetes:core/v1:Service", kubernetes_manifest]
    paths: [spec.sessionAffinity, "{manifest,object}.spec.sessionAffinity"]
    not_in_schema:
      other_provider: spec.sessionAffinity
    when: {/manifest.apiVersion: [null, v1], /manifest.kind: [null, Service]}
    relation: default
    with: {value: None}
    evidence: A service has no session affinity unless it asks for one.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example:
      type: "kubernetes:core/v1:Service"
      before: {spec: {sessionAffinity: None}}
      after: {spec: {}}
    twin: {before: {spec: {sessionAffinity: ClientIP}}}

  # What the generated facts cannot say: defaults that depend on another field,
  # sets that the API does not mark, and what the cluster writes.

  - id: kubernetes-role-group
    types: &bindings ["kubernetes_{,cluster_}role_binding{,_v1}", "kubernetes:rbac.authorization.k8s.io/v1:{,Cluster}RoleBinding"]
    paths: role_ref.api_group
    relation: default
    with: {values: [rbac.authorization.k8s.io, ""]}
    evidence: Roles belong to one API group, which the server fills in.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/rbac/v1/defaults.go
    example: {before: {role_ref: [{api_group: rbac.authorization.k8s.io, name: view}]}, after: {role_ref: [{api_group: "", name: view}]}}
    twin: {after: {role_ref: [{api_group: "", name: edit}]}}

  - id: kubernetes-subject-group
    types: *bindings
    paths: subject.api_group
    when: {kind: [User, Group]}
    relation: default
    with: {values: [rbac.authorization.k8s.io, ""]}
    evidence: Users and groups belong to one API group, which the server fills in.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/rbac/v1/defaults.go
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
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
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
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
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
    source:
      - https://github.com/kubernetes/api/blob/master/core/v1/types.go
      - https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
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
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
    example: {before: {spec: {externalTrafficPolicy: Cluster}}, after: {spec: {}}}
    twin: {before: {spec: {externalTrafficPolicy: Local}}}

  - id: kubernetes-claim-template-records
    types: "kubernetes:apps/v1:StatefulSet"
    paths: ["spec.volumeClaimTemplates.{apiVersion,kind,status}"]
    relation: server-owned
    evidence: The server adds a kind and an idle status to each claim template.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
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
    priority: 1 # ahead of kubernetes-no-labels
    relation: empty
    with: {of: collection}
    evidence: The API server does not tell an empty list or map from none.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1060
    example: {type: kubernetes_cluster_role, before: {rule: [{resource_names: null}]}, after: {rule: [{resource_names: []}]}}
    twin: {after: {rule: [{resource_names: [web]}]}}

  # Blocks that say something by being there at all.

  - id: kubernetes-selectors
    types: ["kubernetes:*", kubernetes_manifest, "kubernetes_*_admission_policy*"]
    paths: ["**.{selector,pod_selector,podSelector,namespace_selector,namespaceSelector,label_selector,labelSelector}"]
    relation: exact
    evidence: A selector is matched as it is written, and an empty one selects everything where a missing one does not.
    source: https://github.com/kubernetes/apimachinery/blob/master/pkg/apis/meta/v1/types.go
    example:
      type: "kubernetes:networking.k8s.io/v1:NetworkPolicy"
      before: {spec: {ingress: [{from: [{podSelector: {}}]}]}}
      after: {spec: {ingress: [{from: [{podSelector: {}, namespaceSelector: {}}]}]}}

  # In a typed resource a selector is a block, and in that, no labels are the same as an empty map of them.
  - id: kubernetes-selector-terms
    types: kubernetes_*
    paths:
      - "**.{selector,*_selector}.match_expressions"
      - "**.{selector,*_selector}.match_labels.*"
    relation: exact
    evidence: A selector is matched as it is written.
    source: https://github.com/kubernetes/apimachinery/blob/master/pkg/apis/meta/v1/types.go
    example:
      type: kubernetes_network_policy_v1
      before: {spec: [{pod_selector: [{match_labels: {app: web}}]}]}
      after: {spec: [{pod_selector: [{match_labels: {app: Web}}]}]}

  - id: kubernetes-selector-labels
    types: ["kubernetes_{service,replication_controller}{,_v1}"]
    paths: spec.selector.*
    relation: exact
    evidence: A selector is matched as it is written.
    source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
    example: {before: {spec: [{selector: {app: web}}]}, after: {spec: [{selector: {app: Web}}]}}

  - id: kubernetes-empty-matches-all
    types: ["kubernetes_*"]
    paths: ["**.spec.{ingress,egress}", "**.{selector,*_selector,from,to,toleration,empty_dir}"]
    relation: exact-text
    evidence: In Kubernetes an empty rule or selector matches everything, and none matches nothing.
    source: https://github.com/kubernetes/api/blob/master/networking/v1/types.go
    example:
      type: kubernetes_network_policy
      before: {spec: [{ingress: []}]}
      after: {spec: [{ingress: [{from: [], ports: []}]}]}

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
    source:
      - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/resource/quantity.go
      - https://github.com/kubernetes/api/blob/master/core/v1/types.go
    remedy: Write the quantity as the cluster returns it.
    example:
      type: kubernetes_manifest
      before: {manifest: {apiVersion: v1, spec: {containers: [{resources: {limits: {cpu: 500m, memory: 4Gi}}}]}}}
      after: {manifest: {apiVersion: v1, spec: {containers: [{resources: {limits: {cpu: 0.5, memory: 4096Mi}}}]}}}
    twin: {after: {manifest: {apiVersion: v1, spec: {containers: [{resources: {limits: {cpu: 0.5, memory: 4096M}}}]}}}}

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
    source:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1370
      - https://github.com/hashicorp/terraform-provider-kubernetes/pull/2941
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
    source:
      - https://github.com/kubernetes/api/blob/master/apps/v1/types.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1088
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

  # Where sending the same value again has an effect of its own, so that no respelling is noise.

  - id: kubernetes-release-recreates-pods
    types: ["kubernetes:helm.sh/v3:Release"]
    paths: "*"
    when: {recreatePods: true}
    relation: exact
    evidence: With recreatePods, any update restarts the release's pods.
    source: https://github.com/pulumi/pulumi-kubernetes/blob/master/provider/pkg/provider/helm_release.go
    example:
      before: {recreatePods: true, atomic: false}
      after: {recreatePods: true, atomic: null}

  - id: kubernetes-release-forces-update
    types: ["kubernetes:helm.sh/v3:Release"]
    paths: "*"
    when: {forceUpdate: true}
    relation: exact
    evidence: With forceUpdate, any update replaces each object whole, and so drops what others added to it.
    source: https://github.com/pulumi/pulumi-kubernetes/blob/master/provider/pkg/provider/helm_release.go
    example:
      before: {forceUpdate: true, atomic: false}
      after: {forceUpdate: true, atomic: null}

  # Single Kubernetes types: what only the provider reads, and what controllers write.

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

  - use: zero-in-old-state
    types: "kubernetes_*"
