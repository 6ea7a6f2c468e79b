# Event Grid.
version: 1
provider: azurerm
type_prefixes: [azurerm_eventgrid_, "azure-native:eventgrid:"]
rules:
  - id: azure-event-no-subject-filter
    types: ["azurerm_eventgrid_{,system_topic_}event_subscription"]
    paths: subject_filter
    relation: empty-block
    evidence: A filter with neither a prefix nor a suffix passes every event, and is read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/eventgrid/event_subscription_funcs.go
    example:
      type: azurerm_eventgrid_event_subscription
      before: {subject_filter: []}
      after: {subject_filter: [{subject_begins_with: "", case_sensitive: false}]}
    twin: {after: {subject_filter: [{subject_begins_with: /a, case_sensitive: false}]}}

  - use: azure-monitor-sets
    types: [azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription]
  - use: azure-stable-host
    types: [azurerm_eventgrid_topic, "azure-native:eventgrid:Topic"]
