package cloudformation

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// compareProperties resolves each property on both sides, into Before and After.
func (s *stack) compareProperties(it *item, old, wanted value.Value) {
	old = asPropertyMap(old)
	wanted = asPropertyMap(wanted)
	it.uses = map[string][]reference{}
	it.usedBefore = map[string][]reference{}

	var beforeFields, afterFields []value.Field
	for key := range value.UnionKeys(old, wanted) {
		before, after := s.compareProperty(it, key, old.Get(key), wanted.Get(key))
		beforeFields = append(beforeFields, value.Field{Key: key, Value: before})
		afterFields = append(afterFields, value.Field{Key: key, Value: after})
	}
	it.change.Before = value.NewObject(beforeFields...)
	it.change.After = value.NewObject(afterFields...)
}

// asPropertyMap makes one property of a function that stands for all of them at once.
func asPropertyMap(properties value.Value) value.Value {
	if IsFunction(properties) || !isMapOrUnset(properties) {
		return object("Properties", properties)
	}
	return properties
}

func isMapOrUnset(v value.Value) bool { return v.Kind() == value.Object || v.IsUnset() }

// compareProperty returns the resolved sides of a property, and records what it refers to and whether it is edited.
func (s *stack) compareProperty(it *item, key string, old, wanted value.Value) (before, after value.Value) {
	before, after = s.resolveBoth(old, wanted, symbolic)
	it.usedBefore[key] = referencesIn(before)
	it.uses[key] = referencesIn(after)
	if !value.Equal(before, after) {
		before, after = s.withParameters(it, key, old, wanted)
	}
	before = s.allowForReadBack(it, value.PathOf(key), before, after)

	switch {
	case !value.Equal(before, after):
		it.change.Action = plan.Update
		if !equalAsText(before, after) {
			it.edited = append(it.edited, key)
		}
	case !ReadsAs(old, wanted):
		it.edited = append(it.edited, key)
		addDiff(it.change, plan.ReportedDiff{
			Kind: plan.SameResolvedValue, Path: value.PathOf(key), Before: old, After: wanted,
			Evidence: "The expression is written another way, and resolves to the same value.",
			Remedy:   "Deploy it once, or write it as before.",
		})
	}
	return before, after
}

// withParameters resolves a property with the values in the change set. Those
// are the new values, so the old side may use them only if the service, which
// knows the old ones, sees no change in the property.
func (s *stack) withParameters(it *item, key string, old, wanted value.Value) (before, after value.Value) {
	if s.hasPlainView() && !it.entry.lists(key) && it.isResource() {
		before, after = s.resolveBoth(old, wanted, s.parameter)
		if value.Equal(before, after) {
			return before, after
		}
	}

	// A change set that lists the property has the last word on whether it is the same.
	if s.knowsParameters() {
		before = s.resolver(s.old, s.ownValues(s.old)).resolve(old)
		after = s.resolver(s.wanted, s.ownValues(s.wanted)).resolve(wanted)
		if s.live() != nil || !equalAsText(before, after) {
			return before, after
		}
	}

	// A parameter that the old side uses stays symbolic, since its old value is not known.
	return s.resolveBoth(old, wanted, func(name string) value.Value {
		if slices.Contains(it.usedBefore[key], reference{target: name}) && !isPseudoParameter(name) {
			return value.Value{}
		}
		return s.parameter(name)
	})
}

// resolveBoth resolves each side within its own template.
func (s *stack) resolveBoth(old, wanted value.Value, parameter parameterLookup) (before, after value.Value) {
	before = s.resolver(s.old, parameter).resolve(old)
	after = s.resolver(s.wanted, parameter).resolve(wanted)
	return before, after
}

// asText spells a value as the service compares it: 256 is "256".
func asText(v value.Value) value.Value {
	if hasOneText(v) {
		return value.NewString(v.Text())
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return asText(item) })
}

// equalAsText compares as the service does.
func equalAsText(a, b value.Value) bool { return value.Equal(asText(a), asText(b)) }
