# Outputs that an update in place leaves alone. See also aws-identity and aws-arn.
version: 1
provider: aws
rules:
  # Not types whose id or ARN holds a revision or an editable input, as a Batch job definition's or a DNS record's does.
  - id: aws-service-identity
    types:
      - aws_api_gateway_{resource,stage,authorizer,usage_plan,api_key,vpc_link,domain_name}
      - aws_apigatewayv2_{stage,integration,authorizer,route,vpc_link,domain_name}
      - aws_cloudfront_{cache_policy,origin_request_policy,response_headers_policy,origin_access_control,origin_access_identity,function,key_group}
      - aws_{appsync_graphql_api,athena_workgroup,backup_vault,backup_plan,batch_job_queue,batch_compute_environment,cloudtrail}
      - aws_{codebuild_project,codepipeline,cognito_user_pool_client,cognito_identity_pool,glue_job,glue_crawler,glue_catalog_database}
      - aws_{db_proxy,db_subnet_group,db_parameter_group,db_option_group,rds_cluster_parameter_group,docdb_cluster,msk_cluster,opensearch_domain}
      - aws_elasticache_{cluster,replication_group,subnet_group,parameter_group,user,user_group}
      - aws_{ebs_volume,eip,internet_gateway,nat_gateway,network_acl,network_interface,vpc_endpoint,vpc_peering_connection,vpn_gateway}
      - aws_{ec2_managed_prefix_list,ec2_transit_gateway,ec2_transit_gateway_route_table,ec2_transit_gateway_vpc_attachment,key_pair}
      - aws_{ecs_service,ecs_capacity_provider,eks_node_group,efs_access_point,lambda_alias,lb_listener_rule,kms_alias}
      - aws_iam_{openid_connect_provider,saml_provider,service_linked_role}
      - aws_{organizations_account,organizations_organizational_unit,organizations_policy,ssoadmin_permission_set,route53_health_check}
      - aws_{service_discovery_service,service_discovery_private_dns_namespace,wafv2_ip_set,wafv2_rule_group,wafv2_regex_pattern_set}
      - aws_{cloudwatch_event_connection,cloudwatch_event_api_destination,cloudwatch_composite_alarm,scheduler_schedule_group}
    paths: ["{arn,id,iam_arn,cloudfront_access_identity_path,invoke_arn,invoke_url,execution_arn}"]
    relation: stable
    with: {unless: ["*name", "*name_prefix", "*identifier", "*identifier_prefix", endpoint_configuration, region]}
    evidence: This identifier is fixed at creation or made from the name, holds no version, and the name is not edited.
    source: &arns https://docs.aws.amazon.com/IAM/latest/UserGuide/reference-arns
    example: {type: aws_cloudfront_function, output: arn, before: {name: a, code: x}, after: {name: a, code: y}}
    twin: {output: etag}

  - id: aws-own-id
    types:
      - aws_{rds_cluster,ssm_parameter,acm_certificate,autoscaling_group,lb_listener,alb_listener,wafv2_web_acl,efs_file_system}
      - aws_s3_bucket_{policy,versioning,public_access_block,ownership_controls}
    paths: id
    relation: stable
    with: {unless: [name, name_prefix, cluster_identifier, cluster_identifier_prefix, bucket, expected_bucket_owner, region]}
    evidence: This id is fixed at creation or made from the name, and the name is not edited.
    source: *arns
    example: {output: id, before: {cluster_identifier: db, port: 1}, after: {cluster_identifier: db, port: 2}}
    twin: {type: aws_db_instance}

  - id: aws-addresses
    types:
      - aws_{lb,alb,elb,db_instance,rds_cluster,docdb_cluster,db_proxy,eks_cluster,efs_file_system,cognito_user_pool}
      - aws_{apigatewayv2_api,api_gateway_rest_api,lambda_function_url,route53_record,route53_zone,vpc}
    paths:
      - "{dns_name,address,endpoint,reader_endpoint,cluster_resource_id,api_endpoint,function_url,url_id,fqdn,name_servers}"
      - "{root_resource_id,default_security_group_id,default_network_acl_id}"
      - identity.oidc.issuer
      - vpc_config.cluster_security_group_id
    relation: stable
    with: {unless: [name, name_prefix, "*identifier", "*identifier_prefix", port, zone_id, body, parameters, put_rest_api_mode, "*_address_type", "*network_type", region]}
    evidence: The service assigns this at creation or makes it from the name, and neither the name nor the port is edited.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/eks/2017-11-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/lambda/2015-03-31/service-2.json
    example: {type: aws_db_instance, output: endpoint, before: {port: 5432, multi_az: false}, after: {port: 5432, multi_az: true}}
    twin: {after: {port: 5433, multi_az: false}}

  - id: aws-elastic-address
    types: aws_eip
    paths: [public_ip, allocation_id]
    relation: stable
    evidence: An Elastic IP keeps its address, whatever it is attached to.
    source: &ec2 https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {output: public_ip, before: {instance: i-1}, after: {instance: i-2}}
    twin: {output: private_ip}

  - id: aws-instance-address
    types: aws_instance
    paths: [private_ip, primary_network_interface_id, availability_zone]
    relation: stable
    with: {unless: [private_ip, availability_zone, subnet_id, "*network_interface"]}
    evidence: An instance keeps its first network interface and that interface's address, even through a restart.
    source: *ec2
    example: {output: private_ip, before: {instance_type: t3.small}, after: {instance_type: t3.large}}
    twin: {output: public_ip}

  - id: aws-table-stream
    types: aws_dynamodb_table
    paths: [stream_arn, stream_label]
    when: {stream_enabled: true}
    relation: stable
    with: {unless: [stream_view_type, replica, name, region]}
    evidence: A table keeps its stream while the stream's own settings are not edited.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dynamodb/2012-08-10/service-2.json
    example: {output: stream_arn, before: {stream_enabled: true, read_capacity: 1}, after: {stream_enabled: true, read_capacity: 2}}
    twin: {after: {stream_enabled: true, read_capacity: 1, stream_view_type: KEYS_ONLY}}

  # Other edits can move these: turning on encryption in transit gives a cache new endpoints.
  - id: aws-through-tags
    types: ["aws_{elasticache_replication_group,opensearch_domain,elasticsearch_domain,api_gateway_domain_name,eks_cluster,ecs_task_definition}"]
    paths:
      - "{primary,reader,configuration}_endpoint_address"
      - "{endpoint,certificate_authority,arn,arn_without_revision,revision}"
      - "{cloudfront,regional}_{domain_name,zone_id}"
    when: {track_latest: [null, false]}
    relation: stable
    with: {only: [tags, tags_all]}
    evidence: Only tags are edited, and they have no bearing on this output.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/docs/resource-tagging.md
    example: {output: primary_endpoint_address, before: {tags: {a: "1"}}, after: {tags: {a: "2"}}}
    twin: {after: {tags: {a: "2"}, transit_encryption_enabled: true}}

  - id: aws-placement
    types: ["aws_{subnet,security_group,route_table,network_acl,vpc,lb_target_group}"]
    paths: ["{vpc_id,owner_id,availability_zone,availability_zone_id,default_route_table_id}"]
    relation: stable
    with: {unless: [vpc_id, "availability_zone*", region]}
    evidence: No call moves this to another account, network or zone.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example:
      type: aws_subnet
      output: availability_zone_id
      before: {map_public_ip_on_launch: false}
      after: {map_public_ip_on_launch: true}
    twin: {output: ipv6_cidr_block_association_id}

  - id: aws-more-identities
    types:
      - "aws_vpc_security_group_{ingress,egress}_rule"
      - "aws_{eks_addon,eks_access_entry,eks_fargate_profile,eks_pod_identity_association,scheduler_schedule,appconfig_application,appconfig_environment}"
      - "aws_{cloudfront_vpc_origin,cloudfront_key_value_store,opensearchserverless_collection,s3_directory_bucket,ecr_repository}"
    paths: ["{arn,security_group_rule_id,association_arn,association_id,access_entry_arn,collection_endpoint,registry_id}"]
    relation: stable
    with: {unless: ["*name", bucket, region]}
    evidence: This identifier is fixed at creation, and an update addresses the resource by it or by its name.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/eks/2017-11-01/service-2.json
    example: {type: aws_vpc_security_group_ingress_rule, output: security_group_rule_id, before: {description: a}, after: {description: b}}
    twin: {output: description}

  - id: aws-gateway-address
    types: aws_nat_gateway
    paths: ["{public_ip,private_ip,network_interface_id}"]
    relation: stable
    with: {only: [tags, tags_all]}
    evidence: Only tags are edited, and they have no bearing on this output.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {output: public_ip, before: {tags: {a: "1"}}, after: {tags: {a: "2"}}}
    twin: {after: {tags: {a: "1"}, allocation_id: eipalloc-2}}
