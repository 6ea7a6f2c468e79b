package judge

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

func init() { _ = flag.Set("rapid.seed", "1") }

// parse reads YAML in which UNKNOWN, COMPUTED and HIDDEN stand for those states.
func parse(text string) value.Value {
	documents, err := value.LiteralYAML.Parse([]byte(text))
	if err != nil {
		panic(err)
	}
	var states func(value.Step, value.Value) value.Value
	states = func(_ value.Step, v value.Value) value.Value {
		switch v.Text() {
		case "UNKNOWN":
			return value.NewUnknown()
		case "COMPUTED":
			return value.NewUnknown().Marked(value.Unconfigured)
		case "HIDDEN":
			return value.NewHidden()
		}
		return v.Map(states)
	}
	if len(documents) == 0 {
		return value.Value{}
	}
	return documents[0].Map(states)
}

// knowing returns rules for the type "t", each given as "paths: p, relation: r".
func knowing(each ...string) *rules.Set {
	text := "version: 1\nrules:\n"
	for i, rule := range each {
		text += fmt.Sprintf("  - {id: r%d, types: t, evidence: e, %s}\n", i, rule)
	}
	parsed, err := rules.Parse("test", []byte(text))
	if err != nil {
		panic(err)
	}
	return rules.NewSet(parsed...)
}

func update(address, before, after string) *plan.Change {
	return &plan.Change{
		Identity: plan.Identity{Address: address, Type: plan.Type{Name: "t"}},
		Action:   plan.Update,
		Values:   plan.Values{Before: parse(before), After: parse(after)},
	}
}

func replace(change *plan.Change, forces string) *plan.Change {
	change.Action = plan.Replace
	change.AddForcing(value.PathOf(forces))
	return change
}

// outcome is a verdict with its suspicion, as in "unproven?phantom".
func outcome(c *Judgement) string {
	return strings.TrimSuffix(string(c.Verdict)+"?"+string(c.Suspected), "?")
}

func judgeOne(set *rules.Set, change *plan.Change) *Judgement {
	return One(set, change, Surroundings{})
}

