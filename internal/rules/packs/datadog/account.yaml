# Users, teams and roles.
version: 1
provider: datadog
type_prefixes: [datadog_role, datadog_team, datadog_user]
rules:
  - id: datadog-user-invited
    types: datadog_user
    paths: send_user_invitation
    relation: default
    with: {value: true}
    evidence: The provider reads this only when it creates the user, and unset is on.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_user.go
    example: {before: {send_user_invitation: null}, after: {send_user_invitation: true}}
    twin: {after: {send_user_invitation: false}}

  - use: datadog-stable-id
    types: [datadog_role, datadog_team]
  - use: datadog-validates-by-default
    types: datadog_role
