# Identity pools, service accounts and privileged access.
version: 1
provider: google
type_prefixes: [google_iam_, google_service_account, google_privileged_access_manager_]
rules:
  # Which of the two empty blocks is present is the setting, so `empty` would be wrong.
  - id: google-entitlement-justification
    types: google_privileged_access_manager_entitlement
    paths: ["requester_justification_config.{unstructured,not_mandatory}"]
    relation: not-read-back
    cause: empty-vs-absent
    evidence: The service has this empty block, but Pulumi's state records it as null.
    remedy: Upgrade the provider.
    on_apply: repeats
    source:
      - https://github.com/pulumi/pulumi-gcp/issues/2167
      - https://github.com/pulumi/pulumi-gcp/pull/2174
    example:
      before: {requester_justification_config: {unstructured: null}}
      sent: {requester_justification_config: {unstructured: {}}}
      after: {requester_justification_config: {unstructured: {}}}
    twin: {after: {requester_justification_config: {not_mandatory: {}}}}

  - use: google-access-sets
    types: google_iam_workload_identity_pool_provider
  - use: google-stable-more-names
    types: [google_iam_workload_identity_pool, google_iam_workload_identity_pool_provider]
  - use: google-api-duration
    types: google_iam_workforce_pool
  - use: google-more-json
    types: google_iam_workload_identity_pool_provider
  - use: google-stable-name
    types: google_service_account
  - use: google-identity-sets
    types:
      - google_privileged_access_manager_entitlement
      - google_iam_workload_identity_pool
      - google_iam_workload_identity_pool_managed_identity
