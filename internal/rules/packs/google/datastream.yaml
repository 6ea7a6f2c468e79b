# Datastream.
version: 1
provider: google
type_prefixes: google_datastream_
rules:
  - use: google-api-duration
    types: google_datastream_stream

  - id: google-stream-freshness
    types: google_datastream_stream
    paths: destination_config.bigquery_destination_config.data_freshness
    relation: default
    with: {values: ["900s", ""]}
    evidence: Data may be 900 seconds old unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/datastream/Stream.yaml
    example:
      before: {destination_config: [{bigquery_destination_config: [{data_freshness: "900s"}]}]}
      after: {destination_config: [{bigquery_destination_config: [{data_freshness: null}]}]}
    twin: {before: {destination_config: [{bigquery_destination_config: [{data_freshness: "60s"}]}]}}
