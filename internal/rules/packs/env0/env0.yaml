# env0.
version: 1
provider: env0
type_prefixes: env0_
rules:
  - id: env0-template-unset
    types: env0_template
    paths: [ssh_keys, retries_on_deploy, retries_on_destroy]
    relation: empty
    with: {of: [collection, zero]}
    evidence: The provider reads back no keys as an empty list, and no retries as 0.
    source: https://github.com/env0/terraform-provider-env0/issues/251
    example: {before: {retries_on_deploy: 0, ssh_keys: []}, after: {retries_on_deploy: null, ssh_keys: null}}
    twin: {before: {retries_on_deploy: 2, ssh_keys: []}}