func TestUpdates(t *testing.T) {
	const unordered = "paths: a, relation: unordered"
	for _, c := range []struct {
		name, before, after, want string
		rules                     []string
	}{
		{"an edit", "a: 1", "a: 2", "real", nil},
		{"nothing differs", "a: 1", "a: 1", "phantom", nil},
		{"only computed values", "a: 1", "a: COMPUTED", "unproven?phantom", nil},
		{"equal masks", "a: HIDDEN", "a: HIDDEN", "unproven", nil},
		{"a mask beside noise", "{a: x, b: [HIDDEN]}", "{a: X, b: [HIDDEN]}", "unproven", []string{"paths: a, relation: case"}},
		{"a log's mask beside noise", `{a: x, b: ["key=***"]}`, `{a: X, b: ["key=***"]}`, "unproven?phantom", []string{"paths: a, relation: case"}},
		{"an unknown", "a: 1", "a: UNKNOWN", "unproven?cascade", nil},
		{"case with no rule", "a: x", "a: X", "unproven?phantom", nil},
		{"order with no rule", "a: [1, 2]", "a: [2, 1]", "unproven?phantom", nil},
		{"JSON with no rule", `a: '{"k":1}'`, `a: '{ "k": 1 }'`, "unproven?phantom", nil},
		{"a zero that is asked for", `a: ""`, `a: "0"`, "real", nil},
		{"a zero that may be filled in", `a: "0"`, `a: ""`, "unproven?phantom", nil},
		{"a version", `a: "1.10"`, `a: "1.1"`, "real", nil},
		{"a script's comment", `a: "#!/bin/sh\nk: v"`, `a: "#!/bin/bash\nk: v"`, "real", nil},
		{"a suspicion beside an edit", "{a: x, b: 1}", "{a: X, b: 2}", "real", nil},
		{"empty blocks swap", "a: {allow: {}}", "a: {block: {}}", "real", nil},
		{"a blank block", "{a: [], b: null}", "{a: [{k: false, l: []}], b: null}", "unproven?phantom", nil},
		{"a blank block that matters", "{a: [], b: null}", "{a: [{l: []}], b: null}", "real", []string{"paths: a, relation: literal"}},
		{"a blank block beside a rule", "{a: [{k: 0}], b: null}", "{a: [], b: null}", "unproven?phantom", []string{"paths: a, relation: inert-element, with: {where: {k: 1}}"}},
		{"blank blocks swap", "{allow: [{l: []}], block: [], b: null}", "{allow: [], block: [{l: []}], b: null}", "real", nil},
		{"a set", "a: [1, 2]", "a: [2, 1]", "phantom", []string{unordered}},
		{"repeats count", "a: [1, 2, 2]", "a: [2, 1, 1]", "real", []string{unordered}},
		{"a list inside a set", "a: [[1, 2]]", "a: [[2, 1]]", "unproven?phantom", []string{unordered}},
		{"ordered wins", "a: [1, 2]", "a: [2, 1]", "real", []string{unordered, "paths: a, relation: ordered"}},
		{"exact wins", "a: {b: x}", "a: {b: X}", "real", []string{"paths: a.b, relation: case", "paths: a, relation: exact"}},
		{"a key proves nothing", "a: [{name: n, v: 1}]", "a: [{name: n, v: 2}]", "real", []string{unordered + ", with: {key: name}"}},
		{"one key twice", "a: [{name: n, v: 1}, {name: n, v: 2}]", "a: [{name: n, v: 2}, {name: n, v: 1}]", "unproven?phantom", []string{unordered + ", with: {key: name}"}},
		{"respelled in a set", "a: [x, y]", "a: [Y, X]", "phantom", []string{unordered, "paths: a, relation: case"}},
		{"respelled and reordered", "a: [x, y]", "a: [Y, X]", "unproven?phantom", []string{"paths: a, relation: case"}},
		{"spellings chain", "a: x", `a: " X"`, "phantom", []string{"paths: a, relation: case", "paths: a, relation: trimmed"}},
		{"unset values do not chain", "a: true", "a: false", "real", []string{"paths: a, relation: default, with: {value: true}", "paths: a, relation: empty, with: {of: 'false'}"}},
		{"empty yields to a default", "a: false", "a: null", "real", []string{"paths: a, relation: default, with: {value: true}", "paths: a, relation: empty, with: {of: 'false'}"}},
		{"an empty element", `a: [""]`, "a: []", "real", []string{"paths: a, relation: empty"}},
		{"a null element", `a: [x, null]`, "a: [x]", "real", []string{"paths: a, relation: synonyms, with: {values: [null, none]}"}},
		{"an empty map entry", `a: {k: ""}`, "a: {k: null}", "unproven?phantom", []string{"paths: '**.*', relation: empty-attribute"}},
		{"an empty block", "a: []", `a: [{k: false}]`, "phantom", []string{"paths: a, relation: empty-block"}},
		{"one more empty block", "a: [{k: true}]", `a: [{k: true}, {k: false}]`, "real", []string{"paths: a, relation: empty-block"}},
		{"a block with a value", "a: []", `a: [{k: true}]`, "real", []string{"paths: a, relation: empty-block"}},
		{"a condition on one side", "{m: ci, a: x}", "{m: cs, a: X}", "real", []string{"paths: a, relation: case, when: {m: ci}"}},
		{"a wide rule in a document", `a: '{"b":"x"}'`, `a: '{"b":"X"}'`, "unproven?phantom", []string{"paths: a, relation: json", "paths: '**.b', relation: case"}},
		{"the service's value goes", "a: x", "{}", "phantom", []string{"paths: a, relation: server-owned"}},
		{"the service's value is set", "a: x", "a: y", "real", []string{"paths: a, relation: server-owned"}},
		{"not read back, with no record", "{}", "a: x", "unproven", []string{"paths: a, relation: not-read-back"}},
	} {
		if got := judgeOne(knowing(c.rules...), update("x", c.before, c.after)); outcome(got) != c.want {
			t.Errorf("%s: want %s, got %s: %+v", c.name, c.want, outcome(got), got.Differences)
		}
	}
}

func TestWhatWasSent(t *testing.T) {
	set := knowing("paths: a, relation: not-read-back")
	for _, c := range [][4]string{
		// live, sent, wanted
		{"{}", "a: x", "a: x", "phantom"},
		{"{}", "a: x", "a: y", "real"},
		{"{}", "{}", "a: y", "real"},
		{"a: z", "a: x", "a: x", "real"},
		{"{}", "a: HIDDEN", "a: HIDDEN", "unproven"},
		{"{}", "b: x", "b: x", "unproven?phantom"},
		{"b: y", "b: x", "b: y", "real"},
		{"b: 1", "{}", "b: 0", "real"},
	} {
		change := update("x", c[0], c[2])
		if change.PriorInputs = parse(c[1]); outcome(judgeOne(set, change)) != c[3] {
			t.Errorf("%v: got %s", c, outcome(judgeOne(set, change)))
		}
	}
}

