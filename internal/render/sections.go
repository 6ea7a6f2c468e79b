package render

import (
	"strings"

	"github.com/trueplan/trueplan/internal/report"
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
)

var sectionTitles = [...]string{
	destroyed: "Destroyed or replaced",
	needless:  "Needless replacements: destroyed and recreated, though only noise asks for it",
	dropped:   "Dropped edits: these will not be applied",
	edited:    "Real changes",
	unproven:  "Unproven: the evidence does not decide",
	noise:     "Noise: no review needed",
}

// destroys reports whether applying may destroy an object.
func destroys(c *report.Change) bool {
	return (c.Action == report.Delete || c.Action == report.Replace) && c.Type != "" &&
		!strings.HasPrefix(c.Type, "data.") && !report.Cleared(c.Verdict) && c.Verdict != report.Dropped
}

func sectionOf(c *report.Change) section {
	switch {
	case report.Cleared(c.Verdict):
		return noise
	case c.Verdict == report.Needless:
		return needless
	case destroys(c):
		return destroyed
	case c.Verdict == report.Dropped:
		return dropped
	case c.Verdict == report.Real:
		return edited
	}
	return unproven
}

// headline counts the whole report in one line.
func headline(r *report.Report) string {
	s := r.Summary
	review, cleared := s.Real+s.Needless+s.Dropped+s.Unproven, s.Phantom+s.Cascade
	if review+cleared == 0 {
		for _, notice := range r.Notices {
			if notice.Kind != report.Info && notice.Kind != report.Warning {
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
}

var onApplyPhrases = map[report.OnApply]string{
	report.NoCall:  "Applying it writes only the state.",
	report.Settles: "Applying it writes once, and it is gone.",
	report.Repeats: "Applying it writes every time, and it returns.",
	report.Fails:   "Applying it fails.",
}
