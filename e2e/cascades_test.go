package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

const withTemplates = `
resource "terraform_data" "root" { input = { name = "a", note = "before" } }
resource "terraform_data" "user" {
  for_each = toset(["kept", "edited"])
  input    = templatefile("${path.module}/${each.key}.tftpl", { name = terraform_data.root.output.name })
}
`

func TestOnlyThePlannedTemplateClearsAChange(t *testing.T) {
	t.Parallel()
	for _, engine := range lab.TerraformEngines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			w := lab.NewTerraform(t, engine)
			w.Write("main.tf", withTemplates)
			w.Write("kept.tftpl", "allow ${name}\n")
			w.Write("edited.tftpl", "allow ${name}\n")
			w.Init()
			w.Apply()
			w.Edit("main.tf", "before", "after")
			w.Write("edited.tftpl", "deny ${name}\n")
			w.SavePlan()

			expect := func(dir string, kept, edited trueplan.Verdict) {
				t.Helper()
				changes := explain(t, filepath.Join(dir, "plan.json"), "--source", filepath.Join(dir, "plan.tfplan"))
				wantVerdicts(t, changes, map[string]trueplan.Verdict{
					"terraform_data.root": trueplan.Real, `terraform_data.user["kept"]`: kept, `terraform_data.user["edited"]`: edited,
				})
			}
			expect(w.Dir, trueplan.Cascade, trueplan.Real)

			// A plan's time is in whole seconds.
			time.Sleep(time.Second)
			copied := t.TempDir()
			lab.Must(t, os.CopyFS(copied, os.DirFS(w.Dir)))
			expect(copied, trueplan.Unproven, trueplan.Real)

			w.Write("edited.tftpl", "allow ${name}\n")
			expect(w.Dir, trueplan.Cascade, trueplan.Unproven)
		})
	}
}

const withManyRoots = `
locals { team = "before" }
resource "terraform_data" "network" {
  count = 20
  input = { zone = count.index, team = local.team }
}
resource "terraform_data" "keyed" {
  for_each = toset(["it's", "a b"])
  input    = { zone = 0, team = local.team }
}
resource "terraform_data" "reader" {
  triggers_replace = [for n in concat(terraform_data.network, values(terraform_data.keyed)) : n.output.zone]
}
`

func TestThePrintedTargetsAvoidTheReplacement(t *testing.T) {
	t.Parallel()
	for _, engine := range lab.TerraformEngines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			w := lab.NewTerraform(t, engine)
			w.Write("main.tf", withManyRoots)
			w.Init()
			w.Apply()
			w.Edit("main.tf", "before", "after")
			w.SavePlan()

			reader := explain(t, w.Path("plan.json"), "--source", w.Path("plan.tfplan"))["terraform_data.reader"]
			command := regexp.MustCompile("`tofu apply( -target=[^`]*)`").FindStringSubmatch(reader.Remedy)
			if reader.Verdict != trueplan.Needless || command == nil || !strings.Contains(reader.Remedy, "--staged") {
				t.Fatalf("got %+v", reader)
			}
			w.Exec("sh", "-c", `"$0" apply -auto-approve`+command[1], w.Program).Exits(0)
			w.Bare("plan", "-detailed-exitcode").Exits(0)
		})
	}
}

// nulls are null after the apply. The engine knows that of only some while it plans.
var nulls = []string{
	`var.none`, `var.none == null ? null : local.late`, `var.none != null ? local.late : var.none`,
	`sensitive(true) ? var.none : local.late`, `true ? null : [local.late]`, `true ? var.none : local.none`,
	`local.late == "a" ? null : "x"`, `local.late == "a" ? null : null`, `[null, local.late][0]`, `{ a = null }[local.late]`,
	`try([null, local.late], [])[0]`, `try(terraform_data.root.output.none, "x")`, `terraform_data.root.input.none`,
	`timestamp() == "" ? null : null`, `one([for v in [local.late] : v if v == ""])`, `local.none`,
}

// The input of a terraform_data is never computed, so it is unknown only where the engine did not know of the null.
func TestANullIsTakenAsKnownOnlyIfTheEngineKnewIt(t *testing.T) {
	t.Parallel()
	const declared = `
variable "none" {
  type    = string
  default = null
}
resource "terraform_data" "root" { input = { name = "a", none = null, note = "before" } }
locals {
  late = terraform_data.root.output.name
  none = terraform_data.root.output.none
}
`
	users := func(inputs []string) string {
		var text strings.Builder
		for i, input := range inputs {
			fmt.Fprintf(&text, "resource \"terraform_data\" \"u%d\" { input = %s }\n", i, input)
		}
		return text.String()
	}
	for _, engine := range lab.TerraformEngines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			w := lab.NewTerraform(t, engine)
			w.Write("main.tf", declared)
			w.Write("users.tf", users(slices.Repeat([]string{`"old"`}, len(nulls))))
			w.Init()
			w.Apply()
			w.Edit("main.tf", "before", "after")
			w.Write("users.tf", users(nulls))
			w.SavePlan()

			document, err := terraform.Read(strings.NewReader(lab.Read(t, w.Path("plan.json"))), terraform.Options{KeepAll: true})
			lab.Must(t, err)
			lab.Must(t, document.UseSource(w.Path("plan.tfplan"), "", rules.NewSet()))
			late := 0
			for _, change := range document.Plan(nil).Changes {
				input := change.After.Get("input")
				if input.Is(value.Unconfigured) {
					t.Errorf("%s: its input is taken for the provider's", change.Address)
				}
				if input.Is(value.Predicted) {
					late++
				}
			}
			if late == 0 {
				t.Error("the engine knew of every null")
			}
		})
	}
}