func TestReplacements(t *testing.T) {
	set := knowing("paths: a, relation: case")
	requested := replace(update("x", "a: x", "a: X"), "a")
	requested.Requested = true
	unexplained := update("x", "a: x", "a: X")
	unexplained.Action = plan.Replace
	for _, c := range []struct {
		name              string
		change            *plan.Change
		final, rechecking string
	}{
		{"a phantom", replace(update("x", "{a: x, id: 1}", "{a: X, id: COMPUTED}"), "a"), "needless", "needless"},
		{"an unknown", replace(update("x", "a: x", "a: UNKNOWN"), "a"), "unproven?needless", "unproven?cascade"},
		{"an edit beside it", replace(update("x", "{a: x, b: 1}", "{a: X, b: 2}"), "a"), "real", "real"},
		{"forced by a computed value", replace(update("x", "{a: x, b: 1}", "{a: X, b: COMPUTED}"), "b"), "unproven", "unproven"},
		{"asked for", requested, "real", "real"},
		{"no reason given", unexplained, "unproven?needless", "unproven?needless"},
	} {
		for rechecks, want := range map[bool]string{false: c.final, true: c.rechecking} {
			p := &plan.Plan{Changes: []*plan.Change{c.change}, Engine: plan.Engine{RechecksReplacements: rechecks}}
			if got := outcome(Judge(set, p).Stacks[0].Changes[0]); got != want {
				t.Errorf("%s, rechecks %v: want %s, got %s", c.name, rechecks, want, got)
			}
		}
	}
}

func TestUnknownsFollowTheirSource(t *testing.T) {
	set := knowing("paths: id, relation: stable, with: {unless: name}", "paths: version, relation: moves")
	created := &plan.Change{
		Identity: plan.Identity{Address: "up", Type: plan.Type{Name: "t"}},
		Action:   plan.Create,
	}
	retagged := update("up", "{tag: 1, name: n}", "{tag: 2, name: n}")
	for _, c := range []struct {
		upstream       *plan.Change
		output         string
		loose, exactly string
	}{
		{retagged, "id", "unproven?cascade", "cascade"},
		{retagged, "etag", "unproven?cascade", "unproven?cascade"},
		{retagged, "version", "real", "real"},
		{update("up", "name: n", "name: m"), "id", "unproven", "unproven"},
		{update("up", "name: n", "name: UNKNOWN"), "id", "unproven?cascade", "unproven?cascade"},
		{replace(update("up", "tag: 1", "tag: 2"), "tag"), "id", "real", "real"},
		{created, "id", "real", "real"},
	} {
		for exact, want := range map[bool]string{false: c.loose, true: c.exactly} {
			down := update("down", "a: 1", "a: UNKNOWN")
			down.Dependencies = []plan.Dependency{{Path: value.PathOf("a"), Exact: exact, Upstreams: []*plan.Upstream{{Changes: []*plan.Change{c.upstream}, Output: value.PathOf(c.output)}}}}
			r := Judge(set, &plan.Plan{Changes: []*plan.Change{down, c.upstream}}).Stacks[0]
			if got := r.Changes[0]; outcome(got) != want || !slices.Equal(got.Roots(), r.Changes[1:]) || len(r.RootCauses) != 1 {
				t.Errorf("%s of %s, exact %v: want %s, got %s from %v", c.output, c.upstream.Action, exact, want, outcome(got), got.Roots())
			}
		}
	}
}

func TestACycleOfUnknownsProvesNothing(t *testing.T) {
	a, b := update("a", "k: 1", "k: UNKNOWN"), update("b", "k: 1", "k: UNKNOWN")
	a.Dependencies = []plan.Dependency{{Exact: true, Upstreams: []*plan.Upstream{{Changes: []*plan.Change{b}}}}}
	b.Dependencies = []plan.Dependency{{Exact: true, Upstreams: []*plan.Upstream{{Changes: []*plan.Change{a}}}}}
	for judged := range Judge(knowing(), &plan.Plan{Changes: []*plan.Change{a, b}}).Changes() {
		if judged.Verdict != verdict.Unproven {
			t.Errorf("%s is %s", judged.Change.Address, judged.Verdict)
		}
	}
}

func values(depth int) *rapid.Generator[value.Value] {
	return rapid.Custom(func(t *rapid.T) value.Value {
		switch kind := rapid.IntRange(0, min(depth, 1)*2).Draw(t, "kind"); kind {
		case 1:
			return value.NewList(rapid.SliceOfN(values(depth-1), 0, 3).Draw(t, "items")...)
		case 2:
			return value.NewObject(value.Field{Key: "name", Value: values(0).Draw(t, "name")}, value.Field{Key: "v", Value: values(depth-1).Draw(t, "v")})
		}
		return parse(`[x, X, "", null, 0, false, "0"]`).Index(rapid.IntRange(0, 6).Draw(t, "scalar"))
	})
}

