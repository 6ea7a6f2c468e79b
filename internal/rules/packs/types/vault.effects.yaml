# Where sending the same value again has an effect of its own, so that no respelling is noise.
version: 1
provider: vault
rules:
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
