version: 1
provider: acme
rules:
  - {id: acme-tier-case, paths: tier, relation: case, evidence: The API returns the tier in capitals.}
  - id: acme-replica-zones
    provider: [acme]
    types: ["acme_{database,cache}"]
    except_types: acme_cache
    paths: [replica.zones, "**.zone_list"]
    when: {/engine: ["postgres*", null]}
    relation: delimited
    with: {separator: ","}
    cause: set-order
    evidence: Zones have no order.
    source: https://docs.example.com/databases
    remedy: Sort them.
    on_apply: repeats
    example:
      type: acme_database
      forces: replica.zones
      before: {replica: [{zones: "a,b"}]}
      after: {replica: [{zones: "b,a"}]}
    twin: {after: {replica: [{zones: "b,c"}]}}
