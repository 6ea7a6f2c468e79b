package terraform

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// shownPlan is the JSON of a plan in which x_up.a exists, from YAML.
func shownPlan(t *testing.T, changes, rest string) []byte {
	t.Helper()
	documents, err := value.LiteralYAML.Parse([]byte(`format_version: "1.2"
prior_state: {values: {root_module: {resources: [{address: x_up.a, mode: managed, type: x_up, values: {id: one}}]}}}
resource_changes: [` + changes + "]\n" + rest))
	if err != nil {
		t.Fatal(err)
	}
	return documents[0].AppendJSON(nil)
}

func TestACureMustNotAlterADependant(t *testing.T) {
	known, err := rules.Parse("test", []byte("version: 1\nrules: [{id: r, types: 'x_*', paths: ports, relation: unordered, evidence: e, cure: true}]"))
	if err != nil {
		t.Fatal(err)
	}
	examiner := cure.NewDecider(rules.NewSet(known...), nil, false)
	isNoise := func(change *plan.Change) bool { return len(examiner.Diagnose(change).Doubts) == 0 }
	user := func(action, sides string) string {
		return ", {address: x_user.b, type: x_user, change: {actions: [" + action + "], " + sides + "}}"
	}
	const (
		reordered = "{address: x_up.a, type: x_up, change: {actions: [update], before: {ports: [80, 443]}, after: {ports: [443, 80]}}}"
		cured     = "{address: x_up.a, type: x_up, change: {actions: [no-op]}}"
	)
	edited, awaits := user("update", "before: {port: 80}, after: {port: 443}"), user("update", "before: {url: a}, after: {}, after_unknown: {url: true}")
	for _, c := range []struct{ name, bare, cured, want string }{
		{"nothing else changes", "", "", ""},
		{"an edit is dropped", edited, "", "x_user.b would not get"},
		{"an edit is invented", "", edited, "x_user.b would not get"},
		{"an edit of its own", edited, edited, ""},
		{"a new object gets another value", user("create", "after: {port: 443}"), user("create", "after: {port: 80}"), "x_user.b would not get"},
		{"a new object is not made", user("create", "after: {port: 443}"), "", "x_user.b would not get"},
		{"an object is not destroyed", user("delete", "before: {port: 80}"), "", "x_user.b would not get"},
		{"the same noise is passed on", user("update", "before: {ports: [80, 443]}, after: {ports: [443, 80]}"), "", ""},
		{"an unknown that may use it", awaits, "", "x_user.b is not known yet"},
	} {
		made := compareTrial(shownPlan(t, reordered+c.bare, ""), shownPlan(t, cured+c.cured, ""), false, isNoise)
		got := made.objection()
		if (got == "") != (c.want == "") || !strings.Contains(got, c.want) {
			t.Errorf("%s: want %q, got %q", c.name, c.want, got)
		}
	}
	created := user("create", "after: {port: 1}")
	if made := compareTrial(shownPlan(t, reordered+created, ""), shownPlan(t, cured+created, ""), true, isNoise); !strings.Contains(made.objection(), "provisioner") {
		t.Errorf("a provisioner may run, and the trial has %+v", made)
	}
	output := "output_changes: {port: {actions: [update], before: 80, after: 443}}"
	if made := compareTrial(shownPlan(t, reordered, output), shownPlan(t, cured, ""), false, isNoise); made.altered != "output.port" {
		t.Errorf("an output is dropped, and the trial has %+v", made)
	}
}

func TestWhichReferencesNeedATrial(t *testing.T) {
	schema := &plan.Schema{Fields: map[string]*plan.Schema{"id": {}, "ports": {}}}
	for text, want := range map[string]bool{
		`resource "x_up" "a" {}`:         false,
		`v = x_up.a.id`:                  false,
		`v = x_up.a[each.key].id`:        false,
		`v = x_up.a[*].id`:               false,
		`v = x_up_other.a.ports`:         false,
		`v = x_up.a.ports[0]`:            true,
		`v = x_up.a["k"].ports`:          true,
		`v = x_up.a.key.ports`:           true,
		`v = x_up.a["ports"]`:            true,
		`v = [for a in x_up.a: a.ports]`: true,
		`v = x_up . a . ports`:           true,
	} {
		w := &workspace{files: func() map[string][]byte { return map[string][]byte{"main.tf": []byte(text)} }}
		if got := w.mayRead("x_up", schema, []string{"ports"}); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}
