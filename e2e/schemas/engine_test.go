// Package schemas holds what trueplan believes of providers and of Kubernetes to the real ones.
package schemas

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/rules/facts"
)

func TestMain(m *testing.M) { lab.Main(m) }

// watched is a workspace whose engine notes each time that trueplan asks it for schemas. Until
// the file "attaches" is there it takes no provider from trueplan, which then has to ask.
type watched struct {
	*lab.Terraform
	cache string
}

func newWatched(t *testing.T, program string) watched {
	w := watched{lab.NewTerraform(t, "tofu"), t.TempDir()}
	w.Program = program
	w.Write("asked", "")
	w.Script("engine", fmt.Sprintf(`[ -z "$TF_REATTACH_PROVIDERS" ] || [ -e attaches ] || exit 1
if [ "$1" = providers ]; then echo >> asked; [ -e broken ] && exit 1; fi; exec %q "$@"`, w.Program))
	w.Env = append(w.Env, terraform.EngineVariable+"="+w.Path("engine"), terraform.CacheVariable+"="+w.cache)
	return w
}

// explain checks how often `trueplan explain` asks the engine for schemas.
func (w watched) explain(wantAsked int, args ...string) lab.Result {
	w.T.Helper()
	w.Write("asked", "")
	result := w.Trueplan(append([]string{"explain", "--verbose"}, args...)...).Exits(0)
	if asked := len(lab.Read(w.T, w.Path("asked"))); asked != wantAsked {
		w.T.Errorf("%s: the engine was asked %d times, want %d", args, asked, wantAsked)
	}
	return result
}

// cached returns the cache's files of schemas in the judge's form.
func (w watched) cached() []string {
	files, _ := filepath.Glob(filepath.Join(w.cache, "schemas", "*"))
	return slices.DeleteFunc(files, func(file string) bool {
		return !strings.HasPrefix(lab.Read(w.T, file), "trueplan schemas")
	})
}

// installAcme puts the test provider into a plugin folder, and returns the folder of its program.
func installAcme(t *testing.T, plugins, version string) string {
	folder := filepath.Join(plugins, "example.com", "test", "acme", version, runtime.GOOS+"_"+runtime.GOARCH)
	lab.Must(t, os.MkdirAll(folder, 0o755))
	lab.Must(t, os.Link(lab.Build(t, "e2e/acme"), filepath.Join(folder, "terraform-provider-acme_v"+version)))
	return folder
}

const acmeThing = `terraform {
  required_providers {
    acme = { source = "example.com/test/acme" }
  }
}
resource "acme_thing" "db" {
  name  = "db"
  note  = "old"
  token = "sent"
}
`

// Only the provider's schema says that token is write-only.
const fromSchema = "token is write-only"

func TestSavedPlanGetsTheProvidersOwnSchema(t *testing.T) {
	t.Parallel()
	for name, program := range map[string]string{
		"tofu":      filepath.Join(lab.Engines(t), "bin", "tofu"),
		"terraform": filepath.Join(lab.Installed(t, "TRUEPLAN_NEWER_TERRAFORM"), "bin", "terraform"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, plugins := newWatched(t, program), t.TempDir()
			lab.NewCloud(w.Workspace)
			acme := installAcme(t, plugins, "1.0.0")
			w.Write("main.tf", acmeThing)
			w.Init(plugins)
			w.Apply()
			w.Edit("main.tf", "old", "new")
			w.SavePlan()

			// With nothing cached, plan JSON has no schema, and neither has a plan whose engine fails.
			w.explain(0, "plan.json", "--source", ".").Omits(fromSchema)
			w.Write("broken", "")
			w.explain(1, "plan.tfplan").Says("acme_thing.db").Omits(fromSchema)
			lab.Must(t, os.Remove(w.Path("broken")))

			w.Write("schema.json", w.Bare("providers", "schema", "-json").Exits(0).Stdout)
			w.explain(0, "plan.tfplan", "--schema", "schema.json").Says(fromSchema)

			// An overridden provider is asked, and never cached.
			w.Write("cli.tfrc", fmt.Sprintf("provider_installation {\n dev_overrides {\n \"example.com/test/acme\" = %q\n }\n}\n", acme))
			plain := w.Env
			w.Env = append(w.Env, "TF_CLI_CONFIG_FILE="+w.Path("cli.tfrc"))
			w.explain(1, "plan.tfplan").Says(fromSchema)
			w.Env = plain
			if files := w.cached(); len(files) > 0 {
				t.Fatalf("%s is cached", files)
			}

			w.explain(1, "plan.tfplan").Says(fromSchema)
			w.explain(0, "plan.tfplan").Says(fromSchema)
			w.explain(0, "plan.json", "--source", ".").Says(fromSchema)
			w.explain(0, "plan.json", "--source", "plan.tfplan").Says(fromSchema)
			w.explain(0, "plan.json").Omits(fromSchema)

			// A damaged file is written again.
			lab.Must(t, os.Truncate(w.cached()[0], 40))
			w.explain(1, "plan.tfplan").Says(fromSchema)
			w.explain(0, "plan.tfplan").Says(fromSchema)

			// What the engine is served spares the call, and fills the cache for plan JSON.
			lab.Must(t, os.Remove(w.cached()[0]))
			w.Write("attaches", "")
			w.explain(0, "plan.tfplan").Says(fromSchema)
			w.explain(0, "plan.json", "--source", ".").Says(fromSchema)

			// After an upgrade the cache still speaks for the plan's provider, and the folder's does not.
			installAcme(t, plugins, "2.0.0")
			w.Bare("init", "-upgrade", "-plugin-dir", plugins).Exits(0)
			w.explain(0, "plan.tfplan").Says(fromSchema)
			lab.Must(t, os.RemoveAll(w.cache))
			w.explain(0, "plan.tfplan").Omits(fromSchema)
		})
	}
}

func TestShippedSchemasAreTheProvidersOwn(t *testing.T) {
	t.Parallel()
	w := newWatched(t, filepath.Join(lab.Engines(t), "bin", "terraform"))
	w.Write("main.tf", `resource "random_password" "a" { length = 8 }`+"\n"+`resource "terraform_data" "a" {}`)
	w.Init()
	w.SavePlan()
	w.explain(0, "plan.tfplan").Says("random_password.a")

	// Terraform 1.9 cannot say what is write-only.
	tofu := lab.NewTerraform(t, "tofu")
	tofu.Write("main.tf", `terraform {
  required_providers {
    aws    = { source = "registry.terraform.io/hashicorp/aws" }
    local  = { source = "registry.terraform.io/hashicorp/local" }
    random = { source = "registry.terraform.io/hashicorp/random" }
  }
}`)
	tofu.Init()
	output := tofu.Bare("providers", "schema", "-json").Exits(0).Stdout
	providers, err := terraform.ReadProviders(strings.NewReader(output), func(string, string) bool { return true })
	lab.Must(t, err)
	if len(providers) != 3 {
		t.Fatalf("the engine gave %d providers", len(providers))
	}
	for address, types := range providers {
		provider := filepath.Base(address)
		if len(types) != len(facts.Types(provider)) {
			t.Errorf("%s has %d types, and %d are shipped", provider, len(types), len(facts.Types(provider)))
		}
		for name, own := range types {
			if !reflect.DeepEqual(facts.WithPublishedOrder(provider, name, own), facts.Exact(provider, name)) {
				t.Errorf("%s is not as shipped; run tools/providerfacts", name)
			}
		}
	}
}
