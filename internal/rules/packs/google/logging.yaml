# Cloud Logging.
version: 1
provider: google
type_prefixes: google_logging_
rules:
  - id: google-stable-sink-writer
    types: ["google_logging_{project,folder,organization,billing_account}_sink"]
    paths: writer_identity
    relation: stable
    with: {only: [filter, exclusions, description, disabled]}
    evidence: A sink keeps its writer while its destination stays the same.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/logging_project_sink.html.markdown
    example: {output: writer_identity, before: {filter: a}, after: {filter: b}}
    twin: {before: {unique_writer_identity: false}, after: {unique_writer_identity: true}}

  - id: google-sink-filter
    types: ["google_logging_{project,folder,organization,billing_account}_sink"]
    paths: [filter, exclusions.filter]
    relation: trimmed
    evidence: Cloud Logging drops the white space around a filter.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/logging/resource_logging_sink.go
    example: {before: {filter: severity>=ERROR}, after: {filter: "severity>=ERROR\n"}}
    twin: {after: {filter: "severity>ERROR\n"}}

  - use: google-folder-id
    types: [google_logging_folder_exclusion, google_logging_folder_sink]
  - use: google-stable-generated-names
    types: google_logging_metric
  - use: google-metric-label-order
    types: google_logging_metric
