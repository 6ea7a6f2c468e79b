# The kubectl provider.
version: 1
provider: kubectl
type_prefixes: kubectl_
rules:
  - id: kubectl-manifest
    types: kubectl_manifest
    paths: [yaml_body, yaml_body_parsed]
    when: {ignore_fields: [null, []]} # an update writes those too, and their drift does not show
    relation: yaml
    evidence: The provider parses the manifest before it applies it, and both texts say the same.
    source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/master/kubernetes/resource_kubectl_manifest.go
    example: {before: {yaml_body: "kind: Namespace\nmetadata: {name: a}\n"}, after: {yaml_body: "metadata:\n  name: a\nkind: Namespace\n"}}
    twin: {after: {yaml_body: "metadata:\n  name: b\nkind: Namespace\n"}}

  - id: kubectl-drift
    types: kubectl_manifest
    paths: yaml_incluster
    relation: signals-change
    evidence: The object in the cluster differs from what was last applied, and the plan does not show how.
    source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/master/kubernetes/resource_kubectl_manifest.go
    example: {output: yaml_incluster, before: {yaml_incluster: 9a1, yaml_body: "a: 1\n"}, after: {yaml_body: "a:  1\n"}}
