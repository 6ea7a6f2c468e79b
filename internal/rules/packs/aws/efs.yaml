# Elastic File System.
version: 1
type_prefixes: aws_efs_
rules:
  - use: aws-placement-sets
    types: aws_efs_mount_target
  - use: aws-service-identity
    types: aws_efs_access_point
  - use: aws-own-id
    types: aws_efs_file_system
  - use: aws-addresses
    types: aws_efs_file_system
  - use: aws-kms-alias
    types: aws_efs_file_system
  - use: aws-arn
    types: aws_efs_file_system
  - use: zero-in-old-state
    types: aws_efs_file_system
