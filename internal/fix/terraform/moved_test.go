package terraform

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/fix/fixtest"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rename"
)

func renameOf(t *testing.T, move plan.AddressMove) *rename.Rename {
	t.Helper()
	stack := fixtest.Judge(t, fixtest.Update(t, move.From, `{"n":1}`, `{"n":2}`))
	other := fixtest.Judge(t, fixtest.Update(t, move.To, `{"n":1}`, `{"n":2}`))
	r := &rename.Rename{Pairs: []rename.Pair{{From: stack.Changes[0], To: other.Changes[0]}}}
	r.Keeping = plan.Keeping{From: move.From, To: move.To, Moves: []plan.AddressMove{move}, Remedy: "Move it in the state."}
	return r
}

func moved(from, to string) string {
	return "\nmoved {\n  from = " + from + "\n  to   = " + to + "\n}\n"
}

func TestAMovedBlockGoesBesideItsTarget(t *testing.T) {
	block := moved("acme_thing.old", "acme_thing.a")
	for name, c := range map[string]struct {
		example
		module string
	}{
		"in the root": {example: example{main: thing("a", "") + "«|" + block + "»" + thing("b", "")}},
		"only once":   {example: example{main: thing("a", "") + block}},
		"into the chain that ends there": {example: example{
			main: thing("a", "") + "«|" + moved("acme_thing.old", "acme_thing.x") + "»" + moved("acme_thing.x", "acme_thing.y") + moved("acme_thing.y", "acme_thing.a"),
		}},
		"and that only once":             {example: example{main: thing("a", "") + moved("acme_thing.old", "acme_thing.x") + moved("acme_thing.x", "acme_thing.a")}},
		"not into one from another type": {example: example{main: thing("a", "") + moved("acme_other.x", "acme_thing.a"), note: "leads there already"}},
		"not against a removed block":    {example: example{main: thing("a", "") + "removed { from = acme_thing.old }\n", note: "a removed block"}},
		"in a file beside":               {example: example{files: map[string]string{"a.tf.json": `{"resource":{"acme_thing":{"a":{}}}}`, "moved.tf": "# all«|\n" + block + "»"}}},
		"in the user's module": {
			example{main: call("./m", ""), files: map[string]string{"m/main.tf": thing("a", "") + "«|" + block + "»"}}, "module.m.",
		},
		"never in a downloaded one": {
			example{main: call("acme/m/acme", "") + "«|" + moved("module.m.acme_thing.old", "module.m.acme_thing.a") + "»", files: installed(thing("a", ""))}, "module.m.",
		},
	} {
		t.Run(name, func(t *testing.T) {
			folder, _ := c.open(t)
			move := plan.AddressMove{Kind: plan.MovedBlock, From: c.module + "acme_thing.old", To: c.module + "acme_thing.a", Module: c.module}
			c.check(t, folder.Propose(nil, []*rename.Rename{renameOf(t, move)}))
		})
	}
}

func TestAModuleGetsNoBlockThatMeetsTheMoveOfACaller(t *testing.T) {
	inner := plan.AddressMove{Kind: plan.MovedBlock, From: "module.m.acme_thing.old", To: "module.m.acme_thing.a", Module: "module.m."}
	outer := plan.AddressMove{Kind: plan.MovedBlock, From: "module.y.acme_thing.old", To: "module.z.acme_thing.a"}
	e := example{
		main: call("./m", "") + "«|" + moved(inner.From, inner.To) + "»" +
			"module \"z\" { source = \"./m\" }\n«|" + moved(outer.From, outer.To) + "»",
		files: map[string]string{"m/main.tf": thing("a", "")},
	}
	folder, _ := e.open(t)
	e.check(t, folder.Propose(nil, []*rename.Rename{renameOf(t, inner), renameOf(t, outer)}))
}

func TestANewMemberIsNotGivenTheObjectOfOneThatLeft(t *testing.T) {
	e := example{main: thing("a", `for_each = toset(["cy"])`), note: "only if just the key was renamed"}
	folder, _ := e.open(t)
	r := renameOf(t, plan.AddressMove{Kind: plan.MovedBlock, From: `acme_thing.a["bo"]`, To: `acme_thing.a["cy"]`})
	r.MayBeTurnover = true
	e.check(t, folder.Propose(nil, []*rename.Rename{r}))
}

