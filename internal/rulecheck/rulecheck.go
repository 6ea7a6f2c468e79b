// Package rulecheck runs a rule's example and twin through the judge.
package rulecheck

import (
	"errors"
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// NeedsTwin reports whether a rule can clear a difference, and so must show a
// look-alike that it does not clear.
func NeedsTwin(rule *rules.Rule) bool {
	return !rule.TwinOptional
}

// Check tests a rule among all the others in set. Its example must come out as
// the rule says, and for that rule's sake; its twin must not.
func Check(set *rules.Set, rule *rules.Rule) error {
	if rule.Example == nil {
		return nil
	}
	test := testOf(rule)
	var problem error
	switch {
	case !test.passes(set, rule.Example):
		problem = fmt.Errorf("its example should %s, and does not%s", test.claim, describe(set, rule, rule.Example))
	case rule.Basis != verdict.Asserted && test.passes(rules.NewSet().Without(rule), rule.Example):
		problem = errors.New("its example comes out the same without it; choose one that needs the rule")
	case rule.Twin != nil && test.passes(set, rule.Twin):
		problem = fmt.Errorf("its twin must not %s, and does; narrow the rule", test.claim)
	default:
		return nil
	}
	return fmt.Errorf("%s: rule %s: %w", rule.Position, rule.ID, problem)
}

type test struct {
	claim  string
	passes func(*rules.Set, *rules.Example) bool
}

func testOf(rule *rules.Rule) test {
	if accounts, found := accountTests[rule.Role]; found {
		return accounts
	}
	forecasts := func(want rules.Stability) func(*rules.Set, *rules.Example) bool {
		return func(set *rules.Set, e *rules.Example) bool {
			outlook, _ := set.StabilityOf(changeOf(e), e.Output, false)
			return outlook == want
		}
	}
	switch rule.Role {
	case rules.Exact, rules.ExactText, rules.Ordered:
		return test{"be real", func(set *rules.Set, e *rules.Example) bool { return Judge(set, e).Verdict == verdict.Real }}
	case rules.SignalsChange:
		return test{"need review when its `output` turns unknown", func(set *rules.Set, e *rules.Example) bool {
			recomputed := *e
			recomputed.After = e.After.With(e.Output.Attribute(), value.NewUnknown().Marked(value.Unconfigured))
			return slices.ContainsFunc(Judge(set, &recomputed).Differences, func(d report.Difference) bool { return d.Rule == rule.ID })
		}}
	case rules.Conflict:
		return test{"be a fight", func(set *rules.Set, e *rules.Example) bool {
			return slices.ContainsFunc(Judge(set, e).Differences, func(d report.Difference) bool { return d.Cause == verdict.Conflict })
		}}
	case rules.Secret:
		return test{"be masked", func(set *rules.Set, e *rules.Example) bool {
			return slices.ContainsFunc(Judge(set, e).Differences, func(d report.Difference) bool { return d.Sensitive })
		}}
	case rules.StableOutput, rules.EqualsInput:
		return test{"keep its `output`", forecasts(rules.Stable)}
	case rules.ChangesOnUpdate:
		return test{"change its `output`", forecasts(rules.Changes)}
	case rules.Rendered:
		return test{"have its `output` rendered", func(set *rules.Set, e *rules.Example) bool {
			return len(set.OutputRules(changeOf(e), e.Output)) > 0
		}}
	}
	return test{"be cleared", func(set *rules.Set, e *rules.Example) bool {
		got := Judge(set, e).Verdict
		return verdict.Cleared(got) || got == verdict.Needless
	}}
}

func changeOf(e *rules.Example) *plan.Change {
	change := &plan.Change{
		Identity:    plan.Identity{Address: "example", Type: e.Type},
		Action:      plan.Update,
		Values:      plan.Values{Before: e.Before, After: e.After, PriorInputs: e.PriorInputs},
		Replacement: plan.Replacement{Paths: e.ReplacePaths},
	}
	if len(e.ReplacePaths) > 0 {
		change.Action = plan.Replace
	}
	if e.Before.IsUnset() {
		change.Action, change.Before = plan.Read, value.Value{}
	}
	return change
}

// Judge returns the verdict on an example.
func Judge(set *rules.Set, e *rules.Example) report.Change {
	return present.Change(judge.One(set, changeOf(e), judge.Surroundings{Unchanged: e.Unchanged}))
}

func describe(set *rules.Set, rule *rules.Rule, e *rules.Example) string {
	if rule.AboutOutputs && rule.Role != rules.Names {
		return ""
	}
	for _, d := range Judge(set, e).Differences {
		if !verdict.Cleared(d.Verdict) || !NeedsTwin(rule) {
			return fmt.Sprintf(": %q is %s", d.Path, d.Verdict)
		}
	}
	return ""
}
