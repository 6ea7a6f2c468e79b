package terraform

import (
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

func TestConstantsThatThePlanPassesOver(t *testing.T) {
	const inOrder = "{block_types: {k: {nesting_mode: list, block: {attributes: {v: {type: string}}}}}}"
	for _, c := range []struct{ name, planned, configured, drift, schema, wantPath string }{
		{"blanked", "old", "{constant_value: ''}", "", "", "k"},
		{"emptied", "[a]", "{constant_value: []}", "", "", "k[0]"},
		{"edited", "5", "{constant_value: 2}", "", "", "k"},
		{"in a map", "{a: x, b: y}", "{constant_value: {a: z}}", "", "", "k.a"},
		{"in a block", "[{v: x, w: y}]", "[{v: {constant_value: z}}]", "", "", "k[0].v"},
		{"in the second block of a list", "[{v: x}, {v: y}]", "[{v: {constant_value: x}}, {v: {constant_value: z}}]", "", inOrder, "k[1].v"},
		{"never stored", "''", "{constant_value: x}", "", "{attributes: {k: {type: string}}}", "k"},

		{"the same", "x", "{constant_value: x}", "", "", ""},
		{"converted", "'5'", "{constant_value: 5}", "", "", ""},
		{"respelled", "gold", "{constant_value: GOLD}", "", "", ""},
		{"a fuller version", "'14.7'", "{constant_value: '14'}", "", "", ""},
		{"a range of versions", "17.3.2", "{constant_value: '~> 17.0'}", "", "", ""},
		{"a set", "[a, b]", "{constant_value: [b, a, b]}", "", "", ""},
		{"blocks that may be a set", "[{v: x}, {v: y}]", "[{v: {constant_value: y}}, {v: {constant_value: x}}]", "", "", ""},
		{"rounded in the JSON", "9007199254740993", "{constant_value: 9007199254740992}", "", "", ""},
		{"a reference", "x", "{references: [var.k]}", "", "", ""},
		{"changed outside", "5", "{constant_value: 2}", "{address: x_y.a, type: x_y, change: {actions: [update], before: {k: 2}, after: {k: 5}}}", "", ""},
		{"perhaps a secret that is never stored", "null", "{constant_value: x}", "", "", ""},
	} {
		r := explain(t, "configuration: {root_module: {resources: [{address: x_y.a, expressions: {k: "+c.configured+"}}]}}\n"+
			"resource_drift: ["+c.drift+"]\n"+
			"resource_changes: [{address: x_y.a, type: x_y, change: {actions: [no-op], before: {k: "+c.planned+"}, after: {k: "+c.planned+"}}}]", c.schema)
		gotPath := ""
		if len(r.Changes) > 0 && r.Changes[0].Verdict == verdict.Dropped {
			gotPath = r.Changes[0].Differences[0].Path
		}
		if gotPath != c.wantPath || (c.wantPath == "" && len(r.Changes) > 0) {
			t.Errorf("%s: want %q dropped, got %+v", c.name, c.wantPath, r.Changes)
		}
	}
}

func TestAPassedOverSecretIsMasked(t *testing.T) {
	r := explain(t, `configuration: {root_module: {resources: [{address: x_y.a, expressions: {k: {constant_value: canary-new}}}]}}
resource_changes: [{address: x_y.a, type: x_y, change: {actions: [no-op], before: {k: canary-old}, after: {k: canary-old}, before_sensitive: {k: true}, after_sensitive: {k: true}}}]`, "")
	if d := r.Changes[0].Differences[0]; d.Verdict != verdict.Dropped || strings.Contains(string(d.Before)+string(d.After), "canary") {
		t.Errorf("%s: %s to %s", d.Verdict, d.Before, d.After)
	}
}

func TestWhatNoPlanShows(t *testing.T) {
	const marked = "{attributes: {key: {type: string, write_only: true}}}"
	for _, c := range []struct{ name, values, block, schema, want string }{
		{"by its name", "key_wo: null", "expressions: {key_wo: {references: [var.k]}}", "", "key_wo"},
		{"by the schema", "key: null", "expressions: {key: {constant_value: s}}", marked, "key"},
		{"in a block", "b: [{key_wo: null}]", "expressions: {b: [{key_wo: {constant_value: s}}]}", "", "b.key_wo"},
		{"in a dynamic block", "b: [{key_wo: null, key_wo_version: 1}]", "expressions: {name: {constant_value: A}}", "", "b.key_wo"},
		{"not set", "key_wo: null", "expressions: {name: {constant_value: A}}", "", ""},
		{"set to null", "key_wo: null", "expressions: {key_wo: {constant_value: null}}", "", ""},
		{"not set in a dynamic block", "b: [{key_wo: null, key_wo_version: null}]", "expressions: {name: {constant_value: A}}", "", ""},
	} {
		judged := func(actions string) report.Change {
			return explain(t, "configuration: {root_module: {resources: [{address: x_y.a, "+c.block+"}]}}\n"+
				"resource_changes: [{address: x_y.a, type: x_y, change: {actions: ["+actions+"], replace_paths: [[name]], "+
				"before: {name: a, "+c.values+"}, after: {name: A, "+c.values+"}}}]", c.schema).Changes[0]
		}
		if updated := judged("update"); (updated.Verdict == verdict.Phantom) != (c.want == "") {
			t.Errorf("%s: an update is %s", c.name, updated.Verdict)
		}
		replaced := judged("delete, create")
		isNamed := slices.ContainsFunc(replaced.Notes, func(note string) bool { return strings.HasSuffix(note, ": "+c.want+".") })
		if replaced.Verdict != verdict.Needless || isNamed != (c.want != "") {
			t.Errorf("%s: a replacement is %s, with %q", c.name, replaced.Verdict, replaced.Notes)
		}
	}
}

func TestANeedlessReplacementNamesItsProvisioners(t *testing.T) {
	r := explain(t, `configuration: {root_module: {resources: [{address: x_y.a, provisioners: [{type: local-exec}]}]}}
resource_changes: [{address: x_y.a, type: x_y, change: {actions: [delete, create], before: {name: a}, after: {name: A}, replace_paths: [[name]]}}]`, "")
	if notes := strings.Join(r.Changes[0].Notes, " "); !strings.Contains(notes, "provisioner") {
		t.Errorf("%+v", r.Changes[0])
	}
}
