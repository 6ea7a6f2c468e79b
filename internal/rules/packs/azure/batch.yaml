# Batch.
version: 1
provider: azurerm
type_prefixes: azurerm_batch_
rules:
  - id: azure-batch-formula-space
    types: azurerm_batch_pool
    paths: auto_scale.formula
    relation: trimmed
    evidence: White space around an autoscale formula is not part of it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/batch/batch_pool_resource.go
    example: {before: {auto_scale: [{formula: "$n = 1;"}]}, after: {auto_scale: [{formula: "$n = 1;\n"}]}}
    twin: {after: {auto_scale: [{formula: "$n = 2;\n"}]}}

  - id: azure-batch-stop-resize
    types: azurerm_batch_pool
    paths: stop_pending_resize_operation
    relation: default
    with: {value: false}
    evidence: Only the provider reads this switch, and unset is off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/batch/batch_pool_resource.go
    example: {before: {stop_pending_resize_operation: null}, after: {stop_pending_resize_operation: false}}
    twin: {after: {stop_pending_resize_operation: true}}

  - use: azure-more-any-case
    types: azurerm_batch_pool
