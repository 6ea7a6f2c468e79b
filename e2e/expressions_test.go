package e2e

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/engine/terraform/predict"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

var (
	expressionCount = flag.Int("expressions", 500, "how many nested expressions to generate for each engine")
	expressionSeed  = flag.Uint64("expression-seed", 1, "the seed of those expressions")
)

// TestExpressionsAgreeWithTheEngines holds the evaluator's table to what applies really give.
func TestExpressionsAgreeWithTheEngines(t *testing.T) {
	t.Parallel()
	const perApply, triesForAValue = 2000, 30
	for _, engine := range lab.TerraformEngines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			b := newBench(t, engine)
			plain := newComposer(t, b.probe, 0)
			b.check(slices.Concat(b.converted, b.written(plain), plain.covering(b.exercised, 1)))
			// Where the engine may fail, it takes more tries to see a value.
			batch := plain.covering(b.exercised, triesForAValue)
			nesting := newComposer(t, b.probe, *expressionSeed)
			for left := *expressionCount; len(batch) > 0 || left > 0; left -= perApply {
				b.check(append(batch, nesting.nested(min(left, perApply))...))
				batch = nil
			}
			for _, signature := range predict.Trusted() {
				if !b.exercised[signature.String()] {
					t.Errorf("trusted, but never exercised with a known result: %s", signature)
				}
			}
			t.Logf("%d signatures, %d expressions: %v", len(predict.Trusted()), b.generated, b.counts)
		})
	}
}

// bench has an engine whose next apply edits the fixture, and the evaluator's view of that plan.
type bench struct {
	*lab.Terraform
	state     string
	probe     *predict.Probe
	converted []expression

	generated int
	counts    map[comparison]int
	exercised map[string]bool
}

func newBench(t *testing.T, engine string) *bench {
	b := &bench{Terraform: lab.NewTerraform(t, engine), counts: map[comparison]int{}, exercised: map[string]bool{}}
	files, converted := fixture()
	for name, text := range files {
		b.Write(name, text)
	}
	b.Write("note.tf", `locals { note = "before" }`)
	b.Init()
	b.Apply()
	b.state = lab.Read(t, b.Path("terraform.tfstate"))
	b.Write("note.tf", `locals { note = "after" }`)
	b.SavePlan()
	input := b.input()
	if byTerraform := engine != "tofu"; input.Source.Saved.ByTerraform != byTerraform {
		t.Errorf("the saved plan is taken for the other engine's")
	}
	b.probe = predict.NewProbe(input)
	for _, text := range converted {
		e := (&composer{t: t, probe: b.probe}).evaluate(text)
		for _, signature := range e.Relied {
			if signature.Operation == "variable" {
				e.exercises = append(e.exercises, signature.String())
			}
		}
		b.converted = append(b.converted, e)
	}
	return b
}

// input reads the saved plan. One resource gets a schema, which is the type that the engine stored for it.
func (b *bench) input() predict.Input {
	text := lab.Read(b.T, b.Path("plan.json"))
	document, err := terraform.Read(strings.NewReader(text), terraform.Options{KeepAll: true})
	lab.Must(b.T, err)
	loaded, err := source.FromSavedPlan(b.Path("plan.tfplan"))
	lab.Must(b.T, err)
	loaded.FindFiles(source.Folders{Home: b.Dir}, time.Now())
	shown := b.parse(text)
	input := predict.Input{
		Source: loaded, Rules: rules.NewSet(), Instances: map[string]*predict.Instance{},
		EngineVersion: shown.Get("terraform_version").Text(), Variables: shown.Get("variables"),
	}
	for _, change := range document.Plan(nil).Changes {
		input.Instances[change.Address] = &predict.Instance{Change: change}
	}
	for _, resource := range b.parse(b.state).Get("resources").Items() {
		if resource.Get("name").Text() == "shaped" {
			stored := resource.Get("instances").Index(0).Get("attributes", "input", "type").AppendJSON(nil)
			block := b.parse(`{"attributes": {"input": {"type": ` + string(stored) + `}}}`)
			input.Instances["terraform_data.shaped"].Schema = terraform.BlockSchema(block)
		}
	}
	return input
}

func (b *bench) parse(text string) value.Value {
	parsed, err := value.ParseJSON([]byte(text))
	lab.Must(b.T, err)
	return parsed
}

