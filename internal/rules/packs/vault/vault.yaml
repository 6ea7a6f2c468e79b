# Vault.
version: 1
provider: vault
type_prefixes: vault_
rules:
  - id: vault-secret-json
    types: [vault_generic_secret, vault_kv_secret, vault_kv_secret_v2]
    paths: data_json
    relation: json
    evidence: The provider parses the JSON and writes its fields, which are the same.
    source:
      - https://github.com/hashicorp/terraform-provider-vault/blob/main/vault/resource_generic_secret.go
      - https://github.com/hashicorp/terraform-provider-vault/blob/main/vault/resource_kv_secret.go
      - https://github.com/hashicorp/terraform-provider-vault/blob/main/vault/resource_kv_secret_v2.go
    example: {before: {data_json: '{"host":"db","port":"5432"}'}, after: {data_json: '{"port": "5432", "host": "db"}'}}
    twin: {after: {data_json: '{"port": 5432, "host": "db"}'}}

  - id: vault-secret-data
    types: ["{,data.}vault_{generic_secret,kv_secret,kv_secret_v2}"]
    paths: [data, data_json]
    relation: secret
    evidence: This holds the fields of a secret.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/main/vault/resource_generic_secret.go
    example: {before: {data: {host: old}}, after: {data: {host: new}}}

  - id: vault-token-sets
    types: "vault_*_auth_backend*"
    paths: [token_policies, token_bound_cidrs]
    relation: unordered
    evidence: The provider's schema declares this a set.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/main/vault/auth_token.go
    example: {type: vault_jwt_auth_backend_role, before: {token_policies: [ci, read]}, after: {token_policies: [read, ci]}}
    twin: {after: {token_policies: [admin, ci]}}

  - id: vault-request-json
    types: vault_aws_secret_backend_role
    paths: policy_document
    relation: json
    evidence: Vault reads this as JSON, and both texts say the same.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/main/vault/resource_aws_secret_backend_role.go
    example: {before: {policy_document: '{"Id":"a","Version":"1"}'}, after: {policy_document: '{"Version": "1", "Id": "a"}'}}
    twin: {after: {policy_document: '{"Version": "1", "Id": "b"}'}}

  # Not the ttl of a certificate or a token, of which any edit issues a new one.
  - id: vault-role-durations
    types: [vault_pki_secret_backend_role, vault_ssh_secret_backend_role]
    paths: [ttl, max_ttl, not_before_duration]
    relation: seconds
    evidence: Vault reads both as the same number of seconds, and returns that number.
    source:
      - https://github.com/hashicorp/go-secure-stdlib/blob/main/parseutil/parseutil.go
      - https://github.com/hashicorp/terraform-provider-vault/blob/main/vault/resource_pki_secret_backend_role.go
      - https://github.com/hashicorp/terraform-provider-vault/blob/main/vault/resource_ssh_secret_backend_role.go
    on_apply: repeats
    example: {before: {ttl: "2592000"}, after: {ttl: 30d}}
    twin: {after: {ttl: 30m}}

  - id: vault-token-role-policies
    types: vault_token_auth_backend_role
    paths: [allowed_policies, disallowed_policies]
    relation: case
    evidence: Vault keeps the names of policies in lower case.
    source: https://github.com/hashicorp/vault/blob/main/sdk/helper/policyutil/policyutil.go
    on_apply: repeats
    example: {before: {allowed_policies: [dev]}, after: {allowed_policies: [Dev]}}
    twin: {after: {allowed_policies: [Devs]}}

  # Where sending the same value again has an effect of its own, so that no respelling is noise.

  - id: vault-request-is-sent-again
    types: vault_generic_endpoint
    paths: data_json
    relation: exact
    evidence: Any edit sends the request again, and a write may issue, rotate or reset something.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/main/vault/resource_generic_endpoint.go
    example:
      before: {data_json: '{"a":1}'}
      after: {data_json: '{ "a": 1 }'}

  - id: vault-unread-secret-is-written-again
    types: [vault_generic_secret, vault_kv_secret_v2]
    paths: data_json
    when: {disable_read: true}
    relation: exact
    evidence: The secret is not read back, so writing it again overwrites whatever it holds now.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/main/vault/resource_generic_secret.go
    example:
      before: {disable_read: true, data_json: '{"a":1}'}
      after: {disable_read: true, data_json: '{ "a": 1 }'}
