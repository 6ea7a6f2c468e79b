# Service Bus.
version: 1
provider: azure-native
type_prefixes: [azurerm_servicebus_, "azure-native:servicebus:"]
rules:
  - use: azure-duration
    types:
      - azurerm_servicebus_queue
      - azurerm_servicebus_topic
      - azurerm_servicebus_subscription
      - "azure-native:servicebus:Queue"
      - "azure-native:servicebus:Topic"
      - "azure-native:servicebus:Subscription"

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

  - use: azure-allow-lists
    types: azurerm_servicebus_namespace
  - use: azure-stable-host
    types: [azurerm_servicebus_namespace, "azure-native:servicebus:Namespace"]
  - use: azure-firewall-host
    types: azurerm_servicebus_namespace
