# Cloud Identity.
version: 1
type_prefixes: google_cloud_identity_
rules:
  - use: google-agent-json
    types: google_cloud_identity_policy
  - use: google-timestamp
    types: google_cloud_identity_group_membership
  - use: google-identity-sets
    types: google_cloud_identity_group_membership
