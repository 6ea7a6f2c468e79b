package pulumi

import (
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

// A key is bookkeeping only where the engine or a provider writes it. Anywhere
// else, the same name is the user's: a Grafana dashboard has `__inputs`.
const (
	// defaultsKey lists the fields that Terraform's bridge has filled in. It is in each object of the inputs.
	defaultsKey = "__defaults"
	// internalKey is in a provider's own inputs. Unless it is empty, it says which plugin runs.
	internalKey = "__internal"
)

// privateOutputs are what providers keep for themselves, at the top of the outputs.
// `__provider` is not one: it holds a dynamic provider's code.
var privateOutputs = []string{
	"__meta", "__pulumi_raw_state_delta", "__inputs", "__fieldManager", "__initialApiVersion",
}

// liveIn is the object that one of the resource's states describes.
func (u urn) liveIn(state value.Value) value.Value {
	outputs := u.outputsIn(state)
	if id := state.Get("id"); !id.IsEmpty() && outputs.Get("id").IsUnset() {
		outputs = outputs.With("id", id)
	}
	return withSecretsOf(outputs, u.inputsIn(state))
}

// inputsIn decodes the inputs of one of the resource's states.
func (u urn) inputsIn(state value.Value) value.Value {
	return u.withoutBookkeeping(state.Get("inputs"))
}

// outputsIn decodes the outputs of one of the resource's states.
func (u urn) outputsIn(state value.Value) value.Value {
	outputs := u.withoutBookkeeping(state.Get("outputs"))
	for _, key := range privateOutputs {
		isUsers := u.isStack() || !state.Get("inputs", key).IsUnset()
		if !isUsers && !outputs.Get(key).IsUnset() {
			outputs = outputs.With(key, value.Value{})
		}
	}
	return outputs
}

// withoutBookkeeping decodes properties, which are an object even where the JSON leaves them out.
func (u urn) withoutBookkeeping(written value.Value) value.Value {
	if written.IsUnset() {
		return value.NewObject()
	}
	properties := decode(written)
	if u.isBridged() {
		properties = markDefaults(properties)
	}
	if u.isProvider() && properties.Get(internalKey).IsEmpty() {
		properties = properties.With(internalKey, value.Value{})
	}
	return properties
}

// markDefaults turns the bridge's lists of defaults into marks on the fields that they name.
func markDefaults(v value.Value) value.Value {
	defaults := v.Get(defaultsKey)
	isNoName := func(item value.Value) bool { return item.Kind() != value.String }
	isBridges := defaults.Kind() == value.List && !slices.ContainsFunc(defaults.Items(), isNoName)
	names := defaults.Strings()
	return v.Map(func(step value.Step, item value.Value) value.Value {
		switch {
		case isBridges && step.Key == defaultsKey:
			return value.Value{}
		case isBridges && item.IsVisible() && slices.Contains(names, step.Key):
			return markDefaults(item).Marked(value.Unconfigured)
		}
		return markDefaults(item)
	})
}

// isBookkeeping reports whether a top-level key that a provider lists is its own.
func (r *resource) isBookkeeping(key string) bool {
	if key == defaultsKey {
		return r.urn.isBridged()
	}
	isInput := !r.old.Get("inputs", key).IsUnset() || !r.wanted.Get("inputs", key).IsUnset()
	return IsPrivateOutput(key) && !isInput
}

// IsPrivateOutput reports whether providers keep a top-level output of this name for themselves.
func IsPrivateOutput(key string) bool { return slices.Contains(privateOutputs, key) }
