//go:build unix

package oracle

import "testing"

// releaseWithReaders has a dependant that the release's unknown metadata replaces, and one that it updates.
const releaseWithReaders = `terraform {
  required_providers {
    helm       = { source = "registry.terraform.io/hashicorp/helm" }
    kubernetes = { source = "registry.terraform.io/hashicorp/kubernetes" }
  }
}
resource "helm_release" "app" {
  name       = "app"
  repository = "` + anyRepository + `"
  chart      = "echo"
  version    = "1.0.0"
  values     = ["replicas: 3"]
  wait       = false

  disable_openapi_validation = true
}
resource "kubernetes_config_map_v1" "extra" {
  metadata {
    name      = "${helm_release.app.metadata.name}-extra"
    namespace = helm_release.app.metadata.namespace
  }
}
resource "kubernetes_config_map_v1" "info" {
  metadata { name = "info" }
  data = { chart = helm_release.app.metadata.version }
}
`

func testReleaseMetadata(t *testing.T, w *world) {
	w.Write("main.tf", w.own(releaseWithReaders))
	w.Init()
	w.Apply()
	uid := func() any { return at(configMaps.read(w, "app-extra"), "metadata")["uid"] }
	first := uid()

	w.Edit("main.tf", "replicas: 3", "replicas: 4")
	w.run("apply", "-auto-approve").Exits(0).Says("0 added, 1 changed, 0 destroyed", "output kept known")
	if first == nil || uid() != first {
		t.Errorf("the ConfigMap's uid was %v, and is %v", first, uid())
	}
	w.Bare("state", "show", "-no-color", "helm_release.app").Exits(0).Says("revision = 2")

	// The revision does move, so a promise of the rest would remove nothing, and the bare engine can apply the plan.
	w.Edit("main.tf", "${helm_release.app.metadata.name}", "app")
	w.Edit("main.tf", "helm_release.app.metadata.namespace", `"default"`)
	w.Edit("main.tf", "metadata.version", "metadata.revision")
	w.Edit("main.tf", "replicas: 4", "replicas: 5")
	w.run("plan", "-out=saved").Exits(0).Says("0 to add, 2 to change").Omits("kept known")
	w.Bare("apply", "saved").Exits(0)
}
