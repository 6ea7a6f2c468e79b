# Verified Access.
version: 1
provider: aws
type_prefixes: aws_verifiedaccess_
rules:
  - id: aws-verified-access-no-logs
    types: aws_verifiedaccess_instance_logging_configuration
    paths: ["access_logs.{cloudwatch_logs,kinesis_data_firehose,s3}"]
    relation: empty-block
    evidence: No logs go to a destination unless it is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {access_logs: [{cloudwatch_logs: []}]}, after: {access_logs: [{cloudwatch_logs: [{enabled: false}]}]}}
    twin: {after: {access_logs: [{cloudwatch_logs: [{enabled: true}]}]}}
