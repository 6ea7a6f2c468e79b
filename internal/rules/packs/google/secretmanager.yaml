# Secret Manager.
version: 1
type_prefixes: google_secret_manager_
rules:
  - use: google-stable-generated-names
    types: google_secret_manager_regional_secret
  - use: google-api-duration
    types: [google_secret_manager_secret, google_secret_manager_regional_secret]
  - use: google-timestamp
    types: [google_secret_manager_secret, google_secret_manager_regional_secret]
  - use: google-stable-name
    types: google_secret_manager_secret
  - use: google-unprotected-by-default
    types: [google_secret_manager_secret, google_secret_manager_regional_secret]
