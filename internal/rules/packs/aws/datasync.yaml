# DataSync.
version: 1
type_prefixes: aws_datasync_
rules:
  - use: aws-more-blank-blocks
    types: aws_datasync_task
  - use: aws-log-group-wildcard
    types: aws_datasync_task
