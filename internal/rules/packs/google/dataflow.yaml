# Dataflow.
version: 1
type_prefixes: google_dataflow_
rules:
  - use: google-network-link
    types: google_dataflow_job
  - use: google-more-provider-switches
    types: [google_dataflow_job, google_dataflow_flex_template_job]
