// Package pulumi tests `trueplan run` with the real Pulumi CLI.
package pulumi

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

func TestMain(m *testing.M) { lab.Main(m) }

const header = "name: shop\nruntime: yaml\n"

// project has the stand-in providers.
type project struct {
	*lab.Pulumi
	cloud lab.Cloud
}

func emptyProject(t testing.TB) project {
	t.Helper()
	w := project{Pulumi: lab.NewPulumi(t)}
	w.cloud = lab.NewCloud(w.Workspace)
	w.Write("Pulumi.yaml", header)
	w.Bare("stack", "init", "dev").Exits(0)
	return w
}

func withStandins(t testing.TB) project {
	t.Helper()
	w := emptyProject(t)
	for _, name := range []string{"azure-native", "azuread", "aws", "acme"} {
		w.Install(name, "1.0.0", lab.Build(t, "e2e/native"))
	}
	return w
}

// newProject deploys resources, or a file of testdata, with the bare CLI.
func newProject(t testing.TB, resources string) project {
	t.Helper()
	w := withStandins(t)
	if strings.HasSuffix(resources, ".yaml") {
		resources = lab.Read(t, "testdata/"+resources)
	}
	w.Write("Pulumi.yaml", header+"resources:\n"+resources)
	w.Bare("up", "--yes", "--skip-preview").Exits(0)
	w.cloud.Take("writes")
	return w
}

func (w project) edit(old, replacement string) {
	w.T.Helper()
	w.Edit("Pulumi.yaml", old, replacement)
}

// withRules tells trueplan how the acme provider behaves.
func (w project) withRules() project {
	w.Write(".trueplan.yaml", lab.Read(w.T, "../acme/rules.yaml"))
	return w
}

func thing(name, properties string) string {
	return "  " + name + ": {type: acme:Thing, properties: {" + properties + "}}\n"
}
