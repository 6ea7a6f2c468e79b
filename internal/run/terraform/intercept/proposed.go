package intercept

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/value"
)

// The engine proposes to a provider the configuration, with the old values of what is computed. This
// file does the same for a plan that only the proxy asks for. A mistake here clears nothing: the
// ledger would get values that no real plan has.

// mostElementsPaired bounds the pairing of a set's elements, which tries every pair.
const mostElementsPaired = 64

// proposedObject returns the proposal for a resource or a block. The configuration is wholly known.
func proposedObject(block value.Value, prior, config cty.Value) cty.Value {
	if prior.IsNull() || config.IsNull() || config.LengthInt() == 0 {
		return config
	}

	proposed := config.AsValueMap()
	for name, setting := range proposed {
		attribute := block.Get("attributes", name)
		inner, mode := nestedIn(block, name)
		switch {
		case attribute.Get("write_only").IsTrue():
			proposed[name] = cty.NullVal(setting.Type())
		case attribute.Get("computed").IsTrue() && setting.IsNull():
			proposed[name] = prior.GetAttr(name)
		case !inner.IsUnset():
			proposed[name] = proposedNested(inner, mode, prior.GetAttr(name), setting)
		}
	}
	return cty.ObjectVal(proposed)
}

// proposedNested pairs nested objects by their nesting mode. It leaves alone those whose types may differ.
func proposedNested(block value.Value, mode string, prior, config cty.Value) cty.Value {
	if prior.IsNull() || config.IsNull() || config.LengthInt() == 0 || !prior.Type().Equals(config.Type()) {
		return config
	}

	switch {
	case mode == "single" || mode == "group":
		return proposedObject(block, prior, config)
	case config.Type().IsSetType():
		return proposedSet(block, prior, config)
	case config.Type().IsMapType():
		proposed := config.AsValueMap()
		for key, old := range prior.AsValueMap() {
			if wanted, isKept := proposed[key]; isKept {
				proposed[key] = proposedObject(block, old, wanted)
			}
		}
		return cty.MapVal(proposed)
	case config.Type().IsListType():
		proposed, olds := config.AsValueSlice(), prior.AsValueSlice()
		for i := range min(len(proposed), len(olds)) {
			proposed[i] = proposedObject(block, olds[i], proposed[i])
		}
		return cty.ListVal(proposed)
	}
	return config
}

// proposedSet keeps each old element that differs from a wanted one only in what is computed.
func proposedSet(block value.Value, prior, config cty.Value) cty.Value {
	if max(prior.LengthInt(), config.LengthInt()) > mostElementsPaired {
		return config
	}
	proposed, olds := config.AsValueSlice(), prior.AsValueSlice()
	for i, wanted := range proposed {
		fits := func(old cty.Value) bool { return proposedObject(block, old, wanted).RawEquals(old) }
		if at := slices.IndexFunc(olds, fits); at >= 0 {
			proposed[i] = olds[at]
			olds = slices.Delete(olds, at, at+1)
		}
	}
	return cty.SetVal(proposed)
}
