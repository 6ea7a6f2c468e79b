# Settings that only the AWS provider reads. Each is noise only between unset and its default.
version: 1
provider: aws
rules:
  - id: aws-kms-key-deletion-window-in-days
    types: ["aws_kms_{key,external_key,replica_key,replica_external_key}"]
    paths: deletion_window_in_days
    relation: default
    with: {value: 30}
    evidence: Only the provider reads this setting, and unset means 30.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/kms_key.html.markdown
    example: {type: aws_kms_key, before: {deletion_window_in_days: null}, after: {deletion_window_in_days: 30}}
    twin: {after: {deletion_window_in_days: 7}}

  - id: aws-kms-grant-retire-on-delete
    types: aws_kms_grant
    paths: retire_on_delete
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/kms_grant.html.markdown
    example: {before: {retire_on_delete: null}, after: {retire_on_delete: false}}
    twin: {after: {retire_on_delete: true}}

  - id: aws-apply-in-window
    types: ["aws_{docdb,neptune}_cluster{,_instance}", aws_rds_cluster_instance, "aws_elasticache_{cluster,replication_group}", aws_dms_replication_instance]
    paths: apply_immediately
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/docdb_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/neptune_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/rds_cluster_instance.html.markdown
      - https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/elasticache_cluster.html.markdown
    example: {type: aws_docdb_cluster, before: {apply_immediately: null}, after: {apply_immediately: false}}
    twin: {after: {apply_immediately: true}}

  - id: aws-vpc-endpoint-auto-accept
    types: ["aws_vpc_{endpoint,peering_connection,peering_connection_accepter}"]
    paths: auto_accept
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/vpc_peering_accepter.html.markdown
    example: {type: aws_vpc_endpoint, before: {auto_accept: null}, after: {auto_accept: false}}
    twin: {after: {auto_accept: true}}

  - id: aws-spot-fleet-request-wait-for-fulfillment
    types: ["aws_spot_{fleet,instance}_request"]
    paths: wait_for_fulfillment
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/spot_fleet_request.html.markdown
    example: {type: aws_spot_fleet_request, before: {wait_for_fulfillment: null}, after: {wait_for_fulfillment: false}}
    twin: {after: {wait_for_fulfillment: true}}

  - id: aws-volume-attachment-force-detach
    types: aws_volume_attachment
    paths: force_detach
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/volume_attachment.html.markdown
    example: {before: {force_detach: null}, after: {force_detach: false}}
    twin: {after: {force_detach: true}}

  - id: aws-glacier-vault-lock-ignore-deletion-error
    types: aws_glacier_vault_lock
    paths: ignore_deletion_error
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/glacier_vault_lock.html.markdown
    example: {before: {ignore_deletion_error: null}, after: {ignore_deletion_error: false}}
    twin: {after: {ignore_deletion_error: true}}

  - id: aws-autoscaling-group-ignore-failed-scaling-activities
    types: aws_autoscaling_group
    paths: ignore_failed_scaling_activities
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/autoscaling_group.html.markdown
    example: {before: {ignore_failed_scaling_activities: null}, after: {ignore_failed_scaling_activities: false}}
    twin: {after: {ignore_failed_scaling_activities: true}}

  - id: aws-autoscaling-group-wait-for-capacity-timeout
    types: aws_autoscaling_group
    paths: wait_for_capacity_timeout
    relation: default
    with: {value: 10m}
    evidence: Only the provider reads this setting, and unset means 10m.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/autoscaling_group.html.markdown
    example: {before: {wait_for_capacity_timeout: null}, after: {wait_for_capacity_timeout: 10m}}
    twin: {after: {wait_for_capacity_timeout: '0'}}

  - id: aws-ecs-task-set-wait-until-stable
    types: aws_ecs_task_set
    paths: wait_until_stable
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecs_task_set.html.markdown
    example: {before: {wait_until_stable: null}, after: {wait_until_stable: false}}
    twin: {after: {wait_until_stable: true}}

  - id: aws-ecs-task-set-wait-until-stable-timeout
    types: aws_ecs_task_set
    paths: wait_until_stable_timeout
    relation: default
    with: {value: 10m}
    evidence: Only the provider reads this setting, and unset means 10m.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecs_task_set.html.markdown
    example: {before: {wait_until_stable_timeout: null}, after: {wait_until_stable_timeout: 10m}}
    twin: {after: {wait_until_stable_timeout: 1m}}

  - id: aws-synthetics-canary-delete-lambda
    types: aws_synthetics_canary
    paths: delete_lambda
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/synthetics_canary.html.markdown
    example: {before: {delete_lambda: null}, after: {delete_lambda: false}}
    twin: {after: {delete_lambda: true}}

  - id: aws-cloudfront-distribution-wait-for-deployment
    types: ["aws_cloudfront_distribution{,_tenant}"]
    paths: wait_for_deployment
    relation: default
    with: {value: true}
    evidence: Only the provider reads this setting, and unset means true.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudfront_distribution.html.markdown
    example: {type: aws_cloudfront_distribution, before: {wait_for_deployment: null}, after: {wait_for_deployment: true}}
    twin: {after: {wait_for_deployment: false}}

  - id: aws-ecs-service-force-new-deployment
    types: aws_ecs_service
    paths: [force_new_deployment, sigint_rollback]
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecs_service.html.markdown
    example: {before: {force_new_deployment: null}, after: {force_new_deployment: false}}
    twin: {after: {force_new_deployment: true}}

  - id: aws-route53-record-allow-overwrite
    types: aws_route53_record
    paths: allow_overwrite
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/route53_record.html.markdown
    example: {before: {allow_overwrite: null}, after: {allow_overwrite: false}}
    twin: {after: {allow_overwrite: true}}

  - id: aws-sfn-state-machine-publish
    types: aws_sfn_state_machine
    paths: publish
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/sfn_state_machine.html.markdown
    example: {before: {publish: null}, after: {publish: false}}
    twin: {after: {publish: true}}

  - id: aws-organizations-account-close-on-deletion
    types: aws_organizations_account
    paths: [close_on_deletion, create_govcloud]
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/organizations_account.html.markdown
    example: {before: {close_on_deletion: null}, after: {close_on_deletion: false}}
    twin: {after: {close_on_deletion: true}}

  - id: aws-cloudformation-stack-set-instance-retain-stack
    types: aws_cloudformation_stack_set_instance
    paths: retain_stack
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudformation_stack_set_instance.html.markdown
    example: {before: {retain_stack: null}, after: {retain_stack: false}}
    twin: {after: {retain_stack: true}}

  - id: aws-codebuild-report-group-delete-reports
    types: aws_codebuild_report_group
    paths: delete_reports
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/codebuild_report_group.html.markdown
    example: {before: {delete_reports: null}, after: {delete_reports: false}}
    twin: {after: {delete_reports: true}}

  - id: aws-amplify-domain-association-wait-for-verification
    types: aws_amplify_domain_association
    paths: wait_for_verification
    relation: default
    with: {value: true}
    evidence: Only the provider reads this setting, and unset means true.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/amplify_domain_association.html.markdown
    example: {before: {wait_for_verification: null}, after: {wait_for_verification: true}}
    twin: {after: {wait_for_verification: false}}

  - id: aws-ec2-network-insights-analysis-wait-for-completion
    types: aws_ec2_network_insights_analysis
    paths: wait_for_completion
    relation: default
    with: {value: true}
    evidence: Only the provider reads this setting, and unset means true.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ec2_network_insights_analysis.html.markdown
    example: {before: {wait_for_completion: null}, after: {wait_for_completion: true}}
    twin: {after: {wait_for_completion: false}}

  - id: aws-ec2-transit-gateway-route-table-association-replace-existing-association
    types: aws_ec2_transit_gateway_route_table_association
    paths: replace_existing_association
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ec2_transit_gateway_route_table_association.html.markdown
    example: {before: {replace_existing_association: null}, after: {replace_existing_association: false}}
    twin: {after: {replace_existing_association: true}}

  - id: aws-eks-addon-preserve
    types: aws_eks_addon
    paths: preserve
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/eks_addon.html.markdown
    example: {before: {preserve: null}, after: {preserve: false}}
    twin: {after: {preserve: true}}

  - id: aws-lambda-function-replace-security-groups-on-destroy
    types: aws_lambda_function
    paths: replace_security_groups_on_destroy
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/lambda_function.html.markdown
    example: {before: {replace_security_groups_on_destroy: null}, after: {replace_security_groups_on_destroy: false}}
    twin: {after: {replace_security_groups_on_destroy: true}}

  - id: aws-servicecatalog-provisioned-product-ignore-errors
    types: aws_servicecatalog_provisioned_product
    paths: [ignore_errors, retain_physical_resources]
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/servicecatalog_provisioned_product.html.markdown
    example: {before: {ignore_errors: null}, after: {ignore_errors: false}}
    twin: {after: {ignore_errors: true}}

  - id: aws-fsx-data-repository-association-delete-data-in-filesystem
    types: aws_fsx_data_repository_association
    paths: delete_data_in_filesystem
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/fsx_data_repository_association.html.markdown
    example: {before: {delete_data_in_filesystem: null}, after: {delete_data_in_filesystem: false}}
    twin: {after: {delete_data_in_filesystem: true}}

  - id: aws-bedrockagent-agent-skip-resource-in-use-check
    types: ["aws_bedrockagent_agent{,_action_group}"]
    paths: skip_resource_in_use_check
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/bedrockagent_agent_action_group.html.markdown
    example: {type: aws_bedrockagent_agent, before: {skip_resource_in_use_check: null}, after: {skip_resource_in_use_check: false}}
    twin: {after: {skip_resource_in_use_check: true}}
