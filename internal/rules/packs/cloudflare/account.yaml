# Accounts, tokens, notifications and Logpush.
version: 1
provider: cloudflare
type_prefixes: [cloudflare_account, cloudflare_api_token, cloudflare_notification_, cloudflare_logpush_]
rules:
  - id: cloudflare-token-policies
    types: [cloudflare_api_token, cloudflare_account_token, cloudflare_account_member]
    paths: [policies, policy, roles, "{policies,policy}.{permission_groups,resource_groups}", "condition.request_ip.{in,not_in}"]
    relation: unordered
    evidence: Every policy and permission applies, wherever it is listed, and Cloudflare returns them in its own order.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/api_token/custom.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/account_member/schema.go
    example:
      before: {policies: [{effect: allow, permission_groups: [{id: a}, {id: b}]}]}
      after: {policies: [{effect: allow, permission_groups: [{id: b}, {id: a}]}]}
    twin: {after: {policies: [{effect: deny, permission_groups: [{id: b}, {id: a}]}]}}

  - id: cloudflare-token-resources
    types: [cloudflare_api_token, cloudflare_account_token]
    paths: policies.resources
    relation: json
    evidence: The provider sends this text as a JSON object, and both texts say the same.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/api_token/custom.go
    example: {before: {policies: [{resources: '{"a":"*","b":"*"}'}]}, after: {policies: [{resources: '{"b": "*", "a": "*"}'}]}}
    twin: {after: {policies: [{resources: '{"b": "*", "c": "*"}'}]}}

  - use: cloudflare-no-text
    types: cloudflare_logpush_job

  - id: cloudflare-logpush-filter
    types: cloudflare_logpush_job
    paths: filter
    relation: json
    evidence: Logpush parses the filter, and both texts say the same.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/logpush_job/schema.go
    example: {before: {filter: '{"where":{"key":"a","value":1}}'}, after: {filter: '{"where": {"value": 1, "key": "a"}}'}}
    twin: {after: {filter: '{"where": {"value": 2, "key": "a"}}'}}

  - use: cloudflare-off-by-default
    types: cloudflare_logpush_job
  - use: cloudflare-no-members
    types: cloudflare_notification_policy
  - use: cloudflare-instants
    types: [cloudflare_api_token, cloudflare_account_token]
  - use: cloudflare-networks
    types: [cloudflare_api_token, cloudflare_account_token]
  - use: cloudflare-membership-lists
    types: cloudflare_notification_policy
  - use: cloudflare-stable-id
    types: [cloudflare_notification_policy_webhooks, cloudflare_api_token, cloudflare_account_token]
  - use: cloudflare-zone-switches
    types: cloudflare_account
  - use: cloudflare-routing-enabled
    types: cloudflare_notification_policy
