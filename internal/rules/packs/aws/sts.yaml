# Who and where the caller is.
version: 1
provider: aws
type_prefixes: [aws_caller_identity, aws_partition, aws_region]
rules:
  - id: aws-own-region
    types: data.aws_region
    paths: ["{id,name,region,description,endpoint}"]
    when: {name: null, region: null, endpoint: null}
    relation: stable
    cause: deferred-read
    evidence: With no argument this is the provider's own region, which an apply does not change.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/meta/region_data_source.go
    example: {output: description, after: {}}
    twin: {after: {name: eu-west-2}}

  - use: aws-account-lookups
    types: [data.aws_caller_identity, data.aws_partition]
