package intercept

import (
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
	"github.com/trueplan/trueplan/internal/value"
)

func fromYAML(t *testing.T, text string) value.Value {
	t.Helper()
	documents, err := value.LiteralYAML.Parse([]byte(text))
	must(t, err)
	return documents[0]
}

// nestedSchema has a field of each kind that the engine checks in its own way.
func nestedSchema(t *testing.T) *protocol.ResourceSchema {
	const inner = "attributes: {port: {type: string}, secret: {type: string, write_only: true}}"
	return protocol.NewResourceSchema(fromYAML(t, strings.ReplaceAll(`
attributes:
  name: {type: string}
  mode: {type: string, computed: true}
  token: {type: string, write_only: true}
  object: {nested_type: {nesting_mode: single, INNER}}
block_types:
  one: {nesting_mode: single, block: {INNER}}
  list: {nesting_mode: list, block: {INNER}}
  set: {nesting_mode: set, block: {INNER}}
  map: {nesting_mode: map, block: {INNER}}
  computed_one: {nesting_mode: single, block: {computed: true, INNER}}
  computed_list: {nesting_mode: list, block: {computed: true, INNER}}
`, "INNER", inner)))
}

func TestWhichOldValuesTheEngineTakesAsAPlan(t *testing.T) {
	schema := nestedSchema(t)
	object := func(text string) cty.Value { return toCty(fromYAML(t, "{"+text+"}"), schema.Type) }
	for _, c := range []struct {
		prior, config string
		want          bool
	}{
		{"name: A", "name: a", true},
		{"name: A", "", false},
		{"", "name: a", false},
		{"mode: fast", "", true},
		{"one: {port: A}", "one: {port: a}", true},
		{"one: {port: A}", "one: {}", false},
		{"one: {}", "", false},
		{"", "set: [{port: a}]", false},
		{"list: [{port: A}]", "list: [{port: a}]", true},
		{"list: [{port: A}]", "list: [{}]", false},
		{"list: [{}]", "list: [null]", false},
		{"computed_one: {port: a}", "computed_one: {}", false},
		{"list: [null]", "list: [{}]", false},
		{"list: [{port: A}]", "list: [{port: a}, {port: b}]", false},
		{"set: [{port: A}]", "set: [{}, {port: b}]", true},
		{"map: {a: {port: A}}", "map: {a: {port: a}}", true},
		{"map: {a: {port: A}}", "map: {b: {port: a}}", false},
	} {
		const computed = "computed_list: [{port: filled}], "
		if got := mayKeepAll(schema.Block, object(computed+c.prior), object(c.config)); got != c.want {
			t.Errorf("{%s} for {%s}: got %t", c.prior, c.config, got)
		}
	}
	if mayKeepAll(schema.Block, object(""), object("")) {
		t.Error("a computed list of blocks was planned as null")
	}
	if mayKeepAll(schema.Block, object("computed_list: [{}]"), object("computed_list: [{}, {}]")) {
		t.Error("a configured block was dropped")
	}
}

func TestAWriteOnlyValueIsFoundAtAnyDepth(t *testing.T) {
	block := nestedSchema(t).Block
	for config, want := range map[string]bool{
		"{name: a, token: null, list: [{port: a}], map: {secret: {port: a}}}": false,

		"{token: t}":                       true,
		"{object: {secret: s}}":            true,
		"{list: [{port: a}, {secret: s}]}": true,
		"{map: {a: {secret: s}}}":          true,
	} {
		if got := setsWriteOnly(block, fromYAML(t, config)); got != want {
			t.Errorf("%s: got %t", config, got)
		}
	}
}

func TestWhichListedPathsForceAReplacement(t *testing.T) {
	schema := nestedSchema(t)
	state := func(text string) cty.Value { return toCty(fromYAML(t, text), schema.Type) }
	object := &planRequest{schema: schema, prior: state("{name: a, map: {a: {port: a}, b: {port: b}}}")}
	for path, want := range map[string]bool{
		"":              true,
		"token":         true,
		"name":          false,
		"map.a.secret":  true,
		"map.a.port":    false,
		"map.b.port":    true,
		"map.c.port":    true,
		"map":           true,
		"one.secret":    true,
		"list.0.secret": true,
		"list.0.port":   false,
		"set.0.secret":  true,
	} {
		answer := newMessage(t, 6, "PlanResourceChange.Response", requiresReplace([]string{path}))
		schema.Pack(answer, "planned_state", state("{name: a, map: {a: {port: a}, b: {port: edited}}}"))
		if got := object.readAnswer(answer).isReplacement(); got != want {
			t.Errorf("%q forces a replacement: %t", path, got)
		}
	}
}
