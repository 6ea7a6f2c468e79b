# Cloud Quotas.
version: 1
provider: google
type_prefixes: google_cloud_quotas_
rules:
  - id: google-quota-zero
    types: google_cloud_quotas_quota_preference
    paths: quota_config.preferred_value
    relation: default
    with: {values: ["0", ""]}
    evidence: The API leaves out a preferred value of zero.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/cloudquotas/QuotaPreference.yaml
    example: {before: {quota_config: [{preferred_value: ""}]}, after: {quota_config: [{preferred_value: "0"}]}}
    twin: {after: {quota_config: [{preferred_value: "-1"}]}}
