# Where sending the same value again has an effect of its own, so that no respelling is noise.
version: 1
provider: kubernetes
rules:
  - id: kubernetes-release-recreates-pods
    types: ["kubernetes:helm.sh/v3:Release"]
    paths: "*"
    when: {recreatePods: true}
    relation: exact
    evidence: With recreatePods, any update restarts the release's pods.
    source: https://github.com/pulumi/pulumi-kubernetes/blob/master/provider/pkg/provider/helm_release.go
    example:
      before: {recreatePods: true, atomic: false}
      after: {recreatePods: true, atomic: null}

  - id: kubernetes-release-forces-update
    types: ["kubernetes:helm.sh/v3:Release"]
    paths: "*"
    when: {forceUpdate: true}
    relation: exact
    evidence: With forceUpdate, any update replaces each object whole, and so drops what others added to it.
    source: https://github.com/pulumi/pulumi-kubernetes/blob/master/provider/pkg/provider/helm_release.go
    example:
      before: {forceUpdate: true, atomic: false}
      after: {forceUpdate: true, atomic: null}
