package judge

import (
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

const endConflict = "Let one of the two manage it, and take it out of the other."

// resourcesAfter returns the resources that will exist after the apply.
func resourcesAfter(p *plan.Plan) []plan.Resource {
	all := slices.Clone(p.Unchanged)
	for _, change := range p.Changes {
		goes := change.Action == plan.Delete || change.Action == plan.Forget || change.Deposed != ""
		if !goes && change.Action != plan.Read {
			all = append(all, plan.Resource{Address: change.Address, Type: change.Type, Values: change.After})
		}
	}
	return all
}

// markConflicts marks the open differences in what another resource of the plan
// manages too. Each apply undoes the other, so they are real whatever they look like.
func (j *judge) markConflicts(judged *Judgement) {
	change := judged.Change
	if change.Action != plan.Update && change.Action != plan.Replace {
		return
	}
	for i := range judged.Differences {
		d := &judged.Differences[i]
		if !d.isOpenAndKnown() || len(d.Path) == 0 || d.After.Kind() == value.Unknown {
			continue
		}
		other, rule := j.conflicts.Of(change, d.Path.Attribute())
		if rule == nil {
			continue
		}
		evidence := fmt.Sprintf("%s and %s both manage this, so each apply undoes the other.", change.Address, other)
		d.Outcome = realByRule(rule)
		d.Cause = verdict.Conflict
		d.Evidence = plan.Sentences(evidence, rule.Evidence)
		d.Remedy = inWords(endConflict)
	}
}

// isOpenAndKnown reports whether a difference will be applied, needs review, and waits on no unknown.
func (d *Difference) isOpenAndKnown() bool {
	return !d.IsCleared() && !d.UnknownInPlan && d.Verdict != verdict.Dropped
}
