# Entra ID.
version: 1
provider: azuread
rules:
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

  - id: azure-directory-object-guid
    paths:
      - "{owners,members,*_object_id,client_id,app_role_id,role_ids,scope_ids,permission_ids}"
      - required_resource_access.resource_app_id
      - required_resource_access.resource_access.id
      - "conditions.users.{included_users,included_groups,included_roles,excluded_users,excluded_groups,excluded_roles}"
      - "conditions.applications.{included_applications,excluded_applications}"
    relation: uuid
    evidence: Entra ID reads this as a GUID, which is the same in either case.
    source:
      - https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/group.md
      - https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/app_role_assignment.md
    example:
      type: azuread_group
      before: {owners: [0b6f3c1e-1111-4222-8333-44445555aaaa]}
      after: {owners: [0B6F3C1E-1111-4222-8333-44445555AAAA]}
    twin: {after: {owners: [0B6F3C1E-1111-4222-8333-44445555AAAB]}}

  - id: azure-federated-claims
    types: azuread_application_federated_identity_credential
    paths: [subject, issuer, audiences]
    relation: exact
    evidence: A token's claims must match these exactly.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/application_federated_identity_credential.md
    example: {before: {subject: "repo:Acme/shop:pull_request"}, after: {subject: "repo:acme/shop:pull_request"}}

  - id: azure-application-blocks
    types: azuread_application
    paths: [web, web.implicit_grant, public_client, single_page_application, optional_claims]
    relation: empty-block
    evidence: Entra ID returns this block with nothing set for an application that does not use it.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/internal/services/applications/application_resource.go
    example: {before: {web: [{implicit_grant: [{id_token_issuance_enabled: false}]}]}, after: {web: [{implicit_grant: []}]}}
    twin: {before: {web: [{implicit_grant: [{id_token_issuance_enabled: true}]}]}}

  - id: azure-credential-dates
    types: ["azuread_{application,service_principal}_{password,certificate}"]
    paths: ["{start,end}_date"]
    relation: timestamp
    evidence: Entra ID stores an instant, and returns it in UTC.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/main/docs/resources/application_password.md
    example: {forces: end_date, before: {end_date: "2030-01-01T00:00:00Z"}, after: {end_date: "2030-01-01T01:00:00+01:00"}}
    twin: {after: {end_date: "2030-01-01T00:00:00+01:00"}}
