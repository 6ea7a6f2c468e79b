# DataZone.
version: 1
provider: aws
type_prefixes: aws_datazone_
rules:
  - id: aws-datazone-regions
    types: aws_datazone_environment_blueprint_configuration
    paths: enabled_regions
    relation: unordered
    evidence: The blueprint is enabled in each of the regions.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/datazone/2018-05-10/service-2.json
    example: {before: {enabled_regions: [a, b]}, after: {enabled_regions: [b, a]}}
    twin: {after: {enabled_regions: [b, c]}}
