package terraform

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
)

// git runs a command in the workspace, and returns what it printed.
func git(w *lab.Workspace, args ...string) string {
	w.T.Helper()
	settings := []string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "protocol.file.allow=always"}
	return w.Exec("git", append(settings, args...)...).Exits(0).Stdout
}

// commitBase makes the workspace a repository, whose one commit is tagged base.
func commitBase(w *lab.Workspace, ignored ...string) {
	w.T.Helper()
	w.Write(".gitignore", strings.Join(append(ignored, ".terraform/", "*.tfstate*", "*.json"), "\n"))
	git(w, "init", "--quiet")
	git(w, "add", ".")
	git(w, "commit", "--quiet", "-m", "base")
	git(w, "tag", "base")
}

// wantOrigins reads report.json, and fails the test unless its changes have just these origins.
func wantOrigins(w *lab.Workspace, want map[string]trueplan.Origin) *trueplan.Report {
	w.T.Helper()
	var report trueplan.Report
	lab.Must(w.T, json.Unmarshal([]byte(lab.Read(w.T, w.Path("report.json"))), &report))
	got := map[string]trueplan.Origin{}
	for _, change := range report.Changes {
		got[change.Address] = change.Origin
	}
	if !maps.Equal(got, want) {
		w.T.Errorf("the origins are %v, want %v; the notices are %v", got, want, report.Notices)
	}
	return &report
}

func TestPullRequestShowsOnlyItsEditAndLaterDriftStopsTheApply(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, thing("perpetual", `tier = "gold"`)+thing("drifted", "size = 1")+
			thing("adopted", "size = 2")+thing("edited", "size = 3")+thing("calm", "size = 4"))
		commitBase(w.Workspace)
		w.cloud.Change("drifted", "Size", "9")
		w.cloud.Change("adopted", "Size", "8")
		w.edit("size = 3", "size = 5")
		w.edit("size = 2", "size = 8")
		state := lab.Read(t, w.Path("terraform.tfstate"))
		checkLitter := w.WatchLitter(w.cloud)

		w.Cured("--against", "base", "--fail-on", "new", "--report", "report.json", "--", "plan").Exits(2)
		report := wantOrigins(w.Workspace, map[string]trueplan.Origin{
			"acme_thing.perpetual": "standing", "acme_thing.drifted": "standing", "acme_thing.edited": "new",
		})
		for _, change := range report.Changes {
			if change.RevertsDrift != (change.Address == "acme_thing.drifted") {
				t.Errorf("%s reverts drift: %t", change.Address, change.RevertsDrift)
			}
		}
		gone := report.NoLongerPlanned
		if len(gone) != 1 || gone[0].Address != "acme_thing.adopted" || !gone[0].RevertsDrift {
			t.Errorf("no longer planned: %+v", gone)
		}
		if status := git(w.Workspace, "status", "--porcelain"); status != " M main.tf\n" {
			t.Errorf("the working tree has %q", status)
		}
		if lab.Read(t, w.Path("terraform.tfstate")) != state {
			t.Error("the state was written")
		}
		checkLitter()

		w.cloud.Change("calm", "Size", "7")
		w.Cured("--expect", "report.json", "--", "apply", "-auto-approve").Exits(2).Says("acme_thing.calm")
		w.cloud.Wrote()
		w.cloud.Change("calm", "Size", "4")
		w.Cured("--expect", "report.json", "--", "apply", "-auto-approve").Exits(0)
		w.cloud.Wrote("update perpetual", "update drifted", "update edited")
	})
}

// The stack lies below the top, in a workspace, with a module in a submodule and ignored variables.
func TestAgainstPlansTheRevisionInTheUsersSurroundings(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		const stamp = `
variable "text" {}
resource "terraform_data" "stamp" { input = "${var.text} ${timestamp()}" }
`
		modules := lab.NewWorkspace(t)
		modules.Write("main.tf", stamp)
		commitBase(modules)

		w := lab.NewTerraform(t, engine)
		git(w.Workspace, "init", "--quiet")
		git(w.Workspace, "submodule", "--quiet", "add", modules.Dir, "modules/stamp")
		w.Write("stack/prod.tfvars", `tracked = "a"`)
		w.Write("stack/local.auto.tfvars", `ignored = "a"`)
		w.Write("stack/main.tf", `
variable "tracked" {}
variable "ignored" {}
resource "terraform_data" "tracked" { input = var.tracked }
resource "terraform_data" "ignored" { input = var.ignored }
resource "terraform_data" "place" { input = abspath(path.module) }
module "kept" {
  source = "../modules/stamp"
  text   = "kept"
}
module "edited" {
  source = "../modules/stamp"
  text   = "old"
}
module "removed" {
  source = "../modules/stamp"
  text   = "removed"
}
`)
		w.Bare("-chdir=stack", "init").Exits(0)
		w.Bare("-chdir=stack", "workspace", "new", "prod").Exits(0)
		w.Bare("-chdir=stack", "apply", "-auto-approve", "-var-file=prod.tfvars").Exits(0)
		commitBase(w.Workspace, "local.auto.tfvars")

		w.Write("stack/prod.tfvars", `tracked = "b"`)
		w.Write("stack/local.auto.tfvars", `ignored = "b"`)
		w.Write("stack/untracked.tf", `resource "terraform_data" "untracked" {}`)
		w.Edit("stack/main.tf", `"old"`, `"new"`)
		w.Edit("stack/main.tf", `module "removed"`, `module "added"`)
		w.Bare("-chdir=stack", "get").Exits(0)

		w.Cured("--against", "base", "--report", "report.json", "--",
			"-chdir=stack", "plan", "-var-file", w.Path("stack/prod.tfvars")).Exits(0).Omits("warning")
		report := wantOrigins(w.Workspace, map[string]trueplan.Origin{
			"terraform_data.ignored":              "standing",
			"module.kept.terraform_data.stamp":    "standing",
			"terraform_data.tracked":              "new",
			"terraform_data.untracked":            "new",
			"module.edited.terraform_data.stamp":  "new",
			"module.added.terraform_data.stamp":   "new",
			"module.removed.terraform_data.stamp": "new",
		})
		if len(report.NoLongerPlanned) > 0 {
			t.Errorf("no longer planned: %+v", report.NoLongerPlanned)
		}
	})
}

func TestAgainstARevisionThatCannotBePlannedAllIsNew(t *testing.T) {
	t.Parallel()
	const pending = `resource "terraform_data" "pending" {}`
	w := lab.NewTerraform(t, "tofu")
	w.Write("main.tf", pending+"\n"+`output "broken" { value = var.missing }`)
	commitBase(w.Workspace)
	w.Write("main.tf", pending)

	for revision, why := range map[string]string{"base": "undeclared input variable", "nowhere": "git does not know nowhere"} {
		w.Cured("--against", revision, "--report", "report.json", "--", "plan").Exits(0).Says("every change is new", why)
		wantOrigins(w.Workspace, map[string]trueplan.Origin{"terraform_data.pending": "new"})
	}
	git(w.Workspace, "commit", "--quiet", "-am", "mend")
	w.Cured("--against", "HEAD", "--fail-on", "new", "--", "plan", "-no-color").Exits(0).Says("1 change")
}
