package terraform

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
)

func TestPhantomsAreCuredAndEditsStay(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, thing("db", `tier = "gold"`)+thing("disk", `zone = "west"`, `note = "a"`)).withRules()
		w.Bare("plan", "-detailed-exitcode").Exits(2).Says("1 to add, 1 to change, 1 to destroy")
		cured := w.Cured("plan", "-detailed-exitcode").Exits(0).Says("No changes", "2 cures", "acme_thing.db: no change", "[acme-capitals]")
		if strings.Contains(cured.Stdout, "trueplan") {
			t.Errorf("standard output is not the engine's alone:\n%s", cured.Stdout)
		}
		w.Cured("apply", "-auto-approve").Exits(0)
		w.cloud.Wrote()

		w.edit(`note = "a"`, `note = "b"`)
		w.Cured("apply", "-auto-approve").Exits(0).Says("acme_thing.disk: updated in place, not replaced")
		w.cloud.Wrote("update disk")

		w.edit("gold", "silver")
		w.edit("west", "east")
		w.Cured("apply", "-auto-approve").Exits(0).Omits("cure")
		w.cloud.Wrote("update db", "delete disk", "create disk")

		w.cloud.Change("db", "Tier", `"bronze"`)
		w.Cured("apply", "-auto-approve", "-replace=acme_thing.disk").Exits(0)
		w.cloud.Wrote("update db", "delete disk", "create disk")
		w.Cured("destroy", "-auto-approve").Exits(0)
		w.cloud.Wrote("delete db", "delete disk")
	})
}

func TestWhatIsNotCured(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", thing("bare", `labels = {}`)+thing("secret", `tier = "gold"`, `token = "t"`)+
		thing("late", `tier = terraform_data.tier.output`)+`resource "terraform_data" "tier" { input = "gold" }`).withRules()
	w.edit(`input = "gold"`, `input = "silver"`)
	w.Cured("apply", "-auto-approve").Exits(0).
		Says("no cures", "acme_thing.bare: not cured", "Write the value as the state has it", "acme_thing.secret: not cured", "write-only")
	w.cloud.Wrote("update bare", "update secret", "update late")

	w.Edit(".trueplan.yaml", ", cure: true", "")
	w.Cured("--no-ledger", "--", "plan").Exits(0).Says("3 to change").Omits("trueplan:")
}

const service = `
resource "acme_thing" "db" {
  name = "db"
  note = "first"
}
locals { address = acme_thing.db.address }
resource "acme_thing" "app" {
  name = "app"
  peer = local.address
  zone = "A"
}
`

func TestPromiseKept(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, service).withRules()
		w.edit("first", "second")
		w.Bare("plan").Exits(0).Says("acme_thing.app must be replaced")
		w.Cured("apply", "-auto-approve").Exits(0).Says("0 added, 1 changed, 0 destroyed", "acme_thing.db: output kept known")
		w.cloud.Wrote("update db")
		w.Bare("plan", "-detailed-exitcode").Exits(0)
	})
}

func TestPromiseBroken(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, service+thing("reader", `note = acme_thing.db.address`, `size = 1`)).withRules()
		w.edit("first", "move")
		w.edit("size = 1", "size = 2")
		w.Cured("apply", "-auto-approve").Exits(1).Says("BROKEN PROMISE", "kept an output known, and was wrong")
		w.cloud.Wrote("update db")
		w.Bare("state", "show", "acme_thing.db").Exits(0).Says("moved.db.example")
		w.Cured("apply", "-auto-approve").Exits(0).Says("acme_thing.app must be replaced")
		w.cloud.Wrote("delete app", "create app", "update reader")
	})
}

func TestNoPromiseWhereADependantIsDestroyedFirst(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, service).withRules()
		w.edit("first", "move")
		w.edit(`"A"`, `"B"`)
		w.Cured("apply", "-auto-approve").Exits(0).Says("acme_thing.db: not cured", "acme_thing.app depends on it").Omits("kept known")
		if peer := w.cloud.Object("app")["Peer"]; peer != "moved.db.example" {
			t.Errorf("the dependant was not made again with the new address: %v", peer)
		}
	})
}

