# Cluster Director.
version: 1
provider: google
type_prefixes: google_hypercomputecluster_
rules:
  - id: google-slurm-no-nodes
    types: google_hypercomputecluster_cluster
    paths: ["orchestrator.slurm.node_sets.{static_node_count,max_dynamic_node_count}", orchestrator.slurm.login_nodes.count]
    relation: default
    with: {values: ["0", ""]}
    evidence: The API leaves out a count of zero.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/hypercomputecluster/Cluster.yaml
    example:
      before: {orchestrator: [{slurm: [{node_sets: [{static_node_count: "0"}]}]}]}
      after: {orchestrator: [{slurm: [{node_sets: [{static_node_count: null}]}]}]}
    twin: {before: {orchestrator: [{slurm: [{node_sets: [{static_node_count: "2"}]}]}]}}
