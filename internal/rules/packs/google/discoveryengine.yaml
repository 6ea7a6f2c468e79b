# Discovery Engine.
version: 1
type_prefixes: google_discovery_engine_
rules:
  - use: google-more-json
    types: google_discovery_engine_schema
  - use: google-data-json
    types: google_discovery_engine_data_connector
  - use: google-no-parameters
    types: google_discovery_engine_data_connector
