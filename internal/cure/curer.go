package cure

import (
	"strings"

	"github.com/trueplan/trueplan/internal/ledger"
)

// Curer is what a proxy cures with, in one run of an engine.
type Curer struct {
	*Decider
	Log *Log
	// Journal takes what the run's creates and updates show. With none, nothing is learned.
	Journal *ledger.Journal
	// NoCure is set if no message may be changed.
	NoCure bool
}

// Approve records an entry, and reports whether it is a cure that may be made. None
// may under NoCure, or if the user would not be told of it. An entry with no Kind is dropped.
func (c Curer) Approve(entry Entry) bool {
	if entry.Kind == "" {
		return false
	}
	if c.NoCure && entry.Kind.IsCure() {
		entry.Kind = Curable
	}
	isListed := c.Log.Add(entry)
	return isListed && entry.Kind.IsCure()
}

// BrokenPinHeadline begins the error that fails an update whose pinned outputs changed.
const BrokenPinHeadline = "trueplan kept an output known, and was wrong"

// RecordBrokenPin records that the pinned outputs in these attributes changed. It returns
// the note for the engine's error, which ends with the advice, if there is any.
func (c Curer) RecordBrokenPin(resource Resource, attributes []string, advice string) string {
	note := "The preview showed " + strings.Join(attributes, ", ") + " as unchanged, and the update changed it. " +
		"The update itself was made and is in the state; what depends on it was left alone. " +
		"Run the command again to see the real effect, and please report the rule."
	if advice != "" {
		note += " " + advice
	}
	c.Log.Add(Entry{Kind: BrokenPin, Resource: resource, Note: note})
	return note
}
