// Package rulecheck tests a rule's example and twin with the judge, and proposes rules that it has tested so.
package rulecheck

import (
	"errors"
	"fmt"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Check tests a rule among all the others in set. Its example must come out as
// the rule says, and for that rule's sake; its twin must not.
func Check(set *rules.Set, rule *rules.Rule) error {
	if rule.Example == nil {
		return nil
	}
	if err := checkExamples(set, rule); err != nil {
		return fmt.Errorf("%s: rule %s: %w", rule.Position, rule.ID, err)
	}
	return nil
}

func checkExamples(set *rules.Set, rule *rules.Rule) error {
	claim := claimOf(rule.Role)
	example := trial{set: set, rule: rule, example: rule.Example}
	if !claim.holds(example) {
		return fmt.Errorf("its example should %s, and does not%s", claim.words, example.whatWentWrong())
	}

	// A user's rule may repeat what a later release has built in.
	if rule.Basis != verdict.Asserted {
		withoutRule := trial{set: rules.NewSet().Without(rule), rule: rule, example: rule.Example}
		if claim.holds(withoutRule) {
			return errors.New("its example comes out the same without it; choose one that needs the rule")
		}
	}

	if rule.Twin != nil && claim.holds(trial{set: set, rule: rule, example: rule.Twin}) {
		return fmt.Errorf("its twin must not %s, and does; narrow the rule", claim.words)
	}
	return nil
}

// trial is a rule's example or twin, to be judged by a set of rules.
type trial struct {
	set     *rules.Set
	rule    *rules.Rule
	example *rules.Example
}

// change returns the example as a new change of a plan.
func (t trial) change() *plan.Change {
	e := t.example
	change := &plan.Change{
		Identity: plan.Identity{Address: "example", Type: e.Type},
		Action:   plan.Update,
		Values:   plan.Values{Before: e.Before, After: e.After, PriorInputs: e.PriorInputs},
	}
	if len(e.ReplacePaths) > 0 {
		change.Action = plan.Replace
		change.AddForcing(e.ReplacePaths...)
	}
	if e.Before.IsUnset() {
		change.Action = plan.Read
		change.Before = value.Value{}
	}
	return change
}

// judge judges a change beside the example's unchanged resources.
func (t trial) judge(change *plan.Change) *judge.Judgement {
	return judge.One(t.set, change, judge.Surroundings{Unchanged: t.example.Unchanged})
}

// whatWentWrong names the first difference that may be to blame for a failed example, if there is one.
func (t trial) whatWentWrong() string {
	if t.rule.AboutOutputs && t.rule.Role != rules.Names {
		return ""
	}
	// This is for a message, so it takes the paths as a report shows them.
	for _, d := range present.Change(t.judge(t.change())).Differences {
		if !verdict.Cleared(d.Verdict) || t.rule.TwinOptional {
			return fmt.Sprintf(": %q is %s", d.Path, d.Verdict)
		}
	}
	return ""
}
