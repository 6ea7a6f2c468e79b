# Defaults that an import or an upgrade fills in. As in helm.yaml, only for a release that is at rest.
version: 1
provider: helm
rules:
  - id: helm-on-by-default
    types: helm_release
    paths: render_subchart_notes
    while: helm-release-at-rest
    relation: default
    with: {values: [true]}
    evidence: This switch is on unless it is set.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      before: {repository: "https://charts.example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        render_subchart_notes: null}
      after: {repository: "https://charts.example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        render_subchart_notes: true}
    twin:
      after: {repository: "https://charts.example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        render_subchart_notes: false}

  - id: helm-history
    types: helm_release
    paths: max_history
    while: helm-release-at-rest
    relation: default
    with: {values: [0]}
    evidence: The provider keeps every revision unless a limit is set.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      before: {repository: "https://charts.example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        max_history: null}
      after: {repository: "https://charts.example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        max_history: 0}
    twin:
      after: {repository: "https://charts.example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        max_history: 5}

  - id: helm-no-text
    types: helm_release
    paths: [description, keyring]
    while: helm-release-at-rest
    relation: empty
    with: {of: string}
    evidence: An empty text is as good as none.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      before: {repository: "https://charts.example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        description: null}
      after: {repository: "https://charts.example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        description: ""}
    twin:
      after: {repository: "https://charts.example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        description: release}
