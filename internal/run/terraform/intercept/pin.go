package intercept

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
	"github.com/trueplan/trueplan/internal/value"
)

// A pin puts the old value of an output in a plan that has it unknown, so that
// what depends on the output is not planned again. A rule must say that the output
// is stable, and the apply checks that it was.

// stableOutputs returns the unknowns of an update that a rule says will come back as they were.
func (c *plannedChange) stableOutputs(decider *cure.Decider) (outputs []outputPath, reasons []cure.Reason) {
	if c.isReplacement() || c.planned.IsWhollyKnown() {
		return nil, nil
	}

	change := c.toJudge()
	change.After.Walk(func(path value.Path, v value.Value) bool {
		isRecomputed := v.Kind() == value.Unknown && v.Is(value.Unconfigured)
		if !isRecomputed || change.Before.At(path).IsEmpty() {
			return v.HoldsUnknown()
		}

		output := outputPathOf(path)
		if _, isReachable := output.find(c.prior); !isReachable {
			return false
		}
		reason, isStable := decider.IsStable(change, path, "")
		if !isStable {
			return false
		}

		outputs = append(outputs, output)
		if !slices.Contains(reasons, reason) {
			reasons = append(reasons, reason)
		}
		return false
	})

	// If these unknowns are all that the provider plans, they are how it asks for an update.
	if state, _ := c.pin(outputs); state.RawEquals(c.prior) {
		return nil, nil
	}
	return outputs, reasons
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
func (c *plannedChange) pin(outputs []outputPath) (state cty.Value, pinned []outputPath) {
	state = c.planned
	for _, output := range outputs {
		old, hadValue := output.find(c.prior)
		planned, isPlanned := output.find(state)
		if hadValue && isPlanned && !planned.IsKnown() {
			state = output.replace(state, old)
			pinned = append(pinned, output)
		}
	}
	return state, pinned
}

// unpin gives the provider its own plan back. Handed a known value, a provider
// that only fills in unknowns would write the prediction to the state.
func unpin(planned cty.Value, outputs []outputPath) cty.Value {
	for _, output := range outputs {
		if pinned, exists := output.find(planned); exists {
			planned = output.replace(planned, cty.UnknownVal(pinned.Type()))
		}
	}
	return planned
}

// brokenPins returns the attributes whose pinned outputs did not come back the same.
func brokenPins(outputs []outputPath, prior, applied cty.Value) []string {
	var attributes []string
	for _, output := range outputs {
		old, _ := output.find(prior)
		now, exists := output.find(applied)
		hasHeld := exists && now.RawEquals(old)
		if !hasHeld && !slices.Contains(attributes, output[0]) {
			attributes = append(attributes, output[0])
		}
	}
	return attributes
}
