package cure

import (
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Learner writes to the ledger what a run's updates show. A failure is a note,
// and never fails an apply. One with no Journal does nothing.
type Learner struct {
	Journal *ledger.Journal
	Decider *Decider
	Log     *Log
}

// NoteLedgerFailure records why the ledger was not written, if it was not.
func (l *Log) NoteLedgerFailure(err error) {
	if err != nil {
		l.Note(fmt.Sprintf("Nothing was added to the ledger: %v.", err))
	}
}

// Withdraw must be called for each object that is written to, before the write
// where the object exists by then.
func (l Learner) Withdraw(t plan.Type, state value.Value) {
	if l.Journal != nil {
		l.Log.NoteLedgerFailure(l.Journal.Withdraw(t, state))
	}
}

// Learn follows an update that succeeded. If no rule explains all of it, replan
// is called to read the object back and plan it again; that returns nil if it
// cannot. FoundNothing is set if the service answered that nothing differs.
func (l Learner) Learn(applied *plan.Change, foundNothing bool, replan func() *plan.Change) {
	if l.Journal == nil {
		return
	}
	open := l.Decider.unexplained(applied)
	if len(open) == 0 {
		return
	}
	again := replan()
	if again == nil {
		return
	}
	stillOpen := l.Decider.unexplained(again)
	sightings := make([]ledger.Sighting, len(open))
	for i, attribute := range open {
		sightings[i] = ledger.Sighting{Attribute: attribute, Change: again, Outcome: plan.Returned}
		if !slices.Contains(stillOpen, attribute) {
			sightings[i].Change, sightings[i].Outcome = applied, plan.TookEffect
		} else if foundNothing {
			sightings[i].Outcome = plan.NoUpdates
		}
	}
	l.Log.NoteLedgerFailure(l.Journal.Observe(again, sightings))
}

// unexplained returns the attributes that differ by more than the rules clear.
func (e *Decider) unexplained(change *plan.Change) []string {
	var attributes []string
	for _, path := range diagnosisOf(e.judgeWithoutSent(change)).Doubts {
		if name := path.Attribute(); name != "" && !slices.Contains(attributes, name) {
			attributes = append(attributes, name)
		}
	}
	return attributes
}

// Learned words what a run's entries will change in the next plan.
func Learned(entries []ledger.Entry) (notes []string) {
	for _, e := range entries {
		for _, a := range e.Attributes {
			if a.Outcome != plan.TookEffect {
				notes = append(notes, fmt.Sprintf("%s still differs in %s after the update. The ledger now says so, for the next plan.",
					e.Label(), a.Name))
			}
		}
	}
	return notes
}
