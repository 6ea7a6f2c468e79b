# The least that the API server accepts. A name under `parts` or `beside` may
# begin with a kind and a space, and then comes first for that kind.

# What each kind starts from.
kinds:
  Pod:
    spec: &pod {containers: &app [{name: app, image: "app:1.0"}], volumes: [{name: data}]}
  PodTemplate:
    template: &template {metadata: {labels: &labels {app: probe}}, spec: *pod}
  ReplicationController: {spec: {template: *template}}
  Deployment: &workload {spec: {selector: {matchLabels: *labels}, template: *template}}
  DaemonSet: *workload
  ReplicaSet: *workload
  StatefulSet: *workload
  Job: &job {spec: {template: {spec: {containers: *app, volumes: [{name: data}], restartPolicy: Never}}}}
  CronJob: {spec: {schedule: "@hourly", jobTemplate: *job}}
  Secret: {}
  Service: {spec: {clusterIP: 10.0.0.80, ports: [{port: 80}]}}
  PersistentVolume: {spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}}
  PersistentVolumeClaim:
    spec: &claim {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  HorizontalPodAutoscaler: {spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: app}}}
  NetworkPolicy: {spec: {podSelector: {}}}
  Ingress:
    spec:
      defaultBackend: &backend {service: {name: app, port: {name: web}}}
      rules: [{http: {paths: [{path: /, pathType: Prefix, backend: *backend}]}}]
  PriorityClass: {value: 10}
  CSIDriver: {spec: {}}
  StorageClass: {provisioner: example.com/disk}
  FlowSchema:
    spec:
      priorityLevelConfiguration: {name: low}
      rules:
        - subjects: [{kind: Group, group: {name: staff}}]
          resourceRules: [{verbs: [get], apiGroups: [""], resources: [pods], namespaces: [default]}]
  APIService:
    metadata: {name: v1.example.com}
    spec: {group: example.com, version: v1, groupPriorityMinimum: 10, versionPriority: 10, service: {name: app, namespace: default}}
  RoleBinding: &binding {roleRef: {kind: ClusterRole, name: view}, subjects: [{kind: User, name: ann}]}
  ClusterRoleBinding: *binding
  MutatingWebhookConfiguration: &hooks
    webhooks:
      - name: hook.example.com
        sideEffects: None
        admissionReviewVersions: [v1]
        clientConfig: {service: {name: app, namespace: default}}
        rules: &pods [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  ValidatingWebhookConfiguration: *hooks
  ValidatingAdmissionPolicy: {spec: {matchConstraints: {resourceRules: *pods}, validations: [{expression: "true"}]}}
  ValidatingAdmissionPolicyBinding: {spec: {policyName: policy, validationActions: [Deny]}}

# What a field on the way to a default is given, if it is missing. Any other gets {}.
parts:
  initContainers: [{name: sidecar, image: "app:1.0", restartPolicy: Always}]
  env: [{name: NAME}]
  fieldRef: &name {fieldPath: metadata.name}
  fileKeyRef: {volumeName: data, path: env, key: NAME}
  ports: [{containerPort: 80}]
  NetworkPolicy ports: [{port: 80}]
  livenessProbe: &probe {httpGet: {port: 80}}
  readinessProbe: *probe
  startupProbe: *probe
  httpGet: {port: 80}
  volumeMounts: [{name: data, mountPath: /data}]
  volumeClaimTemplate: {spec: *claim}
  volumeClaimTemplates: [{metadata: {name: disk}, spec: *claim}]
  ingress: [{}]
  egress: [{}]
  resourceRules: *pods
  excludeResourceRules: *pods
  awsElasticBlockStore: &byID {volumeID: disk}
  azureDisk: {diskName: disk, diskURI: "https://example.com/disk.vhd"}
  azureFile: {secretName: key, shareName: disk}
  cephfs: {monitors: [ceph]}
  cinder: *byID
  configMap: {name: settings}
  csi: {driver: disk.example.com, volumeHandle: disk}
  downwardAPI: &downward {items: [{path: name, fieldRef: *name}]}
  fc: {wwids: [disk]}
  flexVolume: {driver: example/disk}
  gcePersistentDisk: {pdName: disk}
  glusterfs: {endpoints: gluster, path: disk}
  iscsi: {targetPortal: portal, iqn: "iqn.2020-01.com.example:disk", lun: 0}
  nfs: &nfs {server: files, path: /}
  persistentVolumeClaim: {claimName: disk}
  portworxVolume: *byID
  projected: {sources: [{downwardAPI: *downward}]}
  quobyte: {registry: "registry:1", volume: disk}
  rbd: {monitors: [ceph], image: disk}
  scaleIO: {gateway: gateway, system: system, volumeName: disk, secretRef: {name: key}}
  secret: {secretName: key}
  storageos: {volumeName: disk}

# The neighbours with which a field is tried, one set at a time.
beside:
  PersistentVolume persistentVolumeReclaimPolicy: [{nfs: *nfs}]
  PersistentVolume volumeMode: [{nfs: *nfs}]
  imagePullPolicy:
    - {image: app}
    - {image: "app:1.0"}
    - {image: "app:v1"}
    - {image: "app:latest"}
    - {image: "registry:5000/app"}
    - {image: "registry:5000/app:latest"}
    - {image: "app:latest@sha256:0000000000000000000000000000000000000000000000000000000000000000"}
  Service externalTrafficPolicy: &services
    - {}
    - {type: NodePort, ports: [{port: 80, nodePort: 30080}]}
    - {type: LoadBalancer, ports: [{port: 80, nodePort: 30080}]}
  Service internalTrafficPolicy: *services
  Service sessionAffinity: *services
