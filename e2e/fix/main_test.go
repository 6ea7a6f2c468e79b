// Package fix holds `trueplan fix` to the real engines, providers and services.
package fix

import (
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

var long = flag.Bool("fix.long", false, "also try the AWS provider, and Terraform beside OpenTofu")

func TestMain(m *testing.M) { lab.Main(m) }

// workspace is a configuration with its engine.
type workspace struct{ *lab.Terraform }

func (w workspace) require(sources ...string) {
	text := "terraform {\n  required_providers {\n"
	for _, source := range sources {
		text += "    " + filepath.Base(source) + ` = { source = "` + source + "\" }\n"
	}
	w.Write("providers.tf", text+"  }\n}\n")
}

// newAcme applies files with the test provider, whose service returns tier and zone in capitals.
func newAcme(t *testing.T, engine string, files map[string]string, args ...string) workspace {
	t.Helper()
	w := workspace{lab.NewTerraform(t, engine)}
	lab.NewCloud(w.Workspace)
	plugins := t.TempDir()
	folder := filepath.Join(plugins, "example.com", "test", "acme", "1.0.0", runtime.GOOS+"_"+runtime.GOARCH)
	lab.Must(t, os.MkdirAll(folder, 0o755))
	lab.Must(t, os.Link(lab.Build(t, "e2e/acme"), filepath.Join(folder, "terraform-provider-acme_v1.0.0")))
	w.require("example.com/test/acme")
	w.Write(".trueplan.yaml", lab.Read(t, "../acme/rules.yaml"))
	for name, text := range files {
		w.Write(name, text)
	}
	w.Init(plugins)
	w.Apply(args...)
	return w
}

func (w workspace) plan(args ...string) lab.Result {
	w.T.Helper()
	return w.Bare(append([]string{"plan", "-no-color", "-out=plan.tfplan"}, args...)...).Exits(0)
}

func (w workspace) fix(args ...string) lab.Result {
	w.T.Helper()
	return w.Trueplan(append([]string{"fix", "--write", "plan.tfplan"}, args...)...)
}

// holds fails the test unless a file has each text.
func (w workspace) holds(name string, texts ...string) {
	w.T.Helper()
	content := lab.Read(w.T, w.Path(name))
	for _, text := range texts {
		if !strings.Contains(content, text) {
			w.T.Errorf("%s lacks %q:\n%s", name, text, content)
		}
	}
}

func onEngines(t *testing.T, test func(t *testing.T, engine string)) {
	t.Parallel()
	for _, engine := range lab.TerraformEngines {
		if engine == "tofu" || *long {
			t.Run(engine, func(t *testing.T) { test(t, engine) })
		}
	}
}
