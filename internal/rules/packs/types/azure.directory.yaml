# Single types of Entra ID.
version: 1
provider: azuread
rules:
  - id: azure-application-blank-api
    types: azuread_application
    paths: api
    relation: inert-element
    with: {where: {known_client_applications: [null, []], mapped_claims_enabled: [null, false], oauth2_permission_scope: [null, []], requested_access_token_version: [null, 0, 1]}}
    evidence: Entra ID returns this block, with version 1 tokens, for an application that exposes no API.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/applications/application_resource.go
    example: {before: {api: []}, after: {api: [{mapped_claims_enabled: false, requested_access_token_version: 1}]}}
    twin: {after: {api: [{mapped_claims_enabled: false, requested_access_token_version: 2}]}}

  - id: azure-principal-blank-saml
    types: azuread_service_principal
    paths: saml_single_sign_on
    relation: empty-block
    evidence: Entra ID returns this block with no relay state for a principal that has none.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/serviceprincipals/service_principal_resource.go
    example: {before: {saml_single_sign_on: []}, after: {saml_single_sign_on: [{relay_state: ""}]}}
    twin: {after: {saml_single_sign_on: [{relay_state: /home}]}}

  - id: azure-access-policy-no-session-controls
    types: azuread_conditional_access_policy
    paths: session_controls
    relation: empty-block
    evidence: Entra ID stores session controls that have no effect as none.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/conditionalaccess/conditional_access_policy_resource.go
    example: {before: {session_controls: []}, after: {session_controls: [{disable_resilience_defaults: false}]}}
    twin: {after: {session_controls: [{disable_resilience_defaults: true}]}}

  - id: azure-access-policy-no-grant-controls
    types: azuread_conditional_access_policy
    paths: grant_controls
    relation: inert-element
    with: {where: {built_in_controls: [null, []], custom_authentication_factors: [null, []], terms_of_use: [null, []], authentication_strength_policy_id: [null, ""]}}
    evidence: Entra ID stores grant controls that ask for nothing as none.
    source: https://github.com/hashicorp/terraform-provider-azuread/issues/1150
    example: {before: {grant_controls: []}, after: {grant_controls: [{operator: AND, built_in_controls: []}]}}
    twin: {after: {grant_controls: [{operator: AND, built_in_controls: [mfa]}]}}

  - id: azure-package-policy-blank-settings
    types: azuread_access_package_assignment_policy
    paths: [approval_settings, assignment_review_settings, requestor_settings]
    relation: empty-block
    evidence: Entra ID returns these blocks with everything off for a policy that has none.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/identitygovernance/access_package_assignment_policy_resource.go
    example: {before: {approval_settings: []}, after: {approval_settings: [{approval_required: false}]}}
    twin: {after: {approval_settings: [{approval_required: true}]}}

  - id: azure-package-policy-no-requestors
    types: azuread_access_package_assignment_policy
    paths: requestor_settings.scope_type
    relation: default
    with: {values: [NoSubjects, ""]}
    evidence: A policy that names no scope of requestors is open to nobody.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/identitygovernance/access_package_assignment_policy_resource.go
    example: {before: {requestor_settings: [{scope_type: null}]}, after: {requestor_settings: [{scope_type: NoSubjects}]}}
    twin: {after: {requestor_settings: [{scope_type: AllExternalSubjects}]}}

  - id: azure-package-policy-expiry
    types: azuread_access_package_assignment_policy
    paths: expiration_date
    relation: timestamp
    evidence: Entra ID returns the same instant in its own form.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/identitygovernance/access_package_assignment_policy_resource.go
    example: {before: {expiration_date: "2030-01-01T00:00:00Z"}, after: {expiration_date: "2030-01-01T01:00:00+01:00"}}
    twin: {after: {expiration_date: "2030-01-01T01:00:00Z"}}

  - id: azure-package-policy-subject-case
    types: azuread_access_package_assignment_policy
    paths: ["**.subject_type"]
    relation: case
    evidence: Entra ID returns the kind of subject in its own case.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/identitygovernance/schema.go
    example:
      before: {requestor_settings: [{requestor: [{subject_type: groupMembers}]}]}
      after: {requestor_settings: [{requestor: [{subject_type: GroupMembers}]}]}
    twin: {after: {requestor_settings: [{requestor: [{subject_type: singleUser}]}]}}

  - id: azure-directory-role-name-case
    types: azuread_directory_role
    paths: display_name
    relation: case
    evidence: The provider finds a built-in role by its name in any case.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/directoryroles/directory_role_resource.go
    example: {before: {display_name: "Global Reader"}, after: {display_name: "Global reader"}}
    twin: {after: {display_name: "Global Administrator"}}
