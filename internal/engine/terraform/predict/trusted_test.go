package predict

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

func TestTheTableAndTheCodeHaveTheSameOperations(t *testing.T) {
	listed, written := slices.Sorted(maps.Keys(table())), slices.Collect(maps.Keys(operations()))
	written = append(slices.AppendSeq(written, maps.Keys(contentFunctions)), "templatefile")
	slices.Sort(written)
	if !slices.Equal(listed, written) {
		t.Errorf("the table has %v, and the code %v", listed, written)
	}
}

// probeOf has x_y.lost and x_y.typed, which hold the same values. Only the second has a schema.
func probeOf(t *testing.T, input Input) *Probe {
	const planned = "{set: [x, y], list: [q, p], map: {a: 1}, none: null, block: [{a: x}], new: UNKNOWN, partly: [z, UNKNOWN]}"
	text := &plan.Schema{Shape: plan.StringShape}
	texts := &plan.Schema{Shape: plan.ListShape, Element: plan.StringShape}
	typed := change("x_y.typed", plan.Update, "{}", planned)
	typed.Schema = &plan.Schema{Fields: map[string]*plan.Schema{
		"set": {Shape: plan.SetShape, Element: plan.StringShape}, "map": {Shape: plan.MapShape, Element: plan.NumberShape},
		"list": texts, "none": texts, "partly": texts, "new": text,
		"block": {Shape: plan.ListShape, Element: plan.ObjectShape, Fields: map[string]*plan.Schema{"a": text}},
	}}
	input.Rules = rules.NewSet()
	input.Instances = map[string]*Instance{
		"x_y.typed": {Change: typed}, "x_y.lost": {Change: change("x_y.lost", plan.Update, "{}", planned)},
	}
	saved := input.Source
	input.Source = load(t, map[string]string{
		"m/main.tf": "output \"out\" { value = { key = 1 } }\noutput \"key\" { value = {} }\noutput \"typed\" {\ntype = string\nvalue = 1\n}",
		"main.tf": `resource "x_y" "lost" {}
resource "x_y" "typed" {}
resource "x_y" "none" { count = 0 }
module "one" { source = "./m" }
module "many" {
  source   = "./m"
  for_each = { key = 1 }
}
module "counted" {
  source = "./m"
  count  = 1 + 1
}`,
	})
	if saved != nil {
		input.Source.Saved = saved.Saved
	}
	return NewProbe(input)
}

const unknownJSON = `"` + value.UnknownText + `"`

func predicted(t *testing.T, probe *Probe, text string) string {
	t.Helper()
	result, err := probe.Evaluate(text)
	if err != nil {
		t.Fatal(err)
	}
	return string(result.Value.AppendJSON(nil))
}

