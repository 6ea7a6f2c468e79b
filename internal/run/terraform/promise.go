package terraform

import (
	"slices"
	"strconv"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/value"
)

// output is the path of a value, as attribute names, keys and indexes.
type output []string

// stableOutputs returns the unknowns of an update that a rule says will come
// back as they were.
func (p *proposal) stableOutputs(examiner *cure.Decider) (outputs []output, grounds []cure.Reason) {
	if len(p.forces) > 0 || p.planned.IsWhollyKnown() {
		return nil, nil
	}
	change := p.change(p.planned, nil)
	change.After.Walk(func(path value.Path, v value.Value) bool {
		if v.Kind() != value.Unknown || !v.Is(value.Unconfigured) || change.Before.At(path).IsEmpty() {
			return v.HoldsUnknown()
		}
		var steps output
		for _, step := range path {
			if step.IsElement {
				step.Key = strconv.Itoa(step.Index)
			}
			steps = append(steps, step.Key)
		}
		if _, reachable := steps.in(p.prior); !reachable {
			return false
		}
		if ground, keeps := examiner.Keeps(change, path, ""); keeps {
			if outputs = append(outputs, steps); !slices.Contains(grounds, ground) {
				grounds = append(grounds, ground)
			}
		}
		return false
	})
	// If these unknowns are all that the provider plans, they are how it asks for an update.
	if pinned, _ := p.pin(outputs); pinned.RawEquals(p.prior) {
		return nil, nil
	}
	return outputs, grounds
}

// pin returns the plan with old values in place of those outputs that are unknown, and which they were.
func (p *proposal) pin(outputs []output) (cty.Value, []output) {
	planned, pinned := p.planned, []output(nil)
	for _, o := range outputs {
		old, hadOne := o.in(p.prior)
		if now, exists := o.in(planned); exists && hadOne && !now.IsKnown() {
			planned, pinned = o.replace(planned, old), append(pinned, o)
		}
	}
	return planned, pinned
}

// unpin gives the provider its own plan back. Handed a known value, a provider
// that only fills in unknowns would write the prediction to the state.
func unpin(planned cty.Value, outputs []output) cty.Value {
	for _, o := range outputs {
		if pinned, exists := o.in(planned); exists {
			planned = o.replace(planned, cty.UnknownVal(pinned.Type()))
		}
	}
	return planned
}

// broken returns the attributes whose promised outputs did not come back the same.
func broken(outputs []output, prior, applied cty.Value) []string {
	var attributes []string
	for _, o := range outputs {
		old, _ := o.in(prior)
		if now, exists := o.in(applied); (!exists || !now.RawEquals(old)) && !slices.Contains(attributes, o[0]) {
			attributes = append(attributes, o[0])
		}
	}
	return attributes
}

// in finds the output in an object. Nothing in a set has a path.
func (o output) in(v cty.Value) (cty.Value, bool) {
	for _, step := range o {
		if !v.IsKnown() || v.IsNull() {
			return cty.NilVal, false
		}
		var exists bool
		switch t := v.Type(); {
		case t.IsObjectType() || t.IsMapType():
			v, exists = v.AsValueMap()[step]
		case t.IsListType() || t.IsTupleType():
			if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < v.LengthInt() {
				v, exists = v.AsValueSlice()[i], true
			}
		}
		if !exists {
			return cty.NilVal, false
		}
	}
	return v, true
}

// replace sets an output that the object has.
func (o output) replace(v, with cty.Value) cty.Value {
	if len(o) == 0 {
		return with
	}
	t := v.Type()
	if t.IsObjectType() || t.IsMapType() {
		fields := v.AsValueMap()
		if fields[o[0]] = o[1:].replace(fields[o[0]], with); t.IsMapType() {
			return cty.MapVal(fields)
		}
		return cty.ObjectVal(fields)
	}
	items := v.AsValueSlice()
	i, _ := strconv.Atoi(o[0])
	if items[i] = o[1:].replace(items[i], with); t.IsListType() {
		return cty.ListVal(items)
	}
	return cty.TupleVal(items)
}
