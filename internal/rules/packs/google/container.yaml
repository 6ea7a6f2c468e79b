# Kubernetes Engine and its fleets.
version: 1
provider: google
type_prefixes: [google_container_, google_gke_hub_]
rules:
  - id: google-multicloud-case
    types: ["google_container_aws_{cluster,node_pool}", google_container_azure_cluster]
    paths:
      - "**.{root_volume,main_volume}.volume_type"
      - "**.instance_placement.tenancy"
      - config.taints.effect
      - logging_config.component_config.enable_components
    not_in_schema:
      other_version: ["**.instance_placement.tenancy", logging_config.component_config.enable_components]
    relation: case
    evidence: The service takes this choice in any case and returns it in capitals.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/containeraws/resource_container_aws_cluster.go.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/containeraws/resource_container_aws_node_pool.go.tmpl
    example:
      before: {control_plane: [{root_volume: [{volume_type: GP3}]}]}
      after: {control_plane: [{root_volume: [{volume_type: gp3}]}]}
    twin: {after: {control_plane: [{root_volume: [{volume_type: gp2}]}]}}

  - id: google-node-labels
    types: ["google_container_{cluster,node_pool}"]
    paths: "**.node_config.resource_labels.goog-gke-*"
    priority: 1 # ahead of google-unspecified-constants
    relation: server-owned
    evidence: GKE puts this label on a pool's machines itself.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/container/node_config.go
    example:
      before: {node_config: [{resource_labels: {goog-gke-node-pool-provisioning-model: on-demand}}]}
      after: {node_config: [{resource_labels: {}}]}
    twin: {before: {node_config: [{resource_labels: {team: web}}]}}

  - id: google-daily-recurrence
    types: google_container_cluster
    paths: maintenance_policy.recurring_window.recurrence
    relation: synonyms
    with: {values: [FREQ=DAILY, "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU"]}
    evidence: Every day of each week is every day.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/container/resource_container_cluster.go.tmpl
    example:
      before: {maintenance_policy: [{recurring_window: [{recurrence: "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU"}]}]}
      after: {maintenance_policy: [{recurring_window: [{recurrence: FREQ=DAILY}]}]}
    twin: {after: {maintenance_policy: [{recurring_window: [{recurrence: FREQ=WEEKLY}]}]}}

  - id: google-gke-standard-scopes
    types: google_container_cluster
    paths: cluster_autoscaling.auto_provisioning_defaults.oauth_scopes
    when: {service_account: "*.iam.gserviceaccount.com"}
    relation: default
    with:
      values:
        - []
        - [&email "https://www.googleapis.com/auth/userinfo.email", &platform "https://www.googleapis.com/auth/cloud-platform"]
        - [*platform, *email]
    cause: server-filled
    evidence: GKE gives these two scopes to nodes that have a service account of their own and no scopes.
    source: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2054
    on_apply: repeats
    example:
      before: {cluster_autoscaling: [{auto_provisioning_defaults: [{service_account: a@p.iam.gserviceaccount.com, oauth_scopes: [*email, *platform]}]}]}
      after: {cluster_autoscaling: [{auto_provisioning_defaults: [{service_account: a@p.iam.gserviceaccount.com, oauth_scopes: []}]}]}
    twin:
      before: {cluster_autoscaling: [{auto_provisioning_defaults: [{service_account: default, oauth_scopes: [*email, *platform]}]}]}
      after: {cluster_autoscaling: [{auto_provisioning_defaults: [{service_account: default, oauth_scopes: []}]}]}

  - id: google-gke-sets
    types: ["google_container_{cluster,node_pool}"]
    paths:
      - "**.{node_locations,auto_provisioning_locations}"
      - "**.node_config.{oauth_scopes,tags}"
      - "**.auto_provisioning_defaults.oauth_scopes"
      - master_authorized_networks_config.cidr_blocks
      - cluster_autoscaling.resource_limits
      - maintenance_policy.maintenance_exclusion
    relation: unordered
    with: {key: [resource_type, exclusion_name]}
    evidence: GKE keeps these as a set.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/container/resource_container_cluster.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/container/node_config.go
    example: {before: {node_locations: [us-east1-c, us-east1-b]}, after: {node_locations: [us-east1-b, us-east1-c]}}
    twin: {after: {node_locations: [us-east1-b, us-east1-d]}}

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

  - id: google-gke-platform-dns
    types: google_container_cluster
    paths: dns_config
    when: {/enable_autopilot: [false, null]}
    relation: inert-element
    with: {where: {cluster_dns: [PLATFORM_DEFAULT, PROVIDER_UNSPECIFIED, "", null], cluster_dns_scope: [DNS_SCOPE_UNSPECIFIED, "", null], cluster_dns_domain: ["", null], additive_vpc_scope_dns_domain: ["", null]}}
    cause: default-value
    evidence: A standard cluster uses the platform's DNS unless it says otherwise, and GKE may return that as no block.
    source:
      - https://github.com/hashicorp/terraform-provider-google/issues/14957
      - https://github.com/googleapis/google-api-go-client/blob/main/container/v1/container-api.json
    example: {before: {dns_config: []}, after: {dns_config: [{cluster_dns: PLATFORM_DEFAULT}]}}
    twin: {after: {dns_config: [{cluster_dns: CLOUD_DNS}]}}

  - id: google-gke-no-auto-monitoring
    types: google_container_cluster
    paths: monitoring_config.managed_prometheus.auto_monitoring_config
    relation: inert-element
    with: {where: {scope: NONE}}
    cause: default-value
    evidence: GKE returns no block when no workload is monitored automatically.
    source:
      - https://github.com/hashicorp/terraform-provider-google/issues/26839
      - https://github.com/googleapis/google-api-go-client/blob/main/container/v1/container-api.json
    example:
      before: {monitoring_config: [{managed_prometheus: [{auto_monitoring_config: []}]}]}
      after: {monitoring_config: [{managed_prometheus: [{auto_monitoring_config: [{scope: NONE}]}]}]}
    twin: {after: {monitoring_config: [{managed_prometheus: [{auto_monitoring_config: [{scope: ALL}]}]}]}}

  - id: google-gke-no-gateway
    types: google_container_cluster
    paths: gateway_api_config
    when: {/enable_autopilot: [false, null]}
    relation: inert-element
    with: {where: {channel: CHANNEL_DISABLED}}
    cause: default-value
    evidence: A standard cluster has no Gateway API unless it names a channel.
    source:
      - https://github.com/googleapis/google-api-go-client/blob/main/container/v1/container-api.json
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/container/resource_container_cluster.go.tmpl
    example: {before: {gateway_api_config: []}, after: {gateway_api_config: [{channel: CHANNEL_DISABLED}]}}
    twin: {after: {gateway_api_config: [{channel: CHANNEL_STANDARD}]}}

  - id: google-gke-no-binary-authorization
    types: google_container_cluster
    paths: binary_authorization.evaluation_mode
    when: {enabled: [false, null]}
    relation: default
    with: {values: [DISABLED, EVALUATION_MODE_UNSPECIFIED, ""]}
    evidence: Binary Authorization is disabled unless a mode is given.
    source: https://github.com/googleapis/google-api-go-client/blob/main/container/v1/container-api.json
    example: {before: {binary_authorization: [{evaluation_mode: DISABLED}]}, after: {binary_authorization: [{evaluation_mode: null}]}}
    twin: {before: {binary_authorization: [{evaluation_mode: PROJECT_SINGLETON_POLICY_ENFORCE}]}}

  - id: google-gke-blank-linux
    types: ["google_container_{cluster,node_pool}"]
    paths: ["**.node_config.linux_node_config"]
    relation: empty-block
    evidence: GKE keeps an empty block after the last Linux setting is removed.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/CHANGELOG.md
    example: {before: {node_config: [{linux_node_config: []}]}, after: {node_config: [{linux_node_config: [{sysctls: {}}]}]}}
    twin: {after: {node_config: [{linux_node_config: [{sysctls: {net.core.somaxconn: "1024"}}]}]}}

  - id: google-gke-no-secret-encryption
    types: google_container_cluster
    paths: database_encryption
    relation: inert-element
    with: {where: {state: DECRYPTED, key_name: ["", null]}}
    cause: default-value
    evidence: Without a key, secrets are not encrypted in etcd.
    source: https://github.com/googleapis/google-api-go-client/blob/main/container/v1/container-api.json
    example: {before: {database_encryption: []}, after: {database_encryption: [{state: DECRYPTED}]}}
    twin: {after: {database_encryption: [{state: ENCRYPTED, key_name: k}]}}

  - use: google-disabled-block
    types: google_container_cluster

  - id: google-gke-no-network-policy
    types: google_container_cluster
    paths: network_policy
    relation: inert-element
    with: {where: {enabled: false}}
    cause: default-value
    evidence: Network policy is off, whichever provider is named.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/container/resource_container_cluster.go.tmpl
    example: {before: {network_policy: []}, after: {network_policy: [{enabled: false, provider: CALICO}]}}
    twin: {after: {network_policy: [{enabled: true, provider: CALICO}]}}

  - id: google-gke-blank-blocks
    types: google_container_cluster
    paths:
      - "{confidential_nodes,authenticator_groups_config,fleet,user_managed_keys_config}"
      - node_pool_defaults.node_config_defaults.gcfs_config
    when: {/enable_autopilot: [false, null]}
    relation: empty-block
    evidence: The feature is off, whether its block is missing or has nothing set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/container/resource_container_cluster.go.tmpl
      - https://github.com/googleapis/google-api-go-client/blob/main/container/v1/container-api.json
      - https://github.com/hashicorp/terraform-provider-google/blob/main/CHANGELOG.md
    example: {before: {confidential_nodes: []}, after: {confidential_nodes: [{enabled: false}]}}
    twin: {after: {confidential_nodes: [{enabled: true}]}}

  - id: google-gke-stack
    types: google_container_cluster
    paths: ip_allocation_policy.stack_type
    relation: default
    with: {values: [IPV4, STACK_TYPE_UNSPECIFIED, ""]}
    evidence: A cluster is IPv4 only unless it says otherwise, and older ones return no stack type.
    source: https://github.com/googleapis/google-api-go-client/blob/main/container/v1/container-api.json
    example: {before: {ip_allocation_policy: [{stack_type: IPV4}]}, after: {ip_allocation_policy: [{stack_type: null}]}}
    twin: {before: {ip_allocation_policy: [{stack_type: IPV4_IPV6}]}}

  - id: google-gke-profile
    types: google_container_cluster
    paths: cluster_autoscaling.autoscaling_profile
    when: {/enable_autopilot: [false, null]}
    relation: default
    with: {values: [BALANCED, ""]}
    evidence: A standard cluster scales by the balanced profile unless it says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/container/v1/container-api.json
    example:
      before: {cluster_autoscaling: [{autoscaling_profile: BALANCED}]}
      after: {cluster_autoscaling: [{autoscaling_profile: null}]}
    twin: {before: {cluster_autoscaling: [{autoscaling_profile: OPTIMIZE_UTILIZATION}]}}

  - id: google-gke-any-cpu
    types: google_container_cluster
    paths: cluster_autoscaling.auto_provisioning_defaults.min_cpu_platform
    relation: default
    with: {values: [automatic, ""]}
    evidence: Automatic asks for no particular platform, and GKE returns it as nothing.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/container/resource_container_cluster.go.tmpl
    example:
      before: {cluster_autoscaling: [{auto_provisioning_defaults: [{min_cpu_platform: automatic}]}]}
      after: {cluster_autoscaling: [{auto_provisioning_defaults: [{min_cpu_platform: null}]}]}
    twin: {before: {cluster_autoscaling: [{auto_provisioning_defaults: [{min_cpu_platform: "Intel Haswell"}]}]}}

  - id: google-gke-cpu-manager
    types: ["google_container_{cluster,node_pool}"]
    paths: ["**.node_config.kubelet_config.cpu_manager_policy"]
    relation: default
    with: {values: [none, ""]}
    evidence: The kubelet's CPU manager is off unless a policy is named.
    source: https://github.com/googleapis/google-api-go-client/blob/main/container/v1/container-api.json
    example:
      before: {node_config: [{kubelet_config: [{cpu_manager_policy: none}]}]}
      after: {node_config: [{kubelet_config: [{cpu_manager_policy: null}]}]}
    twin: {before: {node_config: [{kubelet_config: [{cpu_manager_policy: static}]}]}}

  - id: google-gke-no-transit-encryption
    types: google_container_cluster
    paths: in_transit_encryption_config
    relation: default
    with: {values: [IN_TRANSIT_ENCRYPTION_DISABLED, IN_TRANSIT_ENCRYPTION_CONFIG_UNSPECIFIED, ""]}
    evidence: GKE adds no encryption between nodes unless asked to.
    source: https://github.com/googleapis/google-api-go-client/blob/main/container/v1/container-api.json
    example: {before: {in_transit_encryption_config: IN_TRANSIT_ENCRYPTION_DISABLED}, after: {in_transit_encryption_config: null}}
    twin: {before: {in_transit_encryption_config: IN_TRANSIT_ENCRYPTION_INTER_NODE_TRANSPARENT}}

  - id: google-gke-default-logging
    types: google_container_cluster
    paths: node_pool_defaults.node_config_defaults.logging_variant
    relation: default
    with: {values: [DEFAULT, ""]}
    evidence: Nodes run the default logging agent unless the cluster says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/container/v1/container-api.json
    example:
      before: {node_pool_defaults: [{node_config_defaults: [{logging_variant: DEFAULT}]}]}
      after: {node_pool_defaults: [{node_config_defaults: [{logging_variant: null}]}]}
    twin: {before: {node_pool_defaults: [{node_config_defaults: [{logging_variant: MAX_THROUGHPUT}]}]}}

  - id: google-gke-istio-auth
    types: google_container_cluster
    paths: addons_config.istio_config.auth
    not_in_schema:
      other_version: addons_config.istio_config.auth
    relation: default
    with: {values: [AUTH_NONE, ""]}
    evidence: The API leaves out AUTH_NONE.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/container/resource_container_cluster.go.tmpl
    example: {before: {addons_config: [{istio_config: [{auth: AUTH_NONE}]}]}, after: {addons_config: [{istio_config: [{auth: null}]}]}}
    twin: {before: {addons_config: [{istio_config: [{auth: AUTH_MUTUAL_TLS}]}]}}

  - id: google-gke-more-sets
    types: google_container_cluster
    paths: [notification_config.pubsub.filter.event_type, node_pool_auto_config.network_tags.tags]
    relation: unordered
    evidence: Each entry applies by itself, in no order.
    source: https://github.com/googleapis/google-api-go-client/blob/main/container/v1/container-api.json
    example:
      before: {notification_config: [{pubsub: [{filter: [{event_type: [a, b]}]}]}]}
      after: {notification_config: [{pubsub: [{filter: [{event_type: [b, a]}]}]}]}
    twin: {after: {notification_config: [{pubsub: [{filter: [{event_type: [b, c]}]}]}]}}

  - id: google-gke-more-case
    types: ["google_container_{cluster,node_pool}"]
    paths: ["**.node_config.gpudirect_strategy"]
    not_in_schema:
      other_version: "**.node_config.gpudirect_strategy"
    relation: case
    evidence: The service takes this choice in any case.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/container/node_config.go.tmpl
    example: {before: {node_config: [{gpudirect_strategy: RDMA}]}, after: {node_config: [{gpudirect_strategy: rdma}]}}
    twin: {after: {node_config: [{gpudirect_strategy: tcpx}]}}

  - id: google-sync-branch
    types: ["google_gke_hub_feature{,_membership}"]
    paths: ["**.config_sync.git.sync_branch"]
    relation: default
    with: {values: [master, ""]}
    evidence: Config Sync follows master unless a branch is named.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/gkehub2/Feature.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/gkehub/resource_gke_hub_feature_membership.go.tmpl
    example:
      before: {fleet_default_member_config: [{configmanagement: [{config_sync: [{git: [{sync_branch: master}]}]}]}]}
      after: {fleet_default_member_config: [{configmanagement: [{config_sync: [{git: [{sync_branch: null}]}]}]}]}
    twin: {before: {fleet_default_member_config: [{configmanagement: [{config_sync: [{git: [{sync_branch: main}]}]}]}]}}

  - id: google-sync-period
    types: ["google_gke_hub_feature{,_membership}"]
    paths: ["**.config_sync.{git,oci}.sync_wait_secs"]
    relation: default
    with: {values: ["15", ""]}
    evidence: Config Sync waits 15 seconds unless that is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/gkehub2/Feature.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/gkehub/resource_gke_hub_feature_membership.go.tmpl
    example:
      before: {fleet_default_member_config: [{configmanagement: [{config_sync: [{git: [{sync_wait_secs: "15"}]}]}]}]}
      after: {fleet_default_member_config: [{configmanagement: [{config_sync: [{git: [{sync_wait_secs: null}]}]}]}]}
    twin: {before: {fleet_default_member_config: [{configmanagement: [{config_sync: [{git: [{sync_wait_secs: "60"}]}]}]}]}}

  - id: google-membership-link
    types: google_gke_hub_membership
    paths: endpoint.gke_cluster.resource_link
    priority: 1 # ahead of google-name-or-link
    relation: google-link
    evidence: The provider turns a cluster's id into its full resource name.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/gke_hub_membership_diff.go.tmpl
    example:
      before: {endpoint: [{gke_cluster: [{resource_link: //container.googleapis.com/projects/p/locations/l/clusters/a}]}]}
      after: {endpoint: [{gke_cluster: [{resource_link: projects/p/locations/l/clusters/a}]}]}
    twin: {after: {endpoint: [{gke_cluster: [{resource_link: projects/p/locations/l/clusters/b}]}]}}

  - id: google-soak-days
    types: google_gke_hub_rollout_sequence
    paths: stages.soak_duration
    not_in_schema:
      other_version: google_gke_hub_rollout_sequence
    relation: units
    with: {sizes: {s: 1, m: 60, h: 3600, d: 86400}}
    evidence: The service returns a length of time in seconds.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/gke_hub_rollout_sequence.go.tmpl
    example: {before: {stages: [{soak_duration: "86400s"}]}, after: {stages: [{soak_duration: "1d"}]}}
    twin: {after: {stages: [{soak_duration: "2d"}]}}

  - use: google-unspecified
    types: [google_container_cluster, google_container_node_pool]
  - use: google-start-of-window
    types: google_container_cluster
  - use: google-more-disabled-blocks
    types: google_container_cluster
  - use: google-stable-more-names
    types: google_container_node_pool
  - use: google-stable-endpoint
    types: google_container_cluster
  - use: google-stable-generated-names
    types: google_gke_hub_membership
  - use: google-api-duration
    types: [google_container_cluster, google_container_node_pool]
  - use: google-timestamp
    types: google_container_cluster
  - use: google-self-link
    types: [google_container_cluster, google_container_node_pool]
  - use: google-network-name
    types: google_container_cluster
  - use: google-enum-case
    types: [google_container_cluster, google_container_node_pool]
  - use: google-stable-name
    types: google_container_cluster
  - use: google-no-accelerators
    types: [google_container_cluster, google_container_node_pool]
  - use: google-more-provider-switches
    types: [google_container_cluster, google_container_node_pool]
