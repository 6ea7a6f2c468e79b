package run

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/cure"
)

// TellSummary prints the summary so far, as before a prompt. A later one leaves that out.
func (r *Run) TellSummary() {
	r.Tell(r.Summary()...)
	if r.told == nil {
		r.told = map[string]bool{}
	}
	for _, entry := range r.Log.MaskedEntries() {
		r.told[fmt.Sprint(entry)] = true
	}
}

// WholeSummary is Summary with what was told already, for a user who may not have seen that.
func (r *Run) WholeSummary() []string { return (&Run{Log: r.Log}).Summary() }

// Summary returns the lines to print after the engine has ended: a headline, the
// entries by resource, and the notes. It is empty if there is nothing to say.
func (r *Run) Summary() []string {
	var listed, notes []string
	cures := 0
	for _, entry := range r.Log.MaskedEntries() {
		if r.told[fmt.Sprint(entry)] {
			continue
		}
		if entry.IsNote() {
			notes = append(notes, "trueplan: "+entry.Note)
			continue
		}
		if entry.Kind.IsCure() {
			cures++
		}
		listed = append(listed, entryLines(entry)...)
	}

	if len(listed) == 0 {
		return notes
	}
	if len(r.told) > 0 {
		return slices.Concat([]string{"trueplan: since the plan:"}, listed, notes)
	}
	return slices.Concat([]string{headline(cures)}, listed, notes)
}

func headline(cures int) string {
	switch cures {
	case 0:
		return "trueplan: no cures."
	case 1:
		return "trueplan: 1 cure."
	}
	return fmt.Sprintf("trueplan: %d cures.", cures)
}

// entryLines says what was done about a resource, with the reasons indented below.
func entryLines(entry cure.Entry) []string {
	const indent = "      "
	lines := []string{"  " + entry.Resource.String() + ": " + entry.Kind.Label()}
	for _, reason := range entry.Reasons {
		attribute := cmp.Or(reason.Attribute, "(all)")
		source := cmp.Or(reason.Rule, string(reason.Basis))
		lines = append(lines, fmt.Sprintf("%s%s: %s [%s]", indent, attribute, reason.Evidence, source))
	}
	if entry.Note != "" {
		lines = append(lines, indent+entry.Note)
	}
	return lines
}
