# Managed Microsoft AD.
version: 1
type_prefixes: google_active_directory_
rules:
  - use: google-identity-sets
    types: [google_active_directory_domain, google_active_directory_domain_trust]
