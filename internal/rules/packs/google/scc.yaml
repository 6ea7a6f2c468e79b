# Security Command Center.
version: 1
type_prefixes: google_scc_
rules:
  - use: google-more-json
    types: "google_scc_*event_threat_detection_custom_module"