// written returns the plain operands and the expressions that were written by hand.
func (b *bench) written(c *composer) []expression {
	for _, name := range slices.Sorted(maps.Keys(samples)) {
		if !c.evaluate("[local.late." + name + "]").Is("exact") {
			b.T.Errorf("the sample %s is not predicted with its type", name)
		}
	}
	all := slices.Clone(c.operands)
	for _, text := range onceWrong {
		shaped := strings.ReplaceAll(text, "local.lost", "local.shaped")
		all = append(all, c.evaluate(text), c.evaluate(shaped), c.evaluate(`try(`+text+`, "fallback")`))
	}
	// Terraform 1.9 gives these a value only if the unknown turns out a bool, which few drawn at random do.
	for _, text := range []string{"(false && local.hidden.yes)", "(true || local.hidden.no)"} {
		e := c.evaluate(text)
		e.exercises = []string{e.Relied[len(e.Relied)-1].String()}
		all = append(all, e)
	}
	for _, text := range usesOfFiles() {
		all = append(all, c.evaluate(text))
	}
	for _, text := range idioms {
		e := c.evaluate(text)
		if e.Value.HoldsUnknown() {
			b.T.Errorf("%s is no longer known", text)
		}
		all = append(all, e)
	}
	return all
}

// applied is what an engine made of an expression.
type applied struct {
	failed bool
	value  value.Value
	typed  cty.Type
}

// attempted gives an expression's value as the first of a pair, or a word if it fails.
func attempted(text string) string {
	// jsonencode fails on an infinity, which no state can hold.
	attempt := `try([for x in [` + text + `] : [x, jsonencode(x)]][0], "failed")`
	// While it plans, Terraform 1.9 panics on a splat of a sensitive unknown. Only an outer try() catches that.
	if strings.Contains(text, "sensitive(") {
		return `try(` + attempt + `, "failed")`
	}
	return attempt
}

// apply plans and applies the edit, with the expressions as outputs.
func (b *bench) apply(batch []expression) []applied {
	const perOutput = 50
	var outputs strings.Builder
	for i, group := range slices.Collect(slices.Chunk(batch, perOutput)) {
		fmt.Fprintf(&outputs, "output \"o%04d\" {\n sensitive = true\n value = [\n", i)
		for _, e := range group {
			outputs.WriteString(attempted(e.text) + ",\n")
		}
		outputs.WriteString("]\n}\n")
	}
	b.Write("outputs.tf", outputs.String())
	b.Write("terraform.tfstate", b.state)
	b.Apply()
	var results []applied
	for _, output := range b.parse(lab.Read(b.T, b.Path("terraform.tfstate"))).Get("outputs").Fields() {
		types, err := ctyjson.UnmarshalType(output.Get("type").AppendJSON(nil))
		lab.Must(b.T, err)
		for i, pair := range output.Get("value").Items() {
			if pair.Kind() != value.List {
				results = append(results, applied{failed: true})
				continue
			}
			results = append(results, applied{value: pair.Index(0), typed: types.TupleElementType(i).TupleElementType(0)})
		}
	}
	if len(results) != len(batch) {
		b.T.Fatalf("%d results for %d expressions", len(results), len(batch))
	}
	return results
}

func (b *bench) check(batch []expression) {
	b.generated += len(batch)
	for i, got := range b.apply(batch) {
		e := batch[i]
		outcome := compare(e, got)
		b.counts[outcome]++
		if outcome == disagrees {
			claimed, _ := e.Type()
			b.T.Errorf("%s\n\tpredicted: fails %t, %s %#v\n\tapplied: fails %t, %s %#v",
				e.text, e.Fails, e.Value.AppendJSON(nil), claimed, got.failed, got.value.AppendJSON(nil), got.typed)
		}
		for _, signature := range e.exercises {
			b.exercised[signature] = b.exercised[signature] || outcome == sameValue || outcome == bothFail
		}
	}
}

type comparison string

const (
	sameValue comparison = "same value"
	bothFail  comparison = "both fail"
	// stopsTheApply is a value that is said to hold unless the engine fails, which it does.
	stopsTheApply comparison = "engine fails, as allowed"
	staysUnknown  comparison = "unknown"
	disagrees     comparison = "disagreeing"
)

func compare(e expression, got applied) comparison {
	claimed, isClaimed := e.Type()
	switch {
	case e.Fails && got.failed:
		return bothFail
	case e.Fails, got.failed && !e.MayFail:
		return disagrees
	case !got.failed && (!knownPartsAgree(e.Value, got.value) || (isClaimed && !claimed.Equals(got.typed))):
		return disagrees
	case e.Value.HoldsUnknown():
		return staysUnknown
	case got.failed:
		return stopsTheApply
	}
	return sameValue
}

func knownPartsAgree(predicted, got value.Value) bool {
	if predicted.Kind() == value.Unknown {
		return true
	}
	if !predicted.HoldsUnknown() {
		return value.Equal(predicted, got)
	}
	agree := predicted.Kind() == got.Kind() && predicted.Len() == got.Len()
	predicted.Map(func(step value.Step, part value.Value) value.Value {
		agree = agree && got.Child(step).Kind() != value.Absent && knownPartsAgree(part, got.Child(step))
		return part
	})
	return agree
}
