package predict

import (
	"cmp"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

func (s *scope) resourceValue(name string) cty.Value {
	return s.expansionOf(s.module.Resources[name]).gather(func(c instanceKey) cty.Value {
		if in := s.instance(name, c); in != nil && in.isPredicted {
			return in.afterApply()
		}
		return s.unknown("the plan does not have " + s.prefix + name + c.suffix)
	})
}

// afterApply is the object that dependants will see.
func (in *instance) afterApply() cty.Value {
	fields := make(map[string]cty.Value, in.planned.Len())
	for name, planned := range in.withoutStale().Fields() {
		fields[name] = toTyped(planned, value.PathOf(name), in.resolveUnknown, in.Schema.Field(name))
	}
	// Where the configuration gives the plan's value, it also has the types that JSON lost.
	if in.Type.Provider == "terraform" && in.planned.Get("output").IsComposite() && in.typedInput("input") != cty.NilVal {
		configured := withoutTraces(in.setting("input"))
		if value.Equal(fromCty(in.setting("input")), in.planned.Get("output")) && !in.planned.Holds(value.Sensitive) {
			fields["output"] = configured
		}
	}
	if in.planned.Holds(value.Sensitive) {
		in.markRepeatedSecrets(fields)
	}
	return cty.ObjectVal(fields)
}

// typedInput returns an argument for the sake of its types. Under ignore_changes
// it returns nothing, since the state may hold the same JSON with other types.
func (in *instance) typedInput(name string) cty.Value {
	if in.Action != plan.Create && lifecycle(in.block, "ignore_changes") != nil {
		return cty.NilVal
	}
	return in.setting(name)
}

// markRepeatedSecrets keeps a secret masked in an output that repeats it, which the plan does not.
func (in *instance) markRepeatedSecrets(fields map[string]cty.Value) {
	for name, field := range fields {
		for _, rule := range in.scope.Rules.OutputRules(in.Change, value.PathOf(name)) {
			if rule.Role == rules.EqualsInput && in.planned.Get(rule.Target).Holds(value.Sensitive) && !field.HasMarkDeep(sensitive) {
				fields[name] = field.Mark(sensitive)
			}
		}
	}
}

// resolveUnknown gives an unknown of the plan its value after the apply.
func (in *instance) resolveUnknown(path value.Path) cty.Value {
	if planned := in.planned.At(path); planned.Kind() != value.Unknown && planned.Kind() != value.Hidden {
		return in.resolveStale(path)
	}
	old, predicted := in.Before.At(path), in.After.At(path)
	for _, rule := range in.scope.Rules.OutputRules(in.Change, path) {
		if rule.Role == rules.EqualsInput && len(path) == 1 {
			return in.resolveRepeatedInput(path, rule)
		}
	}
	switch {
	case in.Action == plan.Read:
		return in.resolveRead(path)
	case predicted.Is(value.Predicted) && (value.Equal(old, predicted) || in.Type.Provider == "terraform"):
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

func (in *instance) resolveComputed(path value.Path, old value.Value) cty.Value {
	if old.Kind() != value.Absent && !in.willBeApplied() {
		evidence := in.evidenceFor(in.After.Keys()...)
		evidence.because = "The engine will plan " + in.Address + " again, and find nothing to do."
		return in.known(path, old, evidence)
	}
	stability, rule := in.scope.Rules.StabilityOf(in.Change, path, false)
	switch {
	// An output that the state never had, as after a provider's upgrade, may yet get a value.
	case stability == rules.Stable && (!old.IsEmpty() || rule.Role == rules.EqualsInput && old.Kind() != value.Absent):
		evidence := in.evidenceFor(in.After.Keys()...)
		evidence.basis, evidence.rule = weaker(evidence.basis, evidence.rule, &trace{basis: rule.Basis, rule: rule.ID})
		evidence.because = rule.Evidence
		evidence.remedy = "To end this, give the dependant the value itself, in place of " + in.Address + "." + path.String() + "."
		return in.known(path, old, evidence)
	case stability == rules.Changes:
		return in.unknownAt(path, "gets a new value")
	case in.holdsStableField(path, old):
		return toCty(old.Map(func(value.Step, value.Value) value.Value { return value.NewUnknown() }), path, func(inner value.Path) cty.Value {
			return in.resolveComputed(inner, in.Before.At(inner))
		})
	}
	return in.unknownAt(path, "is computed, and no rule says that it holds through this update")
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
	input, evidence := in.After.Get(rule.Target), in.evidenceFor(rule.Target)
	evidence.basis, evidence.rule = weaker(evidence.basis, evidence.rule, &trace{basis: rule.Basis, rule: rule.ID})
	evidence.because = rule.Evidence
	evidence.remedy = "To end this, refer to " + in.Address + "." + rule.Target + " in place of its " + path.String() + ", or to a local."
	if configured := in.typedInput(rule.Target); configured != cty.NilVal && value.Equal(fromCty(configured), input) {
		plain := withoutTraces(configured)
		if input.Holds(value.Sensitive) && !configured.HasMarkDeep(sensitive) {
			plain = plain.Mark(sensitive)
		}
		return plain.Mark(in.traceAt(path, evidence))
	}
	return toCty(input, path, func(value.Path) cty.Value {
		return in.unknownAt(path, "is not known").WithMarks(unknownReasonsOf(in.settings[rule.Target]))
	}).Mark(in.traceAt(path, evidence))
}

func withoutTraces(v cty.Value) cty.Value {
	plain, places := v.UnmarkDeepWithPaths()
	for i, place := range places {
		places[i].Marks = cty.ValueMarks{}
		for _, m := range []mark{sensitive, untyped} {
			if place.Marks.Has(m) {
				places[i].Marks[m] = struct{}{}
			}
		}
	}
	return plain.MarkWithPaths(places)
}

// unknownReasonsOf passes on why an argument is unknown, where that has no resource behind it.
func unknownReasonsOf(configured cty.Value) cty.ValueMarks {
	marks := cty.ValueMarks{}
	if configured != cty.NilVal {
		for _, t := range tracesOf(configured) {
			if t.unknown && t.source == nil {
				marks[t] = struct{}{}
			}
		}
	}
	return marks
}

// evidenceFor returns the weakest ground on which the arguments were predicted.
func (in *instance) evidenceFor(names ...string) trace {
	evidence := trace{basis: verdict.Structural}
	for _, dependency := range in.Dependencies {
		if slices.Contains(names, dependency.Path.Attribute()) {
			evidence.basis, evidence.rule = weaker(evidence.basis, evidence.rule, &trace{basis: dependency.Basis, rule: dependency.Rule})
			evidence.remedy = cmp.Or(evidence.remedy, dependency.Remedy)
		}
	}
	return evidence
}

func (in *instance) traceAt(path value.Path, t trace) *trace {
	t.source = &plan.Upstream{Changes: []*plan.Change{in.Change}, Output: path}
	return in.scope.newTrace(t)
}

func (in *instance) known(path value.Path, v value.Value, evidence trace) cty.Value {
	return toCty(v, path, anyUnknown).Mark(in.traceAt(path, evidence))
}

// unknownAt keeps the old value's type, which decides how a conditional converts its other result.
func (in *instance) unknownAt(path value.Path, because string) cty.Value {
	v := cty.DynamicVal
	if in.Before.At(path).Kind() == value.String && in.fillerFor(path.Attribute()).converts {
		v = cty.UnknownVal(cty.String)
	}
	return v.Mark(in.traceAt(path, trace{because: in.Address + "." + path.String() + " " + because, unknown: true}))
}
