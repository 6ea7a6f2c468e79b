# What the API server fills in. Terraform's typed resources fill these in
# themselves, and in a Pulumi Patch an absent field is someone else's to set.
version: 1
provider: kubernetes
rules:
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
