package rulecheck

import (
	"fmt"
	"slices"
	"testing"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// After a refresh has stored the drift, only the state's metadata shows it.
func TestAHelmReleaseIsClearedAndCuredOnlyAtRest(t *testing.T) {
	release := func(held, arguments string) value.Value {
		v, err := value.ParseJSON(fmt.Appendf(nil, `{"repository": "https://example.com", "chart": "app", "version": "1.0.0",
			"metadata": {"chart": "app", "version": "1.0.0", "values": %q}, %s}`, held, arguments))
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	for held, want := range map[string]verdict.Verdict{
		`{"replicas":3}`: verdict.Phantom, `{"replicas":0}`: verdict.Real, `{}`: verdict.Unproven,
	} {
		example := &rules.Example{
			Type:   plan.Type{Provider: "helm", Name: "helm_release"},
			Before: release(held, `"values": ["replicas: 3\n"], "lint": null`),
			After:  release(held, `"values": ["# Three.\nreplicas: 3\n"], "lint": false`),
		}
		tried := trial{set: rules.NewSet(), example: example}
		judged := tried.judge(tried.change())
		differs := func(d judge.Difference) bool { return d.Verdict != want || d.Evidence == "" }
		if judged.Verdict != want || slices.ContainsFunc(judged.Differences, differs) {
			t.Errorf("holding %s: want %s with evidence, got %+v", held, want, judged)
		}
		diagnosis := cure.NewDecider(rules.NewSet(), nil, false).Diagnose(tried.change())
		if cures := len(diagnosis.Reasons)+len(diagnosis.PartialReasons) > 0; cures != (want == verdict.Phantom) {
			t.Errorf("holding %s: got %+v", held, diagnosis)
		}
	}
}
