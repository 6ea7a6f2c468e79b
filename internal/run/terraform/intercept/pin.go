package intercept

import (
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
	"github.com/trueplan/trueplan/internal/value"
)

// A pin puts the old value of an output in a plan that has it unknown, so that
// what depends on the output is not planned again. A rule must say that the output
// is stable, and the apply checks that it was.

// pinnedOutput is one pin in a plan.
type pinnedOutput struct {
	path outputPath
	// unknown is what the provider left unknown: the output itself, or an object that holds it.
	unknown outputPath
}

// stableOutputs returns the unknowns of an update that a rule says will come back as they were,
// and that the configuration may read.
func (in *Interceptor) stableOutputs(c *plannedChange) (outputs []outputPath, reasons []cure.Reason) {
	if c.isReplacement() || c.planned.IsWhollyKnown() {
		return nil, nil
	}

	change := c.toJudge()
	var look func(path value.Path)
	look = func(path value.Path) {
		old, isReachable := outputPathOf(path).find(c.prior)
		if !isReachable || change.Before.At(path).IsEmpty() {
			return
		}
		if reason, isStable := in.IsStable(change, path, ""); isStable {
			outputs = append(outputs, outputPathOf(path))
			if !slices.Contains(reasons, reason) {
				reasons = append(reasons, reason)
			}
		} else if old.Type().IsObjectType() {
			// The type gives an object's attributes. Nothing gives the keys of an unknown map, or the length of a list.
			for _, name := range slices.Sorted(maps.Keys(old.Type().AttributeTypes())) {
				look(append(slices.Clone(path), value.Key(name)))
			}
		}
	}
	change.After.Walk(func(path value.Path, v value.Value) bool {
		isRecomputed := v.Kind() == value.Unknown && v.Is(value.Unconfigured)
		if isRecomputed {
			look(path)
		}
		return v.HoldsUnknown()
	})

	// If these unknowns are all that the provider plans, they are how it asks for an update.
	if state, _ := c.pin(outputs); state.RawEquals(c.prior) {
		return nil, nil
	}
	isUnread := func(attribute string) bool { return !in.MayRead(change.Type.Name, change.Schema, []string{attribute}) }
	return slices.DeleteFunc(outputs, func(output outputPath) bool { return isUnread(output[0]) }),
		slices.DeleteFunc(reasons, func(reason cure.Reason) bool { return isUnread(reason.Attribute) })
}

// applyPins returns the answer with a decision's outputs pinned, and the record of it.
func (in *Interceptor) applyPins(change *plannedChange, decided *decision) (protocol.Message, givenPlan) {
	given := givenPlan{unpinned: change, state: change.planned}
	if change.isReplacement() {
		return change.answer, given
	}

	given.state, given.pinned = change.pin(decided.Pinned)
	if len(given.pinned) == 0 {
		return change.answer, given
	}

	answer := change.answer.Clone()
	change.schema.Pack(answer, "planned_state", given.state)
	in.Log.Add(cure.Entry{Kind: cure.Pinned, Resource: change.resource(), Reasons: decided.PinReasons})
	return answer, given
}

// pin returns the planned state with old values in place of those outputs that
// are unknown, and which outputs those were.
func (c *plannedChange) pin(outputs []outputPath) (state cty.Value, pinned []pinnedOutput) {
	state = c.planned
	for _, output := range outputs {
		old, hadValue := output.find(c.prior)
		unknown, isUnknown := output.unknownIn(c.planned)
		if hadValue && isUnknown {
			state = output.replace(state, old)
			pinned = append(pinned, pinnedOutput{path: output, unknown: unknown})
		}
	}
	return state, pinned
}

// unpin gives the provider its own plan back. Handed a known value, a provider
// that only fills in unknowns would write the prediction to the state.
func unpin(planned cty.Value, pins []pinnedOutput) cty.Value {
	for _, pin := range pins {
		if filled, exists := pin.unknown.find(planned); exists {
			planned = pin.unknown.replace(planned, cty.UnknownVal(filled.Type()))
		}
	}
	return planned
}

// brokenPins returns the attributes whose pinned outputs did not come back the same.
func brokenPins(pins []pinnedOutput, prior, applied cty.Value) []string {
	var attributes []string
	for _, pin := range pins {
		old, _ := pin.path.find(prior)
		now, exists := pin.path.find(applied)
		hasHeld := exists && now.RawEquals(old)
		if !hasHeld && !slices.Contains(attributes, pin.path[0]) {
			attributes = append(attributes, pin.path[0])
		}
	}
	return attributes
}
