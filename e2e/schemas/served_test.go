package schemas

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/value"
)

var withAWS = flag.Bool("schemas.aws", false, "also show saved plans of the AWS provider, which takes minutes")

// shown is a workspace with a saved plan, whose engine keeps what it has shown to trueplan.
type shown struct {
	*lab.Terraform
	cache string
}

// newShown wraps the engine. While the file "refuses" is there, it fails if it is handed a provider.
func newShown(w *lab.Terraform) shown {
	cache := w.T.TempDir()
	w.Script("engine", fmt.Sprintf(`
[ "$1" = show ] || exec %[2]q "$@"
if [ -n "$TF_REATTACH_PROVIDERS" ]; then echo served >> %[1]q/runs; [ -e refuses ] && exit 1; else echo bare >> %[1]q/runs; fi
%[2]q "$@" > %[1]q/shown.json && cat %[1]q/shown.json`, w.Dir, w.Program))
	w.Env = append(w.Env, terraform.EngineVariable+"="+w.Path("engine"), terraform.CacheVariable+"="+cache)
	return shown{w, cache}
}

// explain checks how the engine was run, and that it printed just what it prints alone. It returns the report.
func (w shown) explain(wantRuns ...string) string {
	w.T.Helper()
	w.Write("runs", "")
	report := w.Trueplan("explain", "--format", "json", "plan.tfplan").Exits(0).Stdout
	if runs := strings.Fields(lab.Read(w.T, w.Path("runs"))); !slices.Equal(runs, wantRuns) {
		w.T.Errorf("the engine's runs were %q, want %q", runs, wantRuns)
	}
	if got, want := canonical(w.T, w.Path("shown.json")), canonical(w.T, w.Path("plan.json")); got != want {
		w.T.Errorf("the engine showed\n%s\nand alone it shows\n%s", got, want)
	}
	return report
}

// canonical sorts relevant_attributes, whose order varies from one run of an engine to the next.
func canonical(t testing.TB, path string) string {
	t.Helper()
	plan, err := value.ParseJSON([]byte(lab.Read(t, path)))
	lab.Must(t, err)
	const unordered = "relevant_attributes"
	return string(plan.With(unordered, value.Sorted(plan.Get(unordered).Items())).AppendJSON(nil))
}

// uninstall leaves nothing of the folder but the saved plan.
func (w shown) uninstall() {
	configuration, _ := filepath.Glob(w.Path("*.tf"))
	for _, name := range slices.Concat(configuration, []string{w.Path(".terraform"), w.Path(".terraform.lock.hcl"), w.Path("child")}) {
		lab.Must(w.T, os.RemoveAll(name))
	}
}

// Both versions of the protocol, a data source, a module, secrets, and a type that only the state names.
const (
	mixed = `terraform {
  required_providers {
    acme   = { source = "example.com/test/acme" }
    local  = { source = "registry.terraform.io/hashicorp/local" }
    random = { source = "registry.terraform.io/hashicorp/random" }
  }
}
provider "acme" { region = "north" }
resource "acme_thing" "db" {
  name     = "db"
  note     = "old"
  password = random_password.db.result
}
resource "random_password" "db" { length = 12 }
resource "random_pet" "gone" {}
data "local_file" "script" { filename = "child/main.tf" }
module "child" {
  source  = "./child"
  address = acme_thing.db.address
}
output "has_child" { value = provider::local::direxists("child") }
`
	child = `terraform {
  required_providers {
    random = { source = "registry.terraform.io/hashicorp/random" }
  }
}
variable "address" {}
resource "random_id" "suffix" {
  byte_length = 4
  keepers     = { address = var.address }
}
`
)

func TestCachedSchemasShowThePlanAsTheProvidersDo(t *testing.T) {
	t.Parallel()
	for _, engine := range lab.TerraformEngines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			w, plugins := newShown(lab.NewTerraform(t, engine)), t.TempDir()
			cloud := lab.NewCloud(w.Workspace)
			installAcme(t, plugins, "1.0.0")
			w.Write("main.tf", mixed)
			w.Write("child/main.tf", child)
			w.Init(plugins)
			w.Apply()
			w.Edit("main.tf", `"old"`, `"new"`)
			w.Edit("main.tf", `resource "random_pet" "gone" {}`, "")
			w.SavePlan()
			noLitter := w.WatchLitter(cloud)

			startsProvider := func(want bool, wantRuns ...string) string {
				t.Helper()
				cloud.Take("messages")
				report := w.explain(wantRuns...)
				if asked := cloud.Take("messages"); (len(asked) > 0) != want {
					t.Errorf("the provider was asked %q", asked)
				}
				return report
			}
			cold := startsProvider(true, "served")

			// Damaged files are written again.
			files, _ := filepath.Glob(filepath.Join(w.cache, "schemas", "*"))
			for _, file := range files {
				lab.Must(t, os.Truncate(file, 60))
			}
			startsProvider(true, "served")
			warm := startsProvider(false, "served")

			w.Write("refuses", "")
			bare := startsProvider(true, "served", "bare")
			lab.Must(t, os.Remove(w.Path("refuses")))

			w.uninstall()
			alone := startsProvider(false, "served")
			if cold != bare || warm != bare || alone != bare {
				t.Errorf("the reports differ.\nbare: %s\ncold: %s\nwarm: %s\nalone: %s", bare, cold, warm, alone)
			}

			lab.Must(t, os.RemoveAll(w.cache))
			w.Trueplan("explain", "plan.tfplan").Exits(1).Says("run trueplan in the initialised folder")
			noLitter()
		})
	}
}

// The AWS provider has what the others lack: identities, nested blocks, and thousands of types to leave out.
func TestCachedSchemasShowAPlanOfAWS(t *testing.T) {
	if !*withAWS {
		t.Skip("needs -schemas.aws")
	}
	moto := lab.StartMoto(t)
	for _, engine := range lab.TerraformEngines {
		t.Run(engine, func(t *testing.T) {
			w := newShown(lab.NewTerraform(t, engine).WithAWS(moto))
			w.Write("main.tf", fmt.Sprintf(`terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}
provider "aws" { region = "us-east-1" }
data "aws_iam_policy_document" "trust" {
  statement {
    actions = ["sts:AssumeRole"]
    principals {
      type        = "Service"
      identifiers = ["ec2.amazonaws.com"]
    }
  }
}
resource "aws_iam_role" "web" {
  name               = %[1]q
  assume_role_policy = data.aws_iam_policy_document.trust.json
  tags               = { round = "old" }
}
resource "aws_security_group" "web" {
  name = %[1]q
  ingress {
    description = "old"
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.1.0.0/16"]
  }
}
`, engine))
			w.Init()
			w.Apply()
			w.Edit("main.tf", `"old"`, `"new"`)
			w.SavePlan()
			cold := w.explain("served")
			w.uninstall()
			if alone := w.explain("served"); alone != cold {
				t.Errorf("the reports differ.\ncold: %s\nalone: %s", cold, alone)
			}
		})
	}
}
