package terraform

import (
	"strings"
	"testing"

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
