package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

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

var onApplyPhrases = map[verdict.OnApply]string{
	verdict.NoCall:  "Applying it writes only the state.",
	verdict.Settles: "Applying it writes once, and it is gone.",
	verdict.Repeats: "Applying it writes every time, and it returns.",
	verdict.Fails:   "Applying it fails.",
}

func causeTitle(cause verdict.Cause) string { return cmp.Or(causeTitles[cause], "Other") }

// mainCause is why a cleared change shows.
func mainCause(c *report.Change) verdict.Cause {
	if i := slices.IndexFunc(c.Differences, func(d report.Difference) bool { return d.Verdict == c.Verdict }); i >= 0 {
		return c.Differences[i].Cause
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
func attributesOf(c *report.Change) (attributes []string) {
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

// caveatOf is what to know of a cleared change even when it is folded.
func caveatOf(c *report.Change) string {
	if slices.ContainsFunc(c.Differences, failsOnApply) {
		return "applying it fails"
	}
	if i := slices.IndexFunc(c.Differences, isAsserted); i >= 0 && c.Differences[i].Cause == verdict.Accepted {
		return "on your word"
	} else if i >= 0 {
		return "by your rule " + c.Differences[i].Rule
	} else if slices.ContainsFunc(c.Differences, isObserved) {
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

// actions counts what will be done to resources, the gravest first.
func (o *outline) actions() string {
	counts := map[plan.Action]int{}
	possible := count{word: "that " + mayReplacePhrase}
	for _, c := range slices.Concat(o.sections[:noise]...) {
		switch {
		case isListedAsDestroy(c) && report.MayReplace(c):
			possible.n++
		case c.Type != "" && (c.Verdict != verdict.Dropped || isListedAsDestroy(c)):
			counts[c.Action]++
		}
	}
	var all []count
	for _, action := range []plan.Action{plan.Delete, plan.Replace, plan.Forget, plan.Create, plan.Update, plan.Import, plan.Move} {
		verb, _, _ := strings.Cut(verbOf(&report.Change{Action: action}), ",")
		all = append(all, count{counts[action], "to " + verb})
		if action == plan.Replace {
			all = append(all, possible)
		}
	}
	return tally(all...)
}

func isAvoidable(c *report.Change) bool {
	return c.Action == plan.Replace && c.Suspected != verdict.Cascade
}

func advice(c *report.Change) string {
	if isAvoidable(c) {
		return "To avoid it: " + c.Remedy
	}
	return "To settle it: " + c.Remedy
}

func recomputed(c *report.Change) string {
	return "Computed again by the provider: " + plan.Listed(c.Recomputed, 20) + "."
}

// groundsOf names a difference's cause, and the basis and rule of its verdict.
func groundsOf(d *report.Difference) string {
	var grounds []string
	if d.Cause != "" {
		grounds = append(grounds, string(d.Cause))
	}
	if d.Basis != "" {
		grounds = append(grounds, strings.TrimSpace(string(d.Basis)+" "+d.Rule))
	}
	return strings.Join(grounds, "; ")
}
