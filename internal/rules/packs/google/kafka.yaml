# Managed Service for Apache Kafka.
version: 1
provider: google
type_prefixes: google_managed_kafka_
rules:
  - id: google-kafka-no-rebalance
    types: google_managed_kafka_cluster
    paths: rebalance_config.mode
    relation: default
    with: {values: [NO_REBALANCE, ""]}
    evidence: A cluster is not rebalanced unless it asks.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/managedkafka/Cluster.yaml
    example: {before: {rebalance_config: [{mode: NO_REBALANCE}]}, after: {rebalance_config: [{mode: null}]}}
    twin: {before: {rebalance_config: [{mode: AUTO_REBALANCE_ON_SCALE_UP}]}}
