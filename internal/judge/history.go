package judge

import (
	"cmp"
	"fmt"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// suspectedCause is what would explain a difference that an apply does not remove.
// With none, one that returns may as well be a setting that the service refuses.
type suspectedCause uint8

const (
	noSuspectedCause suspectedCause = iota
	respelled                       // a generic relation holds between the values
	reorderedBlocks                 // the same blocks are in another order
	notReadBack                     // a rule says that the service does not return the value
)

// applyLedger judges the open differences by what is on record for their attribute.
func (j *judge) applyLedger(judged *Judgement) {
	change := judged.Change
	for i := range judged.Differences {
		d := &judged.Differences[i]
		history, isOnRecord := change.History[d.Path.Attribute()]
		if !isOnRecord || !d.isOpenAndKnown() || d.IsRealForCertain() || d.Cause == verdict.HiddenValue {
			continue
		}
		if p, found := proveByHistory(change, d, history); found {
			p.needsAllValues = true // an entry is about a whole attribute
			d.Outcome = j.clearDifference(change, d, p)
		} else {
			d.Outcome = outcomeByHistory(change, d, history)
		}
	}
}

// proveByHistory looks for an acceptance, or for an apply that showed the difference to be noise.
func proveByHistory(change *plan.Change, d *Difference, history plan.History) (proof, bool) {
	if history.Outcome == plan.Accepted {
		return proof{
			cause:    verdict.Accepted,
			basis:    verdict.Asserted,
			evidence: fmt.Sprintf("%s (Accepted on %s, for exactly these values.)", history.Reason, history.Date),
			remedy:   Remedy{Next: CureOrForget},
		}, true
	}
	if history.Outcome == plan.Created {
		return proveByCreate(change, d, history)
	}
	if !hasReturned(history) {
		return proof{}, false
	}

	observed := proof{cause: cmp.Or(d.Cause, verdict.EquivalentScalar), basis: verdict.Observed, rule: d.Rule}
	isNotReadBack := d.ifItReturns == notReadBack
	if isNotReadBack {
		observed.cause = verdict.NotReadBack
	}
	// An engine's own record of what was last sent may refute the service's answer.
	answerStands := isNotReadBack || change.PriorInputs.IsUnset()
	isRespelled := d.ifItReturns == respelled || d.ifItReturns == reorderedBlocks
	switch {
	case isRespelled && !mayBeUnsent(d):
		observed.evidence = "This value was applied on " + history.Date +
			": that changed nothing, and the service kept its own form."
		observed.onApply = verdict.Repeats
	case history.IsLastSent && history.Outcome == plan.NoUpdates && answerStands:
		observed.evidence = "This value was sent on " + history.Date +
			", and the service answered that there was nothing to update."
		observed.onApply = verdict.Fails
	case history.IsLastSent && isNotReadBack:
		observed.evidence = "The service does not return this value, and the same one was last sent, on " +
			history.Date + ". Drift of it cannot be seen."
		observed.onApply = verdict.Repeats
	default:
		return proof{}, false
	}
	return observed, true
}

// outcomeByHistory says what the record shows of a difference that it does not clear.
func outcomeByHistory(change *plan.Change, d *Difference, history plan.History) Outcome {
	if history.Outcome == plan.Created {
		return outcomeByCreate(change, d, history)
	}
	if history.Outcome == plan.TookEffect {
		return Outcome{
			Verdict: verdict.Real,
			Cause:   verdict.Conflict,
			Basis:   verdict.Observed,
			Evidence: "The same change was applied on " + history.Date +
				" and took effect, and the old value is back: something else writes it.",
			Remedy: inWords(endConflict),
		}
	}
	// Such an entry says nothing once another value may have been sent.
	isStale := !history.IsLastSent && (d.ifItReturns == notReadBack || history.Outcome == plan.NoUpdates)
	if !hasReturned(history) || isStale {
		return d.Outcome
	}
	times := fmt.Sprintf("%d times", history.Times)
	if history.Times == 1 {
		times = "once"
	}
	return Outcome{
		Verdict: verdict.Unproven,
		Cause:   verdict.Recurring,
		Basis:   verdict.Observed,
		Evidence: "Applied " + times + ", last on " + history.Date +
			", and never took effect. The service may refuse it, or not return it.",
		Remedy: Remedy{Next: Accept},
	}
}

// hasReturned reports whether the difference was sent, and was still there afterwards.
func hasReturned(history plan.History) bool {
	return history.Outcome == plan.Returned || history.Outcome == plan.NoUpdates
}

// mayBeUnsent tells a difference between a value and none. That it returns is no
// sign of a respelling: the provider may never have sent the value, or its removal.
func mayBeUnsent(d *Difference) bool {
	return d.Cause == verdict.EmptyVsAbsent || d.Before.IsEmpty() || d.After.IsEmpty()
}
