# Defaults of single types in Pulumi's native Azure provider.
version: 1
provider: azure-native
rules:
  - id: azure-native-bus-lock
    types: ["azure-native:servicebus:{Queue,Topic,Subscription}"]
    paths: lockDuration
    relation: default
    with: {value: PT1M}
    evidence: A Service Bus entity has PT1M here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/servicebus/armservicebus/models.go
    example: {type: "azure-native:servicebus:Queue", before: {lockDuration: null}, after: {lockDuration: PT1M}}
    twin: {after: {lockDuration: PT5M}}

  - id: azure-native-bus-deliveries
    types: ["azure-native:servicebus:{Queue,Topic,Subscription}"]
    paths: maxDeliveryCount
    relation: default
    with: {value: 10}
    evidence: A Service Bus entity has 10 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/servicebus/armservicebus/models.go
    example: {type: "azure-native:servicebus:Queue", before: {maxDeliveryCount: null}, after: {maxDeliveryCount: 10}}
    twin: {after: {maxDeliveryCount: 11}}

  - id: azure-native-bus-for-ever
    types: ["azure-native:servicebus:{Queue,Topic,Subscription}"]
    paths: autoDeleteOnIdle
    relation: default
    with: {value: P10675199DT2H48M5.4775807S}
    evidence: Service Bus fills in its longest duration, which means never.
    source: https://github.com/Azure/arm-template-whatif/issues/303
    example:
      type: "azure-native:servicebus:Queue"
      before: {autoDeleteOnIdle: null}
      after: {autoDeleteOnIdle: P10675199DT2H48M5.4775807S}
    twin: {after: {autoDeleteOnIdle: P1D}}

  - id: azure-native-vault-bypass
    types: ["azure-native:keyvault:Vault"]
    paths: properties.networkAcls.bypass
    relation: default
    with: {value: AzureServices}
    evidence: A vault has AzureServices here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/keyvault/armkeyvault/models.go
    example: {before: {properties: {networkAcls: {bypass: null}}}, after: {properties: {networkAcls: {bypass: AzureServices}}}}
    twin: {after: {properties: {networkAcls: {bypass: None}}}}

  - id: azure-native-storage-on
    types: ["azure-native:storage:StorageAccount"]
    paths: allowSharedKeyAccess
    relation: default
    with: {value: true}
    evidence: An account accepts its shared keys unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/storage/armstorage/models.go
    example: {before: {allowSharedKeyAccess: null}, after: {allowSharedKeyAccess: true}}
    twin: {after: {allowSharedKeyAccess: false}}

  - id: azure-native-storage-off
    types: ["azure-native:storage:StorageAccount"]
    paths: [defaultToOAuthAuthentication, customDomain.useSubDomainName]
    relation: default
    with: {value: false}
    evidence: An account has these switched off unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/storage/armstorage/models.go
    example: {before: {defaultToOAuthAuthentication: null}, after: {defaultToOAuthAuthentication: false}}
    twin: {after: {defaultToOAuthAuthentication: true}}

  - id: azure-native-share-squash
    types: ["azure-native:storage:FileShare"]
    paths: rootSquash
    relation: default
    with: {value: NoRootSquash}
    evidence: A share has NoRootSquash here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/storage/armstorage/models.go
    example: {before: {rootSquash: null}, after: {rootSquash: NoRootSquash}}
    twin: {after: {rootSquash: AllSquash}}

  - id: azure-native-vm-agent
    types: ["azure-native:compute:VirtualMachine"]
    paths: ["osProfile.{linux,windows}Configuration.provisionVMAgent", osProfile.windowsConfiguration.enableAutomaticUpdates]
    relation: default
    with: {value: true}
    evidence: A machine has these switched on unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/compute/armcompute/models.go
    example:
      before: {osProfile: {linuxConfiguration: {provisionVMAgent: null}}}
      after: {osProfile: {linuxConfiguration: {provisionVMAgent: true}}}
    twin: {after: {osProfile: {linuxConfiguration: {provisionVMAgent: false}}}}

  - id: azure-native-vm-off
    types: ["azure-native:compute:VirtualMachine"]
    paths: securityProfile.encryptionAtHost
    relation: default
    with: {value: false}
    evidence: A machine has no encryption at its host unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/compute/armcompute/models.go
    example: {before: {securityProfile: {encryptionAtHost: null}}, after: {securityProfile: {encryptionAtHost: false}}}
    twin: {after: {securityProfile: {encryptionAtHost: true}}}

  - id: azure-native-vm-budget
    types: ["azure-native:compute:VirtualMachine"]
    paths: extensionsTimeBudget
    relation: default
    with: {value: PT1H30M}
    evidence: A machine has PT1H30M here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/compute/armcompute/models.go
    example: {before: {extensionsTimeBudget: null}, after: {extensionsTimeBudget: PT1H30M}}
    twin: {after: {extensionsTimeBudget: PT15M}}

  - id: azure-native-extension-off
    types: ["azure-native:compute:{VirtualMachineExtension,Disk}"]
    paths: [suppressFailures, burstingEnabled]
    relation: default
    with: {value: false}
    evidence: An extension or disk has these switched off unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/compute/armcompute/models.go
    example: {type: "azure-native:compute:VirtualMachineExtension", before: {suppressFailures: null}, after: {suppressFailures: false}}
    twin: {after: {suppressFailures: true}}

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

  - id: azure-native-app-replicas
    types: ["azure-native:app:ContainerApp"]
    paths: template.scale.maxReplicas
    relation: default
    with: {value: 10}
    evidence: A container app has 10 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/appcontainers/armappcontainers/models.go
    example: {before: {template: {scale: {maxReplicas: null}}}, after: {template: {scale: {maxReplicas: 10}}}}
    twin: {after: {template: {scale: {maxReplicas: 11}}}}

  - id: azure-native-app-cooldown
    types: ["azure-native:app:ContainerApp"]
    paths: template.scale.cooldownPeriod
    relation: default
    with: {value: 300}
    evidence: A container app has 300 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/appcontainers/armappcontainers/models.go
    example: {before: {template: {scale: {cooldownPeriod: null}}}, after: {template: {scale: {cooldownPeriod: 300}}}}
    twin: {after: {template: {scale: {cooldownPeriod: 301}}}}

  - id: azure-native-app-waits
    types: ["azure-native:app:ContainerApp"]
    paths: [template.scale.pollingInterval, template.terminationGracePeriodSeconds]
    relation: default
    with: {value: 30}
    evidence: A container app has 30 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/appcontainers/armappcontainers/models.go
    example: {before: {template: {scale: {pollingInterval: null}}}, after: {template: {scale: {pollingInterval: 30}}}}
    twin: {after: {template: {scale: {pollingInterval: 31}}}}

  - id: azure-native-app-dapr-protocol
    types: ["azure-native:app:ContainerApp"]
    paths: configuration.dapr.appProtocol
    relation: default
    with: {value: http}
    evidence: A container app has http here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/appcontainers/armappcontainers/models.go
    example: {before: {configuration: {dapr: {appProtocol: null}}}, after: {configuration: {dapr: {appProtocol: http}}}}
    twin: {after: {configuration: {dapr: {appProtocol: grpc}}}}

  - id: azure-native-app-dapr-log
    types: ["azure-native:app:ContainerApp"]
    paths: configuration.dapr.logLevel
    relation: default
    with: {value: info}
    evidence: A container app has info here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/appcontainers/armappcontainers/models.go
    example: {before: {configuration: {dapr: {logLevel: null}}}, after: {configuration: {dapr: {logLevel: info}}}}
    twin: {after: {configuration: {dapr: {logLevel: debug}}}}

  - id: azure-native-probe-failures
    types: ["azure-native:app:{ContainerApp,Job}"]
    paths: template.containers.probes.failureThreshold
    relation: default
    with: {value: 3}
    evidence: A probe has 3 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/appcontainers/armappcontainers/models.go
    example:
      type: "azure-native:app:ContainerApp"
      before: {template: {containers: [{probes: [{failureThreshold: null}]}]}}
      after: {template: {containers: [{probes: [{failureThreshold: 3}]}]}}
    twin: {after: {template: {containers: [{probes: [{failureThreshold: 4}]}]}}}

  - id: azure-native-probe-period
    types: ["azure-native:app:{ContainerApp,Job}"]
    paths: template.containers.probes.periodSeconds
    relation: default
    with: {value: 10}
    evidence: A probe has 10 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/appcontainers/armappcontainers/models.go
    example:
      type: "azure-native:app:ContainerApp"
      before: {template: {containers: [{probes: [{periodSeconds: null}]}]}}
      after: {template: {containers: [{probes: [{periodSeconds: 10}]}]}}
    twin: {after: {template: {containers: [{probes: [{periodSeconds: 11}]}]}}}

  - id: azure-native-probe-ones
    types: ["azure-native:app:{ContainerApp,Job}"]
    paths: ["template.containers.probes.{successThreshold,timeoutSeconds}"]
    relation: default
    with: {value: 1}
    evidence: A probe has 1 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/appcontainers/armappcontainers/models.go
    example:
      type: "azure-native:app:ContainerApp"
      before: {template: {containers: [{probes: [{successThreshold: null}]}]}}
      after: {template: {containers: [{probes: [{successThreshold: 1}]}]}}
    twin: {after: {template: {containers: [{probes: [{successThreshold: 2}]}]}}}

  - id: azure-native-probe-scheme
    types: ["azure-native:app:{ContainerApp,Job}"]
    paths: template.containers.probes.httpGet.scheme
    relation: default
    with: {value: HTTP}
    evidence: A probe has HTTP here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/appcontainers/armappcontainers/models.go
    example:
      type: "azure-native:app:ContainerApp"
      before: {template: {containers: [{probes: [{httpGet: {scheme: null}}]}]}}
      after: {template: {containers: [{probes: [{httpGet: {scheme: HTTP}}]}]}}
    twin: {after: {template: {containers: [{probes: [{httpGet: {scheme: HTTPS}}]}]}}}

  - id: azure-native-site-off
    types: ["azure-native:web:WebApp{,Slot}"]
    paths: [clientCertEnabled, scmSiteAlsoStopped]
    relation: default
    with: {value: false}
    evidence: An app has these switched off unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/appservice/armappservice/models.go
    example: {type: "azure-native:web:WebApp", before: {clientCertEnabled: null}, after: {clientCertEnabled: false}}
    twin: {after: {clientCertEnabled: true}}

  - id: azure-native-gateway-off
    types: ["azure-native:network:ApplicationGateway"]
    paths: ["backendHttpSettingsCollection.{pickHostNameFromBackendAddress,probeEnabled}", "probes.pickHostNameFromBackend{Http,}Settings"]
    relation: default
    with: {value: false}
    evidence: A gateway has these switched off unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/network/armnetwork/models.go
    example:
      before: {backendHttpSettingsCollection: [{pickHostNameFromBackendAddress: null}]}
      after: {backendHttpSettingsCollection: [{pickHostNameFromBackendAddress: false}]}
    twin: {after: {backendHttpSettingsCollection: [{pickHostNameFromBackendAddress: true}]}}

  - id: azure-native-gateway-servers
    types: ["azure-native:network:ApplicationGateway"]
    paths: probes.minServers
    relation: default
    with: {value: 0}
    evidence: A gateway has 0 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/network/armnetwork/models.go
    example: {before: {probes: [{minServers: null}]}, after: {probes: [{minServers: 0}]}}
    twin: {after: {probes: [{minServers: 1}]}}

  - id: azure-native-balancer-idle
    types: ["azure-native:network:LoadBalancer"]
    paths: [inboundNatRules.idleTimeoutInMinutes, inboundNatPools.idleTimeoutInMinutes]
    relation: default
    with: {value: 4}
    evidence: A load balancer has 4 here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/network/armnetwork/models.go
    example: {before: {inboundNatRules: [{idleTimeoutInMinutes: null}]}, after: {inboundNatRules: [{idleTimeoutInMinutes: 4}]}}
    twin: {after: {inboundNatRules: [{idleTimeoutInMinutes: 5}]}}

  - id: azure-native-waf-state
    types: ["azure-native:network:WebApplicationFirewallPolicy"]
    paths: customRules.state
    relation: default
    with: {value: Enabled}
    evidence: A custom rule has Enabled here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/network/armnetwork/models.go
    example: {before: {customRules: [{state: null}]}, after: {customRules: [{state: Enabled}]}}
    twin: {after: {customRules: [{state: Disabled}]}}
