package cure

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

const testRules = `{version: 1, rules: [
  {id: case, types: t, paths: [name, limits.tier], relation: case, evidence: e, cure: true},
  {id: label-only, types: t, paths: zone, relation: case, evidence: e},
  {id: quotes, types: t, paths: user, relation: case, evidence: 'It is not CANARY-0001.', cure: true},
  {id: masked, types: t, paths: password, relation: not-read-back, with: {mask: xxx}, evidence: e, cure: true},
  {id: stable, types: t, paths: key, relation: stable, with: {unless: name}, evidence: e, cure: true},
  {id: moves, types: t, paths: revision, relation: moves, evidence: e}]}`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newDecider(t *testing.T, past *ledger.Ledger, curesAccepted bool) *Decider {
	known, err := rules.Parse("test", []byte(testRules))
	must(t, err)
	return NewDecider(rules.NewSet(known...), past, curesAccepted)
}

// objectOf reads the inside of a YAML map.
func objectOf(t *testing.T, attributes string) value.Value {
	t.Helper()
	documents, err := value.LiteralYAML.Parse([]byte("{" + attributes + "}"))
	must(t, err)
	return documents[0]
}

func updateOf(t *testing.T, before, after string) *plan.Change {
	return &plan.Change{
		Identity: plan.Identity{Type: plan.Type{Name: "t"}, ProviderVersion: "1.0.0"},
		Action:   plan.Update,
		Values:   plan.Values{Before: objectOf(t, before), After: objectOf(t, after)},
	}
}

func attributesIn(reasons []Reason) (attributes []string) {
	for _, reason := range reasons {
		attributes = append(attributes, reason.Attribute)
	}
	return attributes
}

func TestWhatIsNoise(t *testing.T) {
	for _, c := range []struct{ before, after, want string }{
		{"name: A", "name: a", "all: true, noise: [name], partly: []"},
		{"name: A, size: 1", "name: a, size: 2", "all: false, noise: [name], partly: []"},
		{"limits: {tier: A, size: 1}", "limits: {tier: a, size: 2}", "all: false, noise: [], partly: [limits]"},
		{"limits: [{tier: A}, {tier: B}]", "limits: [{tier: a}, {tier: b}]", "all: true, noise: [limits], partly: []"},
		{"zone: A", "zone: a", "all: false, noise: [], partly: []"},
	} {
		d := newDecider(t, nil, false).Diagnose(updateOf(t, c.before, c.after))
		got := fmt.Sprintf("all: %t, noise: %v, partly: %v",
			d.IsAllNoise, attributesIn(d.Reasons), attributesIn(d.PartialReasons))
		if got != c.want {
			t.Errorf("%s to %s: got %s", c.before, c.after, got)
		}
	}
}

func TestNoiseIsNotAllBesideDriftThatItWouldUndo(t *testing.T) {
	decider := newDecider(t, nil, false)
	change := updateOf(t, "name: a, live: scaled down", "name: A, live: scaled down")
	if got := decider.Diagnose(change); !got.IsAllNoise || got.Gap != "" {
		t.Errorf("with no drift: %+v", got)
	}

	got := decider.DiagnoseRefreshed(change, objectOf(t, "name: a, live: as applied"))
	if got.IsAllNoise || !strings.HasPrefix(got.Gap, "live: ") || len(got.OtherPaths) > 0 {
		t.Errorf("with drift: %+v", got)
	}
}

func TestAReplacementThatMayResetAValueIsNotCured(t *testing.T) {
	for _, size := range []string{"same", "edited"} {
		for mode, mayBeReset := range map[string]bool{"none": true, "null": false} {
			change := updateOf(t, "name: a, size: same, mode: "+mode, "name: A, size: "+size)
			change.Action = plan.Replace
			change.EditReplacement().Paths = []value.Path{value.PathOf("name")}
			change.After = change.After.With("mode", value.NewUnknown().Marked(value.Unconfigured))

			got := newDecider(t, nil, false).Diagnose(change)
			if strings.Contains(got.Gap, "mode") != mayBeReset || got.IsAllNoise != (size == "same" && !mayBeReset) {
				t.Errorf("size %s, mode %s: %+v", size, mode, got)
			}
		}
	}
}

func TestAReplacementThatWasAskedForIsNotNoise(t *testing.T) {
	change := updateOf(t, "name: A", "name: a")
	change.Action = plan.Replace
	change.Requested = true
	if got := newDecider(t, nil, false).Diagnose(change); got.IsAllNoise {
		t.Errorf("got %+v", got)
	}
}

func TestAChangeIsNotAllNoiseIfOneDifferenceOnlyFollowsAnother(t *testing.T) {
	cascade := judge.Difference{Path: value.PathOf("peer"), Outcome: judge.Outcome{Verdict: verdict.Cascade}}
	judged := &judge.Judgement{Verdict: verdict.Needless, Differences: []judge.Difference{cascade}}
	if got := diagnosisOf(judged); got.IsAllNoise {
		t.Errorf("got %+v", got)
	}
}

func TestAReasonHasNoCopyOfASecret(t *testing.T) {
	change := updateOf(t, "user: A", "user: a")
	secret := value.NewString("CANARY-0001").Marked(value.Sensitive)
	change.Before = change.Before.With("code", secret)
	change.After = change.After.With("code", secret)

	got := newDecider(t, nil, false).Diagnose(change).Reasons
	if len(got) != 1 || strings.Contains(got[0].Evidence, "CANARY") {
		t.Errorf("got %+v", got)
	}
}

func TestWhichOutputsAreStable(t *testing.T) {
	const resized, renamed = "name: a, size: 2", "name: b, size: 1"
	for _, c := range []struct {
		output, after, general string
		action                 plan.Action
		evidence               string
	}{
		{"key", resized, "", plan.Update, "e"},
		{"key", resized, "general", plan.NoOp, ""},
		{"key", renamed, "general", plan.Update, ""},
		{"other", resized, "", plan.Update, ""},
		{"other", resized, "general", plan.Update, "general"},
		{"revision", resized, "general", plan.Update, ""},
	} {
		change := updateOf(t, "name: a, size: 1", c.after)
		change.Action = c.action
		reason, isStable := newDecider(t, nil, false).IsStable(change, value.PathOf(c.output), c.general)
		if reason.Evidence != c.evidence || isStable != (c.evidence != "") {
			t.Errorf("%+v: got %+v, %t", c, reason, isStable)
		}
	}
}
