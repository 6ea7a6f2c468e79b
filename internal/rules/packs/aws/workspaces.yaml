# WorkSpaces.
version: 1
provider: aws
type_prefixes: aws_workspaces
rules:
  - id: aws-workspaces-web-members
    types: ["aws_workspacesweb_{user,data_protection}_settings"]
    paths: [toolbar_configuration.hidden_toolbar_items, inline_redaction_configuration.global_enforced_urls, inline_redaction_configuration.global_exempt_urls, inline_redaction_configuration.inline_redaction_pattern.enforced_urls, inline_redaction_configuration.inline_redaction_pattern.exempt_urls]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/workspaces-web/2020-07-08/service-2.json
    example:
      type: aws_workspacesweb_user_settings
      before: {toolbar_configuration: [{hidden_toolbar_items: [a, b]}]}
      after: {toolbar_configuration: [{hidden_toolbar_items: [b, a]}]}
    twin: {after: {toolbar_configuration: [{hidden_toolbar_items: [b, c]}]}}
