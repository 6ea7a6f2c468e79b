# OS Config.
version: 1
type_prefixes: google_os_config_
rules:
  - use: google-api-duration
    types: [google_os_config_os_policy_assignment, google_os_config_patch_deployment]
  - use: google-timestamp
    types: google_os_config_patch_deployment
  - use: google-more-provider-switches
    types: google_os_config_os_policy_assignment
