# Cloud Workstations.
version: 1
type_prefixes: google_workstations_
rules:
  - use: google-api-duration
    types: google_workstations_workstation_config
