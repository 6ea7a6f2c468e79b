# Storage.
version: 1
provider: azurerm
type_prefixes: [azurerm_storage_, "azure-native:storage:"]
rules:
  # A change of kind or redundancy can add endpoints, or move the account to another cluster.
  - id: azure-stable-storage-endpoints
    provider: [azurerm, azapi, azure-native]
    types: [azurerm_storage_account, "azure-native:storage:StorageAccount"]
    paths: ["primary_{blob,dfs,file,queue,table,web}_{endpoint,host}", "primaryEndpoints.{blob,dfs,file,queue,table,web}"]
    not_in_schema:
      other_provider: "primaryEndpoints.{blob,dfs,file,queue,table,web}"
    relation: stable
    with: {unless: [name, "account_*", kind, sku, dns_endpoint_type, is_hns_enabled, routing, routing_preference]}
    evidence: A storage account's endpoints follow from its name and kind, and neither is edited.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_account_resource.go
    example: {output: primary_blob_endpoint, before: {account_kind: Storage, tags: {}}, after: {account_kind: Storage, tags: {env: prod}}}
    twin: {after: {account_kind: StorageV2, tags: {}}}

  - id: azure-storage-open-network
    types: azurerm_storage_account
    paths: network_rules
    relation: inert-element
    with: {where: {default_action: Allow, bypass: [null, [AzureServices]], ip_rules: [null, []], virtual_network_subnet_ids: [null, []], private_link_access: [null, []]}}
    evidence: Rules that allow everyone and list nothing are what the provider sends for no block, and are read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_account_resource.go
    example: {before: {network_rules: []}, after: {network_rules: [{default_action: Allow, bypass: [AzureServices], ip_rules: []}]}}
    twin: {after: {network_rules: [{default_action: Deny, bypass: [AzureServices], ip_rules: []}]}}

  - id: azure-storage-blank-directory-fields
    types: azurerm_storage_account
    paths: ["azure_files_authentication.active_directory.{domain_sid,forest_name,netbios_domain_name,storage_sid}"]
    relation: default
    with: {values: [" ", ""]}
    evidence: With Entra Kerberos, Azure returns one space for each directory field that was left out.
    source: https://github.com/Azure/terraform-azurerm-avm-res-storage-storageaccount/issues/310
    example:
      before: {azure_files_authentication: [{active_directory: [{domain_sid: " "}]}]}
      after: {azure_files_authentication: [{active_directory: [{domain_sid: null}]}]}
    twin: {after: {azure_files_authentication: [{active_directory: [{domain_sid: S-1-5-21}]}]}}

  - id: azure-storage-blank-smb
    types: azurerm_storage_account
    paths: share_properties.smb
    relation: empty-block
    evidence: Without the block the provider sends the same empty SMB settings.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_account_resource.go
    example: {before: {share_properties: [{smb: []}]}, after: {share_properties: [{smb: [{versions: [], multichannel_enabled: false}]}]}}
    twin: {after: {share_properties: [{smb: [{versions: [SMB3.1.1], multichannel_enabled: false}]}]}}

  - id: azure-storage-no-custom-domain
    types: azurerm_storage_account
    paths: custom_domain
    relation: empty-block
    evidence: Without the block the provider sends a custom domain whose name is empty.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_account_resource.go
    example: {before: {custom_domain: []}, after: {custom_domain: [{name: "", use_subdomain: false}]}}
    twin: {after: {custom_domain: [{name: files.example.com, use_subdomain: false}]}}

  - id: azure-storage-dns-endpoint
    types: azurerm_storage_account
    paths: dns_endpoint_type
    relation: default
    with: {values: [Standard, ""]}
    evidence: Azure returns no endpoint type for an older account, whose endpoints are standard.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_account_resource.go
    example: {before: {dns_endpoint_type: null}, after: {dns_endpoint_type: Standard}}
    twin: {after: {dns_endpoint_type: AzureDnsZone}}

  - id: azure-blob-parallelism
    types: azurerm_storage_blob
    paths: parallelism
    relation: default
    with: {value: 8}
    evidence: Only the provider reads the number of upload workers, and unset is 8.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/storage/storage_blob_resource.go
    example: {before: {parallelism: null}, after: {parallelism: 8}}
    twin: {after: {parallelism: 9}}

  - id: azure-native-container-defaults
    provider: [azurerm, azapi, azure-native]
    types: "azure-native:storage:BlobContainer"
    paths: [defaultEncryptionScope, denyEncryptionScopeOverride, publicAccess]
    relation: default
    with: {values: [$account-encryption-key, false, None]}
    evidence: A container is private and uses the account's key unless these are set, and a refresh reads that in.
    source: https://github.com/pulumi/pulumi-azure-native/issues/2833
    example: {before: {name: a, defaultEncryptionScope: $account-encryption-key, denyEncryptionScopeOverride: false}, after: {name: a}}
    twin: {before: {name: a, defaultEncryptionScope: tenant}}

  - id: azure-native-share-squash
    provider: azure-native
    types: ["azure-native:storage:FileShare"]
    paths: rootSquash
    relation: default
    with: {value: NoRootSquash}
    evidence: A share has NoRootSquash here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/storage/armstorage/models.go
    example: {before: {rootSquash: null}, after: {rootSquash: NoRootSquash}}
    twin: {after: {rootSquash: AllSquash}}

  - id: azure-native-storage-on
    provider: azure-native
    types: ["azure-native:storage:StorageAccount"]
    paths: allowSharedKeyAccess
    relation: default
    with: {value: true}
    evidence: An account accepts its shared keys unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/storage/armstorage/models.go
    example: {before: {allowSharedKeyAccess: null}, after: {allowSharedKeyAccess: true}}
    twin: {after: {allowSharedKeyAccess: false}}

  - id: azure-native-storage-off
    provider: azure-native
    types: ["azure-native:storage:StorageAccount"]
    paths: [defaultToOAuthAuthentication, customDomain.useSubDomainName]
    relation: default
    with: {value: false}
    evidence: An account has these switched off unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/storage/armstorage/models.go
    example: {before: {defaultToOAuthAuthentication: null}, after: {defaultToOAuthAuthentication: false}}
    twin: {after: {defaultToOAuthAuthentication: true}}

  - use: azure-allow-lists
    types: [azurerm_storage_account, azurerm_storage_account_network_rules, "azure-native:storage:StorageAccount"]
  - use: azure-choice-case
    types: azurerm_storage_account
