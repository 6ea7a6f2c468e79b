# Macie.
version: 1
provider: aws
type_prefixes: aws_macie2_
rules:
  - id: aws-macie-members
    types: aws_macie2_classification_job
    paths: [custom_data_identifier_ids, s3_job_definition.bucket_definitions.buckets]
    relation: unordered
    evidence: The job uses every identifier on every bucket.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/macie2/2020-01-01/service-2.json
    example: {before: {custom_data_identifier_ids: [a, b]}, after: {custom_data_identifier_ids: [b, a]}}
    twin: {after: {custom_data_identifier_ids: [b, c]}}
