package cure

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// LongestReadBack bounds the wait for a new object to be read and planned again.
// The engine has not saved the object in its state until then.
const LongestReadBack = 15 * time.Second

// WithdrawAll ends what the ledger has observed of any earlier object with a new one's identity.
func (c Curer) WithdrawAll(t plan.Type, state value.Value) {
	if c.Journal != nil {
		c.Log.NoteLedgerFailure(c.Journal.WithdrawAll(t, state))
	}
}

// LearnFromCreate follows a create that succeeded, also as a part of a replacement. Replan is
// called to read the object back, and returns each change that the next plan may show for it.
func (c Curer) LearnFromCreate(replan func() []*plan.Change) {
	if c.Journal == nil || c.NoCure {
		return
	}

	var sightings []ledger.Sighting
	for _, next := range replan() {
		unexplained := c.unexplained(next)
		for _, attribute := range unexplained {
			sightings = append(sightings, ledger.Sighting{Attribute: attribute, Change: next, Outcome: plan.Created})
		}
		for _, attribute := range filledIn(next) {
			if !slices.Contains(unexplained, attribute) {
				seen := ledger.Sighting{Attribute: attribute, Change: next, Outcome: plan.FilledIn}
				sightings = append(sightings, seen)
			}
		}
	}
	c.Log.NoteLedgerFailure(c.Journal.ObserveNew(sightings))
}

// filledIn returns the attributes that a replacement would leave to the service, though an argument
// could set them. Without a record of the create, each may be an argument that was removed.
func filledIn(next *plan.Change) []string {
	if next.Action != plan.Replace {
		return nil
	}
	var attributes []string
	for name, wanted := range next.After.Fields() {
		isSettable := name != "id" && !next.Schema.Field(name).Facts().ReadOnly
		if isSettable && wanted.HoldsUnknown() && !next.Before.Get(name).IsUnset() {
			attributes = append(attributes, name)
		}
	}
	return attributes
}

// learnedOfNewObject words a Fresh entry that has attributes.
func learnedOfNewObject(entry ledger.Entry) string {
	var differing []string
	for _, attribute := range entry.Attributes {
		if attribute.Outcome == plan.Created && !slices.Contains(differing, attribute.Name) {
			differing = append(differing, attribute.Name)
		}
	}
	finding := "would be replaced again"
	if len(differing) > 0 {
		finding = "differs in " + strings.Join(differing, ", ")
	}
	const format = "%s %s as soon as it is created. The ledger now says so, for the next plan."
	return fmt.Sprintf(format, entry.Label(), finding)
}
