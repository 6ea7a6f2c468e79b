# BigQuery.
version: 1
provider: google
type_prefixes: google_bigquery_
rules:
  - id: google-flat-rate-monthly
    types: google_bigquery_capacity_commitment
    paths: [plan, renewal_plan]
    when: {edition: [null, ""]}
    relation: synonyms
    with: {values: [MONTHLY, MONTHLY_FLAT_RATE]}
    evidence: The service returns a flat-rate plan under its old name.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/bigquery_reservation_capacity_commitment.go.tmpl
    example: {before: {plan: MONTHLY}, after: {plan: MONTHLY_FLAT_RATE}}
    twin: {after: {plan: FLEX_FLAT_RATE}}

  - id: google-flat-rate-flex
    types: google_bigquery_capacity_commitment
    paths: [plan, renewal_plan]
    when: {edition: [null, ""]}
    relation: synonyms
    with: {values: [FLEX, FLEX_FLAT_RATE]}
    evidence: The service returns a flat-rate plan under its old name.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/bigquery_reservation_capacity_commitment.go.tmpl
    example: {before: {plan: FLEX}, after: {plan: FLEX_FLAT_RATE}}
    twin: {after: {plan: MONTHLY_FLAT_RATE}}

  - id: google-flat-rate-annual
    types: google_bigquery_capacity_commitment
    paths: [plan, renewal_plan]
    when: {edition: [null, ""]}
    relation: synonyms
    with: {values: [ANNUAL, ANNUAL_FLAT_RATE]}
    evidence: The service returns a flat-rate plan under its old name.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/bigquery_reservation_capacity_commitment.go.tmpl
    example: {before: {plan: ANNUAL}, after: {plan: ANNUAL_FLAT_RATE}}
    twin: {after: {plan: FLEX_FLAT_RATE}}

  - id: google-dataset-owner
    types: ["google_bigquery_dataset{,_access}"]
    paths: [role, access.role]
    relation: synonyms
    with: {values: [OWNER, roles/bigquery.dataOwner]}
    evidence: &basic BigQuery returns this role under its basic name.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_dataset_access.go
    example: {before: {access: [{role: OWNER}]}, after: {access: [{role: roles/bigquery.dataOwner}]}}
    twin: {after: {access: [{role: roles/bigquery.admin}]}}

  - id: google-dataset-writer
    types: ["google_bigquery_dataset{,_access}"]
    paths: [role, access.role]
    relation: synonyms
    with: {values: [WRITER, roles/bigquery.dataEditor]}
    evidence: *basic
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_dataset_access.go
    example: {before: {access: [{role: WRITER}]}, after: {access: [{role: roles/bigquery.dataEditor}]}}
    twin: {after: {access: [{role: roles/bigquery.dataOwner}]}}

  - id: google-dataset-reader
    types: ["google_bigquery_dataset{,_access}"]
    paths: [role, access.role]
    relation: synonyms
    with: {values: [READER, roles/bigquery.dataViewer]}
    evidence: *basic
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_dataset_access.go
    example: {before: {access: [{role: READER}]}, after: {access: [{role: roles/bigquery.dataViewer}]}}
    twin: {after: {access: [{role: roles/bigquery.metadataViewer}]}}

  - id: google-routine-argument
    types: google_bigquery_routine
    paths: arguments.argument_kind
    relation: default
    with: {values: [FIXED_TYPE, ""]}
    evidence: An argument has a fixed type unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/bigquery/Routine.yaml
    example: {before: {arguments: [{argument_kind: FIXED_TYPE}]}, after: {arguments: [{argument_kind: null}]}}
    twin: {before: {arguments: [{argument_kind: ANY_TYPE}]}}

  - id: google-routine-memory
    types: google_bigquery_routine
    paths: external_runtime_options.container_memory
    not_in_schema:
      other_version: external_runtime_options.container_memory
    relation: default
    with: {values: ["512Mi", ""]}
    evidence: A container has 512Mi unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/bigquery/Routine.yaml
    example:
      before: {external_runtime_options: [{container_memory: "512Mi"}]}
      after: {external_runtime_options: [{container_memory: null}]}
    twin: {before: {external_runtime_options: [{container_memory: "1Gi"}]}}

  - id: google-bigquery-case
    types: google_bigquery_table
    paths: ["schema.**.{type,mode}", "external_data_configuration.schema.**.{type,mode}"]
    priority: 1 # ahead of google-name-or-link
    relation: case
    evidence: BigQuery takes a column's type and mode in any case.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_table.go
    example: {before: {schema: '[{"name":"id","type":"STRING"}]'}, after: {schema: '[{"name":"id","type":"string"}]'}}
    twin: {after: {schema: '[{"name":"ID","type":"string"}]'}}

  - id: google-bigquery-integer
    types: google_bigquery_table
    paths: &column-types ["schema.**.type", "external_data_configuration.schema.**.type"]
    relation: synonyms
    with: {values: [integer, int64, INTEGER, INT64]}
    evidence: &one-type BigQuery has two names for this type, and returns the older one.
    source: https://github.com/googleapis/google-api-go-client/blob/main/bigquery/v2/bigquery-api.json
    example: {before: {schema: '[{"type":"INTEGER"}]'}, after: {schema: '[{"type":"INT64"}]'}}
    twin: {after: {schema: '[{"type":"FLOAT64"}]'}}

  - id: google-bigquery-float
    types: google_bigquery_table
    paths: *column-types
    relation: synonyms
    with: {values: [float, float64, FLOAT, FLOAT64]}
    evidence: *one-type
    source: https://github.com/googleapis/google-api-go-client/blob/main/bigquery/v2/bigquery-api.json
    example: {before: {schema: '[{"type":"FLOAT"}]'}, after: {schema: '[{"type":"FLOAT64"}]'}}
    twin: {after: {schema: '[{"type":"NUMERIC"}]'}}

  - id: google-bigquery-boolean
    types: google_bigquery_table
    paths: *column-types
    relation: synonyms
    with: {values: [boolean, bool, BOOLEAN, BOOL]}
    evidence: *one-type
    source: https://github.com/googleapis/google-api-go-client/blob/main/bigquery/v2/bigquery-api.json
    example: {before: {schema: '[{"type":"BOOLEAN"}]'}, after: {schema: '[{"type":"BOOL"}]'}}
    twin: {after: {schema: '[{"type":"BYTES"}]'}}

  - id: google-bigquery-record
    types: google_bigquery_table
    paths: *column-types
    relation: synonyms
    with: {values: [record, struct, RECORD, STRUCT]}
    evidence: *one-type
    source: https://github.com/googleapis/google-api-go-client/blob/main/bigquery/v2/bigquery-api.json
    example: {before: {schema: '[{"type":"RECORD"}]'}, after: {schema: '[{"type":"STRUCT"}]'}}
    twin: {after: {schema: '[{"type":"JSON"}]'}}

  - id: google-bigquery-mode
    types: google_bigquery_table
    paths: ["schema.**.mode", "external_data_configuration.schema.**.mode"]
    relation: default
    with: {values: [NULLABLE, nullable]}
    evidence: A column with no mode is nullable.
    source: https://github.com/googleapis/google-api-go-client/blob/main/bigquery/v2/bigquery-api.json
    example: {before: {schema: '[{"name":"id","mode":"NULLABLE"}]'}, after: {schema: '[{"name":"id"}]'}}
    twin: {before: {schema: '[{"name":"id","mode":"REQUIRED"}]'}}

  - id: google-bigquery-no-description
    types: google_bigquery_table
    paths: ["schema.**.{description,fields}"]
    priority: 1 # ahead of google-unspecified-constants
    relation: empty
    evidence: BigQuery returns nothing for an empty description or an empty list of fields.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_table.go
    example: {before: {schema: '[{"name":"id"}]'}, after: {schema: '[{"name":"id","description":""}]'}}
    twin: {after: {schema: '[{"name":"id","description":"Key"}]'}}

  - id: google-column-no-tags
    types: google_bigquery_table
    paths: ["schema.**.policyTags", "schema.**.policyTags.names"]
    relation: default
    with: {values: [{}, {names: []}, []]}
    evidence: BigQuery leaves out a list of no policy tags.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/bigquery/resource_bigquery_table.go
    example: {before: {schema: '{"fields":{}}'}, after: {schema: '{"fields":{"policyTags":{"names":[]}}}'}}
    twin: {after: {schema: '{"fields":{"policyTags":{"names":["tag"]}}}'}}

  - use: google-json-documents
    types: google_bigquery_table

  - id: google-table-no-columns
    types: google_bigquery_table
    paths: schema
    relation: synonyms
    with: {values: ["null", "[]"]}
    evidence: The provider reads a schema with no columns back as null.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/bigquery/resource_bigquery_table.go
    example: {before: {schema: "null"}, after: {schema: "[]"}}
    twin: {after: {schema: '[{"name":"a","type":"STRING"}]'}}

  - use: google-any-case-locations
    types: [google_bigquery_analytics_hub_listing, "google_bigquery_analytics_hub_*_subscription"]
  - use: google-blocks-read-back-empty
    types: google_bigquery_table
  - use: google-access-sets
    types: google_bigquery_dataset
  - use: google-taken-in-order
    types: google_bigquery_table
  - use: google-stable-generated-names
    types: google_bigquery_connection
  - use: google-name-case
    types: [google_bigquery_dataset, google_bigquery_dataset_access]
  - use: google-more-json
    types: [google_bigquery_routine, google_bigquery_table]
  - use: google-location-case
    types: google_bigquery_dataset
  - use: google-stable-name
    types: [google_bigquery_dataset, google_bigquery_table]
  - use: google-data-json
    types: google_bigquery_routine
