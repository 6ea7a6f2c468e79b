# Binary Authorization.
version: 1
provider: google
type_prefixes: google_binary_authorization_
rules:
  - id: google-attestor-p256
    types: google_binary_authorization_attestor
    paths: attestation_authority_note.public_keys.pkix_public_key.signature_algorithm
    relation: synonyms
    with: {values: [ECDSA_P256_SHA256, EC_SIGN_P256_SHA256]}
    evidence: These are two names of one algorithm.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/binaryauthorization/Attestor.yaml
    example:
      before: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: ECDSA_P256_SHA256}]}]}]}
      after: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: EC_SIGN_P256_SHA256}]}]}]}
    twin: {after: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: RSA_PSS_2048_SHA256}]}]}]}}

  - id: google-attestor-p384
    types: google_binary_authorization_attestor
    paths: attestation_authority_note.public_keys.pkix_public_key.signature_algorithm
    relation: synonyms
    with: {values: [ECDSA_P384_SHA384, EC_SIGN_P384_SHA384]}
    evidence: These are two names of one algorithm.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/binaryauthorization/Attestor.yaml
    example:
      before: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: ECDSA_P384_SHA384}]}]}]}
      after: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: EC_SIGN_P384_SHA384}]}]}]}
    twin: {after: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: RSA_PSS_2048_SHA256}]}]}]}}

  - id: google-attestor-p521
    types: google_binary_authorization_attestor
    paths: attestation_authority_note.public_keys.pkix_public_key.signature_algorithm
    relation: synonyms
    with: {values: [ECDSA_P521_SHA512, EC_SIGN_P521_SHA512]}
    evidence: These are two names of one algorithm.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/binaryauthorization/Attestor.yaml
    example:
      before: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: ECDSA_P521_SHA512}]}]}]}
      after: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: EC_SIGN_P521_SHA512}]}]}]}
    twin: {after: {attestation_authority_note: [{public_keys: [{pkix_public_key: [{signature_algorithm: RSA_PSS_2048_SHA256}]}]}]}}

  - use: google-identity-sets
    types: google_binary_authorization_policy
