package predict

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// noteTriggers finds the changes that fired replace_triggered_by. If one entry
// cannot be followed, the replacement stays real.
func (in *instance) noteTriggers() {
	list := in.block.Lifecycle("replace_triggered_by")
	if !in.Triggered || list == nil {
		return
	}

	entries, _ := hcl.ExprList(list)
	var fired []plan.Trigger
	for _, entry := range entries {
		more, ok := in.firedBy(entry.(hclsyntax.Expression))
		if !ok {
			return
		}
		fired = append(fired, more...)
	}
	if len(fired) > 0 {
		in.EditReplacement().Triggers = fired
		in.Requested = false
	}
}

// firedBy returns the changes that fire one entry of replace_triggered_by, and whether it could be followed.
func (in *instance) firedBy(entry hclsyntax.Expression) (fired []plan.Trigger, ok bool) {
	s := in.scope
	path, ok := in.triggerPath(entry)
	if !ok || len(path) < 2 {
		return nil, false
	}
	name := path[0].Key + "." + path[1].Key
	block := s.module.Resources[name]
	if block == nil {
		return nil, false
	}

	// The entry names every instance, or one by its key, and then perhaps an attribute.
	x := s.expansionOf(block)
	named := x.keys
	attribute := path[2:]
	if x.keyword != "" && len(attribute) > 0 {
		named = []instanceKey{{suffix: keyOf(attribute[0])}}
		attribute = attribute[1:]
	}

	for _, key := range named {
		if len(attribute) > 0 {
			s.predictInstance(name, x, key.suffix)
		}
		relative := name + string(key.suffix)
		trigger := s.Instances[s.prefix+relative]
		if trigger == nil || x.unknown != cty.NilVal {
			return nil, false
		}
		if trigger.fires(attribute) {
			unchanged := s.instances[relative].unchangedDependency(attribute)
			fired = append(fired, plan.Trigger{Change: trigger.Change, Unchanged: unchanged})
		}
	}
	return fired, true
}

// predictInstance makes sure that the arguments of the instance with this key are predicted, if there is one.
func (s *scope) predictInstance(name string, x *expansion, suffix addr.Key) {
	i := slices.IndexFunc(x.keys, func(key instanceKey) bool { return key.suffix == suffix })
	if i >= 0 {
		s.instance(name, x.keys[i])
	}
}

// fires reports whether the engine sees a change to an attribute, or to the instance for an empty path.
// A predicted value was unknown to the engine, and so fires.
func (in *Instance) fires(attribute value.Path) bool {
	if in.Action == plan.NoOp {
		return false
	}
	if len(attribute) == 0 {
		return true
	}
	after := in.After.At(attribute)
	return after.Holds(value.Predicted) || !value.Equal(in.Before.At(attribute), after)
}

// unchangedDependency returns why an attribute that is unknown in the plan will come back the same, or nil.
func (in *instance) unchangedDependency(attribute value.Path) *plan.Dependency {
	if in == nil || len(attribute) == 0 || in.Action != plan.Update {
		return nil
	}
	name := attribute.Attribute()
	if !in.planned.Get(name).HoldsUnknown() {
		return nil
	}

	whole := in.afterApply().GetAttr(name)
	after := fromCty(whole).At(attribute[1:])
	if after.IsUnset() || after.HoldsUnknown() || !value.Equal(after, in.Before.At(attribute)) {
		return nil
	}

	evidence := trace{basis: verdict.Structural}
	for _, t := range tracesOf(whole) {
		if !t.unknown {
			evidence.restOn(t.basis, t.rule)
			evidence.because = t.because
			evidence.remedy = t.remedy
		}
	}
	return &plan.Dependency{
		Path:   attribute,
		Basis:  evidence.basis,
		Rule:   evidence.rule,
		Detail: evidence.because,
		Remedy: evidence.remedy,
	}
}

// keyOf writes a step as the key of an instance.
func keyOf(step value.Step) addr.Key {
	if step.IsElement {
		return addr.IndexKey(step.Index)
	}
	return addr.KeyOf(value.NewString(step.Key))
}

// triggerPath reads a reference whose index may be count.index or each.key.
func (in *instance) triggerPath(expr hclsyntax.Expression) (value.Path, bool) {
	switch expr := expr.(type) {
	case *hclsyntax.ScopeTraversalExpr:
		return pathOf(expr.Traversal), true
	case *hclsyntax.RelativeTraversalExpr:
		path, ok := in.triggerPath(expr.Source)
		return append(path, pathOf(expr.Traversal)...), ok
	case *hclsyntax.IndexExpr:
		path, ok := in.triggerPath(expr.Collection)
		key := fromCty(in.scope.eval(expr.Key, in.bound))
		return append(path, stepOf(key)), ok && key.IsScalar()
	}
	return nil, false
}
