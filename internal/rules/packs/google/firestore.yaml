# Firestore.
version: 1
provider: google
type_prefixes: google_firestore_
rules:
  - id: google-firestore-unprotected
    types: google_firestore_database
    paths: delete_protection_state
    relation: default
    with: {values: [DELETE_PROTECTION_DISABLED, DELETE_PROTECTION_STATE_UNSPECIFIED, ""]}
    evidence: An unspecified state is the same as disabled.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/firestore/Database.yaml
    example: {before: {delete_protection_state: DELETE_PROTECTION_DISABLED}, after: {delete_protection_state: null}}
    twin: {before: {delete_protection_state: DELETE_PROTECTION_ENABLED}}

  - id: google-firestore-default-database
    types: ["google_firestore_{document,field,backup_schedule}"]
    paths: database
    relation: default
    with: {values: ["(default)", ""]}
    evidence: With no database named, the default one is meant.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/firestore/Document.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/firestore/Field.yaml
    example: {before: {database: "(default)"}, after: {database: null}}
    twin: {before: {database: other}}

  - use: google-more-json
    types: google_firestore_document

  - id: google-firestore-no-fields
    types: google_firestore_document
    paths: fields
    relation: synonyms
    with: {values: ["", "{}"]}
    evidence: Firestore returns nothing for a document that has no fields.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/firestore/Document.yaml
    example: {before: {fields: ""}, after: {fields: "{}"}}
    twin: {after: {fields: '{"a":{"nullValue":null}}'}}

  - use: google-omitted-constants
    types: google_firestore_index
  - use: google-taken-in-order
    types: google_firestore_index
  - use: google-stable-generated-names
    types: google_firestore_database
  - use: google-api-duration
    types: google_firestore_backup_schedule
  - use: google-data-sets
    types: google_firestore_field
  - use: google-more-provider-switches
    types: [google_firestore_index, google_firestore_field]
