package terraform

import (
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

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
