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
	return s.repeat(s.module.Resources[name]).gather(func(c copyOf) cty.Value {
		if in := s.instance(name, c); in != nil && in.settled {
			return in.afterApply()
		}
		return s.unknown("the plan does not have " + s.prefix + name + c.index)
	})
}

// afterApply is the object that dependants will see.
func (in *instance) afterApply() cty.Value {
	fields := make(map[string]cty.Value, in.planned.Len())
	for name, planned := range in.withoutStale().Fields() {
		fields[name] = toTyped(planned, value.PathOf(name), in.fill, in.Schema.Field(name))
	}
	// Where the configuration gives the plan's value, it also has the types that JSON lost.
	if in.Type.Provider == "terraform" && in.planned.Get("output").IsComposite() && in.typedInput("input") != cty.NilVal {
		configured := withoutTraces(in.setting("input"))
		if value.Equal(fromCty(in.setting("input")), in.planned.Get("output")) && !in.planned.Holds(value.Sensitive) {
			fields["output"] = configured
		}
	}
	if in.planned.Holds(value.Sensitive) {
		in.markEchoes(fields)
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

// markEchoes keeps a secret masked in an output that repeats it, which the plan does not.
func (in *instance) markEchoes(fields map[string]cty.Value) {
	for name, field := range fields {
		for _, rule := range in.scope.Rules.OutputRules(in.Change, value.PathOf(name)) {
			if rule.Role == rules.EqualsInput && in.planned.Get(rule.Target).Holds(value.Sensitive) && !field.HasMarkDeep(sensitive) {
				fields[name] = field.Mark(sensitive)
			}
		}
	}
}

// fill gives an unknown of the plan its value after the apply.
func (in *instance) fill(path value.Path) cty.Value {
	if planned := in.planned.At(path); planned.Kind() != value.Unknown && planned.Kind() != value.Hidden {
		return in.fillStale(path)
	}
	old, predicted := in.Before.At(path), in.After.At(path)
	for _, rule := range in.scope.Rules.OutputRules(in.Change, path) {
		if rule.Role == rules.EqualsInput && len(path) == 1 {
			return in.echo(path, rule)
		}
	}
	switch {
	case in.Action == plan.Read:
		return in.fillRead(path)
	case predicted.Is(value.Predicted) && (value.Equal(old, predicted) || in.Type.Provider == "terraform"):
		return in.known(path, predicted, in.groundOf(path.Attribute()))
	case predicted.Is(value.Predicted): // the provider may respell it
		return in.unknownAt(path, "gets a new value")
	case !predicted.Is(value.Unconfigured):
		return in.unknownAt(path, "is not known").WithMarks(doubtsOf(in.settings[path.Attribute()]))
	case in.Action == plan.Create:
		return in.unknownAt(path, "belongs to a new resource")
	case in.Action != plan.Update:
		return in.unknownAt(path, "belongs to a resource that is replaced")
	}
	return in.fillComputed(path, old)
}

func (in *instance) fillComputed(path value.Path, old value.Value) cty.Value {
	if old.Kind() != value.Absent && !in.willBeApplied() {
		ground := in.groundOf(in.After.Keys()...)
		ground.because = "The engine will plan " + in.Address + " again, and find nothing to do."
		return in.known(path, old, ground)
	}
	outlook, rule := in.scope.Rules.StabilityOf(in.Change, path, false)
	switch {
	// An output that the state never had, as after a provider's upgrade, may yet get a value.
	case outlook == rules.Stable && (!old.IsEmpty() || rule.Role == rules.EqualsInput && old.Kind() != value.Absent):
		ground := in.groundOf(in.After.Keys()...)
		ground.basis, ground.rule = weaker(ground.basis, ground.rule, &trace{basis: rule.Basis, rule: rule.ID})
		ground.because = rule.Evidence
		ground.remedy = "To end this, give the dependant the value itself, in place of " + in.Address + "." + path.String() + "."
		return in.known(path, old, ground)
	case outlook == rules.Changes:
		return in.unknownAt(path, "gets a new value")
	case in.holdsStableField(path, old):
		return toCty(old.Map(func(value.Step, value.Value) value.Value { return value.NewUnknown() }), path, func(inner value.Path) cty.Value {
			return in.fillComputed(inner, in.Before.At(inner))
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
		outlook, _ := in.scope.Rules.StabilityOf(in.Change, path.Then(value.Key(key)), false)
		return outlook == rules.Stable
	})
}

// echo gives an output that repeats an input. The evaluated input has the true
// types, so it is preferred wherever the plan bears it out.
func (in *instance) echo(path value.Path, rule *rules.Rule) cty.Value {
	input, ground := in.After.Get(rule.Target), in.groundOf(rule.Target)
	ground.basis, ground.rule = weaker(ground.basis, ground.rule, &trace{basis: rule.Basis, rule: rule.ID})
	ground.because = rule.Evidence
	ground.remedy = "To end this, refer to " + in.Address + "." + rule.Target + " in place of its " + path.String() + ", or to a local."
	if configured := in.typedInput(rule.Target); configured != cty.NilVal && value.Equal(fromCty(configured), input) {
		plain := withoutTraces(configured)
		if input.Holds(value.Sensitive) && !configured.HasMarkDeep(sensitive) {
			plain = plain.Mark(sensitive)
		}
		return plain.Mark(in.traceAt(path, ground))
	}
	return toCty(input, path, func(value.Path) cty.Value {
		return in.unknownAt(path, "is not known").WithMarks(doubtsOf(in.settings[rule.Target]))
	}).Mark(in.traceAt(path, ground))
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

// doubtsOf passes on why an argument is unknown, where that has no resource behind it.
func doubtsOf(configured cty.Value) cty.ValueMarks {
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

// groundOf returns the weakest ground on which the arguments were predicted.
func (in *instance) groundOf(names ...string) trace {
	ground := trace{basis: verdict.Structural}
	for _, feed := range in.Dependencies {
		if slices.Contains(names, feed.Path.Attribute()) {
			ground.basis, ground.rule = weaker(ground.basis, ground.rule, &trace{basis: feed.Basis, rule: feed.Rule})
			ground.remedy = cmp.Or(ground.remedy, feed.Remedy)
		}
	}
	return ground
}

func (in *instance) traceAt(path value.Path, t trace) *trace {
	t.source = &plan.Upstream{Changes: []*plan.Change{in.Change}, Output: path}
	return in.scope.newTrace(t)
}

func (in *instance) known(path value.Path, v value.Value, ground trace) cty.Value {
	return toCty(v, path, anyUnknown).Mark(in.traceAt(path, ground))
}

// unknownAt keeps the old value's type, which decides how a conditional converts its other result.
func (in *instance) unknownAt(path value.Path, because string) cty.Value {
	v := cty.DynamicVal
	if in.Before.At(path).Kind() == value.String && in.grafter(path.Attribute()).converts {
		v = cty.UnknownVal(cty.String)
	}
	return v.Mark(in.traceAt(path, trace{because: in.Address + "." + path.String() + " " + because, unknown: true}))
}
