package judge

import (
	"cmp"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// A create shows all that a replacement would do, but not all that an update would:
// some providers send a value, set an order or remove a default only in an update.

// proveByCreate looks for a sign that a difference which the object had when it was new is noise.
func proveByCreate(change *plan.Change, d *Difference, history plan.History) (proof, bool) {
	isReplaced := change.Action == plan.Replace
	isRespelled := d.ifItReturns == respelled || (d.ifItReturns == reorderedBlocks && isReplaced)
	created := "The object was created on " + history.Date

	p := proof{basis: verdict.Observed, rule: d.Rule, onApply: verdict.Repeats}
	switch {
	case isRespelled && !mayBeUnsent(d):
		p.cause = cmp.Or(d.Cause, verdict.EquivalentScalar)
		p.evidence = created + " with this value, and the service returned it in its own form."
	case d.ifItReturns == notReadBack && history.IsLastSent:
		p.cause = verdict.NotReadBack
		p.evidence = created + " with this value, which the service does not return. Drift of it cannot be seen."
	case isReplaced && isFilledIn(d):
		p.cause = verdict.ServerFilled
		p.evidence = created + " without this value, and came back with it. A replacement would not remove it."
	default:
		return proof{}, false
	}
	return p, true
}

// isFilledIn tells a field that nothing asks for. A new object may get another secret, and an
// element that is not in its list was asked to be left out.
func isFilledIn(d *Difference) bool {
	isField := len(d.Path) > 0 && !d.Path[len(d.Path)-1].IsElement
	return isField && d.After.IsUnset() && !d.Before.Holds(value.Sensitive)
}

// outcomeByCreate says what a create shows of a difference that it does not clear.
func outcomeByCreate(change *plan.Change, d *Difference, history plan.History) Outcome {
	if d.ifItReturns == notReadBack || d.ifItReturns == reorderedBlocks {
		return d.Outcome
	}
	outcome := Outcome{
		Verdict: verdict.Unproven,
		Cause:   verdict.Recurring,
		Basis:   verdict.Observed,
		Evidence: "This differed as soon as the object was created, on " + history.Date +
			". The service may refuse the value, fill in its own, or take it only in an update.",
		Remedy: inWords("Apply it once. If it comes back, write the value as the state has it."),
	}
	if change.Action == plan.Replace {
		outcome.Remedy = Remedy{Next: Accept}
	}
	return outcome
}

// wasFilledIn reports whether the object got an attribute's value from the service when it was
// created with the same configuration. No argument was removed from it then.
func wasFilledIn(change *plan.Change, path value.Path) bool {
	outcome := change.History[path.Attribute()].Outcome
	return change.Action == plan.Replace && (outcome == plan.FilledIn || outcome == plan.Created)
}
