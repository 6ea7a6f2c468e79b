# Certificate Authority Service.
version: 1
type_prefixes: google_privateca_
rules:
  - use: google-more-disabled-blocks
    types: [google_privateca_ca_pool, google_privateca_certificate_template]
  - use: google-stable-generated-names
    types: google_privateca_ca_pool
  - use: google-api-duration
    types: "google_privateca_*"
