# FSx.
version: 1
provider: aws
type_prefixes: aws_fsx_
rules:
  - id: aws-fsx-data-repository-association-delete-data-in-filesystem
    types: aws_fsx_data_repository_association
    paths: delete_data_in_filesystem
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/fsx_data_repository_association.html.markdown
    example: {before: {delete_data_in_filesystem: null}, after: {delete_data_in_filesystem: false}}
    twin: {after: {delete_data_in_filesystem: true}}

  - use: aws-kms-alias
    types: "aws_fsx_*_file_system"
