package judge

import (
	"cmp"
	"fmt"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// hunch is what would explain a difference that an apply does not remove. With
// none, one that returns may as well be a setting that the service refuses.
type hunch uint8

const (
	noHunch   hunch = iota
	respelled       // a generic relation holds between the values
	unread          // a rule says that the service does not return the value
)

// weighHistory judges the open differences by what is on record for their attribute.
func (d *judgement) weighHistory() {
	for i := range d.findings {
		f := &d.findings[i]
		h, known := d.change.History[f.path.Attribute()]
		// What a rule says is real, and a fight, stay so whatever was seen or said.
		refuted := f.verdict == verdict.Real && (f.rule != "" || f.cause == verdict.Conflict)
		if known && !refuted && !f.cleared() && !f.pending && f.verdict != verdict.Dropped && f.cause != verdict.HiddenValue {
			f.ruling = f.inLightOf(h, !d.change.PriorInputs.IsUnset())
		}
	}
}

// inLightOf returns the ruling on a finding with a history. KeepsSent is set if
// the engine has a record of its own of what was last sent, which may refute it.
func (f *finding) inLightOf(h plan.History, keepsSent bool) ruling {
	seen := func(evidence string, onApply verdict.OnApply) ruling {
		r := phantom(cmp.Or(f.cause, verdict.EquivalentScalar), verdict.Observed, fmt.Sprintf(evidence, h.Date))
		r.rule, r.onApply = f.rule, onApply
		if f.hunch == unread {
			r.cause = verdict.NotReadBack
		}
		return r
	}
	switch {
	case h.Outcome == plan.Accepted:
		r := phantom(verdict.Accepted, verdict.Asserted, fmt.Sprintf("%s (Accepted on %s, for exactly these values.)", h.Reason, h.Date))
		r.remedy = "It is still applied, unless `trueplan run` is given --cure-accepted. `trueplan ledger forget` takes it back."
		return r
	case h.Outcome == plan.TookEffect:
		return ruling{verdict: verdict.Real, cause: verdict.Conflict, basis: verdict.Observed, remedy: endFight,
			evidence: fmt.Sprintf("The same change was applied on %s and took effect, and the old value is back: something else writes it.", h.Date)}
	case h.Outcome != plan.Returned && h.Outcome != plan.NoUpdates:
		return f.ruling
	case f.hunch == respelled && !mayBeUnsent(f):
		return seen("This value was applied on %s: that changed nothing, and the service kept its own form.", verdict.Repeats)
	case !h.IsLastSent && (f.hunch == unread || h.Outcome == plan.NoUpdates):
		return f.ruling
	case h.Outcome == plan.NoUpdates && (f.hunch == unread || !keepsSent):
		return seen("This value was sent on %s, and the service answered that there was nothing to update.", verdict.Fails)
	case f.hunch == unread:
		return seen("The service does not return this value, and the same one was last sent, on %s. Drift of it cannot be seen.", verdict.Repeats)
	}
	times := fmt.Sprintf("%d times", h.Times)
	if h.Times == 1 {
		times = "once"
	}
	return ruling{verdict: verdict.Unproven, cause: verdict.Recurring, basis: verdict.Observed,
		evidence: fmt.Sprintf("Applied %s, last on %s, and never took effect. The service may refuse it, or not return it.", times, h.Date),
		remedy:   "Check the object itself. If it is as you want it, `trueplan accept` records that, for exactly these values."}
}

// mayBeUnsent tells a difference between a value and none. That it returns is no
// sign of a respelling: the provider may never have sent the value, or its removal.
func mayBeUnsent(f *finding) bool {
	return f.cause == verdict.EmptyVsAbsent || f.before.IsEmpty() || f.after.IsEmpty()
}
