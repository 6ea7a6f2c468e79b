package pulumi

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// noteDroppedEdits compares the inputs of a resource that its provider calls the same. The engine
// saves the new inputs beside the old outputs, so this is the only preview that can show the edit.
func (r *resource) noteDroppedEdits(change *plan.Change) {
	// A provider takes its new configuration whatever its step says.
	if !r.isCustom() || r.urn.isProvider() || !r.hasBothStates() {
		return
	}
	recorded := r.old.Get("inputs")
	if recorded.Kind() == value.Absent || value.Compare(recorded, r.wanted.Get("inputs")) == 0 {
		return
	}

	live := r.live()
	oldInputs := r.urn.inputsIn(r.old)
	newInputs := r.urn.inputsIn(r.wanted)
	prior := withoutMasks(withSecretsOf(oldInputs, live, newInputs))
	asked := withUnappliedEdits(live, prior, withSecretsOf(newInputs, live, oldInputs))

	for key := range value.UnionKeys(prior, asked) {
		if value.Equal(prior.Get(key), asked.Get(key)) {
			continue
		}
		change.Before = prior
		change.After = prior
		addDiff(change, r.droppedEdit(key, asked.Get(key)))
	}
}

// droppedEdit describes an input that is asked for and will not be applied.
func (r *resource) droppedEdit(key string, asked value.Value) plan.ReportedDiff {
	diff := plan.ReportedDiff{Kind: plan.Ignored, Path: value.PathOf(key), After: asked}
	ignored := r.wanted.Get("ignoreChanges").Strings()
	if slices.Contains(ignored, key) || slices.Contains(ignored, "*") {
		diff.Cause = verdict.IgnoredChange
		diff.Evidence = "ignoreChanges lists this."
		return diff
	}
	diff.Cause = verdict.NotDeployed
	diff.Evidence = "The input is edited, but the provider plans no update. " +
		"After `up`, no preview shows this edit again."
	diff.Remedy = "Replace the resource with `pulumi up --replace URN`, or make the edit in the service."
	return diff
}

// withUnappliedEdits returns the prior inputs, with those edits that ask for something that the object does not have.
func withUnappliedEdits(live, prior, wanted value.Value) value.Value {
	if prior.Kind() == value.Object && wanted.Kind() == value.Object {
		var fields []value.Field
		for key := range value.UnionKeys(prior, wanted) {
			field := withUnappliedEdits(live.Get(key), prior.Get(key), wanted.Get(key))
			fields = append(fields, value.Field{Key: key, Value: field})
		}
		return value.NewObject(fields...).Marked(prior.Marks() & value.Sensitive)
	}

	wasMasked := prior.Kind() == value.String && prior.Text() == value.HiddenText
	isMasked := wanted.Kind() == value.Hidden || wanted.HoldsUnknown() || (wasMasked && !wanted.IsUnset())
	// A newer provider fills in other defaults, which is no edit of the user's.
	isDefault := wanted.Is(value.Unconfigured) || (wanted.IsUnset() && prior.Is(value.Unconfigured))
	if isMasked || isDefault {
		return prior
	}

	wanted = withoutMasks(wanted)
	if isApplied(withoutMasks(live), prior, wanted) {
		return prior
	}
	return wanted
}

// isApplied reports whether an edit only respells, or asks for what is there already.
func isApplied(live, prior, wanted value.Value) bool {
	removes := !includes(wanted, prior)
	if !removes && includes(prior, wanted) {
		return true
	}
	isRemovalPending := removes && includes(live, prior)
	return includes(live, wanted) && !isRemovalPending
}

// includes reports whether whole has all that part sets, in some spelling and in any order. It clears
// nothing: it only keeps an edit that the provider calls no change from being reported as dropped.
func includes(whole, part value.Value) bool {
	whole, part = asDocuments(whole, part)
	if _, resembles := relation.Resemble(whole, part); resembles || part.IsUnset() || value.Equal(whole, part) {
		return true
	}
	switch {
	case whole.Kind() != part.Kind() || part.IsScalar():
		return false
	case part.Kind() == value.Object:
		isMissing := func(key string) bool { return !includes(whole.Get(key), part.Get(key)) }
		return !slices.ContainsFunc(part.Keys(), isMissing)
	case whole.Len() != part.Len() || part.Len() > mostPaired:
		return false
	}
	return eachHasMatch(whole, part, includes)
}
