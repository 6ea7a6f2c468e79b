package terraform

import (
	"slices"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// providersChoice stands for a value that no argument sets.
var providersChoice = value.NewUnknown().Marked(value.Unconfigured)

// wantedInputs returns the new object as if it were created. An update is planned with the
// computed values of the object that is there now, and those say nothing of the one that is wanted.
func wantedInputs(change *plan.Change, block *blockConfig) value.Value {
	return change.After.Map(func(step value.Step, after value.Value) value.Value {
		schema := change.Schema.Field(step.Key)
		var expression value.Value
		if block != nil {
			expression = block.expressions.Get(step.Key)
		}

		mayBeComputed := step.Key == "id" || step.Key == "arn" || schema.Facts().Computed
		if schema == nil && block != nil {
			mayBeComputed = after.IsScalar() // a dynamic block is not in the configuration either
		}
		isCarriedOver := !after.IsUnset() && value.Equal(change.Before.Get(step.Key), after)
		if isCarriedOver && mayBeComputed && expression.IsUnset() {
			return providersChoice
		}

		isOnlySettable := schema != nil && !schema.Computed && !schema.Block
		isArgument := mayBeUnknown(expression) || (block == nil && isOnlySettable)
		return withProvidersChoices(after, schema, isArgument)
	})
}

// withProvidersChoices marks what only a provider can set, and all unknowns outside an argument.
func withProvidersChoices(v value.Value, schema *plan.Schema, isArgument bool) value.Value {
	if schema.Facts().ReadOnly || (v.Kind() == value.Unknown && !isArgument) {
		return providersChoice
	}
	return v.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement {
			return withProvidersChoices(item, schema, isArgument)
		}
		return withProvidersChoices(item, schema.Field(step.Key), isArgument)
	})
}

// mayBeUnknown reports whether an argument, or one in a nested block, is more than a constant.
func mayBeUnknown(expression value.Value) bool {
	if isExpression(expression) {
		return constantOf(expression).Kind() == value.Absent
	}
	return slices.ContainsFunc(expression.Items(), mayBeUnknown)
}

// usesOf says what each unknown argument of a new object waits for.
func (r *resolver) usesOf(in *instance, block *blockConfig, inputs value.Value) []plan.Dependency {
	uses := []plan.Dependency{}
	for name, v := range inputs.Fields() {
		if !IsAwaited(v) {
			continue
		}
		use := plan.Dependency{Path: value.PathOf(name)}
		if element := r.elementBehind(in, block, name); element != nil {
			use.Upstreams = []*plan.Upstream{upstreamOf([]*instance{element}, nil, true)}
		} else if block != nil {
			use = r.dependencyOf(in, block, name)
		}
		uses = append(uses, use)
	}
	return uses
}

// elementBehind returns the instance that each.value stands for, in an argument that refers
// to nothing else, where for_each is over another resource.
func (r *resolver) elementBehind(in *instance, block *blockConfig, argument string) *instance {
	if block == nil {
		return nil
	}
	references := block.expressions.Get(argument, "references").Strings()
	isOther := func(reference string) bool {
		return reference != "each.value" && !addr.IsWithin(reference, "each.value")
	}
	collections := block.forEach.Get("references").Strings()
	if len(references) == 0 || slices.ContainsFunc(references, isOther) || len(collections) != 1 {
		return nil
	}
	return r.byAddress[in.Module.Prefix()+collections[0]+string(in.Key)]
}

// regionOf returns the region that a block's provider is given as a constant, or "".
// Since version 6 of the AWS provider, a resource may have its own, and then shows it.
func (d *Document) regionOf(block *blockConfig) string {
	if block == nil || !block.expressions.Get("region").IsUnset() {
		return ""
	}
	return d.regions[block.providerKey]
}
