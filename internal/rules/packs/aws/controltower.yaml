# Control Tower.
version: 1
provider: aws
type_prefixes: aws_controltower_
rules:
  - id: aws-landing-zone-deploys-again
    types: aws_controltower_landing_zone
    paths: manifest_json
    relation: exact
    evidence: Any edit to the manifest deploys the landing zone again.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/controltower/landing_zone.go
    example:
      before: {manifest_json: '{"a":1}'}
      after: {manifest_json: '{ "a": 1 }'}
