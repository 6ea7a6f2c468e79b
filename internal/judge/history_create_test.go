package judge

import (
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// createdWith returns a change of the attribute a, which differed in this way when the object was new.
func createdWith(t *testing.T, action plan.Action, before, after string) *plan.Change {
	t.Helper()
	side := func(text string) value.Value {
		v, err := value.ParseJSON([]byte(`{"a":` + text + "}"))
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	change := &plan.Change{
		Identity: plan.Identity{Type: plan.Type{Provider: "acme", Name: "acme_db"}},
		Action:   action,
		Values:   plan.Values{Before: side(before), After: side(after)},
		History:  map[string]plan.History{"a": {Outcome: plan.Created, IsLastSent: true}},
	}
	if action == plan.Replace {
		change.EditReplacement().Paths = []value.Path{value.PathOf("a")}
	}
	return change
}

func TestWhatACreateProves(t *testing.T) {
	for _, c := range []struct {
		name, before, after      string
		ofUpdate, ofAReplacement bool
	}{
		{"a respelling", `"UTF8"`, `"utf-8"`, true, true},
		{"sorted words", `["a","b"]`, `["b","a"]`, true, true},
		{"blocks, which an update may put in order", `[{"k":1},{"k":2}]`, `[{"k":2},{"k":1}]`, false, true},
		{"a default, which an update may remove", `{"k":1,"d":2}`, `{"k":1}`, false, true},
		{"a refused value", `10`, `20`, false, false},
		{"a refused value beside a respelling", `{"k":"A","n":1}`, `{"k":"a","n":2}`, false, false},
		{"a value that was dropped", `null`, `false`, false, false},
		{"a list that was to be empty", `["open"]`, `[]`, false, false},
		{"text that was to be empty", `"open"`, `""`, false, false},
		{"labels, in which bytes matter", `{"labels":{"k":"A"}}`, `{"labels":{"k":"a"}}`, false, false},
	} {
		for action, isNoise := range map[plan.Action]bool{plan.Update: c.ofUpdate, plan.Replace: c.ofAReplacement} {
			got := judgeOne(rules.NewSet(), createdWith(t, action, c.before, c.after))
			if isNoise != (got.Verdict == verdict.Phantom || got.Verdict == verdict.Needless) {
				t.Errorf("%s, in %s: got %+v", c.name, action, got)
			}
		}
	}
}

func TestASecretThatWasFilledInIsNotNoise(t *testing.T) {
	change := createdWith(t, plan.Replace, `"generated"`, `null`)
	change.Before = change.Before.With("a", change.Before.Get("a").Marked(value.Sensitive))
	if got := judgeOne(rules.NewSet(), change); got.Verdict != verdict.Unproven {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyACreateShowsThatNoArgumentWasRemoved(t *testing.T) {
	for outcome, mayDiffer := range map[plan.Outcome]int{plan.FilledIn: 0, plan.Returned: 1, "": 1} {
		change := createdWith(t, plan.Replace, `"UTF8"`, `"utf8"`)
		change.Before = change.Before.With("owner", value.NewString("app"))
		change.After = change.After.With("owner", value.NewUnknown().Marked(value.Unconfigured))
		change.History["owner"] = plan.History{Outcome: outcome}
		if got := judgeOne(rules.NewSet(), change); len(got.MayDiffer) != mayDiffer {
			t.Errorf("after %q these may differ: %v", outcome, got.MayDiffer)
		}
	}
}
