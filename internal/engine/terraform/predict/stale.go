package predict

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// A provider may plan a computed value as it was, and move it in the apply: a
// renamed user's ARN, or a version. Such a planned value is stale. It is taken
// as unknown here, unless a rule says that it holds.

// willBeApplied reports whether the provider will be called to update the object.
// It is not if the engine, planning again with all values known, finds nothing to do.
func (in *instance) willBeApplied() bool {
	if in.Action != plan.Update {
		return false
	}
	return !in.After.Holds(value.Predicted) || rules.IsEdited(in.Change) || in.hasDerivedUnknown()
}

// hasDerivedUnknown reports whether an unknown may hide an edit to the provider's settings.
func (in *instance) hasDerivedUnknown() bool {
	root := in.scope.Rules.Root(in.Type)
	isDerived := func(rule *rules.Rule) bool { return rule.Role == rules.Derived }
	for name, planned := range in.After.Fields() {
		if slices.ContainsFunc(root.Enter(name).Rules, isDerived) && planned.HoldsUnknown() {
			return true
		}
	}
	return false
}

// withoutStale returns the planned object with an unknown for each value that may be stale.
func (in *instance) withoutStale() value.Value {
	if !in.willBeApplied() || in.isBuiltIn() {
		return in.planned
	}

	var whole *plan.Schema
	if in.Schema.Facts().Complete { // any other does not say what is computed
		whole = in.Schema
	}
	return in.planned.Map(func(step value.Step, planned value.Value) value.Value {
		schema := whole.Field(step.Key)
		if isPlainArgument(schema) {
			return planned
		}
		var configured []value.Value
		if setting := in.setting(step.Key); setting != cty.NilVal {
			configured = []value.Value{fromCty(setting)}
		}
		return in.hideStale(value.Path{step}, planned, configured, schema)
	})
}

// isPlainArgument reports whether only the configuration decides a value, and all that is in it.
func isPlainArgument(schema *plan.Schema) bool {
	return schema != nil && !schema.Computed && schema.Element != plan.ObjectShape && schema.Fields == nil
}

// hideStale walks a planned value beside its configuration. A set's elements
// cannot be lined up, so configured has one entry for each that may be this one.
func (in *instance) hideStale(
	path value.Path, planned value.Value, configured []value.Value, schema *plan.Schema,
) value.Value {
	if planned.Kind() == value.Unknown || isPlainArgument(schema) {
		return planned
	}

	if !isSurelySet(configured) {
		switch {
		case len(path) == 1 && !value.Equal(planned, in.Before.At(path)): // the provider has worked it out
			return planned
		case planned.IsComposite() && in.scope.Rules.KeepsPlanned(in.Change, path) != nil:
			return planned
		case !planned.IsComposite() || !in.holdsStableField(path, planned):
			return value.NewUnknown().Marked(planned.Marks())
		}
	}

	// The user or a rule accounts for the value, but perhaps not for every part of it.
	var members []value.Value
	for _, one := range configured {
		members = append(members, one.Elements()...)
	}
	return planned.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement {
			return in.hideStale(path.Then(step), item, members, schema)
		}
		settings := make([]value.Value, len(members))
		for i, member := range members {
			settings[i] = member.Get(step.Key)
		}
		return in.hideStale(path.Then(step), item, settings, schema.Field(step.Key))
	})
}

// isSurelySet reports whether each configuration that may be a value's own leaves the provider no choice.
func isSurelySet(configured []value.Value) bool {
	isOpen := func(v value.Value) bool { return v.IsEmpty() || v.Kind() == value.Unknown }
	return len(configured) > 0 && !slices.ContainsFunc(configured, isOpen)
}

// withUnknownsOf returns a planned output with an unknown wherever its evaluation
// has one. The engine does not hold an output to the plan, so a known part may be stale.
func withUnknownsOf(planned, evaluated value.Value) value.Value {
	if !evaluated.HoldsUnknown() {
		return planned
	}
	if planned.Kind() != evaluated.Kind() || planned.Len() != evaluated.Len() {
		return value.NewUnknown().Marked(planned.Marks())
	}
	return planned.Map(func(step value.Step, item value.Value) value.Value {
		return withUnknownsOf(item, evaluated.Child(step))
	})
}

// resolveStale gives a value that may be stale its planned value, if a rule says that it holds.
func (in *instance) resolveStale(path value.Path) cty.Value {
	planned := in.planned.At(path)
	if rule := in.scope.Rules.KeepsPlanned(in.Change, path); rule != nil {
		return toCty(planned, path, anyUnknown).Mark(in.scope.newTrace(trace{basis: rule.Basis, rule: rule.ID}))
	}
	if stability, _ := in.scope.Rules.StabilityOf(in.Change, path, false); stability > rules.Stable {
		return in.unknownAt(path, "is planned as it was, but gets a new value")
	}
	return in.unknownAt(path, "is planned as it was, but no rule says that it holds through this update")
}
