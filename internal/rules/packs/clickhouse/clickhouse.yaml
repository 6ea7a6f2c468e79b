# ClickHouse Cloud.
version: 1
provider: clickhouse
type_prefixes: clickhouse_
rules:
  - id: clickhouse-stable-endpoints
    types: clickhouse_service
    paths: ["endpoints.{nativesecure,https}"]
    relation: stable
    evidence: A service keeps its native and HTTPS endpoints through an update.
    source: https://github.com/ClickHouse/terraform-provider-clickhouse/blob/main/internal/service/clickhouse/resource/service.go
    example: {output: endpoints.https.host, before: {idle_timeout_minutes: 5}, after: {idle_timeout_minutes: 15}}
    twin: {output: endpoints.mysql.host}
