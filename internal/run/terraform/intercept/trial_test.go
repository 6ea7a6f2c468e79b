package intercept

import (
	"cmp"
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
	known, err := rules.Parse("test", []byte(`{version: 1, rules: [
		{id: r, types: 'x_*', paths: ports, relation: unordered, evidence: e, cure: true}]}`))
	must(t, err)
	user := func(action, sides string) string {
		return ", {address: x_user.b, type: x_user, change: {actions: [" + action + "], " + sides + "}}"
	}
	const (
		reordering = "before: {ports: [80, 443]}, after: {ports: [443, 80]}"
		reordered  = "{address: x_up.a, type: x_up, change: {actions: [update], " + reordering + "}}"
		cured      = "{address: x_up.a, type: x_up, change: {actions: [no-op]}}"
		read       = ", {address: data.x_user.b, mode: data, type: x_user, change: {actions: [read], after: {port: 1}}}"
		altered    = "x_user.b would not get"
	)
	edited := user("update", "before: {port: 80}, after: {port: 443}")
	awaits := user("update", "before: {url: a}, after: {}, after_unknown: {url: true}")
	otherRead := strings.Replace(read, "port: 1", "port: 2", 1)
	deposed := strings.Replace(user("delete", "before: {port: 80}"), "type:", "deposed: old, type:", 1)
	created := user("create", "after: {port: 443}")

	for _, c := range []struct {
		name, uncured, cured, outputs string
		hasProvisioners               bool
		want                          string
	}{
		{name: "nothing else changes"},
		{name: "an edit is dropped", uncured: edited, want: altered},
		{name: "an edit is invented", cured: edited, want: altered},
		{name: "an edit of its own", uncured: edited, cured: edited, hasProvisioners: true},
		{
			name: "a new object gets another value", uncured: created,
			cured: user("create", "after: {port: 80}"), want: altered,
		},
		{name: "a new object is not made", uncured: created, want: altered},
		{name: "an object is not destroyed", uncured: user("delete", "before: {port: 80}"), want: altered},
		{name: "the same noise is passed on", uncured: user("update", reordering)},
		{name: "an unknown that may use it", uncured: awaits, want: "x_user.b is not known yet"},
		{name: "an unknown that the cure brings", cured: awaits, want: "x_user.b is not known yet"},
		{name: "a read that is put off", uncured: read, want: "data.x_user.b is not known yet"},
		{name: "a read of another value", uncured: read, cured: otherRead, want: "data.x_user.b would not get"},
		{name: "a read that the cure puts off", cured: read, want: "data.x_user.b is not known yet"},
		{name: "what is left alone runs no provisioner", cured: user("no-op", "before: {}"), hasProvisioners: true},
		{name: "a deposed object", uncured: deposed},
		{name: "a new object", uncured: created, cured: created},
		{name: "a provisioner", uncured: created, cured: created, hasProvisioners: true, want: "may run a provisioner"},
		{
			name: "an output", outputs: "{port: {actions: [update], before: 80, after: 443}}",
			want: "output.port would not",
		},
		{
			name: "noise in an output", outputs: "{all: {actions: [update], " + reordering + "}}",
			want: "output.all would not",
		},
	} {
		plans := TrialPlans{
			Uncured:         shownPlan(t, reordered+c.uncured, "output_changes: "+cmp.Or(c.outputs, "{}")),
			Cured:           shownPlan(t, cured+c.cured, ""),
			HasProvisioners: c.hasProvisioners,
			Decider:         cure.NewDecider(rules.NewSet(known...), nil, false),
		}
		got := plans.Compare().objection()
		if (got == "") != (c.want == "") || !strings.Contains(got, c.want) {
			t.Errorf("%s: want %q, got %q", c.name, c.want, got)
		}
	}
}

func TestATrialThatCannotBeReadObjects(t *testing.T) {
	sound, damaged := shownPlan(t, "", ""), []byte("{")
	for _, plans := range []TrialPlans{{Uncured: damaged, Cured: sound}, {Uncured: sound, Cured: damaged}} {
		if plans.Compare().objection() == "" {
			t.Errorf("no objection to %q and %q", plans.Uncured, plans.Cured)
		}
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
		sources := Sources{"main.tf": []byte(text)}
		if got := sources.MayRead("x_up", schema, []string{"ports"}); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestOnlyAReferenceRefersToAType(t *testing.T) {
	sources := Sources{"main.tf": []byte(`resource "x_user" "b" { port = x_up.a.port }`)}
	if !sources.RefersTo("x_up") || sources.RefersTo("x_user") {
		t.Errorf("to x_up: %t, and to x_user: %t", sources.RefersTo("x_up"), sources.RefersTo("x_user"))
	}
}

func TestTheTrialTrustsTheLedgerOnlyForTheSameProvider(t *testing.T) {
	const respelled = `{address: acme_thing.b, type: acme_thing, provider_name: example.com/test/acme,
		change: {actions: [update], before: {id: one, size: S}, after: {id: one, size: s}}}`
	onBothProtocols(t, "a respelling", fakeProvider{live: "size: S"}, func(t *testing.T, e *fakeEngine) {
		folder := t.TempDir()
		finish := e.learnInto(folder)
		e.apply(e.plan("size: S", "size: s"))
		finish()
		e.learnInto(folder)

		another := &Provider{Address: "example.com/test/other", Version: e.provider.Version}
		for provider, isAltered := range map[*Provider]bool{e.provider: false, another: true} {
			plans := TrialPlans{Uncured: shownPlan(t, respelled, ""), Cured: shownPlan(t, "", ""), Decider: e.Decider}
			plans.Providers = []*Provider{provider}
			if got := plans.Compare(); (got.altered != "") != isAltered {
				t.Errorf("with %s: got %+v", provider.Address, got)
			}
		}
	})
}
