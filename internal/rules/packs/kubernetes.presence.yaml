# Blocks that say something by being there at all.
version: 1
provider: kubernetes
rules:
  - id: kubernetes-empty-matches-all
    types: ["kubernetes_*"]
    paths: ["**.spec.{ingress,egress}", "**.{selector,*_selector,from,to,toleration,empty_dir}"]
    relation: literal
    evidence: In Kubernetes an empty rule or selector matches everything, and none matches nothing.
    source: https://github.com/kubernetes/api/blob/master/networking/v1/types.go
    example:
      type: kubernetes_network_policy
      before: {spec: [{ingress: []}]}
      after: {spec: [{ingress: [{from: [], ports: []}]}]}
