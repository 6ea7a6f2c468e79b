# Firebase.
version: 1
provider: google
type_prefixes: google_firebase_
rules:
  - id: google-hosting-region
    types: google_firebase_hosting_version
    paths: config.rewrites.run.region
    not_in_schema:
      other_version: google_firebase_hosting_version
    relation: default
    with: {values: [us-central1, ""]}
    evidence: A rewrite goes to us-central1 unless it names a region.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/firebasehosting/Version.yaml
    example: {before: {config: [{rewrites: [{run: [{region: us-central1}]}]}]}, after: {config: [{rewrites: [{run: [{region: null}]}]}]}}
    twin: {before: {config: [{rewrites: [{run: [{region: europe-west1}]}]}]}}

  - use: google-any-case-locations
    types: google_firebase_storage_default_bucket
  - use: google-creation-settings
    types: google_firebase_hosting_channel
  - use: google-more-provider-switches
    types: google_firebase_hosting_custom_domain
