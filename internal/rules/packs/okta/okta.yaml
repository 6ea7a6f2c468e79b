# Okta.
version: 1
provider: okta
type_prefixes: okta_
rules:
  - id: okta-json
    types:
      - okta_app_{signon_policy_rule,oauth,saml,saml_app_settings,swa,auto_login,user,group_assignment,group_assignments}
      - okta_{user,group,authenticator,inline_hook}
    paths:
      - "{constraints,chains,profile,settings,custom_profile_attributes}"
      - "{app_settings,app_links,provider,channel}_json"
      - group.profile
    relation: json
    evidence: The provider parses this as JSON, and both texts say the same.
    source:
      - https://github.com/okta/terraform-provider-okta/blob/master/okta/services/idaas/resource_okta_app_signon_policy_rule.go
      - https://github.com/okta/terraform-provider-okta/blob/master/okta/services/idaas/resource_okta_app_oauth.go
      - https://github.com/okta/terraform-provider-okta/blob/master/okta/services/idaas/resource_okta_user.go
    example:
      before: {constraints: ['{"possession":{"deviceBound":"REQUIRED","required":true}}']}
      after: {constraints: ['{"possession": {"required": true, "deviceBound": "REQUIRED"}}']}
    twin: {after: {constraints: ['{"possession": {"required": true, "deviceBound": "OPTIONAL"}}']}}

  - id: okta-oauth-sets
    types: okta_app_oauth
    paths: [grant_types, response_types, post_logout_redirect_uris]
    relation: unordered
    evidence: The provider's schema declares this a set.
    source: https://github.com/okta/terraform-provider-okta/blob/master/okta/services/idaas/resource_okta_app_oauth.go
    example: {before: {grant_types: [authorization_code, refresh_token]}, after: {grant_types: [refresh_token, authorization_code]}}
    twin: {after: {grant_types: [implicit, authorization_code]}}
