# Entra ID.
version: 1
provider: azuread
type_prefixes: azuread_
rules:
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

  - id: azure-directory-sets
    types:
      - "azuread_{application,application_registration,application_redirect_uris,application_api_access,application_pre_authorized}"
      - "azuread_{service_principal,service_principal_delegated_permission_grant,group,administrative_unit,named_location}"
    paths:
      - "{owners,members,tags,types,behaviors,identifier_uris,group_membership_claims,notification_email_addresses}"
      - "{role_ids,scope_ids,permission_ids,claim_values,app_role,required_resource_access}"
      - app_role.allowed_member_types
      - required_resource_access.resource_access
      - "api.{known_client_applications,oauth2_permission_scope}"
      - ip.ip_ranges
      - country.countries_and_regions
    relation: unordered
    evidence: Entra ID keeps these as a set, and returns them in any order.
    source:
      - https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/applications/application_resource.go
      - https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/groups/group_resource.go
    example:
      before: {required_resource_access: [{resource_access: [{id: a, type: Role}, {id: b, type: Scope}]}]}
      after: {required_resource_access: [{resource_access: [{id: b, type: Scope}, {id: a, type: Role}]}]}
    twin: {after: {required_resource_access: [{resource_access: [{id: b, type: Role}, {id: a, type: Scope}]}]}}

  - id: azure-application-blocks
    types: azuread_application
    paths: [web, web.implicit_grant, public_client, single_page_application, optional_claims]
    relation: empty-block
    evidence: Entra ID returns this block with nothing set for an application that does not use it.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/applications/application_resource.go
    example: {before: {web: [{implicit_grant: [{id_token_issuance_enabled: false}]}]}, after: {web: [{implicit_grant: []}]}}
    twin: {before: {web: [{implicit_grant: [{id_token_issuance_enabled: true}]}]}}

  - id: azure-stable-directory-object
    types: ["azuread_{application,application_registration,service_principal,group,user}"]
    paths: ["{id,object_id,client_id}"]
    relation: stable
    with: {unless: [client_id, application_id]}
    evidence: Entra ID gives an object its ids when it is created, and an update addresses it by them.
    source:
      - https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/application.md
      - https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/service_principal.md
    example: {output: client_id, before: {display_name: shop}, after: {display_name: Shop}}
    twin: {output: display_name}

  - id: azure-application-blank-api
    types: azuread_application
    paths: api
    relation: inert-element
    with: {where: {known_client_applications: [null, []], mapped_claims_enabled: [null, false], oauth2_permission_scope: [null, []], requested_access_token_version: [null, 0, 1]}}
    evidence: Entra ID returns this block, with version 1 tokens, for an application that exposes no API.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/applications/application_resource.go
    example: {before: {api: []}, after: {api: [{mapped_claims_enabled: false, requested_access_token_version: 1}]}}
    twin: {after: {api: [{mapped_claims_enabled: false, requested_access_token_version: 2}]}}

  - id: azure-federated-claims
    types: azuread_application_federated_identity_credential
    paths: [subject, issuer, audiences]
    relation: exact
    evidence: A token's claims must match these exactly.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/application_federated_identity_credential.md
    example: {before: {subject: "repo:Acme/shop:pull_request"}, after: {subject: "repo:acme/shop:pull_request"}}

  - id: azure-credential-dates
    types: ["azuread_{application,service_principal}_{password,certificate}"]
    paths: ["{start,end}_date"]
    relation: timestamp
    evidence: Entra ID stores an instant, and returns it in UTC.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/application_password.md
    example: {forces: end_date, before: {end_date: "2030-01-01T00:00:00Z"}, after: {end_date: "2030-01-01T01:00:00+01:00"}}
    twin: {after: {end_date: "2030-01-01T00:00:00+01:00"}}

  - id: azure-conditional-access-sets
    types: azuread_conditional_access_policy
    paths:
      - "conditions.{client_app_types,*_risk_levels}"
      - "conditions.*.{included,excluded}_{applications,user_actions,service_principals,locations,platforms,users,groups,roles}"
      - "conditions.users.*.guest_or_external_user_types"
      - "grant_controls.{built_in_controls,custom_authentication_factors,terms_of_use}"
    relation: unordered
    evidence: A condition matches any of its members, and controls are joined by one operator, so order has no effect.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/conditional_access_policy.md
    example: {before: {conditions: [{users: [{excluded_users: [a, b]}]}]}, after: {conditions: [{users: [{excluded_users: [b, a]}]}]}}
    twin: {after: {conditions: [{users: [{excluded_users: [b, c]}]}]}}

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

  - id: azure-directory-role-name-case
    types: azuread_directory_role
    paths: display_name
    relation: case
    evidence: The provider finds a built-in role by its name in any case.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/directoryroles/directory_role_resource.go
    example: {before: {display_name: "Global Reader"}, after: {display_name: "Global reader"}}
    twin: {after: {display_name: "Global Administrator"}}

  - id: azure-fight-members
    types: azuread_group
    paths: members
    relation: contested
    with: {by: azuread_group_member, link: group_object_id, target: object_id}
    evidence: Inline blocks are the whole list, and remove what separate resources add.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/group.md
    example:
      before: {object_id: g, members: [a, b]}
      after: {object_id: g, members: [a]}
      unchanged: [{type: azuread_group_member, values: {group_object_id: g}}]
    twin: {unchanged: []}

  - id: azure-principal-blank-saml
    types: azuread_service_principal
    paths: saml_single_sign_on
    relation: empty-block
    evidence: Entra ID returns this block with no relay state for a principal that has none.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/serviceprincipals/service_principal_resource.go
    example: {before: {saml_single_sign_on: []}, after: {saml_single_sign_on: [{relay_state: ""}]}}
    twin: {after: {saml_single_sign_on: [{relay_state: /home}]}}

  - use: azure-account-lookups
    types: data.azuread_client_config
  - use: zero-in-old-state
    types: "azuread_*"
