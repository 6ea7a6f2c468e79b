# Single types of Google Cloud.
version: 1
provider: google
rules:
  - id: google-firestore-no-fields
    types: google_firestore_document
    paths: fields
    relation: synonyms
    with: {values: ["", "{}"]}
    evidence: Firestore returns nothing for a document that has no fields.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/firestore/Document.yaml
    example: {before: {fields: ""}, after: {fields: "{}"}}
    twin: {after: {fields: '{"a":{"nullValue":null}}'}}
