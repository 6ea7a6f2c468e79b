package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
)

// outline is a report sorted for reading, as every format for people has it.
type outline struct {
	sections [sectionCount][]*report.Change
	changes  map[place]*report.Change
	// showStacks is set if the changes are not all of one stack.
	showStacks bool
	// total is what the summary counts, which may be more than is listed.
	total int
}

// place is where a change is.
type place struct{ stack, address string }

// outlineOf sorts a report's changes into sections, keeping their order within each.
func outlineOf(r *report.Report) *outline {
	o := &outline{
		changes: make(map[place]*report.Change, len(r.Changes)),
		total:   countToReview(r.Summary) + countCleared(r.Summary),
	}
	for i := range r.Changes {
		o.add(&r.Changes[i])
	}
	for i := range r.Drift {
		o.sections[drifted] = append(o.sections[drifted], &r.Drift[i])
	}

	all := slices.Concat(o.sections[:]...)
	o.showStacks = slices.ContainsFunc(all, func(c *report.Change) bool { return c.Stack != all[0].Stack })
	return o
}

func (o *outline) add(c *report.Change) {
	s := sectionOf(c)
	o.sections[s] = append(o.sections[s], c)

	// A deposed object shares its address with the current one, which comes first.
	at := place{c.Stack, c.Address}
	if c.Deposed == "" || o.changes[at] == nil {
		o.changes[at] = c
	}
}

// at returns the change at an address, or an empty one where the report lists none.
func (o *outline) at(stack, address string) *report.Change {
	return cmp.Or(o.changes[place{stack, address}], &report.Change{})
}

// name returns what the user calls the resource at an address.
func (o *outline) name(stack, address string) string {
	return cmp.Or(o.at(stack, address).Name, address)
}

// stackToShow is empty if the stack goes without saying.
func (o *outline) stackToShow(c *report.Change) string {
	if !o.showStacks || strings.HasPrefix(c.Name, c.Stack+"/") {
		return ""
	}
	return c.Stack
}
