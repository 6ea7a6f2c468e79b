package ledger

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// A Fresh entry says how an object came back when it had just been created. It outlives
// updates, since a replacement would start from nothing again. Another create ends it.

// WithdrawAll ends all that was observed of an earlier object with a new one's identity.
func (j *Journal) WithdrawAll(t plan.Type, state value.Value) error {
	past := j.past()
	if len(past.lines) == 0 {
		return nil
	}
	if err := j.Withdraw(t, state); err != nil {
		return err
	}
	object := past.key.objectOf(t, state)
	if len(past.latest(object, Fresh).Attributes) == 0 {
		return nil
	}
	return j.add(past.key, Entry{Object: object, Kind: Fresh})
}

// ObserveNew records what reading a new object back has shown. An attribute may be seen
// twice, since an engine may plan a replacement in two ways.
func (j *Journal) ObserveNew(sightings []Sighting) error {
	if len(sightings) == 0 {
		return nil
	}
	key, err := j.key()
	if err != nil {
		return err
	}

	e := key.newEntry(sightings[0].Change, Fresh)
	for _, s := range sightings {
		values := key.valuesOf(e.Object, s.Change, s.Attribute)
		if _, isRecorded := e.find(values); values != "" && !isRecorded {
			e.Attributes = append(e.Attributes, Attribute{Name: s.Attribute, Values: values, Outcome: s.Outcome})
		}
	}
	if len(e.Attributes) == 0 {
		return nil
	}
	return j.add(key, e)
}

// isUntouched reports whether an object has a Fresh entry, and has not been written to since.
func (l *Ledger) isUntouched(object Digest) bool {
	fresh := l.latest(object, Fresh)
	return len(fresh.Attributes) > 0 && fresh.At.After(l.latest(object, Observed).At)
}

// withFresh adds that kind to those that are asked for, where it bears on a change. It comes
// first, so that what an update has shown wins.
func (l *Ledger) withFresh(kinds []Kind, object Digest, change *plan.Change) []Kind {
	bears := change.Action == plan.Replace || l.isUntouched(object)
	if !bears || !slices.Contains(kinds, Observed) {
		return kinds
	}
	return slices.Concat([]Kind{Fresh}, kinds)
}
