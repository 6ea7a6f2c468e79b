# Backup.
version: 1
type_prefixes: azurerm_backup_
rules:
  - use: azure-more-any-case
    types: azurerm_backup_policy_vm_workload
  - use: azure-choice-case
    types: [azurerm_backup_policy_vm, azurerm_backup_policy_file_share]
