# Azure Kubernetes Service.
version: 1
provider: azure-native
type_prefixes: [azurerm_kubernetes_, "azure-native:containerservice:"]
rules:
  # Not kube_config, whose certificates rotate.
  - id: azure-stable-cluster
    provider: [azurerm, azapi, azure-native]
    types: [azurerm_kubernetes_cluster, "azure-native:containerservice:ManagedCluster"]
    paths:
      - "{fqdn,oidc_issuer_url,node_resource_group,node_resource_group_id}"
      - "kubelet_identity.{client_id,object_id,user_assigned_identity_id}"
      - "identityProfile.kubeletidentity.{clientId,objectId,resourceId}"
      - oidcIssuerProfile.issuerURL
    not_in_schema:
      other_provider: ["identityProfile.kubeletidentity.{clientId,objectId,resourceId}", oidcIssuerProfile.issuerURL]
    relation: stable
    with: {only: [tags, kubernetes_version, default_node_pool, agent_pool_profile, "auto_scaler_profile", "maintenance_window*"]}
    evidence: Upgrading, scaling or tagging a cluster keeps its address, its issuer and its nodes' identity.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_resource.go
    example: {output: oidc_issuer_url, before: {kubernetes_version: "1.31"}, after: {kubernetes_version: "1.32"}}
    twin: {before: {oidc_issuer_enabled: false}, after: {oidc_issuer_enabled: true}}

  - id: azure-aks-default-surge
    provider: azurerm
    types: ["azurerm_kubernetes_cluster{,_node_pool}"]
    paths: [default_node_pool.upgrade_settings, upgrade_settings]
    relation: server-owned
    with: {where: {max_surge: "10%", drain_timeout_in_minutes: [null, 0], node_soak_duration_in_minutes: [null, 0], max_unavailable: [null, ""], undrainable_node_behavior: [null, ""]}}
    evidence: AKS gives a pool that has no upgrade settings a surge of 10%, and keeps it when they are left out.
    source: https://github.com/jenkins-infra/azure/pull/727
    example:
      type: azurerm_kubernetes_cluster
      before: {default_node_pool: [{upgrade_settings: [{max_surge: "10%", drain_timeout_in_minutes: 0}]}]}
      after: {default_node_pool: [{upgrade_settings: []}]}
    twin: {before: {default_node_pool: [{upgrade_settings: [{max_surge: "33%", drain_timeout_in_minutes: 0}]}]}}

  - id: azure-aks-blank-api-access
    provider: azurerm
    types: azurerm_kubernetes_cluster
    paths: api_server_access_profile
    relation: empty-block
    evidence: An access profile with no ranges and no subnet restricts nothing, and is read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/27119
    example: {before: {api_server_access_profile: []}, after: {api_server_access_profile: [{authorized_ip_ranges: []}]}}
    twin: {after: {api_server_access_profile: [{authorized_ip_ranges: ["192.0.2.0/24"]}]}}

  - id: azure-aks-blank-autoscalers
    provider: azurerm
    types: azurerm_kubernetes_cluster
    paths: workload_autoscaler_profile
    relation: empty-block
    evidence: A profile that enables no autoscaler is the same as none, and AKS returns one either way.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_resource.go
    example: {before: {workload_autoscaler_profile: []}, after: {workload_autoscaler_profile: [{keda_enabled: false}]}}
    twin: {after: {workload_autoscaler_profile: [{keda_enabled: true}]}}

  - id: azure-aks-no-forced-upgrade
    provider: azurerm
    types: azurerm_kubernetes_cluster
    paths: upgrade_override
    relation: empty-block
    evidence: An override that forces nothing and has no end is the same as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_resource.go
    example: {before: {upgrade_override: []}, after: {upgrade_override: [{force_upgrade_enabled: false, effective_until: ""}]}}
    twin: {after: {upgrade_override: [{force_upgrade_enabled: true, effective_until: ""}]}}

  - id: azure-aks-cleaner-off
    provider: azurerm
    types: azurerm_kubernetes_cluster
    paths: image_cleaner_interval_hours
    when: {image_cleaner_enabled: [false, null]}
    relation: unused
    evidence: The interval applies only while the image cleaner is enabled.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/kubernetes_cluster.html.markdown
    example:
      before: {image_cleaner_enabled: false, image_cleaner_interval_hours: 0}
      after: {image_cleaner_enabled: false, image_cleaner_interval_hours: 48}
    twin:
      before: {image_cleaner_enabled: true, image_cleaner_interval_hours: 0}
      after: {image_cleaner_enabled: true, image_cleaner_interval_hours: 48}

  - id: azure-aks-support-plan
    provider: azurerm
    types: azurerm_kubernetes_cluster
    paths: support_plan
    relation: default
    with: {values: [KubernetesOfficial, ""]}
    evidence: A cluster has the official support plan unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example: {before: {support_plan: null}, after: {support_plan: KubernetesOfficial}}
    twin: {after: {support_plan: AKSLongTermSupport}}

  - id: azure-aks-scale-down
    provider: azurerm
    types: ["azurerm_kubernetes_cluster{,_node_pool}"]
    paths: [default_node_pool.scale_down_mode, scale_down_mode]
    relation: default
    with: {values: [Delete, ""]}
    evidence: A pool deletes the nodes that it no longer needs unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example:
      type: azurerm_kubernetes_cluster
      before: {default_node_pool: [{scale_down_mode: null}]}
      after: {default_node_pool: [{scale_down_mode: Delete}]}
    twin: {after: {default_node_pool: [{scale_down_mode: Deallocate}]}}

  - id: azure-aks-blank-upgrade-settings
    provider: azurerm
    types: azurerm_kubernetes_cluster_node_pool
    paths: upgrade_settings
    relation: empty-block
    evidence: AKS returns upgrade settings with nothing in them for a spot pool.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_node_pool_resource.go
    example: {before: {upgrade_settings: []}, after: {upgrade_settings: [{max_surge: ""}]}}
    twin: {after: {upgrade_settings: [{max_surge: "1"}]}}

  - id: azure-aks-regular-pool
    provider: azurerm
    types: azurerm_kubernetes_cluster_node_pool
    paths: priority
    relation: default
    with: {values: [Regular, ""]}
    evidence: A pool has regular machines unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example: {before: {priority: null}, after: {priority: Regular}}
    twin: {after: {priority: Spot}}

  - id: azure-aks-spot-eviction
    provider: azurerm
    types: azurerm_kubernetes_cluster_node_pool
    paths: eviction_policy
    when: {priority: Spot}
    relation: default
    with: {values: [Delete, ""]}
    evidence: An evicted spot node is deleted unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example: {before: {priority: Spot, eviction_policy: null}, after: {priority: Spot, eviction_policy: Delete}}
    twin: {after: {priority: Spot, eviction_policy: Deallocate}}

  - id: azure-native-pool-off
    types: ["azure-native:containerservice:{ManagedCluster,AgentPool}"]
    paths: [agentPoolProfiles.enableNodePublicIP, enableNodePublicIP, "agentPoolProfiles.securityProfile.enable{SecureBoot,VTPM}", "securityProfile.enable{SecureBoot,VTPM}"]
    relation: default
    with: {value: false}
    evidence: A pool has these switched off unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example:
      type: "azure-native:containerservice:ManagedCluster"
      before: {agentPoolProfiles: [{enableNodePublicIP: null}]}
      after: {agentPoolProfiles: [{enableNodePublicIP: false}]}
    twin: {after: {agentPoolProfiles: [{enableNodePublicIP: true}]}}

  - id: azure-native-pool-system
    types: ["azure-native:containerservice:{ManagedCluster,AgentPool}"]
    paths: [agentPoolProfiles.osType, osType]
    relation: default
    with: {value: Linux}
    evidence: A pool has Linux here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example:
      type: "azure-native:containerservice:ManagedCluster"
      before: {agentPoolProfiles: [{osType: null}]}
      after: {agentPoolProfiles: [{osType: Linux}]}
    twin: {after: {agentPoolProfiles: [{osType: Windows}]}}

  - id: azure-native-pool-scale-down
    types: ["azure-native:containerservice:{ManagedCluster,AgentPool}"]
    paths: [agentPoolProfiles.scaleDownMode, scaleDownMode]
    relation: default
    with: {value: Delete}
    evidence: A pool has Delete here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example:
      type: "azure-native:containerservice:ManagedCluster"
      before: {agentPoolProfiles: [{scaleDownMode: null}]}
      after: {agentPoolProfiles: [{scaleDownMode: Delete}]}
    twin: {after: {agentPoolProfiles: [{scaleDownMode: Deallocate}]}}

  - id: azure-native-pool-eviction
    types: ["azure-native:containerservice:{ManagedCluster,AgentPool}"]
    paths: [agentPoolProfiles.scaleSetEvictionPolicy, scaleSetEvictionPolicy]
    relation: default
    with: {value: Delete}
    evidence: A pool has Delete here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example:
      type: "azure-native:containerservice:ManagedCluster"
      before: {agentPoolProfiles: [{scaleSetEvictionPolicy: null}]}
      after: {agentPoolProfiles: [{scaleSetEvictionPolicy: Delete}]}
    twin: {after: {agentPoolProfiles: [{scaleSetEvictionPolicy: Deallocate}]}}

  - id: azure-native-pool-priority
    types: ["azure-native:containerservice:{ManagedCluster,AgentPool}"]
    paths: [agentPoolProfiles.scaleSetPriority, scaleSetPriority]
    relation: default
    with: {value: Regular}
    evidence: A pool has Regular here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example:
      type: "azure-native:containerservice:ManagedCluster"
      before: {agentPoolProfiles: [{scaleSetPriority: null}]}
      after: {agentPoolProfiles: [{scaleSetPriority: Regular}]}
    twin: {after: {agentPoolProfiles: [{scaleSetPriority: Spot}]}}

  - id: azure-native-pool-drain
    types: ["azure-native:containerservice:{ManagedCluster,AgentPool}"]
    paths: [agentPoolProfiles.upgradeSettings.drainTimeoutInMinutes, upgradeSettings.drainTimeoutInMinutes]
    relation: default
    with: {value: 30}
    evidence: A pool has 30 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example:
      type: "azure-native:containerservice:ManagedCluster"
      before: {agentPoolProfiles: [{upgradeSettings: {drainTimeoutInMinutes: null}}]}
      after: {agentPoolProfiles: [{upgradeSettings: {drainTimeoutInMinutes: 30}}]}
    twin: {after: {agentPoolProfiles: [{upgradeSettings: {drainTimeoutInMinutes: 31}}]}}

  - id: azure-native-pool-soak
    types: ["azure-native:containerservice:{ManagedCluster,AgentPool}"]
    paths: [agentPoolProfiles.upgradeSettings.nodeSoakDurationInMinutes, upgradeSettings.nodeSoakDurationInMinutes]
    relation: default
    with: {value: 0}
    evidence: A pool has 0 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example:
      type: "azure-native:containerservice:ManagedCluster"
      before: {agentPoolProfiles: [{upgradeSettings: {nodeSoakDurationInMinutes: null}}]}
      after: {agentPoolProfiles: [{upgradeSettings: {nodeSoakDurationInMinutes: 0}}]}
    twin: {after: {agentPoolProfiles: [{upgradeSettings: {nodeSoakDurationInMinutes: 1}}]}}

  - id: azure-native-cluster-support
    types: ["azure-native:containerservice:ManagedCluster"]
    paths: supportPlan
    relation: default
    with: {value: KubernetesOfficial}
    evidence: A cluster has KubernetesOfficial here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example: {before: {supportPlan: null}, after: {supportPlan: KubernetesOfficial}}
    twin: {after: {supportPlan: AKSLongTermSupport}}

  - id: azure-native-cluster-off
    types: ["azure-native:containerservice:ManagedCluster"]
    paths: [storageProfile.blobCSIDriver.enabled, metricsProfile.costAnalysis.enabled, securityProfile.azureKeyVaultKms.enabled]
    relation: default
    with: {value: false}
    evidence: A cluster has these switched off unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example: {before: {storageProfile: {blobCSIDriver: {enabled: null}}}, after: {storageProfile: {blobCSIDriver: {enabled: false}}}}
    twin: {after: {storageProfile: {blobCSIDriver: {enabled: true}}}}

  - id: azure-native-cluster-idle
    types: ["azure-native:containerservice:ManagedCluster"]
    paths: networkProfile.loadBalancerProfile.idleTimeoutInMinutes
    relation: default
    with: {value: 30}
    evidence: A cluster has 30 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example:
      before: {networkProfile: {loadBalancerProfile: {idleTimeoutInMinutes: null}}}
      after: {networkProfile: {loadBalancerProfile: {idleTimeoutInMinutes: 30}}}
    twin: {after: {networkProfile: {loadBalancerProfile: {idleTimeoutInMinutes: 31}}}}

  - id: azure-native-cluster-ports
    types: ["azure-native:containerservice:ManagedCluster"]
    paths: networkProfile.loadBalancerProfile.allocatedOutboundPorts
    relation: default
    with: {value: 0}
    evidence: A cluster has 0 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example:
      before: {networkProfile: {loadBalancerProfile: {allocatedOutboundPorts: null}}}
      after: {networkProfile: {loadBalancerProfile: {allocatedOutboundPorts: 0}}}
    twin: {after: {networkProfile: {loadBalancerProfile: {allocatedOutboundPorts: 8}}}}

  - id: azure-native-cluster-addresses
    types: ["azure-native:containerservice:ManagedCluster"]
    paths: networkProfile.loadBalancerProfile.managedOutboundIPs.count
    relation: default
    with: {value: 1}
    evidence: A cluster has 1 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example:
      before: {networkProfile: {loadBalancerProfile: {managedOutboundIPs: {count: null}}}}
      after: {networkProfile: {loadBalancerProfile: {managedOutboundIPs: {count: 1}}}}
    twin: {after: {networkProfile: {loadBalancerProfile: {managedOutboundIPs: {count: 2}}}}}

  # Not the dashboard, which older clusters have unless it is switched off.
  - id: azure-aks-disabled-add-on
    provider: azurerm
    types: azurerm_kubernetes_cluster
    paths: ["addon_profile.{http_application_routing,azure_policy,oms_agent,aci_connector_linux}"]
    not_in_schema:
      other_version:
        - addon_profile.http_application_routing
        - addon_profile.azure_policy
        - addon_profile.oms_agent
        - addon_profile.aci_connector_linux
    relation: empty-block
    cause: default-value
    evidence: An add-on is off unless it is enabled, and Azure goes on listing one that was switched off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/9944
    example:
      before: {addon_profile: [{http_application_routing: [{enabled: false}]}]}
      after: {addon_profile: [{http_application_routing: []}]}
    twin: {before: {addon_profile: [{http_application_routing: [{enabled: true}]}]}}

  - use: azure-more-timestamps
    types: azurerm_kubernetes_cluster
  - use: azure-allow-lists
    types: [azurerm_kubernetes_cluster, "azure-native:containerservice:ManagedCluster"]
  - use: azure-choice-case
    types: azurerm_kubernetes_cluster
  - use: azure-native-choice-case
    types: "azure-native:containerservice:ManagedCluster"
  - use: azure-firewall-host
    types: azurerm_kubernetes_cluster
