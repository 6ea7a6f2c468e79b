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
	if !r.hasBothStates() {
		return
	}
	oldURN := r.old.Get("urn").Text()
	if oldURN != "" && oldURN != string(r.urn) && !r.urn.isDefaultProvider() {
		change.PreviousAddress = oldURN
		change.Requested = true
	}

	for _, option := range switchOptions {
		wasOn := r.old.Get(option).IsTrue()
		isOn := r.wanted.Get(option).IsTrue()
		compareOption(change, option, value.NewBool(wasOn), value.NewBool(isOn))
	}
	for _, option := range referenceOptions {
		compareOption(change, option, r.old.Get(option), r.wanted.Get(option))
	}

	// A URN has its parent's type, and not its name.
	oldParent := r.old.Get("parent")
	newParent := r.wanted.Get("parent")
	if change.PreviousAddress == "" && !oldParent.IsEmpty() && !newParent.IsEmpty() {
		compareOption(change, "parent", oldParent, newParent)
	}
	compareProviders(change, r.old.Get("provider").Text(), r.wanted.Get("provider").Text())
}

// hasSameOptions reports whether only the inputs can have been edited, and the old ones are on record.
func (r *resource) hasSameOptions() bool {
	isEdited := func(option string) bool {
		old, wanted := r.old.Get(option), r.wanted.Get(option)
		return !value.Equal(old, wanted) && (!old.IsEmpty() || !wanted.IsEmpty())
	}
	shapeTheDiff := []string{providerKey, "ignoreChanges", "replaceOnChanges"}
	return r.old.Get("inputs").Kind() != value.Absent && !slices.ContainsFunc(shapeTheDiff, isEdited)
}

// compareOption records an edit to one option. Unset and empty are the same there.
func compareOption(change *plan.Change, option string, before, after value.Value) {
	if value.Equal(before, after) || (before.IsEmpty() && after.IsEmpty()) {
		return
	}
	path := value.PathOf("options", option)
	addDiff(change, plan.ReportedDiff{Kind: plan.EngineConfirmed, Path: path, Before: before, After: after})
}

// providerKey is the key under which the engine reports a change of provider.
const providerKey = "provider"

// compareProviders records a move from one provider to another, each given as "URN::ID".
func compareProviders(change *plan.Change, oldReference, newReference string) {
	old, _ := providerOf(oldReference)
	wanted, wantedID := providerOf(newReference)
	if old == "" || wanted == "" || oldReference == newReference {
		return
	}

	diff := plan.ReportedDiff{Path: value.PathOf(providerKey), Before: value.NewString(old.name())}
	isUpgrade := old.isDefaultProvider() && wanted.isDefaultProvider() && old.token() == wanted.token()
	switch {
	case isUpgrade && change.Action == plan.NoOp:
		return
	case isUpgrade && change.Action == plan.Update:
		diff.Kind = plan.Bookkeeping
		diff.After = value.NewString(wanted.name())
		diff.Evidence = "The resource moves to another version of the default provider."
	case old == wanted && wantedID == unknownString:
		diff.Kind = plan.UnknownExpression
	default:
		diff.Kind = plan.EngineConfirmed
		diff.After = value.NewString(wanted.name())
		diff.Evidence = "The resource moves to another provider."
	}
	addDiff(change, diff)
}

// noteRequests records an update or a replacement that no value asked for.
func (r *resource) noteRequests(change *plan.Change) {
	if reason := r.whyRequested(change.Action); reason != "" {
		change.Requested = true
		change.Reason = reason
	}
	if ignored := r.wanted.Get("ignoreChanges").Strings(); len(ignored) > 0 {
		note := "No preview shows an edit to what ignoreChanges lists: " + strings.Join(ignored, ", ") + "."
		change.Notes = append(change.Notes, note)
	}
	if change.Action == plan.Replace && r.ops[0] == "delete-replaced" {
		change.Notes = append(change.Notes, "The old object is destroyed before the new one is created.")
	}
}

// whyRequested returns "" if only the values can explain the action.
func (r *resource) whyRequested(action plan.Action) string {
	switch {
	case r.old.Get("initErrors").Len() > 0:
		return "its last update did not finish"
	case r.old.Get("taint").IsTrue():
		return "it is tainted"
	case r.isUpdatedAfterImport():
		return "it is imported first"
	case action != plan.Replace:
		return ""
	case slices.Equal(r.replaceKeys, []string{"id"}) && len(r.diffKeys) == 0 && r.detailedDiff.IsEmpty():
		// The engine answers so for --replace, and does not ask the provider.
		return "requested"
	case r.hasNewTrigger():
		return "its replacementTrigger changes"
	}
	return ""
}

// hasNewTrigger is false unless replacementTrigger can be seen on both sides.
func (r *resource) hasNewTrigger() bool {
	isKnown := func(trigger value.Value) bool { return !trigger.IsUnset() && trigger.IsVisible() }
	old := decode(r.old.Get("replacementTrigger"))
	wanted := decode(r.wanted.Get("replacementTrigger"))
	return isKnown(old) && isKnown(wanted) && !value.Equal(old, wanted)
}
