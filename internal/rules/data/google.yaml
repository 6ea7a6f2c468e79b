# Case and separators mean nothing. A name of google-native serves every version of its API.
version: 1
data:
  stateful:
    # Databases and caches
    - google_sql_database{,_instance} google_alloydb_{cluster,backup} google_spanner_{instance,database}
    - google_bigtable_{instance,table} google_bigquery_{dataset,table} google_firestore_{database,document}
    - google_{redis,memcache,memorystore}_instance google_redis_cluster google_healthcare_{dataset,*store}
    - google_vertex_ai_{dataset,featurestore,feature_online_store,index} google_dataproc_{cluster,metastore_service}
    - google-native:{sqladmin,spanner,bigtableadmin,redis,file,compute}:{Instance,Database,Table,Disk,Snapshot}
    # Files, disks and backups
    - google_storage_{bucket,bucket_object,folder,managed_folder} google_filestore_* google_netapp_{volume,volume_snapshot,backup,backup_vault}
    - google_compute_{region_,}disk google_compute_{snapshot,image,instance,instance_from_template,per_instance_config}
    - google_{workbench,notebooks}_instance google_backup_dr_backup_vault google_{artifact_registry,sourcerepo}_repository
    - google-native:storage:{Bucket,BucketObject} google-native:bigquery:{Dataset,Table}
    # Messages and logs
    - google_pubsub_{lite_,}{topic,subscription} google_cloud_tasks_queue google_managed_kafka_{cluster,topic}
    - google_logging_*bucket_config google_monitoring_metric_descriptor
    # Keys and secrets
    - google_kms_crypto_key{,_version} google_secret_manager_{regional_,}secret{,_version} google_privateca_certificate_authority
    # What takes all that is in it along
    - google_{project,container_cluster,composer_environment,dns_managed_zone,apigee_organization,identity_platform_tenant}

  stateless:
    # Settings and links, in any service
    - google*iam_{member,binding,policy,audit_config,custom_role}
    - google_*{policy,rule,binding,attachment,association,membership,settings,acl,access_control,notification,trigger,schedule}
    # Access
    - google_{iam,iap,org_policy,access_context_manager,tags,certificate_manager}_* google_service_account{,_key}
    - google_bigquery_dataset_access google_sql_{user,ssl_cert} google_kms_key_ring google_storage_hmac_key
    - google_project_service{,_identity} google_resource_manager_lien google-native:iam:*
    # Networks
    - google_compute_{global_,region_,}{address,forwarding_rule,backend_*,url_map,target_*,*health_check,network*,ssl_*}
    - google_compute_{subnetwork,firewall*,route*,*vpn*,managed_ssl_certificate,shared_vpc_*,project_metadata*,attached_disk}
    - google_{network_services,network_security,network_connectivity,service_networking,service_directory,vpc_access}_*
    - google_dns_record_set google-native:compute:{Network,Subnetwork,Firewall,Route*,*Address,*ForwardingRule,*Template}
    # Code, and what runs it
    - google_compute_{region_,}{instance_template,instance_group,instance_group_manager,autoscaler} google_container_node_pool
    - google_{cloud_run,cloudrunv2,cloudfunctions,cloudbuild,clouddeploy,cloud_scheduler,workflows,eventarc,api_gateway}*
    - google_app_engine_*_app_version google_endpoints_service google_bigquery_{job,routine,connection,data_transfer_config}
    - google_firestore_index google_firebaserules_* google_pubsub_schema google-native:{run,cloudfunctions}:*
    # Alarms and logs' settings
    - google_monitoring_* google_logging_{*sink,*exclusion,metric} google_billing_budget google_essential_contacts_contact
