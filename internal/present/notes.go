package present

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// notesOn returns the reader's notes on a change, and then trueplan's own.
func notesOn(judged *judge.Judgement) []string {
	var notes []string
	for _, note := range judged.Change.Notes {
		notes = append(notes, judged.Secrets().Scrub(note))
	}
	if note := NoteOnNewObject(judged); note != "" {
		notes = append(notes, note)
	}
	if judged.Change.Schema == nil && slices.ContainsFunc(judged.Differences, isMaskedForLackOfSchema) {
		notes = append(notes, "A value from the source is masked, since nothing shows whether the provider marks it. "+
			"`explain --schema` shows it if it does not.")
	}
	if judged.Drift != nil && judged.Drift.Change.Action == plan.Delete {
		notes = append(notes, "It was deleted outside the engine.")
	}
	hasEdits := judged.Verdict != verdict.Needless && !verdict.Cleared(judged.Verdict) && judged.Suspected == ""
	if hasEdits && judged.IsForcedOnlyByNoise() {
		notes = append(notes, "Only noise forces the replacement: without it, the edits would be made in place.")
	}
	return notes
}

func isMaskedForLackOfSchema(d judge.Difference) bool {
	return d.After.Holds(value.Unvetted) && !d.After.Is(value.Sensitive)
}

// NoteOnNewObject names what a replacement may change though no difference shows it, if anything.
func NoteOnNewObject(judged *judge.Judgement) string {
	if len(judged.MayDiffer) == 0 || verdict.Cleared(judged.Verdict) {
		return ""
	}
	names := showPaths(judged.MayDiffer, judged.Secrets())
	slices.Sort(names)
	names = slices.Compact(names)
	return "The new object may differ in what the plan does not show: " + strings.Join(names, ", ") + "."
}
