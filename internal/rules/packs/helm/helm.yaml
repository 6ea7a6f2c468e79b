# Helm.
version: 1
provider: helm
type_prefixes: helm_
rules:
  # Every update is an upgrade, which reads the chart again and puts drift back. Editing a comment is a way to ask for
  # that, so a rule clears only while the release is at rest: see helm.go.
  - id: helm-values
    types: helm_release
    paths: values
    while: helm-release-at-rest
    relation: yaml
    evidence: >-
      The release already holds these values, though applying still runs an upgrade and its hooks, which also undoes
      edits made straight to its objects.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    on_apply: settles
    example:
      before: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{"image":{"tag":"1.10"},"replicas":2}'},
        values: ["image: {tag: '1.10'}\nreplicas: 2\n"]}
      after: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{"image":{"tag":"1.10"},"replicas":2}'},
        values: ["replicas: 2\nimage:\n  tag: \"1.10\"\n"]}
    twin:
      after: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{"image":{"tag":"1.10"},"replicas":2}'},
        values: ["replicas: 2\nimage:\n  tag: 1.10\n"]}

  - id: helm-drift
    types: helm_release
    paths: "*"
    while: helm-release-drifted
    relation: exact
    evidence: The release holds other values than its arguments give, and any update puts those back.
    remedy: Compare `helm get values` with the configuration before you apply.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      before: {chart: app, metadata: {values: '{"replicas":0}'}, values: ["replicas: 3\n"]}
      after: {chart: app, metadata: {values: '{"replicas":0}'}, values: ["# As it was.\nreplicas: 3\n"]}

  - id: helm-recreates-pods
    types: helm_release
    paths: "*"
    when: {recreate_pods: true}
    relation: exact
    evidence: With recreate_pods, any update restarts the release's pods.
    source: https://github.com/helm/helm/blob/dev-v3/pkg/action/upgrade.go
    example: {before: {recreate_pods: true, values: ["a: 1\n"]}, after: {recreate_pods: true, values: ["a:  1\n"]}}

  - id: helm-forces-update
    types: helm_release
    paths: "*"
    when: {force_update: true}
    relation: exact
    evidence: With force_update, any update replaces each object whole, and so drops what others added to it.
    source: https://github.com/helm/helm/blob/dev-v3/pkg/action/upgrade.go
    example: {before: {force_update: true, values: ["a: 1\n"]}, after: {force_update: true, values: ["a:  1\n"]}}

  - id: helm-manifest
    types: helm_release
    paths: manifest
    relation: signals-change
    evidence: The provider could not show that the chart renders what it did before.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      output: manifest
      before: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        lint: null, manifest: "{}"}
      after: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        lint: false}

  - id: helm-values-order
    types: helm_release
    paths: [values, set_list.value, postrender.args]
    relation: ordered
    evidence: These are passed on in order, and of two values files the later wins.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example: {before: {values: ["replicas: 1", "replicas: 3"]}, after: {values: ["replicas: 3", "replicas: 1"]}}

  - id: helm-set-type
    types: helm_release
    paths: set.type
    while: helm-release-at-rest
    relation: default
    with: {values: [auto, ""]}
    evidence: A value with no type is parsed as one of type auto.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      before: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{"tag":10}'},
        set: [{name: tag, value: "10", type: ""}]}
      after: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{"tag":10}'},
        set: [{name: tag, value: "10", type: null}]}
    twin:
      after: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{"tag":10}'},
        set: [{name: tag, value: "10", type: string}]}

  - id: helm-stable-identity
    types: helm_release
    paths: [id, "metadata.{name,namespace}"]
    relation: stable
    with: {unless: [name, namespace]}
    evidence: An upgrade keeps a release's name and namespace, and the id is the name.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example: {output: metadata.name, before: {name: web, version: 1.0.0}, after: {name: web, version: 1.1.0}}
    twin: {output: metadata.app_version}

  - id: helm-revision-moves
    types: helm_release
    paths: metadata.revision
    relation: changes-on-update
    evidence: Every update runs an upgrade, which makes a new revision.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example: {output: metadata.revision, before: {version: 1.0.0}, after: {version: 1.1.0}}
    twin: {output: metadata.name}

  - id: helm-switches
    types: helm_release
    paths:
      - "{atomic,cleanup_on_fail,create_namespace,dependency_update,force_update,lint,pass_credentials,recreate_pods,replace,verify}"
      - "{disable_crd_hooks,disable_openapi_validation,disable_webhooks,reset_values,reuse_values,skip_crds,wait_for_jobs}"
      - "{take_ownership,upgrade_install,devel}"
    while: helm-release-at-rest
    relation: empty
    with: {of: "false"}
    evidence: This option is off unless it is set, though applying still runs an upgrade and its hooks.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    on_apply: settles
    example:
      before: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        take_ownership: null}
      after: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        take_ownership: false}
    twin:
      after: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        take_ownership: true}

  - id: helm-nothing-set
    types: helm_release
    paths: [set, set_list, set_sensitive, set_wo, values]
    while: helm-release-at-rest
    relation: empty
    with: {of: collection}
    evidence: An empty list sets no value, though applying still runs an upgrade and its hooks.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      before: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        set: []}
      after: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        set: null}
    twin:
      after: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        set: [{name: a, value: b}]}

  - id: helm-no-post-renderer
    types: helm_release
    paths: postrender
    while: helm-release-at-rest
    relation: empty-block
    evidence: Without a program there is no post-renderer, though applying still runs an upgrade and its hooks.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      before: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        postrender: {args: [], binary_path: ""}}
      after: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        postrender: null}
    twin:
      after: {repository: "oci://example.com", chart: app, version: 1.0.0,
        metadata: {chart: app, version: 1.0.0, values: '{}'},
        postrender: {args: [], binary_path: kustomize}}

  # Not app_version: a chart can be pushed again under the same version.
  - id: helm-stable-chart
    types: helm_release
    paths: ["metadata.{chart,version}"]
    when: {repository: ["https://*", "http://*", "oci://*"], version: "*"}
    relation: stable
    with: {unless: [chart, repository, version, devel]}
    evidence: The chart, its repository and its version are not edited.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      output: metadata.version
      before: {repository: "oci://example.com", version: 1.0.0, timeout: 300}
      after: {repository: "oci://example.com", version: 1.0.0, timeout: 600}
    twin: {after: {repository: "oci://example.com", version: 1.1.0, timeout: 300}}

  - id: helm-stable-first-deployment
    types: helm_release
    paths: metadata.first_deployed
    relation: stable
    with: {unless: [name, namespace]}
    evidence: An upgrade copies the time of the first deployment from the release before it.
    source:
      - https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
      - https://github.com/helm/helm/blob/main/pkg/action/upgrade.go
    example: {output: metadata.first_deployed, before: {version: 1.0.0}, after: {version: 1.1.0}}
    twin: {output: metadata.last_deployed}

  # Defaults that an import or an upgrade fills in. As above, only for a release that is at rest.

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
