# Ably.
version: 1
provider: ably
type_prefixes: ably_
rules:
  - id: ably-stable-app-id
    types: ably_app
    paths: id
    relation: stable
    evidence: An app is updated under its id, which stays the same.
    source: https://github.com/ably/terraform-provider-ably/blob/main/internal/provider/resource_ably_app.go
    example: {output: id, before: {id: aB3dE5, name: shop}, after: {name: shop-live}}
    twin: {output: modified}
