# S3.
version: 1
provider: aws
type_prefixes: [aws_s3, aws_canonical_user_id]
rules:
  - id: aws-s3-lifecycle-blank-actions
    types: aws_s3_bucket_lifecycle_configuration
    paths: ["rule.{abort_incomplete_multipart_upload,noncurrent_version_expiration}"]
    relation: empty-block
    evidence: S3 keeps no action that names no number of days.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/25572
    example:
      before: {rule: [{abort_incomplete_multipart_upload: []}]}
      after: {rule: [{abort_incomplete_multipart_upload: [{days_after_initiation: null}]}]}
    twin: {after: {rule: [{abort_incomplete_multipart_upload: [{days_after_initiation: 7}]}]}}

  - id: aws-s3-lifecycle-no-days
    types: aws_s3_bucket_lifecycle_configuration
    paths: rule.expiration.days
    relation: default
    with: {value: 0}
    evidence: The provider writes 0 for an expiration that names no number of days.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/23674
    example: {before: {rule: [{expiration: [{days: 0}]}]}, after: {rule: [{expiration: [{days: null}]}]}}
    twin: {after: {rule: [{expiration: [{days: 30}]}]}}

  - id: aws-s3-lifecycle-keep-markers
    types: aws_s3_bucket_lifecycle_configuration
    paths: rule.expiration.expired_object_delete_marker
    relation: default
    with: {value: false}
    evidence: Delete markers stay unless this is true.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/s3/2006-03-01/service-2.json
    example:
      before: {rule: [{expiration: [{expired_object_delete_marker: false}]}]}
      after: {rule: [{expiration: [{expired_object_delete_marker: null}]}]}
    twin: {after: {rule: [{expiration: [{expired_object_delete_marker: true}]}]}}

  - id: aws-access-point-scope
    types: aws_s3control_directory_bucket_access_point_scope
    paths: ["scope.{permissions,prefixes}"]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/s3control/2018-08-20/service-2.json
    example: {before: {scope: [{permissions: [a, b]}]}, after: {scope: [{permissions: [b, a]}]}}
    twin: {after: {scope: [{permissions: [b, c]}]}}

  - id: aws-storage-lens-switched-off
    types: aws_s3control_storage_lens_configuration
    paths: [storage_lens_configuration.account_level.bucket_level.activity_metrics, storage_lens_configuration.account_level.bucket_level.advanced_cost_optimization_metrics, storage_lens_configuration.account_level.bucket_level.advanced_data_protection_metrics, storage_lens_configuration.account_level.bucket_level.detailed_status_code_metrics, storage_lens_configuration.account_level.activity_metrics, storage_lens_configuration.account_level.advanced_cost_optimization_metrics, storage_lens_configuration.account_level.advanced_data_protection_metrics, storage_lens_configuration.account_level.detailed_status_code_metrics, storage_lens_configuration.data_export.cloud_watch_metrics]
    relation: empty-block
    evidence: These metrics are off unless they are switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/s3control/2018-08-20/service-2.json
    example:
      before: {storage_lens_configuration: [{account_level: [{bucket_level: [{activity_metrics: []}]}]}]}
      after: {storage_lens_configuration: [{account_level: [{bucket_level: [{activity_metrics: [{enabled: false}]}]}]}]}
    twin: {after: {storage_lens_configuration: [{account_level: [{bucket_level: [{activity_metrics: [{enabled: true}]}]}]}]}}

  - use: aws-definition-json
    types: [aws_s3_bucket, aws_s3_bucket_website_configuration]
  - use: aws-fight-inline-policy
    types: aws_s3_bucket
  - use: aws-fight-one-object
    types:
      - aws_s3_bucket_policy
      - aws_s3_bucket_notification
      - aws_s3_bucket_versioning
      - aws_s3_bucket_logging
      - aws_s3_bucket_public_access_block
      - "aws_s3_bucket_*cycle_configuration"
      - aws_s3_bucket_cors_configuration
      - "aws_s3_bucket_server_side_*"
  - use: aws-own-id
    types:
      - aws_s3_bucket_policy
      - aws_s3_bucket_versioning
      - aws_s3_bucket_public_access_block
      - aws_s3_bucket_ownership_controls
  - use: aws-more-identities
    types: aws_s3_directory_bucket
  - use: aws-off-by-default
    types: [aws_s3_bucket, aws_s3_bucket_server_side_encryption_configuration]
  - use: aws-keyed-entries
    types: aws_s3_bucket_lifecycle_configuration
  - use: aws-instants
    types: [aws_s3_object, aws_s3_bucket_object]
  - use: aws-stored-content
    types: [aws_s3_object, aws_s3_bucket_object]
  - use: aws-identity
    types: aws_s3_bucket
  - use: aws-account-lookups
    types: data.aws_canonical_user_id
  - use: zero-in-old-state
    types: aws_s3_bucket
  - use: files-of-an-update
    types: [aws_s3_object, aws_s3_bucket_object]

  - id: aws-own-bucket-versioning
    types: aws_s3_bucket
    paths: versioning
    relation: mirrors
    with: {by: aws_s3_bucket_versioning, link: bucket, target: id, as: setting}
    evidence: A bucket shows a setting that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/s3/bucket.go
    example:
      before: {id: logs, versioning: a}
      after: {id: logs, versioning: b}
      unchanged: [{type: aws_s3_bucket_versioning, values: {bucket: logs}}]
    twin: {unchanged: [{type: aws_s3_bucket_versioning, values: {bucket: other}}]}

  - id: aws-own-bucket-encryption
    types: aws_s3_bucket
    paths: server_side_encryption_configuration
    relation: mirrors
    with: {by: aws_s3_bucket_server_side_encryption_configuration, link: bucket, target: id, as: setting}
    evidence: A bucket shows a setting that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/s3/bucket.go
    example:
      before: {id: logs, server_side_encryption_configuration: a}
      after: {id: logs, server_side_encryption_configuration: b}
      unchanged: [{type: aws_s3_bucket_server_side_encryption_configuration, values: {bucket: logs}}]
    twin: {unchanged: [{type: aws_s3_bucket_server_side_encryption_configuration, values: {bucket: other}}]}

  - id: aws-own-bucket-policy
    types: aws_s3_bucket
    paths: policy
    relation: mirrors
    with: {by: aws_s3_bucket_policy, link: bucket, target: id, as: setting}
    evidence: A bucket shows a setting that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/s3/bucket.go
    example:
      before: {id: logs, policy: a}
      after: {id: logs, policy: b}
      unchanged: [{type: aws_s3_bucket_policy, values: {bucket: logs}}]
    twin: {unchanged: [{type: aws_s3_bucket_policy, values: {bucket: other}}]}

  - id: aws-own-bucket-lifecycle
    types: aws_s3_bucket
    paths: lifecycle_rule
    relation: mirrors
    with: {by: aws_s3_bucket_lifecycle_configuration, link: bucket, target: id, as: setting}
    evidence: A bucket shows a setting that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/s3/bucket.go
    example:
      before: {id: logs, lifecycle_rule: a}
      after: {id: logs, lifecycle_rule: b}
      unchanged: [{type: aws_s3_bucket_lifecycle_configuration, values: {bucket: logs}}]
    twin: {unchanged: [{type: aws_s3_bucket_lifecycle_configuration, values: {bucket: other}}]}

  - id: aws-own-bucket-cors
    types: aws_s3_bucket
    paths: cors_rule
    relation: mirrors
    with: {by: aws_s3_bucket_cors_configuration, link: bucket, target: id, as: setting}
    evidence: A bucket shows a setting that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/s3/bucket.go
    example:
      before: {id: logs, cors_rule: a}
      after: {id: logs, cors_rule: b}
      unchanged: [{type: aws_s3_bucket_cors_configuration, values: {bucket: logs}}]
    twin: {unchanged: [{type: aws_s3_bucket_cors_configuration, values: {bucket: other}}]}

  - id: aws-own-bucket-logging
    types: aws_s3_bucket
    paths: logging
    relation: mirrors
    with: {by: aws_s3_bucket_logging, link: bucket, target: id, as: setting}
    evidence: A bucket shows a setting that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/s3/bucket.go
    example:
      before: {id: logs, logging: a}
      after: {id: logs, logging: b}
      unchanged: [{type: aws_s3_bucket_logging, values: {bucket: logs}}]
    twin: {unchanged: [{type: aws_s3_bucket_logging, values: {bucket: other}}]}

  - id: aws-own-bucket-replication
    types: aws_s3_bucket
    paths: replication_configuration
    relation: mirrors
    with: {by: aws_s3_bucket_replication_configuration, link: bucket, target: id, as: setting}
    evidence: A bucket shows a setting that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/s3/bucket.go
    example:
      before: {id: logs, replication_configuration: a}
      after: {id: logs, replication_configuration: b}
      unchanged: [{type: aws_s3_bucket_replication_configuration, values: {bucket: logs}}]
    twin: {unchanged: [{type: aws_s3_bucket_replication_configuration, values: {bucket: other}}]}

  - id: aws-own-bucket-website
    types: aws_s3_bucket
    paths: [website, website_domain, website_endpoint]
    relation: mirrors
    with: {by: aws_s3_bucket_website_configuration, link: bucket, target: id, as: setting}
    evidence: A bucket shows a setting that a separate resource manages whole.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/s3/bucket.go
    example:
      before: {id: logs, website: a}
      after: {id: logs, website: b}
      unchanged: [{type: aws_s3_bucket_website_configuration, values: {bucket: logs}}]
    twin: {unchanged: [{type: aws_s3_bucket_website_configuration, values: {bucket: other}}]}
