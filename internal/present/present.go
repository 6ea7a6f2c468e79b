// Package present turns the judge's result into a report.
//
// It is the only way from one to the other, and it masks all that passes, so no
// renderer has to be trusted with a secret. It also words what the judge leaves
// as types: notes, and remedies that name trueplan's commands.
package present

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/origin"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rename"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/secret"
)

// Report returns the report on all the stacks of a result, in their order, with the renames found in it.
func Report(result *judge.Result, renames ...*rename.Rename) *report.Report {
	r := &report.Report{FormatVersion: report.FormatVersion, Changes: []report.Change{}}
	for _, stack := range result.Stacks {
		addStack(r, stack)
		r.Notices = append(r.Notices, noticesOf(stack, result.Secrets)...)
	}
	addRenames(r, result, renames)
	maskWording(r, result.Secrets)
	return r
}

// Change returns one change as a report would have it, for a message about that change alone.
func Change(judged *judge.Judgement) report.Change {
	shown := changeOf(&plan.Plan{}, judged)
	newWordMasker(judged.Secrets()).maskChange(&shown)
	return shown
}

func addStack(r *report.Report, stack *judge.Stack) {
	firstChange, firstDrift := len(r.Changes), len(r.Drift)
	for _, drift := range stack.Drift {
		r.Drift = append(r.Drift, changeOf(stack.Plan, drift))
	}
	r.Changes = slices.Grow(r.Changes, len(stack.Changes))
	for _, judged := range stack.Changes {
		r.Changes = append(r.Changes, changeOf(stack.Plan, judged))
		report.Count(&r.Summary, judged.Verdict)
	}
	origin.Stamp(stack, r.Changes[firstChange:], r.Drift[firstDrift:])
	for _, cause := range stack.RootCauses {
		r.RootCauses = append(r.RootCauses, rootCauseOf(stack.Plan, cause))
	}
}

func noticesOf(stack *judge.Stack, known *secret.Known) []report.Notice {
	var notices []report.Notice
	for _, notice := range slices.Concat(stack.Plan.Notices, failureNotices(stack)) {
		// The drift that the reader saw may all have been noise.
		if notice.Kind == plan.DriftOnly && len(stack.Drift) == 0 {
			continue
		}
		shown := report.Notice{Stack: stack.Plan.Stack, Kind: notice.Kind, Message: known.Scrub(notice.Message)}
		notices = append(notices, shown)
	}
	return notices
}

// changeOf masks values and paths. Addresses and sentences are left to a wordMasker.
func changeOf(p *plan.Plan, judged *judge.Judgement) report.Change {
	change := judged.Change
	shown := report.Change{
		Stack:           p.Stack,
		Address:         change.Address,
		Deposed:         change.Deposed,
		Name:            change.Name,
		Type:            change.Type.Name,
		PreviousAddress: change.PreviousAddress,
		Action:          change.Action,
		Reason:          change.Reason,
		Verdict:         judged.Verdict,
		Suspected:       judged.Suspected,
		Differences:     make([]report.Difference, len(judged.Differences)),
		Recomputed:      showPaths(judged.Recomputed(), judged.Secrets()),
		Roots:           addressesOf(judged.Roots()),
		Notes:           notesOn(judged),
		Remedy:          remedyOfChange(judged, p.Engine),
	}
	for i, d := range judged.Differences {
		shown.Differences[i] = differenceOf(judged, d)
	}
	return shown
}

// addressesOf returns the addresses in order, each once.
func addressesOf(changes []*judge.Judgement) []string {
	var addresses []string
	for _, judged := range changes {
		addresses = append(addresses, judged.Change.Address)
	}
	slices.Sort(addresses)
	return slices.Compact(addresses)
}

func differenceOf(judged *judge.Judgement, d judge.Difference) report.Difference {
	known := judged.Secrets()
	isReplaced := judged.Change.Action == plan.Replace
	values := maskValues(d, known)
	return report.Difference{
		Path:                showPath(d.Path, known),
		Verdict:             d.Verdict,
		Suspected:           d.Suspected,
		Cause:               d.Cause,
		Before:              values.before,
		After:               values.after,
		Sensitive:           values.isMasked,
		Predicted:           d.Predicted,
		ForcesReplacement:   d.ForcesReplacement && isReplaced,
		MayForceReplacement: d.ForcesReplacement && !isReplaced,
		RevertsDrift:        d.RevertsDrift,
		Basis:               d.Basis,
		Rule:                d.Rule,
		Evidence:            d.Evidence,
		Remedy:              remedyOfDifference(judged, d),
		OnApply:             d.OnApply,
	}
}

func rootCauseOf(p *plan.Plan, cause judge.RootCause) report.RootCause {
	shown := report.RootCause{
		Stack:    p.Stack,
		Address:  cause.Root.Change.Address,
		Paths:    showPaths(cause.Paths, cause.Root.Secrets()),
		Edit:     cause.Edit.Name,
		Location: cause.Edit.Range.String(),
	}
	if others := cause.Carriers[1:]; len(others) > 0 {
		shown.Carriers = append([]string{shown.Address}, addressesOf(others)...)
	}
	shown.Effects = slices.Grow(shown.Effects, len(cause.Effects))
	for _, effect := range cause.Effects {
		shown.Effects = append(shown.Effects, report.Effect{
			Address:   effect.Dependant.Change.Address,
			Parent:    effect.Parent.Change.Address,
			Output:    showPath(effect.Output, effect.Parent.Secrets()),
			DependsOn: effect.DependsOn(),
			Location:  effect.Source().String(),
		})
	}
	return shown
}
