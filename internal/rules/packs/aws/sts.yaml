# Who and where the caller is.
version: 1
provider: aws
type_prefixes: [aws_caller_identity, aws_partition, aws_region]
rules:
  - id: aws-own-region
    types: data.aws_region
    paths: ["{id,name,region,description,endpoint}"]
    relation: stable
    cause: deferred-read
    evidence: This describes the region that is named, or else the provider's own, which an apply does not change.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/meta/region_data_source.go
    example: {output: description, after: {}}
    twin: {type: data.aws_regions}

  - use: aws-account-lookups
    types: [data.aws_caller_identity, data.aws_partition]
