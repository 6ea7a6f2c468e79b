// Package terraform tests `trueplan run` with the real OpenTofu and Terraform.
package terraform

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

func TestMain(m *testing.M) { lab.Main(m) }

const useAcme = `terraform {
  required_providers {
    acme = { source = "example.com/test/acme" }
  }
}
`

// acme is a workspace with the test provider.
type acme struct {
	*lab.Terraform
	cloud lab.Cloud
}

// newAcme applies a configuration with the bare engine.
func newAcme(t testing.TB, engine, configuration string) acme {
	t.Helper()
	w := acme{Terraform: lab.NewTerraform(t, engine)}
	w.cloud = lab.NewCloud(w.Workspace)
	w.Env = append(w.Env, "TF_CLI_ARGS=-no-color")
	w.Write("providers.tf", useAcme)
	w.Write("main.tf", configuration)
	w.Init(acmePlugins(t))
	w.Apply()
	w.cloud.Take("writes")
	return w
}

// acmePlugins returns a folder from which `init` can install the test provider.
func acmePlugins(t testing.TB) string {
	t.Helper()
	plugins := t.TempDir()
	folder := filepath.Join(plugins, "example.com", "test", "acme", "1.0.0", runtime.GOOS+"_"+runtime.GOARCH)
	lab.Must(t, os.MkdirAll(folder, 0o755))
	lab.Must(t, os.Link(lab.Build(t, "e2e/acme"), filepath.Join(folder, "terraform-provider-acme_v1.0.0")))
	return plugins
}

// withRules tells trueplan how the test provider behaves.
func (w acme) withRules() acme {
	w.Write(".trueplan.yaml", lab.Read(w.T, "../acme/rules.yaml"))
	return w
}

func (w acme) edit(old, replacement string) {
	w.T.Helper()
	w.Edit("main.tf", old, replacement)
}

func onBothEngines(t *testing.T, test func(t *testing.T, engine string)) {
	t.Parallel()
	for _, engine := range []string{"tofu", "terraform"} {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			test(t, engine)
		})
	}
}

// thing writes a resource whose name is its label.
func thing(name string, arguments ...string) string {
	return `resource "acme_thing" "` + name + "\" {\n  name = \"" + name + "\"\n  " + strings.Join(arguments, "\n  ") + "\n}\n"
}
