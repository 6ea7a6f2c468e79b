package render

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// section is a group of changes. They are listed in this order, the most
// urgent first.
type section int

const (
	renamed section = iota
	destroyed
	needless
	dropped
	edited
	unproven
	standingDestroys
	standing
	noLongerPlanned
	drifted
	noise
	sectionCount
)

// sectionWords has all that the formats call a section.
type sectionWords struct {
	title string
	// key is its name in the page's script.
	key string
	// lists names what is in it.
	lists noun
	// verdict is the one that the title implies, if any.
	verdict verdict.Verdict
}

var sections = [sectionCount]sectionWords{
	renamed: {
		title: "Renamed: the engine takes the same objects for new ones",
		key:   "renamed",
		lists: noun{"rename", "renames"},
	},
	destroyed: {
		title: "Destroyed or replaced",
		key:   "destroyed",
		lists: noun{"destroy or replacement", "destroys or replacements"},
	},
	needless: {
		title:   "Needless replacements: destroyed and recreated, though only noise asks for it",
		key:     "needless",
		lists:   noun{"needless replacement", "needless replacements"},
		verdict: verdict.Needless,
	},
	dropped: {
		title:   "Dropped edits: these will not be applied",
		key:     "dropped",
		lists:   noun{"dropped edit", "dropped edits"},
		verdict: verdict.Dropped,
	},
	edited: {
		title:   "Real changes",
		key:     "real",
		lists:   noun{"real change", "real changes"},
		verdict: verdict.Real,
	},
	unproven: {
		title:   "Unproven: the evidence does not decide",
		key:     "unproven",
		lists:   noun{"unproven change", "unproven changes"},
		verdict: verdict.Unproven,
	},
	standingDestroys: {
		title: "Standing destroys: planned already, and the apply makes them too",
		key:   "standing-destroys",
		lists: noun{"standing destroy", "standing destroys"},
	},
	standing: {
		title: "Standing: planned already, and the apply makes them too",
		key:   "standing",
		lists: noun{"standing change", "standing changes"},
	},
	noLongerPlanned: {
		title: "No longer planned: the baseline had these, and this plan does not",
		key:   "gone",
		lists: noun{"change that is no longer planned", "changes that are no longer planned"},
	},
	drifted: {
		title: "Changed outside the engine",
		key:   "drift",
		lists: noun{"change made outside", "changes made outside"},
	},
	noise: {
		title: "Noise: no review needed",
		key:   "noise",
		lists: noun{"change that is noise", "changes that are noise"},
	},
}

// noun is a word in the singular and the plural.
type noun struct{ one, many string }

// isUrgent reports whether a section lists what is destroyed or lost.
func (s section) isUrgent() bool { return s < edited || s == standingDestroys }

// needsReview reports whether a section lists changes that the summary counts as to review.
func (s section) needsReview() bool { return s <= standing }

// isListedAsDestroy reports whether a change counts among the destroys. One that the
// engine will not apply is listed as dropped, whatever its action.
func isListedAsDestroy(c *report.Change) bool { return report.Destroys(c) && willBeApplied(c) }

// willBeApplied is false for a dropped change, unless what is dropped is an attribute that the user ignores.
func willBeApplied(c *report.Change) bool {
	isIgnored := func(d report.Difference) bool { return d.Cause == verdict.IgnoredChange }
	return c.Verdict != verdict.Dropped || slices.ContainsFunc(c.Differences, isIgnored)
}

// isSuperseded reports whether an object that holds no data goes only because an edit
// makes a new one, as a function's version does. It is listed after that edit.
func isSuperseded(c *report.Change) bool {
	return c.Action == plan.Delete && len(c.Roots) > 0 && c.Data == nil
}

// sectionOf returns the one section that lists a change that is no part of a rename.
// An edit that is dropped is never folded, however long it has been.
func sectionOf(c *report.Change) section {
	s := sectionByVerdict(c)
	switch {
	case c.Origin != report.Standing, s == noise, s == dropped:
		return s
	case isListedAsDestroy(c):
		return standingDestroys
	case hidesDroppedEdit(c):
		return s
	}
	return standing
}

// sectionByVerdict passes over the origin. A needless replacement destroys too, but has a section of its own.
func sectionByVerdict(c *report.Change) section {
	switch {
	case verdict.Cleared(c.Verdict):
		return noise
	case c.Verdict == verdict.Needless:
		return needless
	case isListedAsDestroy(c) && !isSuperseded(c):
		return destroyed
	case c.Verdict == verdict.Dropped:
		return dropped
	case c.Verdict == verdict.Real:
		return edited
	}
	return unproven
}
