# Port.
version: 1
provider: port
type_prefixes: port_
rules:
  - id: port-scorecard-conditions
    types: port_scorecard
    paths: [rules.query.conditions, filter.conditions]
    relation: json
    evidence: The provider parses each condition as JSON, and both texts say the same.
    source: https://github.com/port-labs/terraform-provider-port-labs/blob/main/port/scorecard/scorecardResourceToPortBody.go
    example:
      before: {rules: [{query: {conditions: ['{"operator":"\u003e","value":2}']}}]}
      after: {rules: [{query: {conditions: ['{"value": 2, "operator": ">"}']}}]}
    twin: {after: {rules: [{query: {conditions: ['{"value": 2, "operator": "<"}']}}]}}
