# NetApp Volumes.
version: 1
provider: google
type_prefixes: google_netapp_
rules:
  - id: google-netapp-cooling
    types: google_netapp_volume
    paths: tiering_policy.cooling_threshold_days
    relation: default
    with: {values: [31, 0]}
    evidence: Data is cold after 31 days unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/netapp/Volume.yaml
    example: {before: {tiering_policy: [{cooling_threshold_days: 31}]}, after: {tiering_policy: [{cooling_threshold_days: null}]}}
    twin: {before: {tiering_policy: [{cooling_threshold_days: 7}]}}

  - use: google-more-provider-switches
    types: google_netapp_volume_replication
