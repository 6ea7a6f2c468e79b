package judge

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// judgeReported turns a difference that a reader reported into judged ones.
func (j *judge) judgeReported(judged *Judgement, reported plan.ReportedDiff) []Difference {
	switch reported.Kind {
	case plan.Caveat, plan.SentUnseen:
		return nil // these are gaps in the account
	case plan.Ignored, plan.PassedOver:
		return j.leftOutEdits(judged.Change, reported)
	case plan.EngineListed:
		if anyOverlaps(judged.Differences, reported.Path) {
			return nil
		}
	case plan.UnknownExpression:
		reported.After = value.NewUnknown()
	}

	c := j.comparisonOf(judged.Change)
	at, isSecret := c.locate(reported)
	if isSecret {
		reported.Before = reported.Before.Marked(value.Sensitive)
		reported.After = reported.After.Marked(value.Sensitive)
	}
	if cause, isNoise := reportedNoise[reported.Kind]; isNoise {
		p := proofByStructure(cmp.Or(reported.Cause, cause), reported.Evidence)
		p.remedy = inWords(reported.Remedy)
		c.recordProved(at, reported.Before, reported.After, p)
		return c.differences
	}
	recorded := c.record(at, reported.Before, reported.After, openOutcome(reported))
	recorded.UnknownInPlan = reported.Kind == plan.UnknownExpression
	return c.differences
}

// reportedNoise has the kinds by which a reader offers a proof, and the usual cause of each.
var reportedNoise = map[plan.ReportedKind]verdict.Cause{
	plan.Bookkeeping:       verdict.Bookkeeping,
	plan.SameResolvedValue: verdict.EquivalentDocument,
	plan.LossyReadBack:     verdict.NotReadBack,
}

// openOutcome is the outcome of a reported difference that is not noise.
func openOutcome(reported plan.ReportedDiff) Outcome {
	outcome := unproven("", reported.Evidence)
	switch reported.Kind {
	case plan.NoValues:
		outcome.Cause = verdict.HiddenValue
	case plan.EngineConfirmed:
		outcome.Verdict = verdict.Real
	case plan.NotApplied:
		outcome.Verdict = verdict.Dropped
		outcome.Cause = verdict.NotDeployed
	}
	outcome.Cause = cmp.Or(reported.Cause, outcome.Cause)
	outcome.Remedy = inWords(reported.Remedy)
	return outcome
}

// locate returns the position of a reported difference, and whether its path leads through a secret.
func (c *comparison) locate(reported plan.ReportedDiff) (at position, isSecret bool) {
	at = c.root()
	for _, step := range reported.Path {
		if step.IsElement {
			at = at.member(step)
		} else {
			at = at.field(step.Key, reported.Before, reported.After)
		}
		n := c.nodeAt(at)
		isSecret = isSecret || n.isSecret() || secret.IsTelling(step.Key)
	}
	return at, isSecret
}

// leftOutEdits compares an attribute that the plan leaves alone with what the
// configuration asks for. What differs by more than spelling is dropped.
func (j *judge) leftOutEdits(change *plan.Change, reported plan.ReportedDiff) []Difference {
	attribute := reported.Path.Attribute()
	planned := change.Before
	if reported.Kind == plan.PassedOver {
		planned = planned.With(attribute, reported.Before)
	}
	found := j.newComparison(change, planned, planned.With(attribute, reported.After)).run()
	found = slices.DeleteFunc(found, func(d Difference) bool { return isNoLoss(d, reported.Kind) })

	for i := range found {
		d := &found[i]
		cause := cmp.Or(reported.Cause, verdict.IgnoredChange)
		// Providers take a blank for "leave it as it is", and few would write one in order to ignore it.
		isBlanked := d.After.Kind() == value.String && d.After.IsEmpty()
		if isBlanked && reported.Kind == plan.PassedOver {
			cause = verdict.NotDeployed
		}
		d.isLeftOut = true
		d.Outcome = dropped(cause, reported.Evidence, reported.Remedy)
	}
	return found
}

// isNoLoss reports whether leaving a configured value out of the plan loses nothing.
func isNoLoss(d Difference, kind plan.ReportedKind) bool {
	if d.IsCleared() || d.UnknownInPlan {
		return true
	}
	// A provider passes over what it knows to be equal, so a likeness is enough there.
	if kind == plan.PassedOver {
		return d.Suspected != "" || d.Cause == verdict.HiddenValue
	}
	// The configuration has no order of a set, and none of the provider's zero values.
	return d.Suspected != "" && (d.Cause == verdict.SetOrder || d.Cause == verdict.EmptyVsAbsent)
}
