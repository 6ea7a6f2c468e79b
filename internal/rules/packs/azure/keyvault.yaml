# Key Vault.
version: 1
provider: [azurerm, azapi, azure-native]
type_prefixes: [azurerm_key_vault, "azure-native:keyvault:"]
rules:
  - id: azure-key-curve-name
    provider: azurerm
    types: azurerm_key_vault_key
    paths: curve
    relation: synonyms
    with: {values: [SECP256K1, P-256K]}
    evidence: SECP256K1 is the former name of the curve P-256K.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/keyvault/key_vault_key_resource.go
    example: {before: {curve: SECP256K1}, after: {curve: P-256K}}
    twin: {after: {curve: P-256}}

  - id: azure-stable-versionless-id
    types: ["azurerm_key_vault_{secret,key,certificate}"]
    paths: ["{versionless_id,resource_versionless_id,resource_manager_versionless_id,versionless_secret_id}"]
    relation: stable
    with: {unless: [name, key_vault_id]}
    evidence: This id leaves out the version, which is all that an update changes.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/keyvault/key_vault_secret_resource.go
    example: {output: versionless_id, before: {name: db, value: first}, after: {name: db, value: second}}
    twin: {output: resource_id}

  - id: azure-native-stable-secret-uri
    types: "azure-native:keyvault:{Secret,Key}"
    paths: [properties.secretUri, keyUri]
    relation: stable
    with: {unless: "*Name"}
    evidence: This address leaves out the version, which is all that an update changes.
    source: https://github.com/Azure/azure-rest-api-specs/tree/main/specification/keyvault/resource-manager
    example:
      type: "azure-native:keyvault:Secret"
      output: properties.secretUri
      before: {properties: {value: a}}
      after: {properties: {value: b}}
    twin: {output: properties.secretUriWithVersion}

  - id: azure-stable-vault-uri
    types: "azure-native:keyvault:Vault"
    paths: properties.vaultUri
    relation: stable
    with: {unless: vaultName}
    evidence: A vault's address is made of its name.
    source: https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-resource-manager/management/resource-name-rules.md
    example: {output: properties.vaultUri, before: {vaultName: shop, tags: {}}, after: {vaultName: shop, tags: {env: prod}}}
    twin: {output: properties.provisioningState}

  - id: azure-native-vault-bypass
    provider: azure-native
    types: ["azure-native:keyvault:Vault"]
    paths: properties.networkAcls.bypass
    relation: default
    with: {value: AzureServices}
    evidence: A vault has AzureServices here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/keyvault/armkeyvault/models.go
    example: {before: {properties: {networkAcls: {bypass: null}}}, after: {properties: {networkAcls: {bypass: AzureServices}}}}
    twin: {after: {properties: {networkAcls: {bypass: None}}}}

  - use: azure-fight-children
    types: azurerm_key_vault
  - use: azure-more-json
    types: azurerm_key_vault_key
  - use: azure-allow-lists
    types: [azurerm_key_vault, "azure-native:keyvault:Vault"]
  - use: azure-permission-sets
    types: [azurerm_key_vault, azurerm_key_vault_access_policy, "azure-native:keyvault:Vault"]
  - use: azure-stable-host
    types: azurerm_key_vault
  - use: azure-network-acl-host
    types: azurerm_key_vault
  - use: azure-choice-case
    types: [azurerm_key_vault, azurerm_key_vault_access_policy]
  - use: azure-native-choice-case
    types: "azure-native:keyvault:Vault"
  - use: azure-firewall-host
    types: "azure-native:keyvault:Vault"
  - use: azure-principal-guid
    types: [azurerm_key_vault, azurerm_key_vault_access_policy, "azure-native:keyvault:Vault"]
