package present_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

func adviceJSON(t *testing.T, text string) value.Value {
	t.Helper()
	v, err := value.ParseJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func updateOfThing(before, after value.Value) *plan.Change {
	return &plan.Change{
		Identity: plan.Identity{Address: "acme_thing.a", Type: plan.Type{Provider: "acme", Name: "acme_thing"}},
		Action:   plan.Update,
		Values:   plan.Values{Before: before, After: after},
	}
}

// reportUnder reports on a change, given the keys of each of the user's rules.
func reportUnder(t *testing.T, change *plan.Change, written ...string) report.Change {
	t.Helper()
	file := "version: 1\nrules:\n"
	for i, keys := range written {
		file += fmt.Sprintf("  - {id: r%d, evidence: e, %s}\n", i, keys)
	}
	parsed, err := rules.Parse("file", []byte(file))
	if err != nil {
		t.Fatalf("%s\n%v", file, err)
	}
	return present.Report(judge.Judge(rules.NewSet(parsed...), &plan.Plan{Changes: []*plan.Change{change}})).Changes[0]
}

// checkAdvice requires that a change is suspected, that the advice ends as wanted, and that following it clears
// the change. With want empty, it requires that no rule is named.
func checkAdvice(t *testing.T, change *plan.Change, want string, existing ...string) {
	t.Helper()
	shown := reportUnder(t, change, existing...)
	if shown.Suspected != verdict.Phantom {
		t.Fatalf("not suspected: %+v", shown)
	}

	_, advice, isSpecific := strings.Cut(shown.Remedy, "add a rule to .trueplan.yaml with ")
	advice = strings.TrimSuffix(advice, ".")
	if isSpecific != (want != "") || !strings.HasSuffix(advice, want) {
		t.Fatalf("want %s\ngot  %s", want, shown.Remedy)
	}
	if !isSpecific {
		return
	}

	written := slices.Concat(existing, strings.Split(advice, "; and another with "))
	if again := reportUnder(t, change, written...); again.Verdict != verdict.Phantom {
		t.Errorf("with %s, the change is %+v", advice, again)
	}
}

func TestAdviceSettlesEachResemblance(t *testing.T) {
	text, err := os.ReadFile("../relation/testdata/resemblances.json")
	if err != nil {
		t.Fatal(err)
	}
	resource := adviceJSON(t, `{"arn": "arn:aws:acme:r:1:thing/a", "project": "p"}`)

	for _, pair := range adviceJSON(t, string(text)).Items() {
		t.Run(pair.Get("how").Text(), func(t *testing.T) {
			change := updateOfThing(resource.With("x", pair.Get("before")), resource.With("x", pair.Get("after")))
			checkAdvice(t, change, `types: "acme_thing", paths: 'x', relation: `+pair.Get("advice").Text())
		})
	}
}

func TestAdviceOnListsDocumentsAndKeys(t *testing.T) {
	long := strings.Repeat("a", 500)
	for _, c := range []struct{ name, before, after, want string }{
		{"order", `{"x": ["a", "b"]}`, `{"x": ["b", "a"]}`, "paths: 'x', relation: unordered"},
		{"order in a list of lists", `{"x": [["a", "b"]]}`, `{"x": [["b", "a"]]}`, ""},
		{"an element", `{"x": [{"y": "A"}]}`, `{"x": [{"y": "a"}]}`, "paths: 'x.y', relation: case"},
		{"long values", `{"x": "` + long + `  b"}`, `{"x": "` + long + ` b"}`, ""},

		{"JSON", `{"x": "{\"a\": 1}"}`, `{"x": "{\"a\":1}"}`, "relation: json"},
		{
			"JSON that is not trusted", `{"x": "{\"a\":1,\"A\":2}"}`, `{"x": "{\"A\":2,\"a\":1}"}`,
			`relation: synonyms, with: {values: ["{\"a\":1,\"A\":2}", "{\"A\":2,\"a\":1}"]}`,
		},
		{
			"a policy", `{"x": "{\"Statement\": {\"Action\": \"a\"}}"}`,
			`{"x": "{\"Statement\": [{\"Action\": [\"a\"]}]}"}`, "relation: iam-policy",
		},
		{
			"inside JSON", `{"x": "{\"y\": \"A\"}"}`, `{"x": "{\"y\": \"a\"}"}`,
			`paths: 'x', relation: json; and another with types: "acme_thing", paths: 'x.y', relation: case`,
		},
		{"the order of a JSON list", `{"x": "[1, 2]"}`, `{"x": "[2, 1]"}`, "paths: 'x', relation: unordered"},
		{"an element of a JSON list", `{"x": "[\"A\"]"}`, `{"x": "[\"a\"]"}`, ""},
		{"inside YAML that is not trusted", `{"x": "a: yes\nb: C\n"}`, `{"x": "a: yes\nb: c\n"}`, ""},

		{"dots", `{"x": {"a.b\\c": "A"}}`, `{"x": {"a.b\\c": "a"}}`, `paths: 'x."a.b\c"', relation: case`},
		{"an apostrophe", `{"x": {"it's": "A"}}`, `{"x": {"it's": "a"}}`, `paths: "x.it's", relation: case`},
		{"a line break", `{"x": {"a\nb": "A"}}`, `{"x": {"a\nb": "a"}}`, `paths: "x.a\nb", relation: case`},
		{"a star", `{"x": {"*": "A"}}`, `{"x": {"*": "a"}}`, ""},
		{"a choice", `{"x": {"{a,b}": "A"}}`, `{"x": {"{a,b}": "a"}}`, ""},
		{"a dot and a quote", `{"x": {"a.\"": "A"}}`, `{"x": {"a.\"": "a"}}`, ""},
		{"no name", `{"x": {"": "A"}}`, `{"x": {"": "a"}}`, ""},
		{
			"YAML in a value", `{"x": "]}, cure: true  #\u001b"}`, `{"x": "]}, cure: true #\u001b"}`,
			`with: {values: ["]}, cure: true \x20#\x1b", "]}, cure: true #\x1b"]}`,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			checkAdvice(t, updateOfThing(adviceJSON(t, c.before), adviceJSON(t, c.after)), c.want)
		})
	}
}

