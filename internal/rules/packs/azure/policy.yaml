# Policy and Blueprints.
version: 1
provider: [azurerm, azapi, azure-native]
type_prefixes:
  - azurerm_policy_
  - azurerm_blueprint_
  - azurerm_management_group_policy_
  - azurerm_resource_group_policy_
  - azurerm_resource_policy_
  - azurerm_subscription_policy_
rules:
  - id: azure-policy-metadata
    types: &policies
      - "azurerm_policy_{definition,set_definition,assignment}"
      - "azurerm_{management_group,subscription,resource_group,resource}_policy_{assignment,exemption}"
      - azurerm_management_group_policy_set_definition
    paths: metadata
    not_in_schema:
      other_version: azurerm_policy_assignment
    relation: json
    evidence: Azure Policy gets its metadata as parsed JSON, not as text.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/metadata.go
    example: {before: {metadata: '{"category":"Tags"}'}, after: {metadata: '{ "category": "Tags" }'}}
    twin: {after: {metadata: '{ "category": "tags" }'}}

  - id: azure-policy-authors
    types: *policies
    paths: ["metadata.{createdBy,createdOn,updatedBy,updatedOn}"]
    not_in_schema:
      other_version: azurerm_policy_assignment
    relation: server-owned
    evidence: Azure Policy records in the metadata who wrote a policy, and when.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/metadata.go
    example: {before: {metadata: '{"category":"Tags","createdOn":"2024-05-01"}'}, after: {metadata: '{"category":"Tags"}'}}
    twin: {before: {metadata: '{"category":"Tags","version":"1.0.0"}'}}

  - id: azure-remediation-discovery
    provider: azurerm
    types: ["azurerm_{resource_group,subscription,resource}_policy_remediation"]
    paths: resource_discovery_mode
    relation: default
    with: {values: [ExistingNonCompliant, ""]}
    evidence: A remediation covers resources already known not to comply unless told otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/subscription_policy_remediation_resource.go
    example:
      type: azurerm_resource_group_policy_remediation
      before: {resource_discovery_mode: null}
      after: {resource_discovery_mode: ExistingNonCompliant}
    twin: {after: {resource_discovery_mode: ReEvaluateCompliance}}

  - use: azure-no-policy-parameters
    types: [azurerm_policy_definition, azurerm_policy_set_definition, azurerm_management_group_policy_set_definition]
  - use: azure-policy-documents
    types: [azurerm_policy_definition, azurerm_policy_set_definition, azurerm_management_group_policy_set_definition]
  - use: azure-package-deploys-again
    types: azurerm_blueprint_assignment
