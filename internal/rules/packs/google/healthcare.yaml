# Cloud Healthcare.
version: 1
type_prefixes: google_healthcare_
rules:
  - use: google-more-json
    types: google_healthcare_hl7_v2_store
