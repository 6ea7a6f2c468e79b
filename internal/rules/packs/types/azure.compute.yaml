# Single types of Azure for machines and clusters.
version: 1
provider: azurerm
rules:
  - id: azure-aks-default-surge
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

  - id: azure-aks-blank-upgrade-settings
    types: azurerm_kubernetes_cluster_node_pool
    paths: upgrade_settings
    relation: empty-block
    evidence: AKS returns upgrade settings with nothing in them for a spot pool.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_node_pool_resource.go
    example: {before: {upgrade_settings: []}, after: {upgrade_settings: [{max_surge: ""}]}}
    twin: {after: {upgrade_settings: [{max_surge: "1"}]}}

  - id: azure-aks-blank-api-access
    types: azurerm_kubernetes_cluster
    paths: api_server_access_profile
    relation: empty-block
    evidence: An access profile with no ranges and no subnet restricts nothing, and is read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/27119
    example: {before: {api_server_access_profile: []}, after: {api_server_access_profile: [{authorized_ip_ranges: []}]}}
    twin: {after: {api_server_access_profile: [{authorized_ip_ranges: ["192.0.2.0/24"]}]}}

  - id: azure-aks-blank-autoscalers
    types: azurerm_kubernetes_cluster
    paths: workload_autoscaler_profile
    relation: empty-block
    evidence: A profile that enables no autoscaler is the same as none, and AKS returns one either way.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_resource.go
    example: {before: {workload_autoscaler_profile: []}, after: {workload_autoscaler_profile: [{keda_enabled: false}]}}
    twin: {after: {workload_autoscaler_profile: [{keda_enabled: true}]}}

  - id: azure-aks-no-forced-upgrade
    types: azurerm_kubernetes_cluster
    paths: upgrade_override
    relation: empty-block
    evidence: An override that forces nothing and has no end is the same as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_resource.go
    example: {before: {upgrade_override: []}, after: {upgrade_override: [{force_upgrade_enabled: false, effective_until: ""}]}}
    twin: {after: {upgrade_override: [{force_upgrade_enabled: true, effective_until: ""}]}}

  - id: azure-aks-cleaner-off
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

  - id: azure-vm-no-capabilities
    types: ["azurerm_{linux,windows}_virtual_machine", "azurerm_{linux,windows}_virtual_machine_scale_set", azurerm_orchestrated_virtual_machine_scale_set]
    paths: additional_capabilities
    relation: empty-block
    evidence: A machine has none of these capabilities unless one is switched on.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine.go
    example:
      type: azurerm_linux_virtual_machine
      before: {additional_capabilities: []}
      after: {additional_capabilities: [{ultra_ssd_enabled: false}]}
    twin: {after: {additional_capabilities: [{ultra_ssd_enabled: true}]}}

  - id: azure-vm-no-termination-notice
    types: ["azurerm_{linux,windows}_virtual_machine", "azurerm_{linux,windows}_virtual_machine_scale_set"]
    paths: termination_notification
    relation: inert-element
    with: {where: {enabled: false}}
    evidence: Without the block the provider sends the notification as disabled.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine.go
    example:
      type: azurerm_linux_virtual_machine
      before: {termination_notification: []}
      after: {termination_notification: [{enabled: false, timeout: PT5M}]}
    twin: {after: {termination_notification: [{enabled: true, timeout: PT5M}]}}

  - id: azure-scale-set-default-scale-in
    types: ["azurerm_{linux,windows}_virtual_machine_scale_set"]
    paths: scale_in
    relation: inert-element
    with: {where: {rule: Default, force_deletion_enabled: [null, false]}}
    evidence: A scale set that has no scale-in policy follows the rule named Default, without forced deletion.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine_scale_set.go
    example:
      type: azurerm_linux_virtual_machine_scale_set
      before: {scale_in: []}
      after: {scale_in: [{rule: Default, force_deletion_enabled: false}]}
    twin: {after: {scale_in: [{rule: OldestVM, force_deletion_enabled: false}]}}

  - id: azure-scale-set-network-api
    types: azurerm_orchestrated_virtual_machine_scale_set
    paths: network_api_version
    when: {sku_name: [null, ""]}
    relation: default
    with: {values: ["2020-11-01", ""]}
    evidence: Azure returns no network API version for a scale set without a machine profile.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/orchestrated_virtual_machine_scale_set_resource.go
    example: {before: {sku_name: null, network_api_version: null}, after: {sku_name: null, network_api_version: "2020-11-01"}}
    twin: {after: {sku_name: null, network_api_version: "2022-11-01"}}

  - id: azure-vm-keeps-disks
    types: azurerm_virtual_machine
    paths: ["delete_{os_disk,data_disks}_on_termination"]
    relation: default
    with: {value: false}
    evidence: Only the provider reads these switches, and unset is off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/legacy/virtual_machine_resource.go
    example: {before: {delete_os_disk_on_termination: null}, after: {delete_os_disk_on_termination: false}}
    twin: {after: {delete_os_disk_on_termination: true}}

  - id: azure-vm-ssh-key-space
    types: ["azurerm_{linux,windows}_virtual_machine", "azurerm_{linux,windows}_virtual_machine_scale_set"]
    paths: admin_ssh_key.public_key
    relation: trimmed
    evidence: White space around an SSH public key is not part of it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/ssh_keys.go
    example:
      type: azurerm_linux_virtual_machine
      before: {admin_ssh_key: [{public_key: "ssh-rsa AAAA"}]}
      after: {admin_ssh_key: [{public_key: "ssh-rsa AAAA\n"}]}
    twin: {after: {admin_ssh_key: [{public_key: "ssh-rsa AAAB\n"}]}}

  - id: azure-hci-blank-authentication
    types: azurerm_extended_location_custom_location
    paths: authentication
    relation: empty-block
    evidence: Azure returns an empty authentication block for a custom location that has none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/extendedlocation/extended_location_custom_location_resource.go
    example: {before: {authentication: []}, after: {authentication: [{type: "", value: ""}]}}
    twin: {after: {authentication: [{type: KubeConfig, value: a}]}}

  - id: azure-hci-blank-overrides
    types: azurerm_stack_hci_deployment_setting
    paths: ["scale_unit.host_network.intent.{adapter_property,qos_policy,virtual_switch_configuration}_override"]
    relation: empty-block
    evidence: Azure returns these blocks with every field empty when they are left out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/azurestackhci/stack_hci_deployment_setting_resource.go
    example:
      before: {scale_unit: [{host_network: [{intent: [{adapter_property_override: []}]}]}]}
      after: {scale_unit: [{host_network: [{intent: [{adapter_property_override: [{jumbo_packet: ""}]}]}]}]}
    twin: {after: {scale_unit: [{host_network: [{intent: [{adapter_property_override: [{jumbo_packet: "9014"}]}]}]}]}}

  - id: azure-aks-support-plan
    types: azurerm_kubernetes_cluster
    paths: support_plan
    relation: default
    with: {values: [KubernetesOfficial, ""]}
    evidence: A cluster has the official support plan unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example: {before: {support_plan: null}, after: {support_plan: KubernetesOfficial}}
    twin: {after: {support_plan: AKSLongTermSupport}}

  - id: azure-aks-scale-down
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

  - id: azure-aks-regular-pool
    types: azurerm_kubernetes_cluster_node_pool
    paths: priority
    relation: default
    with: {values: [Regular, ""]}
    evidence: A pool has regular machines unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example: {before: {priority: null}, after: {priority: Regular}}
    twin: {after: {priority: Spot}}

  - id: azure-aks-spot-eviction
    types: azurerm_kubernetes_cluster_node_pool
    paths: eviction_policy
    when: {priority: Spot}
    relation: default
    with: {values: [Delete, ""]}
    evidence: An evicted spot node is deleted unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/containerservice/armcontainerservice/models.go
    example: {before: {priority: Spot, eviction_policy: null}, after: {priority: Spot, eviction_policy: Delete}}
    twin: {after: {priority: Spot, eviction_policy: Deallocate}}

  - id: azure-vm-extensions-budget
    types: ["azurerm_{linux,windows}_virtual_machine", "azurerm_{linux,windows}_virtual_machine_scale_set"]
    paths: extensions_time_budget
    relation: default
    with: {values: [PT1H30M, ""]}
    evidence: Extensions have 90 minutes to start unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/compute/armcompute/models.go
    example: {type: azurerm_linux_virtual_machine, before: {extensions_time_budget: null}, after: {extensions_time_budget: PT1H30M}}
    twin: {after: {extensions_time_budget: PT15M}}
