package predict

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// instance is a resource instance with its block.
type instance struct {
	*Instance
	scope *scope
	block *source.Block
	bound bindings
	// planned is After as the plan has it, and settings are the arguments evaluated so far.
	planned  value.Value
	settings map[string]cty.Value
	// result is what a deferred read will return, where that is known.
	result      value.Value
	readBy      *rules.Rule
	isPredicted bool
}

// instance predicts an instance's arguments, once. It returns nil if the plan
// does not have the instance, as under -target.
func (s *scope) instance(name string, c instanceKey) *instance {
	in, seen := s.instances[name+c.suffix]
	if planned := s.Instances[s.prefix+name+c.suffix]; !seen && planned != nil && planned.After.Kind() == value.Object {
		in = &instance{Instance: planned, scope: s, block: s.module.Resources[name], bound: c.bound, planned: planned.After, settings: map[string]cty.Value{}}
		s.instances[name+c.suffix] = in
		in.predictArguments()
		if in.Action == plan.Read {
			in.predictRead()
		}
		in.isPredicted = true
	}
	return in
}

func (in *instance) setting(name string) cty.Value {
	v, seen := in.settings[name]
	if !seen {
		v = in.scope.setting(in.block.Body, name, in.bound)
		in.settings[name] = v
	}
	return v
}

func (in *instance) predictArguments() {
	if !in.planned.HoldsUnknown() {
		return
	}
	ignored := in.ignoredPaths()
	in.After = in.planned.Map(func(step value.Step, planned value.Value) value.Value {
		if !planned.HoldsUnknown() || planned.Is(value.Unconfigured) || in.setting(step.Key) == cty.NilVal {
			return planned
		}
		// The engine puts old values over the ignored parts, in a way that is not imitated here.
		if slices.ContainsFunc(ignored, value.Path{step}.Overlaps) {
			return planned
		}
		configured := in.setting(step.Key)
		result := in.fillerFor(step.Key).fill(planned, fromCty(configured), in.Before.Get(step.Key))
		in.scope.explain(in.Change, value.Path{step}, result, configured, in.placeOf(step.Key))
		return result
	})
}

// anyTyped are attributes that keep the type of what they are given.
var anyTyped = []string{"manifest", "object", "body", "sensitive_body"}

func (in *instance) fillerFor(name string) filler {
	return filler{converts: in.Type.Provider != "terraform" && !slices.Contains(anyTyped, name), fromBlocks: in.block.Body.Attributes[name] == nil}
}

// rangeOf returns where an argument or a nested block is written, or else the resource's heading.
func (in *instance) rangeOf(name string) plan.Range {
	if attribute := in.block.Body.Attributes[name]; attribute != nil {
		return source.RangeOf(attribute.SrcRange)
	}
	for _, block := range in.block.Body.Blocks {
		if blockName(block) == name {
			return source.RangeOf(block.TypeRange)
		}
	}
	return source.RangeOf(in.block.TypeRange)
}

func (in *instance) placeOf(name string) string { return in.rangeOf(name).String() }

// locate records in the change where the source declares it.
func (in *instance) locate() {
	in.Source.Block = source.RangeOf(in.block.TypeRange)
	if in.Action == plan.NoOp {
		return
	}
	in.Source.Attributes = map[string]plan.Range{}
	for _, name := range namesIn(in.block.Body) {
		in.Source.Attributes[name] = in.rangeOf(name)
	}
}
