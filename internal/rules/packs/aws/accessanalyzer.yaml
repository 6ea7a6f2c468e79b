# IAM Access Analyzer.
version: 1
provider: aws
type_prefixes: aws_accessanalyzer_
rules:
  - id: aws-analyzer-filter-values
    types: aws_accessanalyzer_archive_rule
    paths: ["filter.{contains,eq,neq}"]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/accessanalyzer/2019-11-01/service-2.json
    example: {before: {filter: [{contains: [a, b]}]}, after: {filter: [{contains: [b, a]}]}}
    twin: {after: {filter: [{contains: [b, c]}]}}

  - use: aws-more-blank-blocks
    types: aws_accessanalyzer_analyzer
