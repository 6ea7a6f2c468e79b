# Identity Platform.
version: 1
type_prefixes: google_identity_platform_
rules:
  - use: google-disabled-block
    types: google_identity_platform_config
  - use: google-access-sets
    types: google_identity_platform_config
