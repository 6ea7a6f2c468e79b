# Security Operations.
version: 1
provider: google
type_prefixes: google_chronicle_
rules:
  - id: google-rule-text
    types: google_chronicle_rule
    paths: text
    priority: 1 # ahead of google-name-or-link
    relation: affix
    with: {suffix: "\n"}
    evidence: The API adds a line break to the end of a rule.
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/17991
    example: {before: {text: "rule a {}\n"}, after: {text: "rule a {}"}}
    twin: {after: {text: "rule b {}"}}
