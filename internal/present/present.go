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
	"github.com/trueplan/trueplan/internal/stakes"
)

// Findings are all that a report is made from.
type Findings struct {
	Result  *judge.Result
	Renames []*rename.Rename
	// Assessor, if set, tells what each change puts at stake.
	Assessor *stakes.Assessor
	// IsOnlyShown is set if the report is neither stored nor compared, and so can do without fingerprints.
	IsOnlyShown bool
}

// Report returns the report on a result alone, with no renames and no stakes.
func Report(result *judge.Result) *report.Report { return Findings{Result: result}.Report() }

// Report returns the report on all the stacks, in their order.
func (f Findings) Report() *report.Report { return f.report(func(releasable) {}) }

// IntoReport is Report in less memory. It uses the judgements and their plans' changes up.
func (f Findings) IntoReport() *report.Report { return f.report(releasable.Release) }

// releasable is a part of a result that can free what a report no longer needs of it.
type releasable interface{ Release() }

// report first adds all that reads the values of several changes. Then each change is shown by itself, and
// is done with. A stack's root causes come last, since they are large and need no values.
func (f Findings) report(isDoneWith func(releasable)) *report.Report {
	count := 0
	for _, stack := range f.Result.Stacks {
		count += len(stack.Changes)
		isDoneWith(stack)
	}
	r := &report.Report{FormatVersion: report.FormatVersion, Changes: make([]report.Change, count)}

	addRenames(r, f.Result, f.Renames)
	if f.Assessor != nil {
		addStakes(r, f.Result, f.Assessor)
	}
	rest := r.Changes
	for _, stack := range f.Result.Stacks {
		r.Notices = append(r.Notices, noticesOf(stack, f.Result.Secrets)...)
		r.Drift = append(r.Drift, driftOf(stack)...)
		f.showChanges(stack, rest[:len(stack.Changes)], isDoneWith)
		rest = rest[len(stack.Changes):]
		for _, cause := range stack.RootCauses {
			r.RootCauses = append(r.RootCauses, rootCauseOf(stack.Plan, cause))
		}
	}

	for i := range r.Changes {
		report.Count(&r.Summary, r.Changes[i].Verdict)
	}
	maskWording(r, f.Result.Secrets)
	return r
}

// Change returns one change as a report would have it, for a message about that change alone.
func Change(judged *judge.Judgement) (shown report.Change) {
	show(&shown, &plan.Plan{}, judged)
	newWordMasker(judged.Secrets()).maskChange(&shown)
	return shown
}

func driftOf(stack *judge.Stack) []report.Change {
	shown := make([]report.Change, len(stack.Drift))
	for i, drift := range stack.Drift {
		show(&shown[i], stack.Plan, drift)
		origin.StampDrift(drift, &shown[i])
	}
	return shown
}

// showChanges fills in a stack's part of a report's changes.
func (f Findings) showChanges(stack *judge.Stack, shown []report.Change, isDoneWith func(releasable)) {
	fillIn := func(i int) { show(&shown[i], stack.Plan, stack.Changes[i]) }
	if !f.IsOnlyShown || stack.Plan.Engine.KeepsInputs { // such an engine's origins come with the fingerprints
		fillIn = origin.NewStamper(stack, shown, fillIn).Stamp
	}
	for i, judged := range stack.Changes {
		fillIn(i)
		isDoneWith(judged)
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

// show fills in a change, and masks its values and paths. Addresses and sentences are left to a wordMasker.
func show(shown *report.Change, p *plan.Plan, judged *judge.Judgement) {
	change := judged.Change
	shown.Stack = p.Stack
	shown.Address = change.Address
	shown.Deposed = change.Deposed
	shown.Name = change.Name
	shown.Type = change.Type.Name
	shown.PreviousAddress = change.PreviousAddress
	shown.Action = change.Action
	shown.Reason = change.Reason

	shown.Verdict = judged.Verdict
	shown.Suspected = judged.Suspected
	shown.Recomputed = showPaths(judged.Recomputed(), judged.Secrets())
	shown.Roots = addressesOf(judged.Roots())
	shown.Notes = notesOn(judged)
	shown.Remedy = remedyOfChange(judged, p.Engine)
	shown.Differences = make([]report.Difference, len(judged.Differences))
	for i, d := range judged.Differences {
		shown.Differences[i] = differenceOf(judged, d)
	}
}

// addressesOf returns the addresses in order, each once.
func addressesOf(changes []*judge.Judgement) []string {
	addresses := addressesInOrder(changes)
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
			Parent:    effect.Parent().Change.Address,
			Output:    showPath(effect.Output(), effect.Parent().Secrets()),
			DependsOn: effect.DependsOn(),
			Location:  effect.Source().String(),
		})
	}
	return shown
}
