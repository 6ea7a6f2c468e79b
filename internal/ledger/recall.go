package ledger

import (
	"slices"
	"time"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Recall gives a change the history of its attributes, from entries of these
// kinds; a later kind wins. It reports whether an entry was passed over only
// because the change does not say its provider's version.
func (l *Ledger) Recall(change *plan.Change, kinds ...Kind) (lacksVersion bool) {
	if len(l.lines) == 0 || change.Before.Kind() != value.Object || change.After.Kind() != value.Object || change.Limits.FromText {
		return false
	}
	object := l.key.objectOf(change.Type, change.Before)
	for _, kind := range kinds {
		e := l.latest(object, kind)
		for _, a := range e.Attributes {
			switch {
			case e.hasLapsed(l.now) || a.Values != l.key.valuesOf(object, change, a.Name) || kind == Accepted && l.isOverruled(&e, a):
			case e.ProviderVersion == change.ProviderVersion && e.ProviderVersion != "" || e.ProviderVersion == "" && kind == Accepted:
				if change.History == nil {
					change.History = map[string]plan.History{}
				}
				change.History[a.Name] = plan.History{
					Outcome: a.Outcome, Times: a.Times, Date: e.At.Format(time.DateOnly), Reason: a.Reason,
					IsLastSent: kind == Observed && a.Outcome != plan.TookEffect && l.isLastWrite(&e, change.Before),
				}
			default:
				lacksVersion = lacksVersion || change.ProviderVersion == ""
			}
		}
	}
	return lacksVersion
}

// isOverruled reports whether an apply has shown that an accepted difference
// takes effect, or has since sent another value, which the state may not show.
func (l *Ledger) isOverruled(e *Entry, accepted Attribute) bool {
	seen := l.latest(e.Object, Observed)
	return slices.ContainsFunc(seen.Attributes, func(a Attribute) bool {
		if a.Values == accepted.Values {
			return a.Outcome == plan.TookEffect
		}
		return a.Name == accepted.Name && seen.At.After(e.At)
	})
}
