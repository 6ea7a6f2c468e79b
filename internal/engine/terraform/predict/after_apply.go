package predict

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// resourceValue returns what a reference to a resource gives: one object, or a tuple or an object of them.
func (s *scope) resourceValue(name string) cty.Value {
	return s.expansionOf(s.module.Resources[name]).gather(func(key instanceKey) cty.Value {
		in := s.instance(name, key)
		if in == nil || !in.isPredicted {
			return s.unknown("the plan does not have " + s.prefix + name + string(key.suffix))
		}
		return in.afterApply()
	})
}

// afterApply is the object that dependants will see.
func (in *instance) afterApply() cty.Value {
	fields := make(map[string]cty.Value, in.planned.Len())
	for name, planned := range in.withoutStale().Fields() {
		fields[name] = toTyped(planned, value.PathOf(name), in.resolveUnknown, in.Schema.Field(name))
	}

	if output := in.typedOutput(); output != cty.NilVal {
		fields["output"] = output
	}
	if in.planned.Holds(value.Sensitive) {
		in.markRepeatedSecrets(fields)
	}
	return cty.ObjectVal(fields)
}

// typedOutput returns the output of a terraform_data with the types that JSON lost, or cty.NilVal.
// Its input has them, where that gives the plan's value.
func (in *instance) typedOutput() cty.Value {
	planned := in.planned.Get("output")
	if !in.isBuiltIn() || !planned.IsComposite() {
		return cty.NilVal
	}
	configured := in.typedInput("input")
	if configured == cty.NilVal || !value.Equal(fromCty(configured), planned) || in.planned.Holds(value.Sensitive) {
		return cty.NilVal
	}
	return withoutTraces(configured)
}

// typedInput returns an argument for the sake of its types. Under ignore_changes
// it returns nothing, since the state may hold the same JSON with other types.
func (in *instance) typedInput(name string) cty.Value {
	if in.Action != plan.Create && in.block.Lifecycle("ignore_changes") != nil {
		return cty.NilVal
	}
	return in.setting(name)
}

// markRepeatedSecrets keeps a secret masked in an output that repeats it, which the plan does not.
func (in *instance) markRepeatedSecrets(fields map[string]cty.Value) {
	for name, field := range fields {
		for _, rule := range in.scope.Rules.OutputRules(in.Change, value.PathOf(name)) {
			repeatsSecret := rule.Role == rules.EqualsInput && in.planned.Get(rule.Target).Holds(value.Sensitive)
			if repeatsSecret && !field.HasMarkDeep(sensitive) {
				fields[name] = field.Mark(sensitive)
			}
		}
	}
}

// resolveUnknown gives an unknown of the plan, or a value that may be stale, its value after the apply.
func (in *instance) resolveUnknown(path value.Path) cty.Value {
	if planned := in.planned.At(path); planned.Kind() != value.Unknown && planned.Kind() != value.Hidden {
		return in.resolveStale(path)
	}
	for _, rule := range in.scope.Rules.OutputRules(in.Change, path) {
		if rule.Role == rules.EqualsInput && len(path) == 1 {
			return in.resolveRepeatedInput(path, rule)
		}
	}

	old := in.Before.At(path)
	predicted := in.After.At(path)
	switch {
	case in.Action == plan.Read:
		return in.resolveRead(path)
	case predicted.Is(value.Predicted) && (value.Equal(old, predicted) || in.isBuiltIn()):
		return in.known(path, predicted, in.evidenceFor(path.Attribute()))
	case predicted.Is(value.Predicted): // the provider may respell it
		return in.unknownAt(path, "gets a new value")
	case !predicted.Is(value.Unconfigured):
		return in.unknownAt(path, "is not known").WithMarks(unknownReasonsOf(in.settings[path.Attribute()]))
	case in.Action == plan.Create:
		return in.unknownAt(path, "belongs to a new resource")
	case in.Action != plan.Update:
		return in.unknownAt(path, "belongs to a resource that is replaced")
	}
	return in.resolveComputed(path, old)
}

