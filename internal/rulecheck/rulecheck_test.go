package rulecheck

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/rules"
)

var update = flag.Bool("update", false, "rewrite the table of relations in the manual")

func TestEveryBuiltInRule(t *testing.T) {
	set, seen := rules.NewSet(), map[string]bool{}
	for _, rule := range set.All() {
		if seen[rule.ID] || len(rule.Sources) == 0 || rule.Example == nil || (rule.Twin == nil && !rule.TwinOptional) {
			t.Errorf("%s: %s needs an id of its own, a source, an example and a twin", rule.Position, rule.ID)
		}
		seen[rule.ID] = true
		if err := Check(set, rule); err != nil {
			t.Error(err)
		}
	}
}

func TestManualListsEveryRelation(t *testing.T) {
	const manual, start, end = "../../docs/rules.md", "<!-- relations -->\n", "<!-- /relations -->"
	table := "| Relation | Meaning |\n|---|---|\n"
	for _, relation := range rules.Relations() {
		table += "| `" + relation.Name + "` | " + relation.Summary + " |\n"
	}
	text, err := os.ReadFile(manual)
	before, rest, _ := strings.Cut(string(text), start)
	listed, after, _ := strings.Cut(rest, end)
	if err == nil && *update {
		err, listed = os.WriteFile(manual, []byte(before+start+table+end+after), 0o644), table
	}
	if err != nil || listed != table {
		t.Errorf("the table is out of date; run this test with -update (%v)", err)
	}
}
