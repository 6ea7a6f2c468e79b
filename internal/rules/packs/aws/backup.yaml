# Backup.
version: 1
provider: aws
type_prefixes: aws_backup_
rules:
  - id: aws-backup-no-lifecycle
    types: aws_backup_plan
    paths: rule.lifecycle
    relation: empty-block
    evidence: A lifecycle with no number of days neither moves nor deletes a backup.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/backup/2018-11-15/service-2.json
    example: {before: {rule: [{lifecycle: []}]}, after: {rule: [{lifecycle: [{delete_after: 0}]}]}}
    twin: {after: {rule: [{lifecycle: [{delete_after: 30}]}]}}

  - id: aws-backup-plan-schedule-expression-timezone
    types: aws_backup_plan
    paths: rule.schedule_expression_timezone
    relation: default
    with: {values: [Etc/UTC, '']}
    evidence: AWS Backup uses Etc/UTC when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {rule: [{schedule_expression_timezone: Etc/UTC}]}, after: {rule: [{schedule_expression_timezone: null}]}}
    twin: {before: {rule: [{schedule_expression_timezone: Europe/Paris}]}}

  - id: aws-backup-no-conditions
    types: aws_backup_selection
    paths: condition
    relation: empty-block
    evidence: A block with no condition selects what would be selected without it.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/backup/2018-11-15/service-2.json
    example: {before: {condition: []}, after: {condition: [{string_equals: []}]}}
    twin: {after: {condition: [{string_equals: [{key: a, value: b}]}]}}

  - use: aws-service-identity
    types: [aws_backup_vault, aws_backup_plan]
  - use: aws-kms-alias
    types: aws_backup_vault
