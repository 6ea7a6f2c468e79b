package judge

import (
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

const endFight = "Let one of the two manage it, and take it out of the other."

// staying returns the resources that will exist after the apply.
func staying(p *plan.Plan) []plan.Resource {
	all := slices.Clone(p.Unchanged)
	for _, change := range p.Changes {
		if change.Action != plan.Delete && change.Action != plan.Forget && change.Action != plan.Read && change.Deposed == "" {
			all = append(all, plan.Resource{Address: change.Address, Type: change.Type, Values: change.After})
		}
	}
	return all
}

// weighRivals marks the open differences in what another resource of the plan
// manages too. Each apply undoes the other, so they are real whatever they look like.
func (j *judge) weighRivals(d *judgement) {
	change := d.change
	if change.Action != plan.Update && change.Action != plan.Replace {
		return
	}
	for i := range d.findings {
		f := &d.findings[i]
		if f.cleared() || f.pending || f.verdict == verdict.Dropped || len(f.path) == 0 || f.after.Kind() == value.Unknown {
			continue
		}
		if rival, rule := j.rivals.Of(change, f.path.Attribute()); rule != nil {
			f.ruling = byRule(verdict.Real, rule)
			f.cause, f.remedy = verdict.Conflict, endFight
			f.evidence = sentences(fmt.Sprintf("%s and %s both manage this, so each apply undoes the other.", change.Address, rival), rule.Evidence)
		}
	}
}
