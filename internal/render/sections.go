package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// section is a group of changes. They are listed in this order, the most
// urgent first.
type section int

const (
	destroyed section = iota
	needless
	dropped
	edited
	unproven
	noise
	drifted
)

var sectionTitles = [...]string{
	destroyed: "Destroyed or replaced",
	needless:  "Needless replacements: destroyed and recreated, though only noise asks for it",
	dropped:   "Dropped edits: these will not be applied",
	edited:    "Real changes",
	unproven:  "Unproven: the evidence does not decide",
	noise:     "Noise: no review needed",
	drifted:   "Changed outside the engine",
}

// destroys reports whether applying may destroy an object. A dropped change is not
// applied, unless all that is dropped is an attribute that the user ignores.
func destroys(c *report.Change) bool {
	isIgnored := func(d report.Difference) bool { return d.Cause == verdict.IgnoredChange }
	isApplied := c.Verdict != verdict.Dropped || slices.ContainsFunc(c.Differences, isIgnored)
	return isApplied && (report.Deletes(c) || report.Replaces(c))
}

func sectionOf(c *report.Change) section {
	switch {
	case verdict.Cleared(c.Verdict):
		return noise
	case c.Verdict == verdict.Needless:
		return needless
	case destroys(c):
		return destroyed
	case c.Verdict == verdict.Dropped:
		return dropped
	case c.Verdict == verdict.Real:
		return edited
	}
	return unproven
}

// outline is a report sorted for reading, as every format for people has it.
type outline struct {
	sections [len(sectionTitles)][]*report.Change
	changes  map[place]*report.Change
	stacks   bool // whether changes must say which stack they are in
	total    int
}

type place struct{ stack, address string }

func outlineOf(r *report.Report) *outline {
	s := r.Summary
	o := &outline{changes: make(map[place]*report.Change, len(r.Changes)), total: s.Real + s.Needless + s.Dropped + s.Unproven + s.Phantom + s.Cascade}
	for i := range r.Changes {
		c := &r.Changes[i]
		o.sections[sectionOf(c)] = append(o.sections[sectionOf(c)], c)
		if at := (place{c.Stack, c.Address}); c.Deposed == "" || o.changes[at] == nil {
			o.changes[at] = c
		}
	}
	for i := range r.Drift {
		o.sections[drifted] = append(o.sections[drifted], &r.Drift[i])
	}
	all := slices.Concat(o.sections[:]...)
	o.stacks = slices.ContainsFunc(all, func(c *report.Change) bool { return c.Stack != all[0].Stack })
	return o
}

// at returns an empty change where the report lists none.
func (o *outline) at(stack, address string) *report.Change {
	return cmp.Or(o.changes[place{stack, address}], &report.Change{})
}

func (o *outline) name(stack, address string) string {
	return cmp.Or(o.at(stack, address).Name, address)
}

// stackToShow is empty if the stack goes without saying.
func (o *outline) stackToShow(c *report.Change) string {
	if !o.stacks || strings.HasPrefix(c.Name, c.Stack+"/") {
		return ""
	}
	return c.Stack
}

// headline counts the whole report in one line.
func headline(r *report.Report) string {
	s := r.Summary
	review, cleared := s.Real+s.Needless+s.Dropped+s.Unproven, s.Phantom+s.Cascade
	if review+cleared == 0 {
		for _, notice := range r.Notices {
			if notice.Kind != plan.Info && notice.Kind != plan.Warning {
				return "No changes are listed, but see below."
			}
		}
		return "No changes."
	}
	text := counted(review+cleared, "change", "changes") + ": "
	if review == 0 {
		text += "none to review"
	} else {
		text += counted(review, "to review", "to review") + " (" +
			tally(count{s.Real, "real"}, count{s.Needless, "needless"}, count{s.Dropped, "dropped"}, count{s.Unproven, "unproven"}) + ")"
	}
	if cleared > 0 {
		text += ", " + counted(cleared, "noise", "noise") + " (" + tally(count{s.Phantom, "phantom"}, count{s.Cascade, "cascade"}) + ")"
	}
	return text + "."
}

type count struct {
	n    int
	word string
}

func tally(counts ...count) string {
	var parts []string
	for _, c := range counts {
		if c.n > 0 {
			parts = append(parts, counted(c.n, c.word, c.word))
		}
	}
	return strings.Join(parts, ", ")
}
