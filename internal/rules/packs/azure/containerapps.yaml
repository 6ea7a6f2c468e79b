# Container Apps.
version: 1
provider: azure-native
type_prefixes: [azurerm_container_app, "azure-native:app:"]
rules:
  - id: azure-container-app-profile
    provider: [azurerm, azapi, azure-native]
    types: ["azurerm_container_app{,_job}", "azure-native:app:{ContainerApp,Job}"]
    paths: workload_profile_name
    relation: default
    with: {values: [Consumption, ""]}
    evidence: An app that names no workload profile runs on Consumption.
    remedy: Set workload_profile_name to Consumption.
    on_apply: repeats
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_app.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/32799
    example: {before: {workload_profile_name: Consumption}, after: {workload_profile_name: null}}
    twin: {before: {workload_profile_name: D4}}

  - id: azure-stable-container-app-host
    provider: [azurerm, azapi, azure-native]
    types: ["azurerm_container_app{,_environment}", "azure-native:app:{ContainerApp,ManagedEnvironment}"]
    paths: [ingress.fqdn, configuration.ingress.fqdn, "{default_domain,static_ip_address,static_ip}"]
    not_in_schema:
      other_provider: [configuration.ingress.fqdn, static_ip]
    relation: stable
    with: {only: [tags, template, secret, registry, identity]}
    evidence: A new revision keeps the addresses of the app and its environment.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_app.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_app_environment.html.markdown
    example: {output: ingress.fqdn, before: {template: [{min_replicas: 1}]}, after: {template: [{min_replicas: 2}]}}
    twin: {output: latest_revision_fqdn}

  - id: azure-container-app-cooldown
    provider: azurerm
    types: azurerm_container_app
    paths: template.cooldown_period_in_seconds
    relation: default
    with: {value: 300}
    evidence: A container app scales down after 300 seconds unless told otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_app.html.markdown
    example: {before: {template: [{cooldown_period_in_seconds: null}]}, after: {template: [{cooldown_period_in_seconds: 300}]}}
    twin: {after: {template: [{cooldown_period_in_seconds: 301}]}}

  - id: azure-container-app-polling
    provider: azurerm
    types: azurerm_container_app
    paths: template.polling_interval_in_seconds
    relation: default
    with: {value: 30}
    evidence: A container app polls its scalers every 30 seconds unless told otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_app.html.markdown
    example: {before: {template: [{polling_interval_in_seconds: null}]}, after: {template: [{polling_interval_in_seconds: 30}]}}
    twin: {after: {template: [{polling_interval_in_seconds: 31}]}}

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

  - use: azure-named-members
    types: [azurerm_container_app, azurerm_container_app_job, azurerm_container_app_environment]
