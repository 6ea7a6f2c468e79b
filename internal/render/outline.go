package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
)

// outline is a report sorted for reading, as every format for people has it.
type outline struct {
	// part holds the whole report. Each of its lists has one stack after another.
	part
	changes map[place]*report.Change
	// stackRanks put the stack with the gravest change first.
	stackRanks map[string]int
	// showStacks is set if the changes are not all of one stack.
	showStacks bool
	// total is what the summary counts, which may be more than is listed.
	total int

	// renameOf has the changes that are listed under a rename.
	renameOf map[*report.Change]*rename
	// repeatOf has the differences that are listed once for several changes.
	repeatOf map[*report.Difference]*repeat
}

// part is what is listed of one stack, or of all.
type part struct {
	sections [sectionCount][]*report.Change
	repeats  [sectionCount][]*repeat
	renames  []*rename
	causes   []report.RootCause
}

// place is where a change is.
type place struct{ stack, address string }

// outlineOf sorts a report's changes into sections.
func outlineOf(r *report.Report) *outline {
	o := &outline{
		changes: make(map[place]*report.Change, len(r.Changes)),
		total:   countToReview(r.Summary) + countCleared(r.Summary),
	}
	o.causes = r.RootCauses
	for i := range r.Changes {
		o.index(&r.Changes[i])
	}
	o.gatherRenames(r.Renames)

	for i := range r.Changes {
		o.add(o.sectionOf(&r.Changes[i]), &r.Changes[i])
	}
	for i := range r.NoLongerPlanned {
		o.add(noLongerPlanned, &r.NoLongerPlanned[i])
	}
	for i := range r.Drift {
		o.add(drifted, &r.Drift[i])
	}

	o.rankStacks()
	for _, changes := range o.sections {
		slices.SortStableFunc(changes, o.byStackAndGravity)
	}
	o.gatherRepeats()
	return o
}

func (o *outline) index(c *report.Change) {
	// A deposed object shares its address with the current one, which comes first.
	at := place{c.Stack, c.Address}
	if c.Deposed == "" || o.changes[at] == nil {
		o.changes[at] = c
	}
}

func (o *outline) add(s section, c *report.Change) { o.sections[s] = append(o.sections[s], c) }

// sectionOf returns the one section that lists a change.
func (o *outline) sectionOf(c *report.Change) section {
	if o.renameOf[c] != nil {
		return renamed
	}
	return sectionOf(c)
}

// rankStacks orders the stacks by the first section that each has a change in.
func (o *outline) rankStacks() {
	o.stackRanks = map[string]int{}
	rank := func(c *report.Change) {
		if _, isRanked := o.stackRanks[c.Stack]; !isRanked {
			o.stackRanks[c.Stack] = len(o.stackRanks)
		}
	}
	for _, changes := range o.sections {
		for _, c := range putFirst(changes, isGraveChange) {
			rank(c)
		}
	}
	o.showStacks = len(o.stackRanks) > 1
}

// byStackAndGravity keeps a stack's changes together, the grave ones first.
func (o *outline) byStackAndGravity(a, b *report.Change) int {
	if a.Stack != b.Stack {
		return cmp.Compare(o.stackRanks[a.Stack], o.stackRanks[b.Stack])
	}
	return cmp.Compare(gravityOf(b), gravityOf(a))
}

// gravityOf is greater for a change that a reader should meet sooner in its section.
func gravityOf(c *report.Change) int {
	switch {
	case report.RisksData(c):
		return 3
	case hidesDroppedEdit(c), c.RevertsDrift:
		return 2
	case report.WidensAccess(c):
		return 1
	case len(c.Roots) > 0: // it only follows from another
		return -1
	}
	return 0
}

func isGraveChange(c *report.Change) bool { return gravityOf(c) > 0 }

// putFirst returns the items that match and then the others, each in their order.
func putFirst[T any](items []T, matches func(T) bool) []T {
	var first, rest []T
	for _, item := range items {
		if matches(item) {
			first = append(first, item)
		} else {
			rest = append(rest, item)
		}
	}
	return append(first, rest...)
}

// toReview returns the changes that need review, in the order of their sections.
func (p *part) toReview() []*report.Change { return slices.Concat(p.sections[:standing+1]...) }

// counted returns the changes that the summary counts.
func (p *part) counted() []*report.Change { return append(p.toReview(), p.sections[noise]...) }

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