func TestAListThatShiftedIsKeyedByName(t *testing.T) {
	const names = "locals { l = [\"al\", \"${\"$\"}{cy}\"] }\n"
	const plain = "locals { l = [\"al\", \"$${cy}\"] }\n"
	const counted, inWords = "count = length(local.l)", "Move it in the state."
	blocks := "«|" + moved("acme_thing.a[0]", `acme_thing.a["al"]`) + moved("acme_thing.a[2]", `acme_thing.a["$${cy}"]`) + "»"
	for name, e := range map[string]example{
		"of names": {main: plain + thing("a", "«"+counted+"|for_each = toset(local.l)»", `name = "u-${«local.l[count.index]|each.value»}"`) + blocks},
		"of objects": {
			main: "locals { l = [{ name = \"al\" }, { name = \"$${cy}\" }] }\n" +
				thing("a", "«"+counted+"|for_each = { for item in local.l : item.name => item }»", "name = «element(local.l, count.index)|each.value».name") + blocks,
		},
		"not if the index counts":  {main: plain + thing("a", counted, "name = local.l[count.index]", "size = count.index"), note: inWords},
		"nor if it is referred to": {main: plain + thing("a", counted, "name = local.l[count.index]") + thing("b", "peer = acme_thing.a[0].id"), note: inWords},
		"nor if a name repeats":    {main: "locals { l = [\"al\", \"al\"] }\n" + thing("a", counted, "name = local.l[count.index]"), note: inWords},
		"nor if one is computed":   {main: names + thing("a", counted, "name = local.l[count.index]"), note: inWords},
		"from a default": {
			main: "variable \"l\" { default = [\"al\", \"$${cy}\"] }\n" +
				thing("a", "«count = length(var.l)|for_each = toset(var.l)»", "name = «var.l[count.index]|each.value»") + blocks,
			variables: `{"l":{"value":["al","${cy}"]}}`,
		},
		"but not if another workspace may set it": {
			main: "variable \"l\" { default = [\"al\", \"cy\"] }\n" + thing("a", "count = length(var.l)", "name = var.l[count.index]"), note: inWords,
			files: map[string]string{"envs/prod.tfvars": `l = ["x"]`}, variables: `{"l":{"value":["al","cy"]}}`,
		},
		"nor if each workspace has its own": {
			main: "variable \"l\" {}\n" + thing("a", "count = length(var.l)", "name = var.l[count.index]"), note: inWords,
			files: map[string]string{"prod.tfvars": `l = ["al", "cy"]`}, varFiles: []string{"prod.tfvars"}, variables: `{"l":{"value":["al","cy"]}}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			folder, _ := e.open(t)
			move := plan.AddressMove{Kind: plan.StateMove, From: "acme_thing.a[2]", To: "acme_thing.a[1]"}
			e.check(t, folder.Propose(nil, []*rename.Rename{renameOf(t, move)}))
		})
	}
}

func TestFilesThatChangedSinceThePlanAreRefused(t *testing.T) {
	planned := time.Now().Add(time.Hour)
	later := planned.Add(time.Second)
	for name, c := range map[string]struct {
		isSaved     bool
		vars, stale string
		change      func() error
	}{
		"nothing":               {change: func() error { return nil }},
		"a comment":             {isSaved: true, stale: "main.tf", change: func() error { return os.WriteFile("main.tf", []byte(usesVariable+"# x"), 0o644) }},
		"a new file":            {isSaved: true, stale: "new.tf", change: func() error { return os.WriteFile("new.tf", nil, 0o644) }},
		"only a time, saved":    {isSaved: true, change: func() error { return os.Chtimes("main.tf", later, later) }},
		"a time, with JSON":     {stale: "main.tf", change: func() error { return os.Chtimes("main.tf", later, later) }},
		"variables that agree":  {isSaved: true, vars: `tier = "gold"`, change: func() error { return os.Chtimes("terraform.tfvars", later, later) }},
		"variables that do not": {isSaved: true, vars: `tier = "iron"`, stale: "terraform.tfvars", change: func() error { return os.Chtimes("terraform.tfvars", later, later) }},
	} {
		t.Run(name, func(t *testing.T) {
			folder, _ := example{main: usesVariable, variables: tierIsGold, files: map[string]string{"terraform.tfvars": c.vars}}.open(t)
			if c.isSaved {
				folder.Source.Saved = &source.Saved{}
			}
			fixtest.Must(t, c.change())
			err := folder.CheckCurrent(planned)
			if (err == nil) != (c.stale == "") || (err != nil && !strings.HasPrefix(err.Error(), c.stale+" has changed")) {
				t.Errorf("got %v", err)
			}
		})
	}
}
