package main

import (
	"maps"

	"github.com/trueplan/trueplan/internal/plan"
)

// agreed returns a schema less what an earlier release contradicts. It returns
// the schema itself if that is nothing. An attribute that the earlier release
// lacks cannot appear in its plans, so it keeps its facts.
func agreed(schema, earlier *plan.Schema) *plan.Schema {
	if earlier == nil {
		return schema
	}
	common := *schema
	common.ReadOnly = schema.ReadOnly && earlier.ReadOnly
	common.Unordered = schema.Unordered && earlier.Unordered
	common.Computed = schema.Computed || earlier.Computed
	common.Block = schema.Block || earlier.Block
	if schema.Shape != earlier.Shape || schema.Element != earlier.Element {
		common.Shape, common.Element = plan.AnyShape, plan.AnyShape
	}
	common.Fields = maps.Clone(schema.Fields)
	for name, field := range schema.Fields {
		common.Fields[name] = agreed(field, earlier.Fields[name])
	}
	if ownFacts(&common) == ownFacts(schema) && maps.Equal(common.Fields, schema.Fields) {
		return schema
	}
	return &common
}

type comparableFacts struct {
	shape, element                       plan.Shape
	readOnly, unordered, computed, block bool
}

func ownFacts(s *plan.Schema) comparableFacts {
	return comparableFacts{s.Shape, s.Element, s.ReadOnly, s.Unordered, s.Computed, s.Block}
}

// withoutID leaves out a type's id. The older SDK calls every id optional, though it refuses one that is set.
func withoutID(schema *plan.Schema) *plan.Schema {
	if schema != nil {
		delete(schema.Fields, "id")
	}
	return schema
}
