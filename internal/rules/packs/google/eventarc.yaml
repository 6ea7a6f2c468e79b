# Eventarc.
version: 1
type_prefixes: google_eventarc_
rules:
  - use: google-service-sets
    types: google_eventarc_trigger
  - use: google-stable-generated-names
    types: google_eventarc_trigger
  - use: google-token-scope
    types: google_eventarc_pipeline
