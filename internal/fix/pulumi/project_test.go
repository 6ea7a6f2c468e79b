package pulumi

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/fixtest"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rename"
)

const (
	prefix = "urn:pulumi:dev::shop::acme:index:Thing::"
	header = "name: shop\nruntime: yaml\nresources:\n"
)

func propose(t *testing.T, settings string, alias plan.Alias) fix.Proposal {
	t.Helper()
	fixtest.Enter(t, map[string]string{"Pulumi.yaml": settings})
	to := &plan.Change{Identity: plan.Identity{Address: prefix + "orders", Name: "orders"}}
	r := &rename.Rename{Pairs: []rename.Pair{{}}}
	r.Moves = []plan.AddressMove{{Kind: plan.PulumiAlias, From: prefix + "db", Alias: alias, Object: plan.MovedObject{To: to}}}
	proposal := Open(to.Address, ".").Propose(nil, []*rename.Rename{r})
	fixtest.Must(t, (&patch.Tree{}).Set(fix.SplicesOf(proposal.Fixes)))
	return proposal
}

// Each program has what is to be added between « and ».
func TestAnAliasIsWrittenIntoYAML(t *testing.T) {
	for _, program := range []string{
		"  # é\n  orders:\n    type: acme:Thing # why«\n    options:\n      aliases: [{name: \"db\"}]»\n    properties: {}\n",
		"  orders:\n    type: acme:Thing\n    options:\n      # why\n      «aliases: [{name: \"db\"}]\n      »protect: true\n",
		"  orders:\n    type: acme:Thing\n    options:\n      aliases:\n        «- {name: \"db\"}\n        »- name: older\n",
		"  orders: {«options: {aliases: [{name: \"db\"}]}, »type: acme:Thing}\n",
		"  orders: {type: acme:Thing, options: {aliases: [«{name: \"db\"}»]}}\n",
		"  é: {name: orders, type: acme:Thing, options: {«aliases: [{name: \"db\"}]»}}\n  other: {name: orders, type: acme:Queue}",
		"  orders:\n    type: acme:Thing\n    options:\n      aliases:\n        - name: db\n",
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			text := strings.ReplaceAll("\ufeff"+header+program, "\n", newline)
			before, rest, _ := strings.Cut(text, "«")
			added, after, _ := strings.Cut(rest, "»")
			proposal := propose(t, before+after, plan.Alias{Name: "db"})
			if got := fixtest.Read(t, "Pulumi.yaml"); got != before+added+after || proposal.Notes != nil {
				t.Errorf("got %q and %v, want %q", got, proposal.Notes, before+added+after)
			}
		}
	}
}

func TestWhatOtherResourcesShareIsNotEdited(t *testing.T) {
	for _, program := range []string{
		"  orders:\n    type: acme:Thing\n    options: &all\n      protect: true\n  b: {type: acme:Thing, options: *all}\n",
		"  b: &all {type: acme:Thing, options: {protect: true}}\n  orders:\n    <<: *all\n    type: acme:Thing\n",
		"  b: {type: acme:Thing}\n",
	} {
		if proposal := propose(t, header+program, plan.Alias{Name: "db"}); proposal.Fixes != nil || len(proposal.Notes) != 1 {
			t.Errorf("%s: got %+v", program, proposal)
		}
	}
}

func TestANameStaysText(t *testing.T) {
	propose(t, header+"  orders: {type: acme:Thing}\n", plan.Alias{Name: `${a}$$"`})
	if got := fixtest.Read(t, "Pulumi.yaml"); !strings.Contains(got, `{name: "$${a}$$$$\""}`) {
		t.Errorf("got %s", got)
	}
}

func TestOtherProgramsAreToldInTheirLanguage(t *testing.T) {
	for runtime, want := range map[string][2]string{
		"nodejs":         {`aliases: [{ name: "db", parent: pulumi.rootStackResource }]`, `aliases: ["urn:`},
		"{name: python}": {`pulumi.Alias(name="db", parent=pulumi.ROOT_STACK_RESOURCE)`, `aliases=["urn:`},
		"go":             {`{{Name: pulumi.String("db"), NoParent: pulumi.Bool(true)}}`, `{{URN: pulumi.URN("urn:`},
		"dotnet":         {`new Alias { Name = "db", NoParent = true }`, `new Alias { Urn = "urn:`},
		"java":           {`Alias.builder().name("db").noParent().build()`, `Alias.withUrn("urn:`},
	} {
		for i, alias := range []plan.Alias{{Name: "db", NoParent: true}, {Parent: prefix + "old"}} {
			proposal := propose(t, "name: shop\nruntime: "+runtime+"\n", alias)
			if proposal.Fixes != nil || !strings.Contains(proposal.Notes[0].Code, want[i]) {
				t.Errorf("%s: got %+v", runtime, proposal)
			}
		}
	}
}