func TestAdviceCountsOnExistingRules(t *testing.T) {
	change := updateOfThing(adviceJSON(t, `{"x": "{\"y\": \"A\"}"}`), adviceJSON(t, `{"x": "{\"y\": \"a\"}"}`))
	checkAdvice(t, change, "paths: 'x.y', relation: case", "types: acme_thing, paths: x, relation: json")

	// The first rule on order decides, so another would change nothing.
	first, second := `{"k": "a", "v": 1}`, `{"k": "a", "v": 2}`
	change = updateOfThing(adviceJSON(t, `{"x": [`+first+`,`+second+`]}`), adviceJSON(t, `{"x": [`+second+`,`+first+`]}`))
	checkAdvice(t, change, "", "types: acme_thing, paths: x, relation: unordered, with: {key: k}")
}

func TestAdviceOnValuesThatNobodyEdited(t *testing.T) {
	withValue, without := adviceJSON(t, `{"diskSpecs": {"sizeGb": 5}}`), adviceJSON(t, `{"diskSpecs": {}}`)
	resent := func(before, after value.Value) *plan.Change {
		change := updateOfThing(before, after)
		change.Type = plan.Type{Provider: "acme", Name: "acme:index/thing:Thing", CamelCase: true}
		change.Type.Aliases[0] = "acmething"
		change.PriorInputs = after
		return change
	}
	const place = `types: "acme:index/thing:Thing", paths: 'diskSpecs.sizeGb', relation: `
	checkAdvice(t, resent(withValue, without), place+"server-owned")
	checkAdvice(t, resent(without, withValue), place+"not-read-back")

	filledIn := adviceJSON(t, `{"x": 30}`).Marked(value.Unconfigured)
	checkAdvice(t, updateOfThing(adviceJSON(t, `{"x": null}`), filledIn), "default, with: {value: 30}")
	checkAdvice(t, updateOfThing(adviceJSON(t, `{"x": 0}`), filledIn), "synonyms, with: {values: [0, 30]}")

	published := updateOfThing(adviceJSON(t, `{"x": "30"}`), adviceJSON(t, `{}`))
	published.Type.Name = "data.acme_thing"
	published.Schema = &plan.Schema{Fields: map[string]*plan.Schema{"x": {LikelyDefault: value.NewNumber("30")}}}
	checkAdvice(t, published, `types: "data.acme_thing", paths: 'x', relation: default, with: {value: "30"}`)
}

func TestAdviceQuotesNoSecret(t *testing.T) {
	const secret = `tr0ub4dor"horse\battery`
	holding := func(key, text string) value.Value {
		return value.NewObject(
			value.Field{Key: "x", Value: value.NewObject(value.Field{Key: key, Value: value.NewString(text)})},
			value.Field{Key: "z", Value: value.NewString(secret).Marked(value.Sensitive)},
		)
	}
	checkAdvice(t, updateOfThing(holding("y", "a  b "+secret), holding("y", "a b "+secret)), "")
	checkAdvice(t, updateOfThing(holding("it's "+secret, "A"), holding("it's "+secret, "a")), "")

	// A relation that takes no arguments tells nothing of the values.
	checkAdvice(t, updateOfThing(holding("y", "A "+secret), holding("y", "a "+secret)), "relation: case")
}

func TestOnlySoManyRulesAreTried(t *testing.T) {
	const count, mostTried = 2500, 2000
	var before, after []value.Field
	for i := range count {
		key := fmt.Sprint("x", i)
		before = append(before, value.Field{Key: key, Value: value.NewString("A")})
		after = append(after, value.Field{Key: key, Value: value.NewString("a")})
	}

	advised := 0
	shown := reportUnder(t, updateOfThing(value.NewObject(before...), value.NewObject(after...)))
	for _, d := range shown.Differences {
		if strings.Contains(d.Remedy, "relation: case") {
			advised++
		}
	}
	if len(shown.Differences) != count || advised != mostTried || shown.Suspected != verdict.Phantom {
		t.Errorf("%d of %d differences have advice, and the change is %s", advised, len(shown.Differences), shown.Verdict)
	}
}
