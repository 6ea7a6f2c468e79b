# NetApp Files.
version: 1
provider: azurerm
type_prefixes: azurerm_netapp_
rules:
  - id: azure-netapp-no-snapshot-policy
    types: azurerm_netapp_volume
    paths: data_protection_snapshot_policy
    relation: empty-block
    evidence: A block that names no policy is read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/netapp/netapp_volume_resource.go
    example: {before: {data_protection_snapshot_policy: []}, after: {data_protection_snapshot_policy: [{snapshot_policy_id: ""}]}}
    twin: {after: {data_protection_snapshot_policy: [{snapshot_policy_id: a}]}}

  - use: azure-creation-source
    types: azurerm_netapp_volume
