package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// proof is evidence that a difference is noise. It is no verdict until clear has passed it.
type proof struct {
	cause    verdict.Cause
	basis    verdict.Basis
	rule     string
	evidence string
	remedy   Remedy
	onApply  verdict.OnApply
	// ofUnknown is set if the proof is that an unknown value will come back the same.
	ofUnknown bool
	// needsAllValues is set if it rests on values elsewhere in the change, which text may leave out.
	needsAllValues bool
}

func proofByRule(rule *rules.Rule) proof {
	return proof{
		cause:    rule.Cause,
		basis:    rule.Basis,
		rule:     rule.ID,
		evidence: rule.Evidence,
		remedy:   inWords(rule.Remedy),
		onApply:  rule.OnApply,
	}
}

func proofBySchema(cause verdict.Cause, evidence string) proof {
	return proof{cause: cause, basis: verdict.Schema, evidence: evidence}
}

// proofByStructure is for what is true by the plan's format alone.
func proofByStructure(cause verdict.Cause, evidence string) proof {
	return proof{cause: cause, basis: verdict.Structural, evidence: evidence}
}

// restOn adds a ground, and reports whether it is the weakest so far. A proof
// is only as strong as its weakest ground, so that is the one that it names.
func (p *proof) restOn(basis verdict.Basis, rule string) bool {
	if !verdict.IsWeaker(basis, p.basis) {
		return false
	}
	p.basis = basis
	p.rule = rule
	return true
}

func (p proof) withoutVerdict() Outcome {
	return Outcome{
		Cause:    p.cause,
		Basis:    p.basis,
		Rule:     p.rule,
		Evidence: p.evidence,
		Remedy:   p.remedy,
		OnApply:  p.onApply,
	}
}

// claim is the verdict that the proof would give.
func (p proof) claim() verdict.Verdict {
	if p.ofUnknown {
		return verdict.Cascade
	}
	return verdict.Phantom
}

// clear is the only way for a difference to become a phantom or a cascade. A
// proof that names no basis, or that may rest on what the input does not show,
// gives only a suspicion.
func (c *comparison) clear(at position, before, after value.Value, p proof) Outcome {
	if p.basis == "" {
		return unproven(p.cause, p.evidence).suspecting(p.claim(), p.remedy)
	}
	if objection := c.objectionFromLimits(at, before, after, p); objection != "" {
		return c.doubt(p, objection)
	}
	if c.isGuessed(at.path) {
		return unproven(p.cause, p.evidence).suspecting(verdict.Cascade, inWords(c.plan.Engine.SettleUnknown))
	}
	outcome := p.withoutVerdict()
	outcome.Verdict = p.claim()
	return outcome
}

// isGuessed reports whether the new value at a path was predicted from doubtful evidence.
func (c *comparison) isGuessed(path value.Path) bool {
	inDoubt := func(d plan.Dependency) bool { return d.Doubt != "" && d.Path.Overlaps(path) }
	return slices.ContainsFunc(c.change.Dependencies, inDoubt)
}

// clearDifference is clear for a difference that has been recorded already.
func (j *judge) clearDifference(change *plan.Change, d *Difference, p proof) Outcome {
	return j.comparisonOf(change).clear(position{path: d.Path}, d.Before, d.After, p)
}

// gravestFirst is the order in which a difference's verdict becomes the change's.
var gravestFirst = []verdict.Verdict{verdict.Real, verdict.Dropped, verdict.Unproven, verdict.Phantom, verdict.Cascade}

// takeGravestVerdict clears a change only if clear has passed each of its differences.
func (j *Judgement) takeGravestVerdict() {
	gravest := len(gravestFirst) - 1
	for _, d := range j.Differences {
		rank := slices.Index(gravestFirst, d.Verdict)
		if rank < 0 {
			rank = slices.Index(gravestFirst, verdict.Unproven)
		}
		gravest = min(gravest, rank)
	}
	j.Verdict = gravestFirst[gravest]
	if j.Verdict == verdict.Unproven {
		j.Suspected = sharedSuspicion(j.Differences)
	}
}

// sharedSuspicion returns nothing if any open difference has no suspicion.
func sharedSuspicion(differences []Difference) verdict.Verdict {
	suspected := verdict.Cascade
	for _, d := range differences {
		if d.IsCleared() {
			continue
		}
		if d.Suspected == "" {
			return ""
		}
		if d.Suspected == verdict.Phantom {
			suspected = verdict.Phantom
		}
	}
	return suspected
}
