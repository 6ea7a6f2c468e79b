package fix

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// OtherNoise returns the remedies for the noise that a proposal does not end, such as a read that a
// module's depends_on defers. Changes with one remedy share a note.
func OtherNoise(stack *judge.Stack, proposal Proposal) []Note {
	isProposed := map[string]bool{}
	for _, note := range proposal.Notes {
		isProposed[note.Subject] = true
	}
	for _, r := range proposal.Made {
		isProposed[subjectOf(r.Judged.Change)] = true
	}
	for _, f := range proposal.Fixes {
		for _, r := range f.Respellings {
			isProposed[subjectOf(r.Judged.Change)] = true
		}
	}

	var remedies []string
	concerned := map[string][]*judge.Judgement{}
	for _, judged := range stack.Changes {
		own := remediesOf(judged, stack.Plan.Engine)
		if len(own) == 0 && hasOwnPhantom(judged) && !isProposed[subjectOf(judged.Change)] {
			own = []string{noEditIsKnown}
		}
		for _, remedy := range own {
			if concerned[remedy] == nil {
				remedies = append(remedies, remedy)
			}
			concerned[remedy] = append(concerned[remedy], judged)
		}
	}
	notes := make([]Note, len(remedies))
	for i, remedy := range remedies {
		notes[i] = Note{Subject: listOf(concerned[remedy]), Place: placeToEdit(concerned[remedy]), Text: remedy}
	}
	return notes
}

const noEditIsKnown = "No edit is proved to end this noise. `trueplan explain --verbose` gives its cause."

// hasOwnPhantom tells noise that is planned for the resource's own sake, and not for another's.
func hasOwnPhantom(judged *judge.Judgement) bool {
	forces := func(d judge.Difference) bool { return d.Verdict == verdict.Phantom && d.ForcesReplacement }
	isNeedless := judged.Verdict == verdict.Needless && slices.ContainsFunc(judged.Differences, forces)
	return isNeedless || judged.Verdict == verdict.Phantom
}

// remediesOf leaves out the advice on how to settle a doubt, which is no edit.
func remediesOf(judged *judge.Judgement, engine plan.Engine) []string {
	var remedies []string
	for _, d := range judged.Differences {
		remedy := d.Remedy.Text
		isNew := remedy != "" && remedy != engine.SettleUnknown && !slices.Contains(remedies, remedy)
		if isNew && isOtherNoise(judged, d) {
			remedies = append(remedies, remedy)
		}
	}
	return remedies
}

func isOtherNoise(judged *judge.Judgement, d judge.Difference) bool {
	if d.Cause == verdict.DeferredRead && dependsOnOf(judged).IsKnown() {
		return true
	}
	comesWithReplacement := judged.Change.Action == plan.Replace && !d.ForcesReplacement
	return d.IsCleared() && !isSpelling(d) && d.Cause != verdict.Accepted && !comesWithReplacement
}

// dependsOnOf returns the depends_on that defers a read, if there is one.
func dependsOnOf(judged *judge.Judgement) plan.Range {
	for _, dependency := range judged.Change.Dependencies {
		if dependency.DependsOn != nil {
			return *dependency.DependsOn
		}
	}
	return plan.Range{}
}

func placeToEdit(concerned []*judge.Judgement) string {
	for _, judged := range concerned {
		if at := dependsOnOf(judged); at.IsKnown() {
			return at.String()
		}
	}
	return concerned[0].Change.Source().Block.String()
}
