# Case and separators mean nothing. kubernetes_KIND is also a manifest of that kind, and Pulumi's type for it.
version: 1
data:
  stateful:
    - kubernetes_{namespace,persistent_volume,persistent_volume_claim,stateful_set,secret}{,_v1}
    - kubernetes_{custom_resource_definition,volume_snapshot,volume_snapshot_content}
    - helm_release kubernetes:helm.sh/*:Release docker_volume
    - postgresql_{database,schema} mysql_database vault_{mount,kv_secret,kv_secret_v2,generic_secret,transit_secret_backend_key}
    - github_repository gitlab_project cloudflare_{r2_bucket,d1_database,workers_kv_namespace,zone}

  stateless:
    # Kubernetes
    - kubernetes_{deployment,daemon_set,replica_set,replication_controller,pod,job,cron_job,config_map}{,_v1}
    - kubernetes_{service,service_account,default_service_account,endpoints,endpoint_slice,ingress,network_policy}{,_v1}
    - kubernetes_{cluster_,}role{,_binding}{,_v1} kubernetes_{ingress,storage,priority,runtime,gateway}_class{,_v1}
    - kubernetes_{horizontal_pod_autoscaler,pod_disruption_budget,limit_range,resource_quota,mutating_,validating_}*
    - kubernetes_{api_service,csi_driver,certificate_signing_request,token_request}{,_v1}
    - kubernetes_{annotations,labels,env,node_taint,config_map_v1_data,gateway,http_route}
    # Utilities, whose objects exist only in the state or are made again from it
    - terraform_data null_resource random_* time_{offset,rotating,sleep,static} tls_* local_{sensitive_,}file archive_file cloudinit_config
    - template_{file,dir,cloudinit_config} pulumi:providers:* pulumi:pulumi:{Stack,StackReference} command:*
    - docker_{image,registry_image,tag,network} docker-build:*
    # Settings of other services
    - postgresql_{role,grant,grant_role,default_privileges,function} mysql_{user,role,grant} vault_{policy,*_role}
    - github_{branch_protection,team,actions_}* github_repository_{webhook,ruleset,collaborator*}
    - cloudflare_{record,dns_record,ruleset,page_rule,zone_setting*,workers_route,workers_script}
    - datadog_{monitor,dashboard,downtime,synthetics_test}*
