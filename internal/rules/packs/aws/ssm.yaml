# Systems Manager.
version: 1
provider: aws
type_prefixes: aws_ssm
rules:
  - id: aws-ssm-activation-registration-limit
    types: aws_ssm_activation
    paths: registration_limit
    relation: default
    with: {values: [1, 0]}
    evidence: Systems Manager uses 1 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ssm/2014-11-06/service-2.json
    example: {before: {registration_limit: 1}, after: {registration_limit: null}}
    twin: {before: {registration_limit: 2}}

  - id: aws-ssm-association-document-version
    types: aws_ssm_association
    paths: document_version
    relation: default
    with: {values: [$DEFAULT, '']}
    evidence: Systems Manager uses $DEFAULT when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/ssm/2014-11-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {document_version: $DEFAULT}, after: {document_version: null}}
    twin: {before: {document_version: $LATEST}}

  - id: aws-association-runs-again
    types: aws_ssm_association
    paths: [targets, parameters]
    when: {apply_only_at_cron_interval: [false, null]}
    relation: exact
    evidence: An update runs the document on its targets again.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ssm/association.go
    example:
      before: {targets: [{key: InstanceIds, values: [i-1, i-2]}]}
      after: {targets: [{key: InstanceIds, values: [i-2, i-1]}]}

  - id: aws-document-accounts
    types: aws_ssm_document
    paths: permissions.account_ids
    relation: delimited
    with: {separator: ","}
    evidence: The document is shared with each of these accounts, in any order.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ssm/document.go
    example: {before: {permissions: {account_ids: "111122223333,444455556666"}}, after: {permissions: {account_ids: "444455556666,111122223333"}}}
    twin: {after: {permissions: {account_ids: "444455556666,all"}}}

  - id: aws-patch-source-products
    types: aws_ssm_patch_baseline
    paths: source.products
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ssm/2014-11-06/service-2.json
    example: {before: {source: [{products: [a, b]}]}, after: {source: [{products: [b, a]}]}}
    twin: {after: {source: [{products: [b, c]}]}}

  - id: aws-quick-setup-output
    types: aws_ssmquicksetup_configuration_manager
    paths: ["configuration_definition.parameters.Output{BucketRegion,S3BucketName,S3KeyPrefix}"]
    relation: empty
    with: {of: string}
    evidence: A patch policy that names no place for its logs reads back with an empty one.
    remedy: Set the parameter to "".
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-aws/issues/49739
    example: {before: {configuration_definition: [{parameters: {OutputS3BucketName: ""}}]}, after: {configuration_definition: [{parameters: {}}]}}
    twin: {before: {configuration_definition: [{parameters: {OutputS3BucketName: logs}}]}}

  - use: aws-new-version
    types: aws_ssm_parameter
  - use: aws-fight-one-object
    types: aws_ssm_parameter
  - use: aws-own-id
    types: aws_ssm_parameter
  - use: aws-selection-lists
    types:
      - aws_ssm_association
      - aws_ssm_maintenance_window_target
      - aws_ssm_maintenance_window_task
      - aws_ssm_patch_baseline
  - use: aws-instants
    types: [aws_ssm_activation, aws_ssmcontacts_rotation]
  - use: aws-stored-content
    types: aws_ssm_parameter
  - use: aws-arn
    types: aws_ssm_parameter
