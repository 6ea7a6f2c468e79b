# CloudTrail.
version: 1
provider: aws
type_prefixes: aws_cloudtrail
rules:
  - id: aws-cloudtrail-event-data-store-billing-mode
    types: aws_cloudtrail_event_data_store
    paths: billing_mode
    relation: default
    with: {values: [EXTENDABLE_RETENTION_PRICING, '']}
    evidence: CloudTrail uses EXTENDABLE_RETENTION_PRICING when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudtrail/2013-11-01/service-2.json
    example: {before: {billing_mode: EXTENDABLE_RETENTION_PRICING}, after: {billing_mode: null}}
    twin: {before: {billing_mode: FIXED_RETENTION_PRICING}}

  - use: aws-service-identity
    types: aws_cloudtrail
  - use: aws-selection-lists
    types: [aws_cloudtrail, aws_cloudtrail_event_data_store]
