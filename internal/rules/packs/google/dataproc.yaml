# Dataproc.
version: 1
type_prefixes: google_dataproc_
rules:
  - use: google-more-disabled-blocks
    types: google_dataproc_cluster
  - use: google-timestamp
    types: google_dataproc_cluster
  - use: google-network-link
    types: google_dataproc_cluster
  - use: google-unprotected-by-default
    types: google_dataproc_metastore_federation
  - use: google-more-provider-switches
    types: google_dataproc_job
