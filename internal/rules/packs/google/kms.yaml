# Cloud KMS.
version: 1
provider: google
type_prefixes: google_kms_
rules:
  - id: google-key-purpose
    types: google_kms_crypto_key
    paths: purpose
    relation: default
    with: {values: [ENCRYPT_DECRYPT, ""]}
    evidence: A key encrypts and decrypts unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/kms/CryptoKey.yaml
    example: {before: {purpose: ENCRYPT_DECRYPT}, after: {purpose: null}}
    twin: {before: {purpose: MAC}}

  - id: google-key-in-software
    types: google_kms_crypto_key
    paths: version_template.protection_level
    relation: default
    with: {values: [SOFTWARE, ""]}
    evidence: A key is held in software unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/kms/CryptoKey.yaml
    example: {before: {version_template: [{protection_level: SOFTWARE}]}, after: {version_template: [{protection_level: null}]}}
    twin: {before: {version_template: [{protection_level: HSM}]}}

  - use: google-folder-id
    types: google_kms_autokey_config
  - use: google-api-duration
    types: google_kms_crypto_key
  - use: google-stable-name
    types: [google_kms_key_ring, google_kms_crypto_key]
