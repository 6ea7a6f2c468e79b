package ledger

import (
	"slices"
	"time"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Recall gives a change the history of its attributes, from entries of these
// kinds; a later kind wins, and Observed brings Fresh with it. It reports whether
// an entry was passed over only because the change does not say its provider's version.
func (l *Ledger) Recall(change *plan.Change, kinds ...Kind) (lacksVersion bool) {
	hasBothSides := change.Before.Kind() == value.Object && change.After.Kind() == value.Object
	if len(l.lines) == 0 || !hasBothSides || change.IsFromText() {
		return false
	}

	object := l.key.objectOf(change.Type, change.Before)
	for _, kind := range l.withFresh(kinds, object, change) {
		e := l.latest(object, kind)
		for _, a := range e.Attributes {
			if !l.isEvidenceFor(change, &e, a) {
				continue
			}
			if !e.holdsForVersion(change.ProviderVersion) {
				lacksVersion = lacksVersion || change.ProviderVersion == ""
				continue
			}
			if change.History == nil {
				change.History = map[string]plan.History{}
			}
			change.History[a.Name] = l.historyOf(change, &e, a)
		}
	}
	return lacksVersion
}

// isEvidenceFor reports whether a record still counts, and is of exactly the values that a change has.
func (l *Ledger) isEvidenceFor(change *plan.Change, e *Entry, a Attribute) bool {
	if e.hasLapsed(l.now) || a.Values != l.key.valuesOf(e.Object, change, a.Name) {
		return false
	}
	return e.Kind != Accepted || !l.isOverruled(e, a)
}

// holdsForVersion reports whether an entry applies under a version of the provider.
// Only a person's word holds without one.
func (e *Entry) holdsForVersion(version string) bool {
	if e.ProviderVersion == "" {
		return e.Kind == Accepted
	}
	return e.ProviderVersion == version
}

// historyOf turns a record into what the judge is told.
func (l *Ledger) historyOf(change *plan.Change, e *Entry, a Attribute) plan.History {
	isLatest := e.Kind == Observed || (e.Kind == Fresh && l.isUntouched(e.Object))
	return plan.History{
		Outcome:    a.Outcome,
		Times:      a.Times,
		Date:       e.At.Format(time.DateOnly),
		Reason:     a.Reason,
		IsLastSent: isLatest && a.Outcome != plan.TookEffect && l.isLastWrite(e, change.Before),
	}
}

// isOverruled reports whether an apply has shown that an accepted difference
// takes effect, or has since sent another value, which the state may not show.
func (l *Ledger) isOverruled(e *Entry, accepted Attribute) bool {
	overrules := func(seen Entry) bool {
		if same, isSeen := seen.find(accepted.Values); isSeen {
			return same.Outcome == plan.TookEffect
		}
		isOfAttribute := func(a Attribute) bool { return a.Name == accepted.Name }
		return seen.At.After(e.At) && slices.ContainsFunc(seen.Attributes, isOfAttribute)
	}
	return overrules(l.latest(e.Object, Observed)) || overrules(l.latest(e.Object, Fresh))
}
