# Elastic Kubernetes Service.
version: 1
provider: aws
type_prefixes: aws_eks_
rules:
  - id: aws-addon-overwrites
    types: aws_eks_addon
    paths: configuration_values
    when: {resolve_conflicts_on_update: OVERWRITE}
    relation: exact
    evidence: Any edit to the configuration updates the add-on, which overwrites what was changed in the cluster.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/eks/addon.go
    example:
      before: {resolve_conflicts_on_update: OVERWRITE, configuration_values: '{"a":1}'}
      after: {resolve_conflicts_on_update: OVERWRITE, configuration_values: '{ "a": 1 }'}

  - id: aws-eks-addon-preserve
    types: aws_eks_addon
    paths: preserve
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/eks_addon.html.markdown
    example: {before: {preserve: null}, after: {preserve: false}}
    twin: {after: {preserve: true}}

  - id: aws-eks-switched-off
    types: aws_eks_cluster
    paths: ["{compute,zonal_shift}_config", storage_config, storage_config.block_storage, kubernetes_network_config.elastic_load_balancing]
    relation: empty-block
    evidence: Auto Mode and zonal shift are off unless they are switched on.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/eks/2017-11-01/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/pull/44334
    example: {before: {compute_config: []}, after: {compute_config: [{enabled: false}]}}
    twin: {after: {compute_config: [{enabled: true}]}}

  - id: aws-eks-no-node-repair
    types: aws_eks_node_group
    paths: node_repair_config
    relation: empty-block
    evidence: Nodes are not repaired unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/eks/2017-11-01/service-2.json
    example: {before: {node_repair_config: []}, after: {node_repair_config: [{enabled: false}]}}
    twin: {after: {node_repair_config: [{enabled: true}]}}

  - use: aws-definition-json
    types: aws_eks_addon
  - use: aws-placement-sets
    types: [aws_eks_cluster, aws_eks_node_group]
  - use: aws-service-identity
    types: aws_eks_node_group
  - use: aws-addresses
    types: aws_eks_cluster
  - use: aws-through-tags
    types: aws_eks_cluster
  - use: aws-more-identities
    types: [aws_eks_addon, aws_eks_access_entry, aws_eks_fargate_profile, aws_eks_pod_identity_association]
  - use: aws-sequences
    types: aws_eks_node_group
  - use: aws-identity
    types: aws_eks_cluster
  - use: zero-in-old-state
    types: [aws_eks_cluster, aws_eks_node_group]
