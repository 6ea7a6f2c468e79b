package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// causeTitles head the groups of noise.
var causeTitles = map[verdict.Cause]string{
	verdict.SetOrder:           "The same elements, in another order or grouping",
	verdict.EmptyVsAbsent:      "Unset on one side, empty on the other",
	verdict.DefaultValue:       "A default, or a setting with no effect",
	verdict.ServerFilled:       "Filled in by the service",
	verdict.EquivalentScalar:   "The same value, spelled another way",
	verdict.EquivalentDocument: "The same document, written another way",
	verdict.IdentifierAlias:    "Another name for the same object",
	verdict.SensitivityOnly:    "Only the sensitive mark changes",
	verdict.Bookkeeping:        "Bookkeeping",
	verdict.NotReadBack:        "Never read back, and not edited",
	verdict.DeferredRead:       "Waits for a read that will return the same",
	verdict.StableOutput:       "Waits for a value that will come back the same",
	verdict.Accepted:           "Accepted, for exactly these values",
}

// onApplyPhrases follow the evidence for a phantom.
var onApplyPhrases = map[verdict.OnApply]string{
	verdict.NoCall:  "Applying it writes only the state.",
	verdict.Settles: "Applying it writes once, and it is gone.",
	verdict.Repeats: "Applying it writes every time, and it returns.",
	verdict.Fails:   "Applying it fails.",
}

func causeTitle(cause verdict.Cause) string { return cmp.Or(causeTitles[cause], "Other") }

// mainCause is why a cleared change shows.
func mainCause(c *report.Change) verdict.Cause {
	for _, d := range c.Differences {
		if d.Verdict == c.Verdict {
			return d.Cause
		}
	}
	return ""
}

// typeToShow is empty if the address says it.
func typeToShow(c *report.Change) string {
	if c.Name == "" && strings.Contains(c.Address, c.Type) {
		return ""
	}
	return c.Type
}

// attributesOf names the top-level attributes that differ.
func attributesOf(c *report.Change) []string {
	var attributes []string
	for _, d := range c.Differences {
		if name := attributeOf(d.Path); name != "" && !slices.Contains(attributes, name) {
			attributes = append(attributes, name)
		}
	}
	return attributes
}

// attributeOf returns the start of a path as it is shown, up to its second step.
func attributeOf(path string) string {
	if end := strings.IndexAny(path, ".["); end >= 0 {
		return path[:end]
	}
	return path
}

func failsOnApply(d report.Difference) bool { return d.OnApply == verdict.Fails }
func isAsserted(d report.Difference) bool   { return d.Basis == verdict.Asserted }
func isObserved(d report.Difference) bool   { return d.Basis == verdict.Observed }
func isDropped(d report.Difference) bool    { return d.Verdict == verdict.Dropped }

// caveatOf is what to know of a cleared change even when its details are hidden.
func caveatOf(c *report.Change) string {
	if slices.ContainsFunc(c.Differences, failsOnApply) {
		return "applying it fails"
	}
	if i := slices.IndexFunc(c.Differences, isAsserted); i >= 0 {
		if c.Differences[i].Cause == verdict.Accepted {
			return "on your word"
		}
		return "by your rule " + c.Differences[i].Rule
	}
	if slices.ContainsFunc(c.Differences, isObserved) {
		return "seen in an apply"
	}
	return ""
}

// hidesDroppedEdit reports whether an edit is dropped, though the verdict says something else.
func hidesDroppedEdit(c *report.Change) bool {
	return c.Verdict != verdict.Dropped && slices.ContainsFunc(c.Differences, isDropped)
}

const (
	droppedEditPhrase = "an edit is dropped"
	mayReplacePhrase  = "may be replaced"
)

// verbOf is the action in a word or a few.
func verbOf(c *report.Change) string {
	if c.Action == plan.NoOp {
		return "not applied"
	}
	if report.MayReplace(c) {
		return mayReplacePhrase
	}
	return cmp.Or(verbs[c.Action], string(c.Action), "change")
}

// driftVerbOf is what happened outside the engine.
func driftVerbOf(c *report.Change) string {
	if c.Action == plan.Delete {
		return "gone"
	}
	return "changed"
}

// isAvoidable reports whether a change's remedy avoids a replacement, and does not just settle a doubt.
func isAvoidable(c *report.Change) bool {
	return c.Action == plan.Replace && c.Suspected != verdict.Cascade
}

// advice words a change's remedy.
func advice(c *report.Change) string { return adviceLabel(c) + " " + c.Remedy }

func adviceLabel(c *report.Change) string {
	if isAvoidable(c) {
		return "To avoid it:"
	}
	return "To settle it:"
}

// recomputed lists the attributes that are unknown only because the resource changes.
func recomputed(c *report.Change) string {
	return "Computed again by the provider: " + plan.Listed(c.Recomputed, 20) + "."
}

// causeAndBasis names a difference's cause, and the basis and rule of its verdict.
func causeAndBasis(d *report.Difference) string {
	var parts []string
	if d.Cause != "" {
		parts = append(parts, string(d.Cause))
	}
	if d.Basis != "" {
		parts = append(parts, strings.TrimSpace(string(d.Basis)+" "+d.Rule))
	}
	return strings.Join(parts, "; ")
}
