package cure

import (
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// A run writes to the ledger what its updates and creates show. A failure to do so is a note,
// and never fails an apply.

// Withdraw ends what the ledger has observed of an object. It must be called before each update.
func (c Curer) Withdraw(t plan.Type, state value.Value) {
	if c.Journal != nil {
		c.Log.NoteLedgerFailure(c.Journal.Withdraw(t, state))
	}
}

// Learn follows an update that succeeded. If no rule explains all of it, replan is
// called to read the object back and plan it again, and returns nil if it cannot.
// FoundNothing is set if the service answered that nothing differs.
func (c Curer) Learn(applied *plan.Change, foundNothing bool, replan func() *plan.Change) {
	if c.Journal == nil || c.NoCure {
		return
	}
	unexplained := c.unexplained(applied)
	if len(unexplained) == 0 {
		return
	}
	next := replan()
	if next == nil {
		return
	}

	ifItReturns := plan.Returned
	if foundNothing {
		ifItReturns = plan.NoUpdates
	}
	returned := c.unexplained(next)
	var sightings []ledger.Sighting
	for _, attribute := range unexplained {
		sighting := ledger.Sighting{Attribute: attribute, Change: applied, Outcome: plan.TookEffect}
		if slices.Contains(returned, attribute) {
			sighting = ledger.Sighting{Attribute: attribute, Change: next, Outcome: ifItReturns}
		}
		sightings = append(sightings, sighting)
	}
	c.Log.NoteLedgerFailure(c.Journal.Observe(next, sightings))
}

// unexplained returns the attributes that differ by more than the rules clear.
func (d *Decider) unexplained(change *plan.Change) []string {
	attributes := attributesOf(diagnosisOf(d.judgeApplied(change)).OtherPaths)
	return slices.DeleteFunc(attributes, func(attribute string) bool { return attribute == "" })
}

// NoteLedgerFailure records why the ledger was not written, if it was not.
func (l *Log) NoteLedgerFailure(err error) {
	if err != nil {
		l.Note(fmt.Sprintf("Nothing was added to the ledger: %v.", err))
	}
}

// Learned words what a run's entries in the ledger will change in the next plan.
func Learned(entries []ledger.Entry) []string {
	const format = "%s still differs in %s after the update. The ledger now says so, for the next plan."
	var notes []string
	for _, entry := range entries {
		if entry.Kind == ledger.Fresh && len(entry.Attributes) > 0 {
			notes = append(notes, learnedOfNewObject(entry))
			continue
		}
		for _, attribute := range entry.Attributes {
			if attribute.Outcome != plan.TookEffect {
				notes = append(notes, fmt.Sprintf(format, entry.Label(), attribute.Name))
			}
		}
	}
	return notes
}