// resolveComputed gives a computed attribute of an updated resource its old value, where that is sure to hold.
func (in *instance) resolveComputed(path value.Path, old value.Value) cty.Value {
	if old.Kind() != value.Absent && !in.willBeApplied() {
		evidence := in.evidenceFor(in.After.Keys()...)
		evidence.because = "The engine will plan " + in.Address + " again, and find nothing to do."
		return in.known(path, old, evidence)
	}

	stability, rule := in.scope.Rules.StabilityOf(in.Change, path, false)
	switch {
	case stability == rules.Stable && isEstablished(old, rule):
		evidence := in.evidenceFor(in.After.Keys()...)
		evidence.restOn(rule.Basis, rule.ID)
		evidence.because = rule.Evidence
		evidence.remedy = "To end this, give the dependant the value itself, in place of " + in.referenceTo(path) + "."
		return in.known(path, old, evidence)
	case stability == rules.Changes:
		return in.unknownAt(path, "gets a new value")
	case in.holdsStableField(path, old):
		unknownParts := old.Map(func(value.Step, value.Value) value.Value { return value.NewUnknown() })
		return toCty(unknownParts, path, func(inner value.Path) cty.Value {
			return in.resolveComputed(inner, in.Before.At(inner))
		})
	}
	return in.unknownAt(path, "is computed, and no rule says that it holds through this update")
}

// isEstablished reports whether a stable output already has its value. One that the state never had,
// as after a provider's upgrade, may yet get one. An empty one that repeats an input is as it should be.
func isEstablished(old value.Value, rule *rules.Rule) bool {
	return !old.IsEmpty() || (rule.Role == rules.EqualsInput && old.Kind() != value.Absent)
}

// holdsStableField reports whether a rule keeps a field of a block that is unknown as a whole.
func (in *instance) holdsStableField(path value.Path, old value.Value) bool {
	if old.Kind() == value.List && old.Len() == 1 {
		return in.holdsStableField(path.Then(value.Element(0)), old.Index(0))
	}
	return slices.ContainsFunc(old.Keys(), func(key string) bool {
		stability, _ := in.scope.Rules.StabilityOf(in.Change, path.Then(value.Key(key)), false)
		return stability == rules.Stable
	})
}

// resolveRepeatedInput gives an output that repeats an input. The evaluated input has the true
// types, so it is preferred wherever the plan bears it out.
func (in *instance) resolveRepeatedInput(path value.Path, rule *rules.Rule) cty.Value {
	input := in.After.Get(rule.Target)
	evidence := in.evidenceFor(rule.Target)
	evidence.restOn(rule.Basis, rule.ID)
	evidence.because = rule.Evidence
	evidence.files = filesBehind(in.settings[rule.Target])
	evidence.remedy = "To end this, refer to " + in.Address + "." + rule.Target +
		" in place of its " + path.String() + ", or to a local."

	configured := in.typedInput(rule.Target)
	if configured != cty.NilVal && value.Equal(fromCty(configured), input) {
		output := withoutTraces(configured)
		if input.Holds(value.Sensitive) && !configured.HasMarkDeep(sensitive) {
			output = output.Mark(sensitive)
		}
		return output.Mark(in.traceAt(path, evidence))
	}

	output := toCty(input, path, func(value.Path) cty.Value {
		return in.unknownAt(path, "is not known").WithMarks(unknownReasonsOf(in.settings[rule.Target]))
	})
	return output.Mark(in.traceAt(path, evidence))
}

// traceAt makes a trace that leads to an attribute of this instance.
func (in *instance) traceAt(path value.Path, t trace) *trace {
	t.source = &plan.Upstream{Changes: []*plan.Change{in.Change}, Output: path}
	return in.scope.newTrace(t)
}

// known gives an attribute a value, with the evidence for it.
func (in *instance) known(path value.Path, v value.Value, evidence trace) cty.Value {
	return toCty(v, path, anyUnknown).Mark(in.traceAt(path, evidence))
}

// unknownAt gives an attribute an unknown, with the reason. It keeps the old value's type,
// which decides how a conditional converts its other result.
func (in *instance) unknownAt(path value.Path, because string) cty.Value {
	v := cty.DynamicVal
	if in.Before.At(path).Kind() == value.String && in.fillerFor(path.Attribute()).converts {
		v = cty.UnknownVal(cty.String)
	}
	return v.Mark(in.traceAt(path, trace{because: in.referenceTo(path) + " " + because, unknown: true}))
}

// referenceTo names an attribute for the user.
func (in *instance) referenceTo(path value.Path) string { return in.Address + "." + path.String() }