// The verdict agrees with a slow and obvious model, however elements are paired.
func TestClearsExactlyWhatTheRulesEquate(t *testing.T) {
	set := knowing("paths: [a, a.**.v], relation: unordered", "paths: '**.name', relation: case")
	var model func(v value.Value, key string, element bool) value.Value
	model = func(v value.Value, key string, element bool) value.Value {
		if key == "name" && v.Kind() == value.String {
			return value.NewString(strings.ToLower(v.Text()))
		}
		v = v.Map(func(step value.Step, child value.Value) value.Value { return model(child, step.Key, step.IsElement) })
		if v.Kind() == value.List && !element {
			return value.Sorted(v.Items())
		}
		return v
	}
	rapid.Check(t, func(t *rapid.T) {
		before := rapid.SliceOfN(values(2), 0, 4).Draw(t, "before")
		after := slices.Clone(rapid.Permutation(before).Draw(t, "after"))
		if len(after) > 0 && rapid.Bool().Draw(t, "edit") {
			after[0] = values(2).Draw(t, "edited")
		}
		change := update("x", "{}", "{}")
		change.Before, change.After = change.Before.With("a", value.NewList(before...)), change.After.With("a", value.NewList(after...))
		if want, got := value.Equal(model(change.Before, "", false), model(change.After, "", false)), judgeOne(set, change); verdict.Cleared(got.Verdict) != want {
			t.Fatalf("equal is %v, but the verdict is %s", want, got.Verdict)
		}
		if got := judgeOne(knowing(), change); verdict.Cleared(got.Verdict) != value.Equal(change.Before, change.After) {
			t.Fatalf("with no rules the verdict is %s", got.Verdict)
		}
	})
}

// BenchmarkSet shows that the time for each element stays flat as a set grows.
func BenchmarkSet(b *testing.B) {
	set := knowing("paths: a, relation: unordered", "paths: a.v, relation: case")
	for _, shape := range []string{"respelled", "edited"} {
		for _, size := range []int{1_000, 10_000, 100_000} {
			before, after := make([]value.Value, size), make([]value.Value, size)
			for i := range size {
				before[i] = value.NewObject(value.Field{Key: "v", Value: value.NewString(fmt.Sprint("x", i))})
				after[size-1-i] = value.NewObject(value.Field{Key: "v", Value: value.NewString(fmt.Sprint(map[string]string{"respelled": "X", "edited": "y"}[shape], i))})
			}
			change := update("x", "{}", "{}")
			change.Before, change.After = change.Before.With("a", value.NewList(before...)), change.After.With("a", value.NewList(after...))
			b.Run(fmt.Sprint(shape, "/", size), func(b *testing.B) {
				for b.Loop() {
					judgeOne(set, change)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/element")
			})
		}
	}
}

func TestShortNames(t *testing.T) {
	const role, own = "arn:aws:iam::111122223333:role/app", `arn: "arn:aws:ecs:r:111122223333:service/s"`
	for _, c := range [][4]string{
		{"aws", "{" + own + ", task_role: " + role + "}", "{" + own + ", task_role: app}", "phantom"},
		{"aws", "{" + own + ", description: " + role + "}", "{" + own + ", description: app}", "unproven?phantom"},
		{"aws", "{" + own + ", settings: {role: " + role + "}}", "{" + own + ", settings: {role: app}}", "unproven?phantom"},
		{"google", "{project: p, subnetwork: projects/p/regions/r/subnetworks/a, region: r}", "{project: p, subnetwork: a, region: r}", "unproven?phantom"},
		{"aws", "{task_role: " + role + "}", "{task_role: app}", "unproven?phantom"},
		{"google", "{id: projects/p/jobs/j, name: projects/p/jobs/j}", "{id: projects/p/jobs/j, name: j}", "phantom"},
		{"google", "{id: projects/p/jobs/j, name: projects/p/jobs/j}", "{id: projects/p/jobs/j, name: k}", "real"},
		{"google", "{project: p, queue: projects/q/queues/a}", "{project: p, queue: a}", "unproven?phantom"},
		{"google", "{note: projects/p/queues/a}", "{note: //tasks.googleapis.com/projects/p/queues/a}", "unproven?phantom"},
		{"google", "{project: p, note: projects/p/queues/a}", "{project: p, note: a}", "unproven?phantom"},
	} {
		change := update("x", c[1], c[2])
		change.Type = plan.Type{Provider: c[0], Name: c[0] + "_thing"}
		if got := judgeOne(rules.NewSet(), change); outcome(got) != c[3] {
			t.Errorf("%s to %s: want %s, got %s", c[1], c[2], c[3], outcome(got))
		}
	}
}
