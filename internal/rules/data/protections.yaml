# What stands between a destroy and the loss of data. A setting is found under each engine's spelling.
version: 1
data:
  protections:
    # The engines' own
    - {kind: retain, settings: [DeletionPolicy, UpdateReplacePolicy], types: "AWS::* Custom::*", is: [Retain, RetainExceptOnCreate]}
    - {kind: final-snapshot, settings: [DeletionPolicy, UpdateReplacePolicy], types: "AWS::*", is: Snapshot}
    - kind: final-snapshot
      types: AWS::RDS::DB{Cluster,Instance}
      settings: DeletionPolicy
      unless: [Delete, Retain, RetainExceptOnCreate]
    - {kind: retain, settings: options.retainOnDelete}
    - {kind: deletion-protection, settings: options.protect}

    - kind: deletion-protection
      settings:
        - deletion_protection
        - deletion_protection_enabled
        - enable_deletion_protection
        - delete_protection
        - delete_protection_state
        - settings.deletion_protection_enabled
        - replica.deletion_protection_enabled
        - Replicas.DeletionProtectionEnabled
        - disable_api_termination
        - termination_protection
        - termination_protection_enabled
        - enable_drop_protection
      is: ["true", ACTIVE, ENABLED, PROTECTED, DELETE_PROTECTION_ENABLED]
    - {kind: deletion-protection, types: "google*", settings: deletion_policy, is: PREVENT}
    - kind: deletion-protection
      types: >-
        azurerm_management_lock azure-native:authorization:ManagementLock*
        google_resource_manager_lien aws_backup_vault_lock_configuration aws_glacier_vault_lock

    - {kind: retain, types: "google*", settings: deletion_policy, is: ABANDON}
    - {kind: retain, types: "aws*", settings: skip_destroy}
    - kind: retain
      types: kubernetes_persistent_volume{,_v1}
      settings: spec.persistent_volume_reclaim_policy
      is: Retain

    - kind: final-snapshot
      types: aws_db_instance aws_{rds,docdb,neptune,redshift}_cluster aws_lightsail_database
      settings: skip_final_snapshot
      unless: "true"
    - {kind: final-snapshot, types: "aws_fsx_*", settings: skip_final_backup, is: "false"}
    - {kind: final-snapshot, types: aws_ebs_volume, settings: final_snapshot}
    - kind: final-snapshot
      types: aws_elasticache_{cluster,replication_group} aws_memorydb_cluster
      settings: [final_snapshot_identifier, final_snapshot_name]
      is: "*"

    - kind: only-if-empty
      types: >-
        aws_s3_{bucket,directory_bucket} aws_route53_zone aws_backup_vault aws_athena_database
        google_storage_bucket google_dns_managed_zone
      settings: force_destroy
      unless: "true"
    - {kind: only-if-empty, types: aws_ecr_repository, settings: [force_delete, EmptyOnDelete], unless: "true"}
    - {kind: only-if-empty, types: google_bigquery_dataset, settings: delete_contents_on_destroy, unless: "true"}

    - {kind: recoverable, types: aws_secretsmanager_secret, settings: recovery_window_in_days, unless: "0"}
    - {kind: recoverable, types: "aws_kms_*key", settings: [deletion_window_in_days, PendingWindowInDays], unless: "0"}
    - {kind: recoverable, types: aws_db_instance aws_rds_cluster AWS::RDS::DB*, settings: delete_automated_backups, is: "false"}
    - {kind: recoverable, types: azurerm_key_vault, settings: purge_protection_enabled}
