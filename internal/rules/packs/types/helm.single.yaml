# Defaults that an import or an upgrade fills in. As in helm.yaml, only for a known version of a chart from a repository.
version: 1
provider: helm
rules:
  - id: helm-on-by-default
    types: helm_release
    paths: render_subchart_notes
    when: {repository: ["https://*", "http://*", "oci://*"], version: "*"}
    relation: default
    with: {values: [true]}
    evidence: This switch is on unless it is set.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      before: {repository: "https://charts.example.com", version: "1.0.0", render_subchart_notes: null}
      after: {repository: "https://charts.example.com", version: "1.0.0", render_subchart_notes: true}
    twin: {after: {repository: "https://charts.example.com", version: "1.0.0", render_subchart_notes: false}}

  - id: helm-history
    types: helm_release
    paths: max_history
    when: {repository: ["https://*", "http://*", "oci://*"], version: "*"}
    relation: default
    with: {values: [0]}
    evidence: The provider keeps every revision unless a limit is set.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      before: {repository: "https://charts.example.com", version: "1.0.0", max_history: null}
      after: {repository: "https://charts.example.com", version: "1.0.0", max_history: 0}
    twin: {after: {repository: "https://charts.example.com", version: "1.0.0", max_history: 5}}

  - id: helm-no-text
    types: helm_release
    paths: [description, keyring]
    when: {repository: ["https://*", "http://*", "oci://*"], version: "*"}
    relation: empty
    with: {of: string}
    evidence: An empty text is as good as none.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      before: {repository: "https://charts.example.com", version: "1.0.0", description: null}
      after: {repository: "https://charts.example.com", version: "1.0.0", description: ""}
    twin: {after: {repository: "https://charts.example.com", version: "1.0.0", description: release}}
