package rules

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// edits names the top-level inputs that a change edits.
type edits struct {
	// certain are those that are seen to differ.
	certain []string
	// possible are those, and the ones that may differ.
	possible []string
}

// IsEdited reports whether any input of a change differs, or may.
func IsEdited(change *plan.Change) bool { return len(editedAttributes(change).possible) > 0 }

// possibleEditKinds are the reported differences behind which an input may be sent with another value.
var possibleEditKinds = []plan.ReportedKind{
	plan.NoValues, plan.EngineListed, plan.Caveat, plan.SentUnseen,
	plan.UnknownExpression, plan.SameResolvedValue, plan.EngineConfirmed,
}

// editedAttributes lists the top-level inputs that differ. Respellings count,
// since a provider that sends one may get a new version back.
func editedAttributes(change *plan.Change) edits {
	var e edits
	if change.Action != plan.Read { // whose arguments are no edits
		e = editedValues(change)
	}

	for _, reported := range change.ReportedDiffs {
		if reported.Kind == plan.EngineListed && len(reported.Path) > 0 {
			e.certain = append(e.certain, reported.Path.Attribute())
		}
		if slices.Contains(possibleEditKinds, reported.Kind) {
			e.possible = append(e.possible, reported.Path.Attribute())
		}
	}
	return e
}

// editedValues compares each input with its old value, and with what was last sent.
func editedValues(change *plan.Change) edits {
	var e edits
	for key := range value.UnionKeys(change.Before, change.After) {
		after := change.After.Get(key)
		isAsSent := change.PriorInputs.IsUnset() || sameInput(change.PriorInputs.Get(key), after)
		if isAsSent && sameInput(change.Before.Get(key), after) {
			continue
		}

		e.possible = append(e.possible, key)
		if after.IsVisible() {
			e.certain = append(e.certain, key)
		}
	}
	return e
}

// sameInput is equality that passes over the provider's own unknowns.
func sameInput(before, after value.Value) bool {
	switch {
	case after.Kind() == value.Unknown:
		return after.Is(value.Unconfigured)
	case !after.HoldsUnknown() || before.Kind() != after.Kind():
		return value.Equal(before, after)
	case after.Kind() == value.List:
		return slices.EqualFunc(before.Items(), after.Items(), sameInput)
	}
	for key := range value.UnionKeys(before, after) {
		if !sameInput(before.Get(key), after.Get(key)) {
			return false
		}
	}
	return true
}
