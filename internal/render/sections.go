package render

import (
	"slices"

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
	sectionCount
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

// isListedAsDestroy reports whether a change counts among the destroys. One that the
// engine will not apply is listed as dropped, whatever its action.
func isListedAsDestroy(c *report.Change) bool { return report.Destroys(c) && willBeApplied(c) }

// willBeApplied is false for a dropped change, unless what is dropped is an attribute that the user ignores.
func willBeApplied(c *report.Change) bool {
	isIgnored := func(d report.Difference) bool { return d.Cause == verdict.IgnoredChange }
	return c.Verdict != verdict.Dropped || slices.ContainsFunc(c.Differences, isIgnored)
}

// sectionOf returns the one section that lists a change. A needless replacement destroys too,
// but has a section of its own.
func sectionOf(c *report.Change) section {
	switch {
	case verdict.Cleared(c.Verdict):
		return noise
	case c.Verdict == verdict.Needless:
		return needless
	case isListedAsDestroy(c):
		return destroyed
	case c.Verdict == verdict.Dropped:
		return dropped
	case c.Verdict == verdict.Real:
		return edited
	}
	return unproven
}
