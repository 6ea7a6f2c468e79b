package terraform

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// terragrunt is a workspace of the real Terragrunt, with OpenTofu on its PATH.
type terragrunt struct {
	*lab.Terraform
	cloud   lab.Cloud
	program string
}

func newTerragrunt(t *testing.T, plugins string) terragrunt {
	t.Helper()
	w := terragrunt{Terraform: lab.NewTerraform(t, "tofu")}
	w.cloud = lab.NewCloud(w.Workspace)
	w.program = filepath.Join(lab.Installed(t, "TRUEPLAN_TERRAGRUNT"), "bin", "terragrunt")
	bin := t.TempDir()
	lab.Must(t, os.Symlink(w.Program, filepath.Join(bin, "tofu")))
	w.Env = append(w.Env, "PATH="+bin+":/usr/bin:/bin",
		"TG_NON_INTERACTIVE=true", "TG_NO_COLOR=true", "TF_CLI_ARGS_init=-plugin-dir="+plugins)
	// OpenTofu can crash where parallel units install a provider from a folder into one cache.
	w.Env = append(w.Env, "TG_NO_AUTO_PROVIDER_CACHE_DIR=true")
	return w
}

// withUnits has three units of one module. The service respells each tier, and refuses a size above 10.
func withUnits(t *testing.T) terragrunt {
	t.Helper()
	w := newTerragrunt(t, acmePlugins(t))
	w.Write("module/main.tf", useAcme+`variable "name" {}
variable "size" {}
resource "acme_thing" "it" {
  name = var.name
  tier = "gold"
  size = var.size
}
`)
	w.Write("live/root.hcl", lab.Read(t, "testdata/terragrunt/live/root.hcl"))
	for _, unit := range []string{"app", "db", "eu/app"} {
		w.Write("live/"+unit+"/terragrunt.hcl", `include "root" { path = find_in_parent_folders("root.hcl") }
terraform { source = "`+w.Path("module")+`" }
inputs = { name = "`+strings.ReplaceAll(unit, "/", "-")+`", size = 1 }
`)
	}
	w.Dir = w.Path("live")
	w.Write(".trueplan.yaml", lab.Read(t, "../acme/rules.yaml"))
	return w
}

// all runs an engine's command on every unit, under `trueplan run` with its flags.
func (w terragrunt) all(flags string, args ...string) lab.Result {
	w.T.Helper()
	words := append([]string{"run", "--all", "--"}, args...)
	return w.Start(w.Through(strings.Fields(flags), w.program, words...))()
}

func TestTerragruntFromReviewToApply(t *testing.T) {
	t.Parallel()
	w := withUnits(t)
	leftNothing := w.WatchLitter(w.cloud)
	w.all("", "apply").Exits(0).Says("stacks: app, db, eu/app")
	w.cloud.Wrote("create app", "create db", "create eu-app")

	// A gate lets every unit be planned, and Terragrunt still gets the JSON that it asks the engine for.
	w.Edit("app/terragrunt.hcl", "size = 1", "size = 2")
	flags := []string{"--report", "review.json", "--fail-on", "real"}
	w.Start(w.Through(flags, w.program, "run", "--all", "--json-out-dir", w.Path("plans"), "--out-dir", w.Path("saved"),
		"--", "plan"))().Exits(2).Says("[db] 1 cure", "[eu/app] 1 cure", "[app] failing on real")
	w.Reported("review.json", "app: acme_thing.it real")
	w.Trueplan("explain", "plans/db", "--detailed-exitcode").Exits(0)

	// The same edit was not reviewed for another unit, though its folder's name ends alike.
	w.Edit("eu/app/terragrunt.hcl", "size = 1", "size = 2")
	w.all("--expect review.json", "apply").Exits(2).Says("[eu/app] not applied")
	w.cloud.Wrote("update app")

	// A unit that fails is in the report.
	w.Edit("db/terragrunt.hcl", "size = 1", `size = "many"`)
	w.all("--report review.json --against HEAD", "plan").Exits(1).Says("only Terragrunt knows its inputs")
	w.Reported("review.json", ": errored", "db: errored", "eu/app: acme_thing.it real")
	leftNothing()
}

func TestTerragruntUnitsShareOneLedger(t *testing.T) {
	t.Parallel()
	w := withUnits(t)
	lab.Must(t, os.Remove(w.Path(".trueplan.yaml")))
	w.Env = append(w.Env, "TG_DOWNLOAD_DIR="+t.TempDir(), "TG_TF_PATH="+w.Program)
	w.Exec(w.program, "run", "--all", "--", "apply").Exits(0)

	w.all("", "apply").Exits(0).Says("stacks: app, db, eu/app")
	if files, _ := filepath.Glob(w.Path(".trueplan/ledger/*")); len(files) != 3 {
		t.Errorf("the ledger has %q, want a file for each unit", files)
	}

	// The standing set-up finds what was learned.
	w.Trueplan("shims", "--report", "report.json", "../shims", w.Program).Exits(0)
	w.Edit("db/terragrunt.hcl", "size = 1", "size = 2")
	w.Exec(w.program, "run", "--all", "--tf-path", w.Path("../shims/tofu"), "--", "plan").Exits(0).Says("1 cure")
	w.Reported("report.json", "db: acme_thing.it real")
}

func TestTerragruntRecipeProvesACascade(t *testing.T) {
	t.Parallel()
	w := newTerragrunt(t, filepath.Join(lab.Engines(t), "plugins"))
	w.WithAWS(lab.StartMoto(t))
	lab.Must(t, os.CopyFS(w.Dir, os.DirFS("testdata/terragrunt")))
	w.Dir = w.Path("live")
	w.Exec(w.program, "run", "--all", "--", "apply").Exits(0)

	w.Env = append(w.Env, "TEAM=b")
	w.Exec(w.program, "run", "--all", "--out-dir", w.Path("saved"), "--json-out-dir", w.Path("plans"), "--", "plan").Exits(0)
	w.Write("report.json", w.Trueplan("explain", "plans", "--source", "saved", "--format", "json").Exits(0).Stdout)
	w.Reported("report.json",
		"plans/app/tfplan.json: terraform_data.a real",
		"plans/store/tfplan.json: aws_cloudwatch_event_rule.r phantom",
		"plans/store/tfplan.json: aws_iam_policy.p cascade",
		"plans/store/tfplan.json: aws_sns_topic.t real",
		"plans/store/tfplan.json: data.aws_iam_policy_document.d cascade")
}
