# Azure Arc and Azure Local.
version: 1
provider: azurerm
type_prefixes: [azurerm_arc_, azurerm_extended_location_, azurerm_stack_hci_]
rules:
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

  - use: azure-json-documents
    types: [azurerm_arc_machine_extension, azurerm_stack_hci_extension]
  - use: azure-script-runs-again
    types: azurerm_arc_machine_extension
