# Workflows.
version: 1
type_prefixes: google_workflows_
rules:
  - use: google-stable-more-names
    types: google_workflows_workflow
