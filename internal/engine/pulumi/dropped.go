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
	if !r.isCustom() || r.urn.isProvider() || r.old.IsUnset() || r.wanted.IsUnset() {
		return
	}
	if value.Compare(r.old.Get("inputs"), r.wanted.Get("inputs")) == 0 || r.old.Get("inputs").Kind() == value.Absent {
		return
	}
	live, sent, wanted := r.live(), r.urn.inputsIn(r.old), r.urn.inputsIn(r.wanted)
	sent, wanted = withoutMasks(covered(sent, live, wanted)), covered(wanted, live, sent)
	asked := withUnappliedEdits(live, sent, wanted)
	ignored := r.wanted.Get("ignoreChanges").Strings()
	for key := range value.UnionKeys(sent, asked) {
		if value.Equal(sent.Get(key), asked.Get(key)) {
			continue
		}
		remark := plan.ReportedDiff{
			Kind: plan.Ignored, Path: value.PathOf(key), After: asked.Get(key), Cause: verdict.NotDeployed,
			Evidence: "The input is edited, but the provider plans no update. After `up`, no preview shows this edit again.",
			Remedy:   "Replace the resource with `pulumi up --replace URN`, or make the edit in the service.",
		}
		if slices.ContainsFunc(ignored, func(path string) bool { return path == key || path == "*" }) {
			remark.Cause, remark.Evidence, remark.Remedy = verdict.IgnoredChange, "ignoreChanges lists this.", ""
		}
		change.Before, change.After, change.ReportedDiffs = sent, sent, append(change.ReportedDiffs, remark)
	}
}

// withUnappliedEdits returns sent, with those edits that ask for something that the object does not have.
func withUnappliedEdits(live, sent, wanted value.Value) value.Value {
	if sent.Kind() == value.Object && wanted.Kind() == value.Object {
		var fields []value.Field
		for key := range value.UnionKeys(sent, wanted) {
			fields = append(fields, value.Field{Key: key, Value: withUnappliedEdits(live.Get(key), sent.Get(key), wanted.Get(key))})
		}
		return value.NewObject(fields...).Marked(sent.Marks() & value.Sensitive)
	}
	wasMasked := sent.Kind() == value.String && sent.Text() == value.HiddenText
	isMasked := wanted.Kind() == value.Hidden || wanted.HoldsUnknown() || (wasMasked && !wanted.IsUnset())
	// A newer provider fills in other defaults, which is no edit of the user's.
	isDefault := wanted.Is(value.Unconfigured) || (wanted.IsUnset() && sent.Is(value.Unconfigured))
	if isMasked || isDefault {
		return sent
	}
	wanted = withoutMasks(wanted)
	if isApplied(withoutMasks(live), sent, wanted) {
		return sent
	}
	return wanted
}

// isApplied reports whether an edit only respells, or asks for what is there already.
func isApplied(live, sent, wanted value.Value) bool {
	if includes(sent, wanted) && includes(wanted, sent) {
		return true
	}
	removes := !includes(wanted, sent)
	return includes(live, wanted) && (!removes || !includes(live, sent))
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
		return !slices.ContainsFunc(part.Keys(), func(key string) bool { return !includes(whole.Get(key), part.Get(key)) })
	case whole.Len() != part.Len() || part.Len() > mostPaired:
		return false
	}
	return !slices.ContainsFunc(part.Items(), func(item value.Value) bool {
		return !slices.ContainsFunc(whole.Items(), func(other value.Value) bool { return includes(other, item) })
	})
}
