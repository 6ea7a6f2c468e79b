# Network Manager.
version: 1
provider: aws
type_prefixes: aws_networkmanager_
rules:
  - id: aws-cloud-wan-edges
    types: aws_networkmanager_dx_gateway_attachment
    paths: edge_locations
    relation: unordered
    evidence: The gateway is attached at each of the locations.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/networkmanager/2019-07-05/service-2.json
    example: {before: {edge_locations: [a, b]}, after: {edge_locations: [b, a]}}
    twin: {after: {edge_locations: [b, c]}}
