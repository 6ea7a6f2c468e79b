package present

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

func object(text string) value.Value {
	v, err := value.ParseJSON([]byte(text))
	if err != nil {
		panic(err)
	}
	return v
}

func update(address, before, after string) *plan.Change {
	return &plan.Change{
		Identity: plan.Identity{Address: address, Type: plan.Type{Name: "t"}},
		Values:   plan.Values{Before: object(before), After: object(after)},
		Action:   plan.Update,
	}
}

func reportOn(p *plan.Plan) *report.Report { return Report(judge.Judge(rules.NewSet(), p)) }

func TestSecretsAreMaskedInEveryPart(t *testing.T) {
	const first, second = "canary-0123456789", "canary-9876543210"
	change := update(`t.x["`+first+`"]`, `{"tags":{"`+first+`":"a"},"note":"a"}`, `{"tags":{"`+first+`":"b"},"note":"`+second+`"}`)
	change.Notes = []string{"It uses " + first + "."}
	other := update(`t.x["`+second+`"]`, `{"a":1}`, `{"a":2}`)
	p := &plan.Plan{Changes: []*plan.Change{change, other}, Secrets: []string{first, second}}
	p.Notify(plan.Warning, "Mind "+second+".")

	r := reportOn(p)
	if text := fmt.Sprintf("%s", []any{r.Changes, r.Notices}); strings.Contains(text, "canary") {
		t.Errorf("a secret shows: %s", text)
	}
	if r.Changes[0].Address == r.Changes[1].Address {
		t.Errorf("two changes share the address %s", r.Changes[0].Address)
	}
	if note := r.Changes[0].Differences[0]; !note.Sensitive || string(note.Before) == `"a"` {
		t.Errorf("the other side of a secret shows: %+v", note)
	}
}

func TestAReplacementNamesWhatItMayLoseAndHowToAvoidIt(t *testing.T) {
	change := update("x", `{"mode":"none"}`, `{}`)
	change.After = change.After.With("mode", value.NewUnknown().Marked(value.Unconfigured))
	change.Action = plan.Replace
	change.EditReplacement().Paths = []value.Path{value.PathOf("noise")}
	change.ReportedDiffs = []plan.ReportedDiff{{Kind: plan.SameResolvedValue, Path: value.PathOf("noise")}}

	got := reportOn(&plan.Plan{Changes: []*plan.Change{change}}).Changes[0]
	if got.Verdict != verdict.Needless || len(got.Notes) != 1 || !strings.HasSuffix(got.Notes[0], ": mode.") {
		t.Errorf("%s: %q", got.Verdict, got.Notes)
	}
	if got.Remedy != usualRemedies[verdict.EquivalentDocument] || !got.Differences[0].ForcesReplacement {
		t.Errorf("%+v", got)
	}
}

func TestEachNextStepIsWorded(t *testing.T) {
	judged := judge.One(rules.NewSet(), update("x", `{"a":1}`, `{"a":2}`), judge.Surroundings{})
	for step, names := range map[judge.NextStep]string{
		judge.AddRule:          ".trueplan.yaml",
		judge.ObserveOrAddRule: "trueplan run",
		judge.GiveSchema:       "--schema",
		judge.Accept:           "trueplan accept",
		judge.CureOrForget:     "ledger forget",
	} {
		judged.Differences[0].Remedy = judge.Remedy{Next: step, Text: "Then this."}
		if got := Change(judged).Differences[0].Remedy; !strings.Contains(got, names) || !strings.HasSuffix(got, ". Then this.") {
			t.Errorf("step %d: %s", step, got)
		}
	}
}

func TestAdviceStatesAllThatItsRuleWouldClaim(t *testing.T) {
	setting := func(text string) string { return `{"setting":[{"name":"a"},{"name":"debug","value":"` + text + `"}]}` }
	filledIn := update("x", `{"net":{"acl":"default"}}`, `{"net":{}}`)
	filledIn.PriorInputs = filledIn.After
	for want, change := range map[string]*plan.Change{
		"these are equal, add":                              update("x", `{"a":"x"}`, `{"a":"X"}`),
		"these are equal in every element of the list, add": update("x", setting("On"), setting("on")),
		"keeps any value that is left out, add":             filledIn,
	} {
		if got := reportOn(&plan.Plan{Changes: []*plan.Change{change}}).Changes[0].Remedy; !strings.Contains(got, want) {
			t.Errorf("want %q in %q", want, got)
		}
	}
}

func TestAdviceDoesNotNameAKeyThatIsAShortSecret(t *testing.T) {
	change := update("x", `{"codes":{"48213":"x"}}`, `{"codes":{"48213":"X"}}`)
	got := reportOn(&plan.Plan{Changes: []*plan.Change{change}, Secrets: []string{"48213"}}).Changes[0]
	if got.Remedy == "" || strings.Contains(fmt.Sprint(got), "48213") {
		t.Errorf("%+v", got)
	}
}

func TestANoticeOfDriftNeedsDriftThatMatters(t *testing.T) {
	for found, want := range map[string]int{`{"a":[]}`: 0, `{"a":[1]}`: 1} {
		p := &plan.Plan{Drift: []*plan.Change{update("x", `{"a":null}`, found)}}
		p.Notify(plan.DriftOnly, "drift")
		if got := reportOn(p); len(got.Notices) != want || len(got.Drift) != want {
			t.Errorf("%s: %+v", found, got)
		}
	}
}
