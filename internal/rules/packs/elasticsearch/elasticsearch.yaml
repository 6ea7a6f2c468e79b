# Elasticsearch.
version: 1
provider: elasticsearch
type_prefixes: elasticsearch_
rules:
  - id: elasticsearch-monitor-json
    types: ["elasticsearch_{opendistro,opensearch}_monitor"]
    paths: body
    relation: json
    evidence: The cluster parses the monitor as JSON, and both texts say the same.
    source: https://github.com/phillbaker/terraform-provider-elasticsearch/blob/master/es/diff_suppress_funcs.go
    example: {before: {body: '{"enabled":true,"name":"errors"}'}, after: {body: '{"name": "errors", "enabled": true}'}}
    twin: {after: {body: '{"name": "errors", "enabled": false}'}}

  - id: elasticsearch-monitor-ids
    types: ["elasticsearch_{opendistro,opensearch}_monitor"]
    paths:
      - body.{id,last_update_time,enabled_time,schema_version}
      - body.triggers.id
      - body.triggers.actions.id
      - body.triggers.{query,bucket}_level_trigger.id
      - body.triggers.{query,bucket}_level_trigger.actions.id
    relation: server-owned
    evidence: The cluster adds ids and timestamps to a monitor, its triggers and their actions.
    source: https://github.com/phillbaker/terraform-provider-elasticsearch/blob/master/es/util.go
    example: {before: {body: '{"triggers":[{"id":"x1","name":"high"}]}'}, after: {body: '{"triggers":[{"name":"high"}]}'}}
    twin: {before: {body: '{"triggers":[{"id":"x1","name":"high","actions":[{"destination_id":"d1"}]}]}'}}
