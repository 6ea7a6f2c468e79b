# OpenSearch Service.
version: 1
provider: aws
type_prefixes: [aws_opensearch, aws_elasticsearch_]
rules:
  - id: aws-no-dedicated-masters
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: ["cluster_config.dedicated_master_{count,type}"]
    when: {dedicated_master_enabled: false}
    relation: unused
    evidence: The domain has no dedicated master nodes.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elasticsearch/domain.go
    example:
      before: {cluster_config: [{dedicated_master_enabled: false, dedicated_master_count: 0}]}
      after: {cluster_config: [{dedicated_master_enabled: false, dedicated_master_count: 3}]}
    twin: {after: {cluster_config: [{dedicated_master_enabled: true, dedicated_master_count: 3}]}}

  - id: aws-opensearch-switched-off
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: [cognito_options, cluster_config.cold_storage_options, advanced_security_options.jwt_options]
    relation: empty-block
    evidence: Each of these features of a domain is off unless it is switched on.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/opensearch/2021-01-01/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/issues/18873
    example: {type: aws_opensearch_domain, before: {cognito_options: []}, after: {cognito_options: [{enabled: false}]}}
    twin: {after: {cognito_options: [{enabled: true}]}}

  - id: aws-opensearch-no-cognito
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: ["cognito_options.{user_pool_id,identity_pool_id,role_arn}"]
    when: {enabled: false}
    relation: unused
    evidence: The pools and the role are not used while Cognito sign-in is off.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/18873
    example:
      type: aws_opensearch_domain
      before: {cognito_options: [{enabled: false, user_pool_id: ''}]}
      after: {cognito_options: [{enabled: false, user_pool_id: eu-west-1_a}]}
    twin: {before: {cognito_options: [{enabled: true, user_pool_id: ''}]}, after: {cognito_options: [{enabled: true, user_pool_id: eu-west-1_a}]}}

  - id: aws-opensearch-no-volumes
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: ["ebs_options.{volume_size,volume_type,iops,throughput}"]
    when: {ebs_enabled: false}
    relation: unused
    evidence: The nodes have no EBS volumes while EBS is off.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/39495
    example:
      type: aws_opensearch_domain
      before: {ebs_options: [{ebs_enabled: false, volume_size: 0}]}
      after: {ebs_options: [{ebs_enabled: false, volume_size: 100}]}
    twin: {before: {ebs_options: [{ebs_enabled: true, volume_size: 0}]}, after: {ebs_options: [{ebs_enabled: true, volume_size: 100}]}}

  - id: aws-opensearch-no-warm-nodes
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: ["cluster_config.warm_{count,type}"]
    when: {warm_enabled: false}
    relation: unused
    evidence: The domain has no warm nodes while warm storage is off.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/opensearch/2021-01-01/service-2.json
    example:
      type: aws_opensearch_domain
      before: {cluster_config: [{warm_enabled: false, warm_count: 0}]}
      after: {cluster_config: [{warm_enabled: false, warm_count: 2}]}
    twin: {before: {cluster_config: [{warm_enabled: true, warm_count: 0}]}, after: {cluster_config: [{warm_enabled: true, warm_count: 2}]}}

  - id: aws-opensearch-one-zone
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: cluster_config.zone_awareness_config
    when: {zone_awareness_enabled: false}
    relation: unused
    evidence: The number of zones counts only while zone awareness is on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/opensearch/2021-01-01/service-2.json
    example:
      type: aws_opensearch_domain
      before: {cluster_config: [{zone_awareness_enabled: false, zone_awareness_config: []}]}
      after: {cluster_config: [{zone_awareness_enabled: false, zone_awareness_config: [{availability_zone_count: 3}]}]}
    twin: {before: {cluster_config: [{zone_awareness_enabled: true, zone_awareness_config: []}]}, after: {cluster_config: [{zone_awareness_enabled: true, zone_awareness_config: [{availability_zone_count: 3}]}]}}

  - id: aws-opensearch-no-custom-endpoint
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: ["domain_endpoint_options.custom_endpoint{,_certificate_arn}"]
    when: {custom_endpoint_enabled: false}
    relation: unused
    evidence: The name and its certificate are not used while the custom endpoint is off.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/opensearch/2021-01-01/service-2.json
    example:
      type: aws_opensearch_domain
      before: {domain_endpoint_options: [{custom_endpoint_enabled: false, custom_endpoint: ''}]}
      after: {domain_endpoint_options: [{custom_endpoint_enabled: false, custom_endpoint: a.example.com}]}
    twin: {before: {domain_endpoint_options: [{custom_endpoint_enabled: true, custom_endpoint: ''}]}, after: {domain_endpoint_options: [{custom_endpoint_enabled: true, custom_endpoint: a.example.com}]}}

  - id: aws-opensearch-domain-automated-snapshot-start-hour
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: snapshot_options.automated_snapshot_start_hour
    relation: default
    with: {value: 0}
    evidence: OpenSearch Service uses 0 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/opensearch/2021-01-01/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      type: aws_opensearch_domain
      before: {snapshot_options: [{automated_snapshot_start_hour: 0}]}
      after: {snapshot_options: [{automated_snapshot_start_hour: null}]}
    twin: {before: {snapshot_options: [{automated_snapshot_start_hour: 1}]}}

  - id: aws-opensearch-domain-availability-zone-count
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: cluster_config.zone_awareness_config.availability_zone_count
    relation: default
    with: {value: 2}
    evidence: OpenSearch Service uses 2 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/opensearch/2021-01-01/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      type: aws_opensearch_domain
      before: {cluster_config: [{zone_awareness_config: [{availability_zone_count: 2}]}]}
      after: {cluster_config: [{zone_awareness_config: [{availability_zone_count: null}]}]}
    twin: {before: {cluster_config: [{zone_awareness_config: [{availability_zone_count: 3}]}]}}

  - id: aws-opensearch-explicit-index
    types: ["aws_{opensearch,elasticsearch}_domain"]
    paths: ["advanced_options.rest*allow_explicit_index"]
    relation: default
    with: {value: 'true'}
    evidence: The service adds this option, set to true, to every domain.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_opensearch_domain, before: {advanced_options: {rest.action.multi.allow_explicit_index: 'true'}}, after: {advanced_options: {}}}
    twin: {after: {advanced_options: {rest.action.multi.allow_explicit_index: 'false'}}}

  - use: aws-service-identity
    types: aws_opensearch_domain
  - use: aws-through-tags
    types: [aws_opensearch_domain, aws_elasticsearch_domain]
  - use: aws-more-identities
    types: aws_opensearchserverless_collection
  - use: aws-instants
    types: [aws_opensearch_domain, aws_elasticsearch_domain]
  - use: aws-kms-alias
    types: [aws_opensearch_domain, aws_elasticsearch_domain]