func TestWhatTheEnginesDifferOnIsUnknown(t *testing.T) {
	probe := probeOf(t, Input{EngineVersion: "1.11.5"})
	for _, text := range []string{
		`contains(["a"], tostring(null))`, `merge(true ? null : { a = 1 })`, `signum(0.5)`, `index(toset(["a"]), "a")`,
		`yamldecode("a: &a {x: 1}\nc: {<<: [*a]}")`, `yamldecode("c: 1_000")`, `jsondecode("{\"a\":1,\"a\":\"x\"}")`,
		`lookup(tomap({ a = "x" }), "a", [])`, `lookup({ a = "x" }, [], "d")`, `cidrsubnets("0.0.0.0/0", 1, 1)`,
		`false && null.a`, `true || null.a`, `element(["a"], -1)`, `format("%v", null)`, `1 / 3`, `upper("ΐ")`,
		`module.one["out"].key`, `module.many.key.out`, `module.one.typed`, `x_y.lost.cut`,
		`length([x_y.lost.new.a])`, `flatten([x_y.lost.new, "a"])[1]`, `x_y.lost.partly[0]`,
	} {
		if got := predicted(t, probe, "try("+text+`, "fallback")`); got != unknownJSON {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func TestOnlyASchemaSettlesALostType(t *testing.T) {
	probe := probeOf(t, Input{EngineVersion: "1.11.5"})
	for text, want := range map[string]string{
		`setproduct(["b", "a"], R.set)`:            `[["a","x"],["a","y"],["b","x"],["b","y"]]`,
		`coalesce(["b", "a"], R.set)`:              `["a","b"]`,
		`contains([R.set], ["x", "y"])`:            `false`,
		`keys(R.map) == ["a"]`:                     `false`,
		`lookup(R.map, "z", "3")`:                  `3`,
		`try(R.set[0], "none")`:                    `"none"`,
		`try(R.block[0].a, "none")`:                `"x"`,
		`[for k, v in R.set : k][0]`:               `"x"`,
		`true ? ["b", "a"] : R.set`:                `["a","b"]`,
		`R.partly[0]`:                              `"z"`,
		`length(flatten([R.new, ["a", "b"]])) + 0`: `3`,
	} {
		if got := predicted(t, probe, strings.ReplaceAll(text, "R.", "x_y.typed.")); got != want {
			t.Errorf("%s with a schema: got %s, want %s", text, got, want)
		}
		if got := predicted(t, probe, strings.ReplaceAll(text, "R.", "x_y.lost.")); got != unknownJSON {
			t.Errorf("%s with no schema: got %s", text, got)
		}
	}
}

func TestSoundIdiomsStayKnown(t *testing.T) {
	probe := probeOf(t, Input{EngineVersion: "1.11.5"})
	for text, want := range map[string]string{
		`try(x_y.none[0].id, null)`:                `null`,
		`try(x_y.lost.map["z"], 2)`:                `2`,
		`try(x_y.lost.list[0], "none")`:            `"q"`,
		`try(["a", x_y.lost.new], [])[0]`:          `"a"`,
		`element(concat(x_y.none[*].id, [""]), 0)`: `""`,
		`false ? x_y.none[0].port : 0`:             `0`,
		`x_y.lost.none != null && x_y.lost.none.a`: `false`,
		`try(module.one.out.key, 0)`:               `1`,
		`try(module.many["key"].out.other, 0)`:     `0`,
	} {
		if got := predicted(t, probe, text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAnUntestedEngineHasOnlyPlainReferences(t *testing.T) {
	byTerraform := &source.Source{Saved: &source.Saved{ByTerraform: true}}
	for _, c := range []struct {
		input Input
		held  bool
	}{
		{Input{EngineVersion: "1.9.0"}, true},
		{Input{EngineVersion: "1.12.6"}, true},
		{Input{EngineVersion: "1.15.5", ByTerraform: true}, true},
		{Input{EngineVersion: "1.15.5", Source: byTerraform}, true},
		{Input{EngineVersion: "1.13.0"}, false},
		{Input{EngineVersion: "1.16.0", ByTerraform: true}, false},
		{Input{EngineVersion: "1.11.0-beta1"}, false},
		{Input{EngineVersion: "1.8.5"}, false},
		{Input{}, false},
	} {
		probe := probeOf(t, c.input)
		if got := predicted(t, probe, `{ a = [x_y.lost.list[1], module.many["key"].out.key] }`); got != `{"a":["p",1]}` {
			t.Errorf("%q: a plain reference gives %s", c.input.EngineVersion, got)
		}
		for _, text := range []string{
			`upper("a")`, `1 + 1`, `"a${"b"}"`, `try(x_y.lost.map.z, 1)`, `can(1)`, `true ? 1 : null`,
			`[for v in [1] : v][0]`, `([1][*])[0]`, `["a", "b"][0 + 1]`, `module.counted`,
		} {
			if known := predicted(t, probe, text) != unknownJSON; known != c.held {
				t.Errorf("%q: %s is known: %t", c.input.EngineVersion, text, known)
			}
		}
	}
}

func TestAnUntestedEngineClearsOnlyAPlainReference(t *testing.T) {
	for expression, want := range map[string]verdict.Verdict{"aws_iam_role.r.arn": verdict.Cascade, "lower(aws_iam_role.r.arn)": verdict.Unproven} {
		text := withRole + "resource \"x_y\" \"user\" {\ncount = true ? 1 : 0\nv = " + expression + "\n}"
		user := change("x_y.user", plan.Update, "{v: a}", "{v: UNKNOWN}")
		user.Address += "[0]"
		changes, _ := judged(Input{EngineVersion: "1.5.7", Source: load(t, map[string]string{"main.tf": text})}, role(), user)
		got := changes[user.Address]
		if got.Verdict != want || (want == verdict.Unproven && !strings.Contains(got.Differences[0].Evidence, "version 1.5.7")) {
			t.Errorf("%s: got %+v", expression, got)
		}
	}
}

func TestAPolicyWithAnUnknownArgumentIsNotRendered(t *testing.T) {
	for arguments, rendered := range map[string]bool{
		"{statement: [{actions: [a], principals: [{type: AWS, identifiers: [b]}], other: null}]}": true,
		"{statement: [{actions: [a]}], other: ''}":                                                false,
		"{statement: [{actions: [a], other: x}]}":                                                 false,
		"{statement: [{principals: [{type: AWS, identifiers: [b], other: x}]}]}":                  false,
		"{statement: [{condition: [{test: t, variable: v, values: [b], other: false}]}]}":         false,
		"{statement: [{actions: [a, null]}]}":                                                     false,
		`{source_policy_documents: ['{"Statement": [{"Action": "a"}]}']}`:                         true,
		`{source_policy_documents: ['{"Statement": [{"action": "a"}]}']}`:                         false,
		`{source_policy_documents: ['{"Statement": [{"Principal": ["a"]}]}']}`:                    false,
	} {
		if got := renderPolicy(parse(arguments), true); (got.Kind() == value.String) != rendered {
			t.Errorf("%s: got %s", arguments, got.AppendJSON(nil))
		}
	}
}
