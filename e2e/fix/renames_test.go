package fix

import (
	"os"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

const namedModule = `variable "name" {}
resource "terraform_data" "this" { input = { name = var.name } }
resource "terraform_data" "policy" { input = { of = terraform_data.this.id } }
`

// refactorings has each kind of rename, before and after.
var refactorings = [][2]string{
	{`resource "terraform_data" "old" { input = { name = "carts" } }`, `resource "terraform_data" "new" { input = { name = "carts" } }`},
	{
		`resource "terraform_data" "outside" { input = { name = "goes-in" } }`,
		"module \"inside\" {\n  source = \"./single\"\n  name = \"goes-in\"\n}",
	},
	{
		"module \"leaving\" {\n  source = \"./single\"\n  name = \"comes-out\"\n}",
		`resource "terraform_data" "left" { input = { name = "comes-out" } }`,
	},
	{
		"module \"db\" {\n  source = \"./named\"\n  name = \"orders\"\n}",
		"module \"orders\" {\n  source = \"./named\"\n  name = \"orders\"\n}",
	},
	{
		"resource \"terraform_data\" \"queue\" {\n  count = 2\n  input = { name = [\"in\", \"out\"][count.index] }\n}",
		"resource \"terraform_data\" \"queue\" {\n  for_each = toset([\"in\", \"out\"])\n  input = { name = each.key }\n}",
	},
	{users(`"al", "bo", "cy"`), users(`"cy", "al", "bo"`)},
}

func users(names string) string {
	return "locals { users = [" + names + "] }\n" +
		"resource \"terraform_data\" \"user\" {\n  count = length(local.users)\n  input = { name = local.users[count.index] }\n}"
}

func refactored(t *testing.T, engine string) workspace {
	t.Helper()
	w := workspace{lab.NewTerraform(t, engine)}
	w.Write("named/main.tf", namedModule)
	w.Write("single/main.tf", namedModule[:strings.LastIndex(namedModule, "resource")])
	for side := range 2 {
		text := ""
		for _, refactoring := range refactorings {
			text += refactoring[side] + "\n"
		}
		w.Write("main.tf", text)
		w.Init()
		if side == 0 {
			w.Apply()
		}
	}
	return w
}

func TestEachKindOfRenameIsKept(t *testing.T) {
	onEngines(t, func(t *testing.T, engine string) {
		w := refactored(t, engine)
		w.plan().Says("7 to add, 3 to change, 7 to destroy")
		w.fix().Exits(0).Says("borne out by a new plan (6)")
		w.holds("main.tf", "from = module.db\n  to   = module.orders\n")
		w.plan().Says("0 to add, 0 to change, 0 to destroy")
		w.fix().Exits(0).Says("nothing to fix")

		// The engine lists a move until an apply has written it to the state.
		w.Bare("apply", "-no-color", "plan.tfplan").Exits(0).Says("0 added, 0 changed, 0 destroyed")
		w.plan().Says("No changes")
	})
}

func TestTheEditsThatComeWithRenamesSurvive(t *testing.T) {
	t.Parallel()
	w := refactored(t, "tofu")
	w.Edit("main.tf", `name = "carts"`, `name = "carts", size = 2`)
	w.Edit("main.tf", `"comes-out"`, `"another"`)
	w.Edit("main.tf", `"cy", "al", "bo"`, `"bo", "cy"`)
	w.plan()
	w.fix().Exits(0).Omits("Taken back")
	w.plan().Says("1 to add, 1 to change, 2 to destroy", "terraform_data.new will be updated in-place",
		"terraform_data.left will be created", "terraform_data.user[0] will be destroyed")
}

// With just a block for the rename, the engine would refuse the first and stop moving the others by itself.
func TestMovedBlocksFitThoseThatAreThereOrImplied(t *testing.T) {
	t.Parallel()
	w := workspace{lab.NewTerraform(t, "tofu")}
	w.Write("named/main.tf", namedModule)
	w.Write("main.tf", `module "db" {
  source = "./named"
  name   = "orders"
}
resource "terraform_data" "second" { input = { name = "carts" } }
moved {
  from = terraform_data.first
  to   = terraform_data.second
}
resource "terraform_data" "queue" { input = { name = "q0" } }
resource "terraform_data" "spare" { input = { name = "q1" } }
`)
	w.Init()
	w.Apply()
	w.Edit("main.tf", `"second"`, `"third"`)
	w.Edit("main.tf", "terraform_data.second", "terraform_data.third")
	w.Edit("main.tf", `"orders"`, "\"orders\"\n  count = 1")
	w.Edit("named/main.tf", `"policy"`, `"grant"`)
	w.Edit("main.tf", `{ input = { name = "q0" } }`, "{\n  count = 2\n  input = { name = \"q${count.index}\" }\n}")
	w.Edit("main.tf", `resource "terraform_data" "spare" { input = { name = "q1" } }`, "")
	w.plan().Says("3 to add, 0 to change, 3 to destroy")
	w.fix().Exits(0).Says("borne out by a new plan (3)")
	w.plan().Says("0 to add, 0 to change, 0 to destroy")
}

func TestAnAliasKeepsAPulumiResource(t *testing.T) {
	t.Parallel()
	w := lab.NewPulumi(t)
	cloud := lab.NewCloud(w.Workspace)
	w.Env = append(w.Env, "PATH="+lab.Installed(t, "TRUEPLAN_PULUMI")+":"+os.Getenv("PATH"))
	w.Install("acme", "1.0.0", lab.Build(t, "e2e/native"))
	w.Write("Pulumi.yaml", `name: shop
runtime: yaml
resources:
  db: # keeps the orders
    type: acme:Thing
    properties: {name: orders}
  cache:
    type: acme:Thing
    properties: {name: sessions}
  group: {type: acme:Thing, properties: {name: group}}
`)
	w.Bare("stack", "init", "dev").Exits(0)
	w.Bare("up", "--yes", "--skip-preview").Exits(0)
	cloud.Take("writes")

	w.Edit("Pulumi.yaml", "  db:", "  ordersDb:")
	w.Edit("Pulumi.yaml", "{name: sessions}", "{name: sessions}\n    options:\n      parent: ${group}")
	w.Write("preview.json", w.Bare("preview", "--json").Exits(0).Stdout)
	w.Trueplan("fix", "--write", "preview.json").Exits(0).Says("borne out by a new plan (2)")
	w.Trueplan("fix", "--write", "preview.json").Exits(0).Says("nothing to fix")
	w.Bare("up", "--yes", "--skip-preview", "--expect-no-changes").Exits(0)
	cloud.Wrote()
}
