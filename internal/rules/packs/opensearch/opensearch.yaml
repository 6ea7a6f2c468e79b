# OpenSearch.
version: 1
provider: opensearch
type_prefixes: opensearch_
rules:
  - id: opensearch-json
    types:
      - "opensearch_{monitor,ism_policy,ingest_pipeline,anomaly_detection,channel_configuration}"
      - "opensearch_{index,component,composable_index}_template"
    paths: body
    relation: json
    evidence: The cluster parses the body as JSON, and both texts say the same.
    source: https://github.com/opensearch-project/terraform-provider-opensearch/blob/main/provider/diff_suppress_funcs.go
    example: {before: {body: '{"enabled":true,"name":"errors"}'}, after: {body: '{"name": "errors", "enabled": true}'}}
    twin: {after: {body: '{"name": "errors", "enabled": false}'}}

  - id: opensearch-records
    types: ["opensearch_{monitor,ism_policy}"]
    paths:
      - body.{id,last_update_time,enabled_time,schema_version}
      - body.triggers.id
      - body.triggers.actions.id
      - body.triggers.{query,bucket}_level_trigger.id
      - body.triggers.{query,bucket}_level_trigger.actions.id
      - body.policy.{policy_id,last_updated_time,schema_version}
      - body.policy.ism_template.last_updated_time
    relation: server-owned
    evidence: The cluster adds ids and timestamps to what it stores.
    source: https://github.com/opensearch-project/terraform-provider-opensearch/blob/main/provider/util.go
    example: {before: {body: '{"triggers":[{"id":"x1","name":"high"}]}'}, after: {body: '{"triggers":[{"name":"high"}]}'}}
    twin: {before: {body: '{"triggers":[{"id":"x1","name":"high","severity":"1"}]}'}}
