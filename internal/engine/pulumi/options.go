package pulumi

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// The options that decide whether, and with what, an object is deleted.
var (
	switchOptions    = []string{"protect", "retainOnDelete"}
	referenceOptions = []string{"deletedWith", "replaceWith"}
)

// noteOptions records what differs in the resource's options and not in its inputs.
func (r *resource) noteOptions(change *plan.Change) {
	if r.old.IsUnset() || r.wanted.IsUnset() {
		return
	}
	if old := r.old.Get("urn").Text(); old != "" && old != string(r.urn) && !r.urn.isDefaultProvider() {
		change.PreviousAddress, change.Requested = old, true
	}
	compare := func(option string, before, after value.Value) {
		if !value.Equal(before, after) && (!before.IsEmpty() || !after.IsEmpty()) {
			remark := plan.ReportedDiff{Kind: plan.EngineConfirmed, Path: value.PathOf("options", option), Before: before, After: after}
			change.ReportedDiffs = append(change.ReportedDiffs, remark)
		}
	}
	for _, option := range switchOptions {
		compare(option, value.NewBool(r.old.Get(option).IsTrue()), value.NewBool(r.wanted.Get(option).IsTrue()))
	}
	for _, option := range referenceOptions {
		compare(option, r.old.Get(option), r.wanted.Get(option))
	}
	// A URN has its parent's type, and not its name.
	before, after := r.old.Get("parent"), r.wanted.Get("parent")
	if change.PreviousAddress == "" && !before.IsEmpty() && !after.IsEmpty() {
		compare("parent", before, after)
	}
	r.compareProviders(change)
}

// providerKey is the key under which the engine reports a change of provider.
const providerKey = "provider"

func (r *resource) compareProviders(change *plan.Change) {
	old, oldID := providerOf(r.old.Get("provider").Text())
	wanted, wantedID := providerOf(r.wanted.Get("provider").Text())
	if old == "" || wanted == "" || (old == wanted && oldID == wantedID) {
		return
	}
	remark := plan.ReportedDiff{
		Kind: plan.EngineConfirmed, Path: value.PathOf(providerKey), Before: value.NewString(old.name()), After: value.NewString(wanted.name()),
		Evidence: "The resource moves to another provider.",
	}
	isUpgrade := old.isDefaultProvider() && wanted.isDefaultProvider() && old.token() == wanted.token()
	switch {
	case isUpgrade && change.Action == plan.NoOp:
		return
	case isUpgrade && change.Action == plan.Update:
		remark.Kind, remark.Evidence = plan.Bookkeeping, "The resource moves to another version of the default provider."
	case old == wanted && wantedID == unknownString:
		remark.Kind, remark.After, remark.Evidence = plan.UnknownExpression, value.Value{}, ""
	}
	change.ReportedDiffs = append(change.ReportedDiffs, remark)
}

// noteRequests records an update or a replacement that no value asked for.
func (r *resource) noteRequests(change *plan.Change) {
	if reason := r.request(change.Action); reason != "" {
		change.Requested, change.Reason = true, reason
	}
	if ignored := r.wanted.Get("ignoreChanges").Strings(); len(ignored) > 0 {
		change.Notes = append(change.Notes, "No preview shows an edit to what ignoreChanges lists: "+strings.Join(ignored, ", ")+".")
	}
	if change.Action == plan.Replace && r.ops[0] == "delete-replaced" {
		change.Notes = append(change.Notes, "The old object is destroyed before the new one is created.")
	}
}

func (r *resource) request(action plan.Action) (reason string) {
	oldTrigger, newTrigger := decode(r.old.Get("replacementTrigger")), decode(r.wanted.Get("replacementTrigger"))
	hasTriggers := !oldTrigger.IsUnset() && !newTrigger.IsUnset() && oldTrigger.IsVisible() && newTrigger.IsVisible()
	switch {
	case r.old.Get("initErrors").Len() > 0:
		return "its last update did not finish"
	case r.old.Get("taint").IsTrue():
		return "it is tainted"
	case action != plan.Replace:
		return ""
	case slices.Equal(r.keys, []string{"id"}) && len(r.diffs) == 0 && r.detailedDiff.IsEmpty():
		// The engine answers so for --replace, and does not ask the provider.
		return "requested"
	case hasTriggers && !value.Equal(oldTrigger, newTrigger):
		return "its replacementTrigger changes"
	}
	return ""
}
