# Roles, identities and the caller.
version: 1
provider: azurerm
type_prefixes:
  - azurerm_role_
  - azurerm_pim_
  - azurerm_marketplace_role_
  - azurerm_lighthouse_
  - azurerm_user_assigned_identity
  - azurerm_client_config
  - "azure-native:authorization:"
  - "azure-native:managedidentity:"
rules:
  - id: azure-pim-no-ticket
    types: ["azurerm_pim_{active,eligible}_role_assignment"]
    paths: ticket
    relation: empty-block
    evidence: Azure returns a ticket with nothing in it for a request that had none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/authorization/pim_eligible_role_assignment_resource.go
    example: {type: azurerm_pim_active_role_assignment, before: {ticket: []}, after: {ticket: [{number: "", system: ""}]}}
    twin: {after: {ticket: [{number: "1", system: a}]}}

  - id: azure-role-name
    provider: [azurerm, azapi, azure-native]
    types: azurerm_role_assignment
    paths: role_definition_name
    relation: case
    evidence: A role is looked up by its name in any case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/authorization/role_assignment_resource.go
    example: {before: {role_definition_name: AcrPull}, after: {role_definition_name: acrpull}}
    twin: {after: {role_definition_name: acrpush}}

  - id: azure-role-assignment-check
    types: ["azurerm_{,marketplace_}role_assignment"]
    paths: skip_service_principal_aad_check
    relation: default
    with: {value: false}
    evidence: The switch only changes how the assignment is first requested, and unset is off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/role_assignment.html.markdown
    example:
      type: azurerm_role_assignment
      before: {skip_service_principal_aad_check: null}
      after: {skip_service_principal_aad_check: false}
    twin: {after: {skip_service_principal_aad_check: true}}

  - id: azure-stable-user-identity
    provider: [azurerm, azapi, azure-native]
    types: [azurerm_user_assigned_identity, "azure-native:managedidentity:UserAssignedIdentity"]
    paths: ["{principal_id,client_id,tenant_id}"]
    relation: stable
    evidence: A user-assigned identity keeps its service principal until it is deleted.
    source: https://github.com/MicrosoftDocs/entra-docs/blob/main/docs/identity/managed-identities-azure-resources/overview.md
    example: {output: principal_id, before: {name: app, tags: {}}, after: {name: app, tags: {env: prod}}}
    twin: {forces: name, after: {name: app2, tags: {}}}

  - use: azure-permission-sets
    types: [azurerm_role_definition, "azure-native:authorization:RoleDefinition"]
  - use: azure-account-lookups
    types: data.azurerm_client_config
  - use: azure-principal-guid
    types:
      - azurerm_role_assignment
      - azurerm_lighthouse_definition
      - azurerm_pim_active_role_assignment
      - azurerm_pim_eligible_role_assignment
      - "azure-native:authorization:RoleAssignment"
