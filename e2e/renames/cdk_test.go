package renames

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// TestOverridesKeepCDKResources moves the constructs of a real app, and synthesizes it again as advised.
func TestOverridesKeepCDKResources(t *testing.T) {
	t.Parallel()
	w := lab.NewWorkspace(t)
	lab.Must(t, os.Symlink(filepath.Join(lab.Installed(t, "TRUEPLAN_CDK"), "node_modules"), w.Path("node_modules")))
	w.Write("app.js", lab.Read(t, "testdata/app.js"))
	w.Exec("node", "-e", `for (const layout of ["stack", "construct", "stacks"]) require("./app")(layout, layout)`).Exits(0)

	w.Trueplan("explain", "--deployed", "stack", "stacks", "--fail-on", "rename").Exits(2).
		Says("Shop/Table → Data/Table", "Shop/Files → Data/Files", "cdk refactor")

	renames := explain(w, "--deployed", "stack", "construct").Renames
	if len(renames) != 1 {
		t.Fatalf("want one rename, got %+v", renames)
	}
	w.Exec("node", "-e", `require("./app")("kept", "construct", process.argv[1])`, renames[0].Code).Exits(0)
	for _, change := range explain(w, "--deployed", "stack", "kept").Changes {
		isLost := change.Action == "delete" || change.Action == "forget" || change.Action == "replace"
		isMadeAnew := strings.HasPrefix(change.Address, "Outputs.") || change.Type == "AWS::ApiGateway::Deployment"
		if isLost && !isMadeAnew {
			t.Errorf("with the overrides, %s is planned to %s", change.Address, change.Action)
		}
	}
}
