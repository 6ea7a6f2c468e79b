package terraform

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// shapes has the words for types and for ways of nesting. "dynamic" is AnyShape.
var shapes = map[string]plan.Shape{
	"string": plan.StringShape, "number": plan.NumberShape, "bool": plan.BoolShape,
	"list": plan.ListShape, "tuple": plan.ListShape, "set": plan.SetShape, "map": plan.MapShape,
	"object": plan.ObjectShape, "single": plan.ObjectShape, "group": plan.ObjectShape,
}

// BlockSchema reads a block in the form of `providers schema -json`.
func BlockSchema(block value.Value) *plan.Schema {
	schema := &plan.Schema{Shape: plan.ObjectShape, Complete: true, Fields: map[string]*plan.Schema{}}
	for name, attribute := range block.Get("attributes").Fields() {
		schema.Fields[name] = attributeSchema(attribute)
	}
	for name, nested := range block.Get("block_types").Fields() {
		schema.Fields[name] = nestedSchema(nested, nested.Get("block"))
		schema.Fields[name].Block = true
	}
	return schema
}

// attributeSchema reads an attribute, which has either a type or nested attributes.
func attributeSchema(attribute value.Value) *plan.Schema {
	isComputed := attribute.Get("computed").IsTrue()
	var schema *plan.Schema
	if nested := attribute.Get("nested_type"); nested.IsUnset() {
		schema = typeSchema(attribute.Get("type"))
		// The fields of a plain object have no flags of their own.
		eachPart(schema, func(part *plan.Schema) { part.Computed = isComputed })
	} else {
		schema = nestedSchema(nested, nested)
		schema.Computed = isComputed
	}
	if isComputed && !attribute.Get("optional").IsTrue() {
		eachPart(schema, func(part *plan.Schema) {
			part.Computed = true
			part.ReadOnly = true
		})
	}
	schema.Sensitive = attribute.Get("sensitive").IsTrue()
	schema.WriteOnly = attribute.Get("write_only").IsTrue()
	return schema
}

// eachPart visits a schema and those of its fields, at every depth.
func eachPart(schema *plan.Schema, visit func(*plan.Schema)) {
	visit(schema)
	for _, field := range schema.Fields {
		eachPart(field, visit)
	}
}

// nestedSchema reads a nested block or a nested attribute.
func nestedSchema(nested, body value.Value) *plan.Schema {
	shape := shapes[nested.Get("nesting_mode").Text()]
	if shape == plan.ObjectShape {
		return BlockSchema(body)
	}
	return collectionSchema(shape, BlockSchema(body))
}

// typeSchema reads a type such as "string" or ["set", ["object", {"port": "number"}]].
func typeSchema(t value.Value) *plan.Schema {
	if t.IsScalar() {
		return &plan.Schema{Shape: shapes[t.Text()]}
	}
	kind, inner := t.Index(0).Text(), t.Index(1)
	switch kind {
	case "list", "set", "map":
		schema := collectionSchema(shapes[kind], typeSchema(inner))
		schema.Block = schema.Fields != nil // a list of objects can be written as blocks too
		return schema
	case "object":
		schema := &plan.Schema{Shape: plan.ObjectShape, Complete: true, Fields: map[string]*plan.Schema{}}
		for name, field := range inner.Fields() {
			schema.Fields[name] = typeSchema(field)
		}
		return schema
	}
	return &plan.Schema{Shape: shapes[kind]}
}

// collectionSchema describes a list, a set or a map. A list or a set has the fields of its elements.
func collectionSchema(shape plan.Shape, element *plan.Schema) *plan.Schema {
	schema := &plan.Schema{Shape: shape, Element: element.Shape}
	if shape == plan.MapShape { // its keys are the user's, and must not be taken for fields
		return schema
	}
	schema.Fields, schema.Complete = element.Fields, element.Complete
	schema.Unordered = shape == plan.SetShape && !mayHaveOrder(element)
	return schema
}

// mayHaveOrder reports whether an element may itself be a list with an order.
// It shares its set's Schema, so the set's Unordered would speak for it too.
func mayHaveOrder(element *plan.Schema) bool {
	isSequence := element.Shape == plan.ListShape || element.Shape == plan.SetShape || element.Shape == plan.AnyShape
	return isSequence && !element.Unordered
}
