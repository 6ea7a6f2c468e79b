package helm

import (
	"fmt"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

func TestMain(m *testing.M) { lab.Main(m) }

const release = `terraform {
  required_providers {
    helm = { source = "registry.terraform.io/hashicorp/helm" }
  }
}

resource "helm_release" "app" {
  name       = "app"
  repository = %q
  chart      = "echo"
  version    = "1.0.0"
  values     = ["# %s\nreplicas: 3\nimage: {ratio: 1.10}\n"]
  set        = [{ name = "image.tag", value = "7" }]
}
`

// Once a refresh has stored the drift, the plan shows only the comment.
func TestACommentIsCuredUnlessItPutsDriftBack(t *testing.T) {
	chart := lab.NewWorkspace(t)
	chart.Write("Chart.yaml", "apiVersion: v2\nname: echo\nversion: 1.0.0\n")
	chart.Write("templates/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: app}}\n")
	repository := lab.ServeChart(t, chart.Dir)
	w := lab.NewTerraform(t, "tofu").With(lab.StartKubernetes(t))
	w.Write("main.tf", fmt.Sprintf(release, repository, "First."))
	w.Init()
	w.Apply()

	w.Write("main.tf", fmt.Sprintf(release, repository, "Second."))
	w.Cured("apply", "-auto-approve").Exits(0)
	w.Helm("status", "app").Exits(0).Says("REVISION: 1")

	w.Helm("upgrade", "app", "echo", "--repo", repository, "--set", "replicas=0", "--server-side=false").Exits(0)
	w.Apply("-refresh-only")
	w.Cured("apply", "-auto-approve").Exits(0)
	w.Helm("get", "values", "app").Exits(0).Says("replicas: 3")
}
