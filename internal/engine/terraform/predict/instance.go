package predict

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// instance is a resource instance with its block.
type instance struct {
	*Instance
	scope *scope
	block *source.Block
	// bound has each or count.
	bound bindings

	// planned is After as the plan has it, before any prediction.
	planned value.Value
	// settings has the arguments and blocks that were evaluated so far.
	settings map[string]cty.Value
	// result is what is known of what a deferred read will return, and resultGround says why.
	result       value.Value
	resultGround trace
	// asksAnew is the reason why a deferred read's result is likely to be new, if it is.
	asksAnew *trace
	// isPredicted is not yet set while the arguments are evaluated, so a reference in a cycle finds it unset.
	isPredicted bool
}

// instance predicts an instance's arguments, once. It returns nil if the plan
// does not have the instance, as under -target.
func (s *scope) instance(name string, key instanceKey) *instance {
	relative := name + string(key.suffix)
	if in, seen := s.instances[relative]; seen {
		return in
	}
	planned := s.Instances[s.prefix+relative]
	if planned == nil || planned.After.Kind() != value.Object {
		return nil
	}

	in := &instance{
		Instance: planned,
		scope:    s,
		block:    s.module.Resources[name],
		bound:    key.bound,
		planned:  planned.After,
		settings: map[string]cty.Value{},
	}
	s.instances[relative] = in

	in.predictArguments()
	if in.Action == plan.Read {
		in.predictRead()
	}
	in.isPredicted = true
	return in
}

// setting evaluates an argument, or all blocks of one type, once. It returns cty.NilVal if there is neither.
func (in *instance) setting(name string) cty.Value {
	v, seen := in.settings[name]
	if !seen {
		v = in.scope.setting(in.block.Body, name, in.bound)
		in.settings[name] = v
	}
	return v
}

// predictArguments fills in the unknowns of each argument that the user set.
func (in *instance) predictArguments() {
	if !in.planned.HoldsUnknown() {
		return
	}

	ignored := in.ignoredPaths()
	in.After = in.planned.Map(func(step value.Step, planned value.Value) value.Value {
		if !planned.HoldsUnknown() || planned.Is(value.Unconfigured) {
			return planned
		}
		name := step.Key
		configured := in.setting(name)
		if configured == cty.NilVal {
			return planned
		}
		// The engine puts old values over the ignored parts, in a way that is not imitated here.
		if slices.ContainsFunc(ignored, value.Path{step}.Overlaps) {
			return planned
		}

		result := in.fillerFor(name).fill(planned, fromCty(configured), in.Before.Get(name))
		isUnsetInRead := in.Action == plan.Read && !in.sets(name)
		if isUnsetInRead || in.plannedAsUnset(name) || result.Is(value.Unconfigured) {
			in.forgetDependency(name)
			return planned.Marked(value.Unconfigured)
		}
		in.scope.explain(in.Change, value.Path{step}, result, configured, in.placeOf(name))
		return result
	})
}

// isBuiltIn tells the engine's own resources, such as terraform_data. They convert nothing, and plan truly.
func (in *Instance) isBuiltIn() bool { return in.Type.Provider == "terraform" }

func (in *Instance) isDataSource() bool { return plan.KindOf(in.Type.Name) == plan.DataSource }

// anyTyped are attributes that keep the type of what they are given.
var anyTyped = []string{"manifest", "object", "body", "sensitive_body"}

// fillerFor returns the filler that suits an argument, or the blocks of one type.
func (in *instance) fillerFor(argument string) filler {
	return filler{
		converts:   !in.isBuiltIn() && !slices.Contains(anyTyped, argument),
		fromBlocks: in.block.Body.Attributes[argument] == nil,
		schema:     in.Schema.Field(argument),
	}
}

// rangeOf returns where an argument or a nested block is written, or else the resource's heading.
func (in *instance) rangeOf(name string) plan.Range { return rangeIn(in.block, name) }

// rangeIn is rangeOf for any block.
func rangeIn(outer *source.Block, name string) plan.Range {
	if attribute := outer.Body.Attributes[name]; attribute != nil {
		return source.RangeOf(attribute.SrcRange)
	}
	for _, block := range outer.Body.Blocks {
		if blockName(block) == name {
			return source.RangeOf(block.TypeRange)
		}
	}
	return source.RangeOf(outer.TypeRange)
}

// placeOf is rangeOf as a file and a line.
func (in *instance) placeOf(name string) string { return in.rangeOf(name).String() }

// locate records in the change where the source declares it.
func (in *instance) locate() {
	in.EditSource().Block = source.RangeOf(in.block.TypeRange)
	if in.Action == plan.NoOp {
		return
	}
	in.EditSource().Call = in.scope.installedCall()
	in.EditSource().Attributes = map[string]plan.Range{}
	for _, name := range namesIn(in.block.Body) {
		in.EditSource().Attributes[name] = in.rangeOf(name)
	}
}
