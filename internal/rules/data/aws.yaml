# Case and separators mean nothing, so aws_sqs_queue is also AWS::SQS::Queue. A name in
# CloudFormation's spelling also serves aws-native, awscc, and most of Pulumi's bridged types.
version: 1
data:
  stateful:
    # Databases and caches
    - aws_db_{instance,snapshot,snapshot_copy,cluster_snapshot,instance_automated_backups_replication}
    - aws_{rds,docdb,neptune}_{cluster,global_cluster,cluster_snapshot,cluster_snapshot_copy}
    - AWS::{RDS,DocDB,Neptune}::{DBCluster,DBInstance}
    - aws_{docdbelastic,dsql,redshift,memorydb,dax}_cluster aws_{redshift_cluster,memorydb}_snapshot
    - aws_redshiftserverless_{namespace,snapshot} aws_neptunegraph_graph aws_qldb_ledger AWS::SDB::Domain
    - aws_dynamodb_{table,global_table,table_replica,table_item} aws_{keyspaces,cassandra}_{keyspace,table}
    - aws_{timestream,timestreamwrite}_{database,table} aws_timestreaminfluxdb_db_* AWS::Timestream::InfluxDB*
    - aws_elasticache_{cluster,cache_cluster,replication_group,global_replication_group,serverless_cache}
    - aws_{elasticsearch,opensearch,opensearchservice,cloudsearch}_domain aws_opensearchserverless_collection
    - aws_kendra_index aws_glue_{catalog_,}{database,table} aws_athena_database AWS::Serverless::SimpleTable
    # Files, disks and backups
    - aws_s3_{bucket,directory_bucket,object,bucket_object,object_copy} AWS::S3{Express::Directory,Outposts::}Bucket
    - aws_s3tables_{table,table_bucket} aws_s3vectors_{index,vector_bucket} aws_glacier_vault aws_media_store_container
    - aws_ebs_{volume,snapshot,snapshot_copy} AWS::EC2::{Volume,Instance} aws_{instance,spot_instance_request}
    - aws_ami{,_copy,_from_instance} aws_efs_file_system aws_fsx_*{file_system,volume,backup,snapshot}
    - aws_backup_{vault,backup_vault,logically_air_gapped_vault} aws_lightsail_{bucket,database,disk,instance}
    - aws_emr_cluster aws_sagemaker_{domain,notebook_instance,feature_group,space} aws_workspaces_workspace
    - aws_{ecr,ecrpublic,codecommit,codeartifact}_repository AWS::ECR::PublicRepository aws_codeartifact_domain
    # Messages and logs
    - aws_sqs_queue aws_kinesis_{stream,video_stream} aws_msk_{cluster,serverless_cluster,topic} aws_{mq,amazonmq}_broker
    - aws_cloudwatch_{log_group,log_stream,event_archive} AWS::Logs::Log{Group,Stream} AWS::Events::Archive
    - aws_cloudtrail_event_data_store aws_{prometheus,amp,aps,grafana}_workspace aws_cloudfront_key_value_store*
    - AWS::EventSchemas::Registry aws_ssm_parameter
    # Keys, secrets and people
    - aws_kms_{key,external_key,replica_key,replica_external_key} aws_cloudhsm_v2_cluster aws_acmpca_certificate_authority
    - aws_secretsmanager_secret aws_cognito_{user_pool,identity_pool,user} aws_sesv2_contact_list
    - aws_directory_service_directory AWS::DirectoryService::*AD aws_route53_{zone,hosted_zone}
    # What takes all that is in it along
    - aws_eks_cluster AWS::SSO::Instance
    - aws_organizations_account aws_cloudformation_stack{,_set,_set_instance,_instances} AWS::Serverless::Application
    - Custom::S3AutoDeleteObjects Custom::ECRAutoDeleteImages

  stateless:
    # Settings and links, in any service
    - aws_*{policy,policies_exclusive,attachment,attachments_exclusive,association,permission,permissions,rule}
    - aws_*{configuration,_config,settings,alias,accepter,subscription,notification,membership,assignment,endpoint,tag}
    - aws_*{subnet_group,parameter_group,option_group,security_group,access_point,mount_target,certificate}
    # Access
    - aws_iam_* aws_sso* aws_rolesanywhere_* aws_ram_* aws_accessanalyzer_* aws_kms_{grant,ciphertext} aws_{ec2_,}key_pair
    - aws_acm_* AWS::CertificateManager::* aws_waf* aws_shield_* aws_networkfirewall_* aws_secretsmanager_secret_{rotation,version}
    - aws_cognito_{user_pool_client,user_pool_domain,resource_server,identity_provider} AWS::SecretsManager::RotationSchedule
    - AWS::Cognito::UserPool{ResourceServer,IdentityProvider}
    # Networks
    - aws_{ec2_,default_,}{vpc,subnet,route,route_table,network_acl} aws_{ec2_,}{vpc_,vpn_,eip,network_interface,flow_log}*
    - aws_{ec2_,}{internet,egress_only_internet,nat,customer,carrier}_gateway aws_ec2_{transit_gateway,client_vpn}*
    - AWS::EC2::{SecurityGroup*,NetworkAclEntry,Subnet*,DHCPOptions,PrefixList,GatewayRoute*} aws_ec2_managed_prefix_list*
    - aws_{lb,alb,elb}* AWS::ElasticLoadBalancing* aws_{dx,directconnect,networkmanager,globalaccelerator,vpclattice,appmesh}_*
    - aws_route53_{record,records_exclusive,record_set,record_set_group,health_check,query_log,resolver_*} aws_service_discovery_*
    - aws_cloudfront_* aws_api_gateway*
    # Code, and what runs it
    - aws_lambda_* AWS::Serverless::{Function,Api,HttpApi,LayerVersion,StateMachine,Connector,GraphQLApi}
    - aws_{ecs,batch,apprunner,appsync,amplify,codebuild,codedeploy,codepipeline,codestar,codeconnections}*
    - aws_{sfn,stepfunctions,scheduler,pipes,synthetics,imagebuilder,appconfig}_* aws_elastic_beanstalk_application_version
    - aws_{autoscaling,appautoscaling,applicationautoscaling}_* aws_{ec2_,}{launch_template,placement_group}
    - aws_eks_{addon,node_group,fargate_profile,access_entry} aws_sagemaker_{model,pipeline}
    - aws_glue_{job,crawler,trigger,workflow,classifier,connection} aws_athena_{named_query,prepared_statement}
    # Parts of a store that hold none of its data
    - aws_s3_bucket_{acl,versioning,logging,metric,ownership_controls,public_access_block} aws_s3_account_public_access_block
    - aws_{rds,docdb,neptune}_cluster_instance aws_{db,rds}_proxy* AWS::RDS::DBProxy* aws_redshiftserverless_workgroup
    - aws_{elasticache,memorydb}_{user,user_group,acl} aws_backup_{plan,selection,backup_plan,backup_selection}
    - aws_dynamodb_{contributor_insights,kinesis_streaming_destination} aws_kinesis_{stream_consumer,firehose_delivery_stream}
    # Events, alarms and mail
    - aws_cloudwatch_* AWS::{Events,Logs}::* aws_sns_* aws_{xray,budgets,ce,chatbot,config,cfg}_* aws_cloudtrail{,_trail}
    - aws_ses{,v2}_{*identity*,domain_*,configuration_set*,receipt_*,active_receipt_rule_set,template}
    - aws_ssm_{document,maintenance_window*,patch_*} aws_resourcegroups_*
    # CloudFormation's and the CDK's own
    - AWS::CDK::Metadata AWS::CloudFormation::{WaitCondition,WaitConditionHandle,Macro}
    - Custom::{CDKBucketDeployment*,S3BucketNotifications,VpcRestrictDefaultSG,AWSCDKOpenIdConnectProvider,Trigger}
    - Custom::{CrossRegionExport*,CloudwatchLogResourcePolicy}