func TestSavedPlanRepeatsItsDecisions(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, service+thing("quiet", `tier = "canary-gold"`)).withRules()
		w.edit("first", "canary-second")
		w.Cured("plan", "-out=saved").Exits(0).Says("Apply this plan only through trueplan")
		if stored := strings.ToLower(lab.Read(t, w.Path("saved.trueplan"))); strings.Contains(stored, "canary") || strings.Contains(stored, "db.example") {
			t.Errorf("a value is stored in clear:\n%s", stored)
		}
		w.Cured("--no-cure", "--", "apply", "saved").Exits(1).Says("holds cures that its apply must repeat")
		lab.Must(t, os.Remove(w.Path(".trueplan.yaml")))
		w.Cured("apply", "saved").Exits(0).Says("output kept known")
		w.cloud.Wrote("update db")

		// A plan that was made bare is applied as it was shown, whatever lies beside it.
		w.withRules().Bare("plan", "-out=saved").Exits(0)
		w.Cured("apply", "saved").Exits(0).Says("belongs to another plan")
		w.cloud.Wrote("update quiet")

		w.Cured("plan", "-out=saved").Exits(0).Omits("only through trueplan")
		w.Bare("apply", "saved").Exits(0)
		w.cloud.Wrote()
	})
}

func TestReportOfWhatRemains(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", service+thing("quiet", `tier = "gold"`)+`
resource "terraform_data" "source" { input = { host = "db", note = "first" } }
resource "terraform_data" "user" { triggers_replace = terraform_data.source.output.host }
`).withRules()
	w.edit("first", "second")
	for _, args := range [][]string{{"plan", "-out=saved"}, {"plan"}, {"apply", "-auto-approve"}} {
		w.Cured(append([]string{"--report", "report.json", "--"}, args...)...).Exits(0).Says("terraform_data.user will be destroyed and recreated")
		var report trueplan.Report
		lab.Must(t, json.Unmarshal([]byte(lab.Read(t, w.Path("report.json"))), &report))
		if want := (trueplan.Summary{Real: 2, Needless: 1}); report.Summary != want {
			t.Errorf("%s: the report has %+v, want %+v", args, report.Summary, want)
		}
	}
}

// The same edits are applied with and without trueplan, and the two clouds must come to mean the same.
func TestBothCloudsEndUpTheSame(t *testing.T) {
	t.Parallel()
	configuration := service + thing("quiet", `tier = "gold"`, `size = 1`) + thing("disk", `zone = "west"`, `note = "a"`)
	bare, cured := newAcme(t, "tofu", configuration), newAcme(t, "tofu", configuration).withRules()
	for _, edit := range [][2]string{{"gold", "Gold"}, {"first", "second"}, {`"a"`, `"b"`}, {"size = 1", "size = 2"}, {"west", "east"}, {"Gold", "tin"}} {
		bare.edit(edit[0], edit[1])
		cured.edit(edit[0], edit[1])
		bare.Apply()
		cured.Cured("apply", "-auto-approve").Exits(0)
		for _, name := range []string{"db", "app", "quiet", "disk"} {
			if want, got := fmt.Sprint(bare.cloud.Object(name)), fmt.Sprint(cured.cloud.Object(name)); !strings.EqualFold(got, want) {
				t.Errorf("after %q, %s is\n%s\nand without trueplan\n%s", edit, name, got, want)
			}
		}
	}
}

func TestNoPromiseWhereADependantIsRenamed(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", service).withRules()
	w.edit("first", "move")
	w.edit(`"app"`, `"app2"`)
	w.Cured("apply", "-auto-approve").Exits(0).Omits("kept known")
	w.cloud.Wrote("delete app", "update db", "create app2")
}

func TestAPipedVariableFileIsLeftToTheEngine(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", `variable "note" { default = "first" }`+strings.Replace(service, `"first"`, "var.note", 1)).withRules()
	command := w.Through([]string{"--report", "report.txt"}, w.Program, "apply", "-auto-approve", "-var-file=/dev/stdin")
	command.Stdin = strings.NewReader(`note = "second"`)
	w.Start(command)().Exits(0).Says("No report was written: /dev/stdin can be read only once")
	if note := w.cloud.Object("db")["Note"]; note != "second" {
		t.Errorf("the engine did not get the variable: %v", note)
	}
}

// Two resources have the very same state here, as one module's may under two aliases.
func TestTwinsInTheStateKeepTheirOwnDecisions(t *testing.T) {
	t.Parallel()
	one := thing("a", `zone = "west"`, `note = "first"`)
	w := newAcme(t, "tofu", one+strings.Replace(one, `"acme_thing" "a"`, `"acme_thing" "b"`, 1)).withRules()
	w.Write("main.tf", one+strings.NewReplacer(`"acme_thing" "a"`, `"acme_thing" "b"`, "first", "second").Replace(one))
	for range 3 {
		w.Cured("plan", "-out=saved").Exits(0).Says("0 to add, 1 to change, 0 to destroy", "only through trueplan")
	}
	w.Cured("apply", "saved").Exits(0)
	w.cloud.Wrote("update a")
}
