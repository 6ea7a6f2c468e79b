package e2e

import (
	"path/filepath"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
)

// TestEachInputOfEachEngine gives one plan to trueplan as JSON, as a saved
// file and as a stream.
func TestEachInputOfEachEngine(t *testing.T) {
	t.Setenv("PATH", filepath.Join(lab.Engines(t), "bin"))
	for _, program := range []string{"tofu", "terraform"} {
		t.Run(program, func(t *testing.T) {
			w := lab.NewTerraform(t, program)
			w.Write("main.tf", `
resource "terraform_data" "marked" { input = "hunter2-canary" }
resource "terraform_data" "edited" { input = 1 }
resource "terraform_data" "old"    { input = 1 }
resource "terraform_data" "gone"   { input = 1 }
`)
			w.Init()
			w.Apply()
			w.Write("main.tf", `
resource "terraform_data" "marked" { input = sensitive("hunter2-canary") }
resource "terraform_data" "edited" { input = 2 }
resource "terraform_data" "new"    { input = 1 }
moved {
  from = terraform_data.old
  to   = terraform_data.new
}
`)
			w.SavePlan()
			want := map[string]trueplan.Verdict{
				"terraform_data.marked": trueplan.Phantom, "terraform_data.edited": trueplan.Real,
				"terraform_data.new": trueplan.Real, "terraform_data.gone": trueplan.Real,
			}
			wantVerdicts(t, explain(t, w.Path("plan.json")), want)
			wantVerdicts(t, explain(t, w.Path("plan.tfplan")), want)

			w.Write("plan.jsonl", w.Bare("plan", "-json").Exits(0).Stdout)
			want["terraform_data.marked"], want["terraform_data.edited"] = trueplan.Unproven, trueplan.Unproven
			wantVerdicts(t, explain(t, w.Path("plan.jsonl")), want)
		})
	}
}
