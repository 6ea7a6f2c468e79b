# Agent Registry.
version: 1
type_prefixes: google_agent_registry_
rules:
  - use: google-data-json
    types: google_agent_registry_service
