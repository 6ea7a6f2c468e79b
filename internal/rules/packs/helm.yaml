version: 1
provider: helm
rules:
  # Editing a comment in the values is a way to roll out a changed local chart,
  # so this holds only for a known version of a chart from a repository.
  - id: helm-values
    types: helm_release
    paths: values
    when: {repository: ["https://*", "http://*", "oci://*"], version: "*"}
    relation: yaml
    evidence: The chart gets the parsed values, which are the same, though applying still runs an upgrade and its hooks.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    on_apply: settles
    example:
      before: {repository: "oci://example.com", version: 1.0.0, values: ["image: {tag: '1.10'}\nreplicas: 2\n"]}
      after: {repository: "oci://example.com", version: 1.0.0, values: ["replicas: 2\nimage:\n  tag: \"1.10\"\n"]}
    twin: {after: {repository: "oci://example.com", version: 1.0.0, values: ["replicas: 2\nimage:\n  tag: 1.10\n"]}}

  - id: helm-manifest
    types: helm_release
    paths: manifest
    relation: telltale
    evidence: The provider could not show that the chart renders what it did before.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example: {output: manifest, before: {manifest: "{}", set: [{type: ""}]}, after: {set: [{type: auto}]}}

  - id: helm-values-order
    types: helm_release
    paths: [values, set_list.value, postrender.args]
    relation: ordered
    evidence: These are passed on in order, and of two values files the later wins.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example: {before: {values: ["replicas: 1", "replicas: 3"]}, after: {values: ["replicas: 3", "replicas: 1"]}}

  - id: helm-set-type
    types: helm_release
    paths: ["{set,set_sensitive}.type"]
    relation: default
    with: {values: [auto, ""]}
    evidence: A value with no type is parsed as one of type auto.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example: {before: {set: [{name: tag, value: "10", type: ""}]}, after: {set: [{name: tag, value: "10", type: null}]}}
    twin: {after: {set: [{name: tag, value: "10", type: string}]}}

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
    relation: moves
    evidence: Every update runs an upgrade, which makes a new revision.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example: {output: metadata.revision, before: {version: 1.0.0}, after: {version: 1.1.0}}
    twin: {output: metadata.name}

  # As for values, an upgrade of a local chart may roll out more than the plan shows.
  - id: helm-switches
    types: helm_release
    paths:
      - "{atomic,cleanup_on_fail,create_namespace,dependency_update,force_update,lint,pass_credentials,recreate_pods,replace,verify}"
      - "{disable_crd_hooks,disable_openapi_validation,disable_webhooks,reset_values,reuse_values,skip_crds,wait_for_jobs}"
      - "{take_ownership,upgrade_install,devel}"
    when: {repository: ["https://*", "http://*", "oci://*"], version: "*"}
    relation: empty
    with: {of: "false"}
    evidence: This option is off unless it is set, though applying still runs an upgrade and its hooks.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    on_apply: settles
    example:
      before: {repository: "oci://example.com", version: 1.0.0, take_ownership: null}
      after: {repository: "oci://example.com", version: 1.0.0, take_ownership: false}
    twin: {after: {repository: "oci://example.com", version: 1.0.0, take_ownership: true}}

  - id: helm-nothing-set
    types: helm_release
    paths: [set, set_list, set_sensitive, values]
    when: {repository: ["https://*", "http://*", "oci://*"], version: "*"}
    relation: empty
    with: {of: collection}
    evidence: An empty list sets no value, though applying still runs an upgrade and its hooks.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      before: {repository: "oci://example.com", version: 1.0.0, set: []}
      after: {repository: "oci://example.com", version: 1.0.0, set: null}
    twin: {after: {repository: "oci://example.com", version: 1.0.0, set: [{name: a, value: b}]}}

  - id: helm-no-post-renderer
    types: helm_release
    paths: postrender
    when: {repository: ["https://*", "http://*", "oci://*"], version: "*"}
    relation: empty-block
    evidence: Without a program there is no post-renderer, though applying still runs an upgrade and its hooks.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    example:
      before: {repository: "oci://example.com", version: 1.0.0, postrender: {args: [], binary_path: ""}}
      after: {repository: "oci://example.com", version: 1.0.0, postrender: null}
    twin: {after: {repository: "oci://example.com", version: 1.0.0, postrender: {args: [], binary_path: kustomize}}}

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
