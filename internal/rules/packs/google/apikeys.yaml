# API keys.
version: 1
type_prefixes: google_apikeys_
rules:
  - use: google-access-sets
    types: google_apikeys_key
