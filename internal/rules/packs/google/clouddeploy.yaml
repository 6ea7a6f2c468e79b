# Cloud Deploy.
version: 1
provider: google
type_prefixes: google_clouddeploy_
rules:
  - id: google-deploy-backoff
    types: google_clouddeploy_automation
    paths: ["**.retry.backoff_mode"]
    relation: default
    with: {values: [BACKOFF_MODE_LINEAR, ""]}
    evidence: Retries back off linearly unless the rule says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/clouddeploy/Automation.yaml
    example:
      before: {rules: [{repair_rollout_rule: [{repair_phases: [{retry: [{backoff_mode: BACKOFF_MODE_LINEAR}]}]}]}]}
      after: {rules: [{repair_rollout_rule: [{repair_phases: [{retry: [{backoff_mode: null}]}]}]}]}
    twin: {before: {rules: [{repair_rollout_rule: [{repair_phases: [{retry: [{backoff_mode: BACKOFF_MODE_EXPONENTIAL}]}]}]}]}}

  - use: google-api-duration
    types: google_clouddeploy_target
