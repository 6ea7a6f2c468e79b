# Inside BigQuery's schemas and Cloud Monitoring's dashboards.
version: 1
provider: google
rules:
  - id: google-bigquery-case
    types: google_bigquery_table
    paths: ["schema.**.{type,mode}", "external_data_configuration.schema.**.{type,mode}"]
    relation: case
    evidence: BigQuery takes a column's type and mode in any case.
    source: &table https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/bigquery/resource_bigquery_table.go
    example: {before: {schema: '[{"name":"id","type":"STRING"}]'}, after: {schema: '[{"name":"id","type":"string"}]'}}
    twin: {after: {schema: '[{"name":"ID","type":"string"}]'}}

  - id: google-bigquery-integer
    types: google_bigquery_table
    paths: &column-types ["schema.**.type", "external_data_configuration.schema.**.type"]
    relation: synonyms
    with: {values: [integer, int64, INTEGER, INT64]}
    evidence: &one-type BigQuery has two names for this type, and returns the older one.
    source: &bigquery https://github.com/googleapis/google-api-go-client/blob/main/bigquery/v2/bigquery-api.json
    example: {before: {schema: '[{"type":"INTEGER"}]'}, after: {schema: '[{"type":"INT64"}]'}}
    twin: {after: {schema: '[{"type":"FLOAT64"}]'}}

  - id: google-bigquery-float
    types: google_bigquery_table
    paths: *column-types
    relation: synonyms
    with: {values: [float, float64, FLOAT, FLOAT64]}
    evidence: *one-type
    source: *bigquery
    example: {before: {schema: '[{"type":"FLOAT"}]'}, after: {schema: '[{"type":"FLOAT64"}]'}}
    twin: {after: {schema: '[{"type":"NUMERIC"}]'}}

  - id: google-bigquery-boolean
    types: google_bigquery_table
    paths: *column-types
    relation: synonyms
    with: {values: [boolean, bool, BOOLEAN, BOOL]}
    evidence: *one-type
    source: *bigquery
    example: {before: {schema: '[{"type":"BOOLEAN"}]'}, after: {schema: '[{"type":"BOOL"}]'}}
    twin: {after: {schema: '[{"type":"BYTES"}]'}}

  - id: google-bigquery-record
    types: google_bigquery_table
    paths: *column-types
    relation: synonyms
    with: {values: [record, struct, RECORD, STRUCT]}
    evidence: *one-type
    source: *bigquery
    example: {before: {schema: '[{"type":"RECORD"}]'}, after: {schema: '[{"type":"STRUCT"}]'}}
    twin: {after: {schema: '[{"type":"JSON"}]'}}

  - id: google-bigquery-mode
    types: google_bigquery_table
    paths: ["schema.**.mode", "external_data_configuration.schema.**.mode"]
    relation: default
    with: {values: [NULLABLE, nullable]}
    evidence: A column with no mode is nullable.
    source: *bigquery
    example: {before: {schema: '[{"name":"id","mode":"NULLABLE"}]'}, after: {schema: '[{"name":"id"}]'}}
    twin: {before: {schema: '[{"name":"id","mode":"REQUIRED"}]'}}

  - id: google-bigquery-no-description
    types: google_bigquery_table
    paths: ["schema.**.{description,fields}"]
    relation: empty
    evidence: BigQuery returns nothing for an empty description or an empty list of fields.
    source: *table
    example: {before: {schema: '[{"name":"id"}]'}, after: {schema: '[{"name":"id","description":""}]'}}
    twin: {after: {schema: '[{"name":"id","description":"Key"}]'}}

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

  - id: google-dashboard-records
    types: google_monitoring_dashboard
    paths: ["dashboard_json.{etag,name}"]
    relation: server-owned
    evidence: Cloud Monitoring names a dashboard and tags each version itself.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/monitoring/resource_monitoring_dashboard.go
    example: {before: {dashboard_json: '{"displayName":"API","etag":"9a1"}'}, after: {dashboard_json: '{"displayName":"API"}'}}
    twin: {after: {dashboard_json: '{"etag":"9a1"}'}}

  # Only under the layout, and never a whole object: an empty one may choose a kind of widget.
  - id: google-dashboard-zeros
    types: google_monitoring_dashboard
    paths:
      - "dashboard_json.*Layout.**.{xPos,yPos,title,label,legendTemplate,unitOverride,collapsed,showLegend,outputFullDuration}"
      - "dashboard_json.*Layout.**.{thresholds,groupByFields,breakdowns,dimensions,measures}"
      - "dashboard_json.*Layout.**.thresholds.value"
      - "dashboard_json.{dashboardFilters,labels}"
    relation: empty
    with: {of: [string, collection, "false", zero]}
    evidence: Cloud Monitoring leaves this field out when it is zero or empty.
    remedy: Leave it out of the JSON.
    on_apply: repeats
    source: &dashboards https://github.com/googleapis/google-api-go-client/blob/main/monitoring/v1/monitoring-api.json
    example:
      before: {dashboard_json: '{"mosaicLayout":{"tiles":[{"width":6}]}}'}
      after: {dashboard_json: '{"mosaicLayout":{"tiles":[{"width":6,"xPos":0}]}}'}
    twin: {after: {dashboard_json: '{"mosaicLayout":{"tiles":[{"width":6,"xPos":6}]}}'}}

  - id: google-dashboard-defaults
    types: google_monitoring_dashboard
    paths: ["dashboard_json.*Layout.**.{targetAxis,plotType,scale,crossSeriesReducer,perSeriesAligner}"]
    relation: default
    with: {values: [Y1, LINE, LINEAR, REDUCE_NONE, ALIGN_NONE]}
    evidence: A chart draws unreduced lines against a linear left axis unless it says otherwise.
    on_apply: repeats
    source: *dashboards
    example:
      before: {dashboard_json: '{"gridLayout":{"widgets":[{"xyChart":{"dataSets":[{"targetAxis":"Y1"}]}}]}}'}
      after: {dashboard_json: '{"gridLayout":{"widgets":[{"xyChart":{"dataSets":[{}]}}]}}'}
    twin: {before: {dashboard_json: '{"gridLayout":{"widgets":[{"xyChart":{"dataSets":[{"targetAxis":"Y2"}]}}]}}'}}

  - id: google-dashboard-long-numbers
    types: google_monitoring_dashboard
    paths: [dashboard_json.gridLayout.columns, "dashboard_json.{row,column}Layout.{rows,columns}.weight"]
    relation: scalar-text
    evidence: The API returns a 64-bit number as a string.
    source: *dashboards
    example: {before: {dashboard_json: '{"gridLayout":{"columns":"2"}}'}, after: {dashboard_json: '{"gridLayout":{"columns":2}}'}}
    twin: {after: {dashboard_json: '{"gridLayout":{"columns":3}}'}}
