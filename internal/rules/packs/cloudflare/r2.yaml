# R2.
version: 1
provider: cloudflare
type_prefixes: cloudflare_r2_
rules:
  - id: cloudflare-bucket-location
    types: cloudflare_r2_bucket
    paths: location
    relation: case
    evidence: R2 takes a location in any case.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/r2_bucket/schema.go
    example: {before: {location: WEUR}, after: {location: weur}}
    twin: {after: {location: eeur}}

  - id: cloudflare-r2-jurisdiction
    types: ["cloudflare_r2_bucket_{cors,event_notification,lifecycle,lock,sippy}", "cloudflare_r2_{custom,managed}_domain"]
    paths: jurisdiction
    relation: default
    with: {value: default}
    evidence: A bucket is looked for in the default jurisdiction unless another is named.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/r2_bucket_cors/schema.go
    example: {type: cloudflare_r2_bucket_cors, before: {jurisdiction: null}, after: {jurisdiction: default}}
    twin: {after: {jurisdiction: eu}}

  - use: cloudflare-default-choices
    types: cloudflare_r2_bucket
  - use: cloudflare-instants
    types: [cloudflare_r2_bucket_lifecycle, cloudflare_r2_bucket_lock]
  - use: cloudflare-membership-lists
    types: [cloudflare_r2_bucket_cors, cloudflare_r2_bucket_event_notification]
