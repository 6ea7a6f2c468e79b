// Package text parses what `terraform plan` and `tofu plan` print, from 0.12
// on. It says what the text shows and where it hides something; package
// terraform says what that means.
package text

import (
	"slices"
	"strings"
)

// Plan is one plan, or an excerpt of one.
type Plan struct {
	Resources []*Resource
	Outputs   []Attribute
	// Totals has the counts of the "Plan:" line by their verb.
	Totals     map[string]int
	TotalsLine int
	// UnreadLine is the first line among the outputs that was not understood.
	UnreadLine int

	// Started and Ended are set if the text has the plan's beginning and its end.
	Started, Ended bool
	// HasGap is set if lines were left out between them.
	HasGap bool
	// Failed is set by an error message, and FailedCheck by a warning that a check block fails.
	Failed, FailedCheck bool
	RefreshOnly         bool

	headings map[heading]bool
	// opensDrift is set by the note that comes before the changes made outside the engine.
	opensDrift bool
}

// heading is all that a resource's heading says.
type heading struct{ address, deposed, phrase string }

// Resource is the part on one resource instance.
type Resource struct {
	Address, Deposed string
	// Phrase follows the address, as in "will be created". It is empty in an
	// excerpt that has only the Symbol.
	Phrase, Symbol string
	// Asides are the comments in brackets below the heading, without them.
	Asides     []string
	Attributes []Attribute
	// HasValues is not set where the text has the heading alone.
	HasValues, HidesBlocks bool
	// UnreadLine is the first line that was not understood, or at which the text is cut.
	UnreadLine int
}

// IsDrift reports whether this tells of a change made outside the engine.
func (r *Resource) IsDrift() bool {
	return r.Phrase == "has changed" || strings.HasPrefix(r.Phrase, "has been ")
}

// listsChanges reports whether the plan has any resource other than drift.
func (p *Plan) listsChanges() bool {
	return slices.ContainsFunc(p.Resources, func(r *Resource) bool { return !r.IsDrift() })
}

// isUnderWay reports whether the plan is past the point where a beginning could come.
func (p *Plan) isUnderWay() bool { return p.Started || p.Ended || len(p.Outputs) > 0 }
