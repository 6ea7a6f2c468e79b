package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
)

var causeTitles = map[report.Cause]string{
	report.SetOrder:           "The same elements, in another order or grouping",
	report.EmptyVsAbsent:      "Unset on one side, empty on the other",
	report.DefaultValue:       "A default, or a setting with no effect",
	report.ServerFilled:       "Filled in by the service",
	report.EquivalentScalar:   "The same value, spelled another way",
	report.EquivalentDocument: "The same document, written another way",
	report.IdentifierAlias:    "Another name for the same object",
	report.SensitivityOnly:    "Only the sensitive mark changes",
	report.Bookkeeping:        "Bookkeeping",
	report.NotReadBack:        "Never read back, and not edited",
	report.DeferredRead:       "Waits for a read that will return the same",
	report.StableOutput:       "Waits for a value that will come back the same",
	report.Accepted:           "Accepted, for exactly these values",
}

var onApplyPhrases = map[report.OnApply]string{
	report.NoCall:  "Applying it writes only the state.",
	report.Settles: "Applying it writes once, and it is gone.",
	report.Repeats: "Applying it writes every time, and it returns.",
	report.Fails:   "Applying it fails.",
}

func causeTitle(cause report.Cause) string { return cmp.Or(causeTitles[cause], "Other") }

// mainCause is why a cleared change shows.
func mainCause(c *report.Change) report.Cause {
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
		if name := report.AttributeOf(d.Path); name != "" && !slices.Contains(attributes, name) {
			attributes = append(attributes, name)
		}
	}
	return attributes
}

func failsOnApply(d report.Difference) bool { return d.OnApply == report.Fails }
func isAsserted(d report.Difference) bool   { return d.Basis == report.Asserted }
func isObserved(d report.Difference) bool   { return d.Basis == report.Observed }
func isDropped(d report.Difference) bool    { return d.Verdict == report.Dropped }

// caveatOf is what to know of a cleared change even when it is folded.
func caveatOf(c *report.Change) string {
	if slices.ContainsFunc(c.Differences, failsOnApply) {
		return "applying it fails"
	}
	if i := slices.IndexFunc(c.Differences, isAsserted); i >= 0 && c.Differences[i].Cause == report.Accepted {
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
	return c.Verdict != report.Dropped && slices.ContainsFunc(c.Differences, isDropped)
}

const (
	droppedEditPhrase = "an edit is dropped"
	mayReplacePhrase  = "may be replaced"
)

// verbOf is the action in a word or a few.
func verbOf(c *report.Change) string {
	if c.Action == report.NoOp {
		return "not applied"
	}
	if report.MayReplace(c) {
		return mayReplacePhrase
	}
	return cmp.Or(verbs[c.Action], string(c.Action), "change")
}

// driftVerbOf is what happened outside the engine.
func driftVerbOf(c *report.Change) string {
	if c.Action == report.Delete {
		return "gone"
	}
	return "changed"
}

// actions counts what will be done to resources, the gravest first.
func (o *outline) actions() string {
	counts := map[report.Action]int{}
	possible := count{word: "that " + mayReplacePhrase}
	for _, c := range slices.Concat(o.sections[:noise]...) {
		switch {
		case destroys(c) && report.MayReplace(c):
			possible.n++
		case c.Type != "" && (c.Verdict != report.Dropped || destroys(c)):
			counts[c.Action]++
		}
	}
	var all []count
	for _, action := range []report.Action{report.Delete, report.Replace, report.Forget, report.Create, report.Update, report.Import, report.Move} {
		verb, _, _ := strings.Cut(verbOf(&report.Change{Action: action}), ",")
		all = append(all, count{counts[action], "to " + verb})
		if action == report.Replace {
			all = append(all, possible)
		}
	}
	return tally(all...)
}

func isAvoidable(c *report.Change) bool {
	return c.Action == report.Replace && c.Suspected != report.Cascade
}

func advice(c *report.Change) string {
	if isAvoidable(c) {
		return "To avoid it: " + c.Remedy
	}
	return "To settle it: " + c.Remedy
}

func recomputed(c *report.Change) string {
	return "Computed again by the provider: " + report.Listed(c.Recomputed, 20) + "."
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
