package terraform

import (
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// explain judges a plan written as YAML. Turning it into JSON sorts the keys,
// so these tests also show that no order of sections is needed.
func explain(t *testing.T, plan, schema string) *report.Report {
	t.Helper()
	json := func(text string) *strings.Reader {
		documents, err := value.LiteralYAML.Parse([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return strings.NewReader(string(documents[0].AppendJSON(nil)))
	}
	user, _ := rules.Parse("test", []byte("version: 1\nrules: [{id: r, types: x_y, paths: [name, rule.name], relation: case, evidence: e}]"))
	set := rules.NewSet(user...)
	document, err := Read(json("format_version: '1.2'\n"+plan), Options{NeedsUnchanged: set.NeedsUnchanged})
	var schemas Schemas
	if err == nil && schema != "" {
		schemas, err = ReadSchemas(json("provider_schemas: {p: {resource_schemas: {x_y: {block: "+schema+"}}}}"), document.Types())
	}
	if err != nil {
		t.Fatal(err)
	}
	return present.Report(judge.Judge(set, document.Plan(schemas)))
}

func outcome(c report.Change) string {
	return strings.TrimSuffix(string(c.Verdict)+"?"+string(c.Suspected), "?")
}

func TestActionsAndReasons(t *testing.T) {
	const respelled = "before: {name: a}, after: {name: A}, replace_paths: [[name]]"
	for entry, want := range map[string]string{
		"change: {actions: [update], " + respelled + "}":                                                                                        "update phantom",
		"change: {actions: [delete, create], " + respelled + "}":                                                                                "replace needless",
		"change: {actions: [create, forget], " + respelled + "}":                                                                                "replace real",
		"action_reason: replace_because_tainted, change: {actions: [create, delete], " + respelled + "}":                                        "replace real",
		"action_reason: replace_on_tuesdays, change: {actions: [delete, create], " + respelled + "}":                                            "replace real",
		"previous_address: x_y.b, change: {actions: [update], " + respelled + "}":                                                               "update real",
		"previous_address: x_y.b, change: {actions: [no-op]}":                                                                                   "move real",
		"change: {actions: [no-op], importing: {id: i}}":                                                                                        "import real",
		"change: {actions: [update], importing: {unknown: true}, " + respelled + "}":                                                            "update real",
		"change: {actions: [forget]}":                                                                                                           "forget real",
		"change: {actions: [teleport], " + respelled + "}":                                                                                      "teleport unproven",
		"change: {actions: [no-op, update], " + respelled + "}":                                                                                 "no-op,update unproven",
		"change: {actions: [update], before: {k: '********'}, after: {k: '********'}, before_sensitive: {k: true}, after_sensitive: {k: true}}": "update unproven",
		"change: {actions: [update], before: {a: 1}, after: {a: 1}, before_sensitive: {k: true}, after_sensitive: {k: true}}":                   "update unproven",
		"change: {actions: [update], before: {k: null}, after: {k: null}, before_sensitive: {k: true}, after_sensitive: {k: true}}":             "update unproven",
		"change: {actions: [update]}":                                                                                                           "update unproven",
		"change: {actions: [update], before_identity: {i: 1}, after_identity: {i: 2}, " + respelled + "}":                                       "update real",
		"change: {actions: [update], before: {k: REDACTED}, after: {k: REDACTED}, after_sensitive: {k: true}}":                                  "update unproven",
	} {
		r := explain(t, "resource_changes: [{address: x_y.a, type: x_y, "+entry+"}]", "")
		if got := string(r.Changes[0].Action) + " " + outcome(r.Changes[0]); got != want {
			t.Errorf("%s: want %s, got %s", entry, want, got)
		}
	}
}

func TestOtherSections(t *testing.T) {
	r := explain(t, `
resource_changes:
  - {address: ephemeral.x_y.e, mode: ephemeral, type: x_y, change: {actions: [open]}}
  - {address: x_y.old, type: x_y, change: {actions: [delete, create], before: {name: a}, after: {name: A}, replace_paths: [[name]]}}
prior_state: {values: {root_module: {resources: [{address: x_y.old, mode: managed, tainted: true}]}}}
resource_drift: [{mode: managed, type: x_y, name: d, index: 0, change: {actions: [delete]}}]
deferred_changes: [{reason: instance_count_unknown, resource_change: {address: x_y.later, change: {actions: [create]}}}]
action_invocations: [{address: action.x_call.c, type: x_call}]
`, "")
	var got []string
	for _, c := range slices.Concat(r.Changes, r.Drift) {
		got = append(got, c.Address+" "+outcome(c))
	}
	if want := []string{"action.x_call.c real", "x_y.later unproven", "x_y.old real", "x_y.d[0] real"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// Beside a phantom, an unknown is cleared only if no configuration can have set it.
func TestWhoseUnknownItIs(t *testing.T) {
	const source = `, {address: x_z.up, type: x_z, change: {actions: [update], before: {o: 1, i: 1}, after: {i: 2}, after_unknown: {o: true}}}]
relevant_attributes: [{resource: x_z.up, attribute: [o]}]`
	const computed = "{attributes: {k: {computed: true}}}"
	for _, c := range []struct {
		name, before, after, unknown, expressions, rest, schema, want string
	}{
		{"computed", "k: 1", "", "k: true", "", source, computed, "phantom"},
		{"an argument that may have been removed", "k: 1", "", "k: true", "", source, "", "unproven?phantom"},
		{"an argument that the schema says can be set", "k: 1", "", "k: true", "", source, "{attributes: {k: {computed: true, optional: true}}}", "unproven?phantom"},
		{"an argument that had no value", "k: null", "", "k: true", "", "]", "", "phantom"},
		{"a reference", "k: 1", "", "k: true", "k: {references: [x_z.up.o, x_z.up]}", source, "", "unproven?cascade"},
		{"a function of constants", "k: 1", "", "k: true", "k: {}", "]", "", "unproven"},
		{"a constant that the provider hides", "k: 1", "", "k: true", "k: {constant_value: 2}", "]", "", "unproven?cascade"},
		{"a template in a JSON file", "k: {a: 1, b: 1}", "k: {a: 1}", "k: {b: true}", "k: {constant_value: '${local.k}', references: [local.k]}", source, "", "unproven?cascade"},
		{"computed inside a constant", "k: {a: 1, b: null}", "k: {a: 1}", "k: {b: true}", "k: {constant_value: {a: 1}}", source, "", "phantom"},
		{"computed in a block", "k: [{a: 1, b: 1}]", "k: [{a: 1}]", "k: [{b: true}]", "k: [{a: {constant_value: 1}}]", source, "{block_types: {k: {nesting_mode: list, block: {attributes: {b: {computed: true}}}}}}", "phantom"},
		{"in a dynamic block", "k: [{a: 1, b: 1}]", "k: [{a: 1}]", "k: [{b: true}]", "", "]", "", "unproven?cascade"},
		{"in a dynamic block beside a static one", "k: [{a: 1}, {a: 2, b: 1}]", "k: [{a: 1}, {a: 2}]", "k: [{}, {b: true}]", "k: [{a: {constant_value: 1}}]", source, "", "unproven?cascade"},
		{"a list, with nothing to make it unknown", "k: [{a: 1}]", "", "k: true", "", "]", "", "unproven?phantom"},
		{"a list that may be a dynamic block", "k: [{a: 1}]", "", "k: true", "", source, "", "unproven?cascade"},
		{"a null that may be a dynamic block", "k: null", "", "k: true", "", source, "", "unproven?phantom"},
		{"a list that the schema calls computed", "k: [{a: 1}]", "", "k: true", "", source, "{attributes: {k: {computed: true}}}", "phantom"},
		{"a list that the schema calls a block", "k: null", "", "k: true", "", source, "{block_types: {k: {nesting_mode: single}}}", "unproven"},
		{"a set by the schema", "rule: [{name: B}, {name: a}]", "rule: [{name: a}, {name: b}]", "", "", "]", "{block_types: {rule: {nesting_mode: set}}}", "phantom"},
		{"a list by the schema", "rule: [{name: B}, {name: a}]", "rule: [{name: a}, {name: b}]", "", "", "]", "{block_types: {rule: {nesting_mode: list}}}", "unproven?phantom"},
	} {
		r := explain(t, `configuration: {root_module: {resources: [{address: x_y.a, expressions: {`+c.expressions+`}}, {address: x_z.up}]}}
resource_changes: [{address: x_y.a, type: x_y, change: {actions: [update], before: {name: a, `+c.before+`}, after: {name: A, `+c.after+`}, after_unknown: {`+c.unknown+`}}}`+c.rest, c.schema)
		if got := outcome(r.Changes[0]); got != c.want {
			t.Errorf("%s: want %s, got %s", c.name, c.want, got)
		}
	}
}

func TestWithoutConfigurationNoUnknownIsCleared(t *testing.T) {
	r := explain(t, "resource_changes: [{address: x_y.a, type: x_y, change: {actions: [update], before: {name: a, k: 1}, after: {name: A}, after_unknown: {k: true}}}]", "")
	if r.Summary.Unproven != 1 {
		t.Errorf("%+v", r.Changes)
	}
}

func TestReplacementWithoutConfiguration(t *testing.T) {
	const upstream = `, {address: x_z.up, type: x_z, change: {actions: [create], after: {}, after_unknown: {o: true}}}]
relevant_attributes: [{resource: x_z.up, attribute: [o]}]`
	const computed = "{attributes: {k: {computed: true, optional: true}}}"
	for _, c := range []struct {
		name, forcing, rest, schema string
		isNeedless                  bool
	}{
		{"a computed attribute", "[name]", "]", computed, true},
		{"one that forces it", "[name], [k]", "]", computed, false},
		{"one that another change may supply", "[name]", upstream, computed, false},
		{"an argument", "[name]", "]", "{attributes: {k: {optional: true}}}", false},
		{"no schema", "[name]", "]", "", false},
	} {
		got := explain(t, `resource_changes: [{address: x_y.a, type: x_y, change: {actions: [delete, create], before: {name: a, k: null},
  after: {name: A}, after_unknown: {k: true}, replace_paths: [`+c.forcing+`]}}`+c.rest, c.schema).Changes[0]
		if isNeedless := got.Verdict == verdict.Needless; isNeedless != c.isNeedless {
			t.Errorf("%s: got %s", c.name, outcome(got))
		}
		if c.isNeedless && !strings.Contains(strings.Join(got.Notes, " "), "does not show: k.") {
			t.Errorf("%s: the notes do not name it: %q", c.name, got.Notes)
		}
	}
}

func TestWriteOnlyArgumentIsNotVisiblyEqual(t *testing.T) {
	r := explain(t, `configuration: {root_module: {resources: [{address: x_y.a, expressions: {key_wo: {constant_value: s}}}]}}
resource_changes: [{address: x_y.a, type: x_y, change: {actions: [update], before: {key_wo: null}, after: {key_wo: null}}}]`, "")
	if r.Changes[0].Verdict != verdict.Unproven {
		t.Errorf("%+v", r.Changes)
	}
}

func TestRootsThroughModulesAndIndexes(t *testing.T) {
	const waits = "type: x_y, change: {actions: [update], before: {k: 1}, after: {}, after_unknown: {k: true}}}"
	const edited = "type: x_z, change: {actions: [update], before: {i: 1, o: 1}, after: {i: 2}, after_unknown: {o: true}}}"
	r := explain(t, `
resource_changes:
  - {address: 'module.in["a.b"].x_y.user', `+waits+`
  - {address: 'module.out[0].x_z.up', `+edited+`
  - {address: 'x_y.twin[1]', `+waits+`
  - {address: 'x_z.many[0]', `+edited+`
  - {address: 'x_z.many[1]', `+edited+`
configuration:
  root_module:
    resources:
      - {address: x_y.twin, expressions: {k: {references: [x_z.many, count.index]}}}
      - {address: x_z.many}
    module_calls:
      in:
        expressions: {v: {references: ["module.out[0].o", "module.out[0]"]}}
        module: {resources: [{address: x_y.user, expressions: {k: {references: [var.v]}}}]}
      out:
        module: {outputs: {o: {expression: {references: [x_z.up.o, x_z.up]}}}, resources: [{address: x_z.up}]}
`, "")
	if !slices.Equal(r.Changes[0].Roots, []string{"module.out[0].x_z.up"}) || !slices.Equal(r.Changes[2].Roots, []string{"x_z.many[1]"}) {
		t.Errorf("roots %v and %v", r.Changes[0].Roots, r.Changes[2].Roots)
	}
}
