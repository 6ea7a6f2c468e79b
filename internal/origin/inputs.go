package origin

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// markByInputs tells origins by the inputs that the engine kept from its last update.
// What differs though the program asks for the same as then is standing.
func markByInputs(judged *judge.Judgement, shown *report.Change) {
	change := judged.Change
	for i, d := range judged.Differences {
		isStanding := change.SameOptions && !isMasked(shown.Differences[i]) && isResent(change, d)
		shown.Differences[i].Origin = originOf(isStanding)
	}

	parts := parseFingerprint(shown.Fingerprint)
	isAllInView := parts.context != "" && parts.values != "" && len(shown.Differences) > 0
	isUnedited := change.SameOptions && !change.Requested && hasSameInputs(change)
	shown.Origin = originOf(isAllInView && isUnedited && !slices.ContainsFunc(shown.Differences, isNew))
	shown.RevertsDrift = revertsDrift(shown, judged.Drift != nil && judged.Drift.Change.Action == plan.Delete)
}

// isResent reports whether the input behind a difference is visibly what it was last time.
func isResent(change *plan.Change, d judge.Difference) bool {
	if len(d.Path) == 0 {
		return hasSameInputs(change)
	}
	// An option is no input, and what the engine only lists has no values.
	attribute := d.Path.Attribute()
	isOfInputs := !change.Before.Get(attribute).IsUnset() || !change.After.Get(attribute).IsUnset()
	hasValues := d.Before.Kind() != value.Absent || d.After.Kind() != value.Absent
	if !isOfInputs || !hasValues || !d.Before.IsVisible() {
		return false
	}

	// A list or a document is compared whole, since its parts may have been paired otherwise.
	prior, wanted := change.PriorInputs, change.After
	for _, step := range d.Path {
		if step.IsElement || prior.Kind() != value.Object || wanted.Kind() != value.Object {
			break
		}
		prior, wanted = prior.Child(step), wanted.Child(step)
	}
	return isKept(prior, wanted)
}

func hasSameInputs(change *plan.Change) bool {
	for key := range value.UnionKeys(change.PriorInputs, change.After) {
		wanted := change.After.Get(key)
		if !wanted.Is(value.Unconfigured) && !isKept(change.PriorInputs.Get(key), wanted) {
			return false
		}
	}
	return true
}
