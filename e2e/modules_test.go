package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/value"
)

// idiomsCase is that stack. Its recorded plan is that of the first of idiomEdits.
const idiomsCase = "../testdata/cases/terraform/module-idioms"

type textEdit struct{ file, old, replacement string }

// idiomEdits are made in turn. None asks for a replacement.
var idiomEdits = [][]textEdit{
	{
		{"main.tf", `"1001"`, `"2002"`},
		{"main.tf", `["sns:Publish"]`, `["sns:Publish", "sns:Subscribe"]`},
		{"templates/support.json.tftpl", `["logs:DescribeLogStreams"]`, `["logs:DescribeLogStreams", "logs:FilterLogEvents"]`},
	},
	{{"network/main.tf", `Name = "main"`, `Name = "shared"`}},
}

// TestModuleIdioms holds the verdicts on that stack to what a staged apply does.
func TestModuleIdioms(t *testing.T) {
	if !*long {
		t.Skip("it takes -long")
	}
	t.Parallel()
	w := lab.NewTerraform(t, "tofu").WithAWS(lab.StartMoto(t))
	lab.Must(t, os.CopyFS(w.Dir, os.DirFS(idiomsCase)))
	for _, edit := range idiomEdits[0] {
		w.Edit(edit.file, edit.replacement, edit.old)
	}
	w.Init()
	w.Apply()

	for i, edits := range idiomEdits {
		for _, edit := range edits {
			w.Edit(edit.file, edit.old, edit.replacement)
		}
		w.SavePlan()
		if *update && i == 0 {
			for _, name := range []string{"/plan.json", "/plan.tfplan"} {
				lab.Must(t, os.WriteFile(idiomsCase+name, []byte(lab.Read(t, w.Path(name))), 0o644))
			}
		}
		changes := explain(t, w.Path("plan.json"), "--source", w.Path("plan.tfplan"))
		before := appliedOf(w)
		w.Cured("--staged", "--", "apply", "-no-color", "plan.tfplan").Exits(0)
		after := appliedOf(w)
		for address, change := range changes {
			holdToApply(t, change, before[address], after[address])
		}
	}
}

// holdToApply checks that a change was decided, and that its object was changed only if it was called real.
func holdToApply(t *testing.T, change trueplan.Change, before, after value.Value) {
	t.Helper()
	isRead := strings.Contains(change.Address, "data.")
	isSame := value.Equal(before, after)
	switch {
	case isRead && (change.Verdict != trueplan.Cascade || before.IsUnset()):
		return
	case isRead:
		isSame = value.Equal(before.Get("id"), after.Get("id")) // a lookup returns tags that nothing uses
	case !value.Equal(before.Get("arn"), after.Get("arn")):
		t.Errorf("%s was replaced", change.Address)
	}
	if change.Verdict == trueplan.Unproven || isSame == (change.Verdict == trueplan.Real) {
		t.Errorf("%s is %s, and went from %s to %s", change.Address, change.Verdict, before.AppendJSON(nil), after.AppendJSON(nil))
	}
}
