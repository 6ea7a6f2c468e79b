package terraform

import (
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// fitSchemas takes from the schemas whatever the plan contradicts, since they may be of
// another version of the provider. An attribute loses its facts in every resource
// of its type if one of them gives it another shape, holds a set out of order, or
// configures what should be read-only.
func (d *Document) fitSchemas(schemas Schemas) {
	for _, in := range slices.Concat(d.changed, d.unchanged) {
		schemas.fitValues(in.change)

		name := in.change.Type.Name
		block := d.root.block(in.Address)
		if schemas[name] != nil && block != nil {
			schemas[name] = fitArguments(schemas[name], block.expressions)
		}
	}
	for _, change := range d.plan.Drift {
		schemas.fitValues(change)
	}
}

// fitValues takes from the schema of a change's type whatever its values contradict.
func (s Schemas) fitValues(change *plan.Change) {
	schema := s[change.Type.Name]
	if schema == nil {
		return
	}
	schema = fitFields(schema, change.Before)
	schema = fitFields(schema, change.After)
	s[change.Type.Name] = fitOrder(schema, change.Before, change.After)
}

// fitFields returns a schema less the facts that an object, or a list of them,
// contradicts. It copies only what it changes.
func fitFields(schema *plan.Schema, v value.Value) *plan.Schema {
	if v.Kind() == value.List {
		for _, element := range v.Items() {
			schema = fitFields(schema, element)
		}
	}
	for name, item := range v.Fields() {
		switch field := schema.Fields[name]; {
		case field == nil:
			schema = incomplete(schema)
		case !hasShape(item, field.Shape) || (field.Shape == plan.SetShape && !isInSetOrder(item)):
			schema = incomplete(withField(schema, name, distrusted(field)))
		case field.Fields != nil:
			schema = withField(schema, name, fitFields(field, item))
		}
	}
	return schema
}

// fitOrder returns a schema less the sets that a change only reorders. The
// engines write a set in one order, so those are lists in the plan's version.
func fitOrder(schema *plan.Schema, before, after value.Value) *plan.Schema {
	if after.Kind() == value.List {
		for i, element := range after.Items() {
			schema = fitOrder(schema, before.Index(i), element)
		}
	}

	for name, item := range after.Fields() {
		if !item.IsComposite() {
			continue
		}
		field := schema.Fields[name]
		old := before.Get(name)
		if field == nil || value.Equal(old, item) {
			continue
		}

		switch {
		case field.Shape == plan.SetShape && isReordered(old, item):
			schema = incomplete(withField(schema, name, distrusted(field)))
		case field.Fields != nil:
			schema = withField(schema, name, fitOrder(field, old, item))
		}
	}
	return schema
}

// isReordered reports whether two lists have the same elements, in any order.
func isReordered(before, after value.Value) bool {
	if before.Len() != after.Len() {
		return false
	}
	return value.Equal(value.Sorted(before.Items()), value.Sorted(after.Items()))
}

// fitArguments returns a schema less the read-only attributes that a configuration sets.
func fitArguments(schema *plan.Schema, expressions value.Value) *plan.Schema {
	for name, setting := range expressions.Fields() {
		switch field := schema.Fields[name]; {
		case field == nil:
		case field.ReadOnly:
			schema = incomplete(withField(schema, name, distrusted(field)))
		case !isExpression(setting):
			for _, block := range setting.Elements() {
				field = fitArguments(field, block)
			}
			schema = withField(schema, name, field)
		}
	}
	return schema
}

// hasShape reports whether a value could be of the shape. A null, an unknown and a hidden value could be of any.
func hasShape(v value.Value, shape plan.Shape) bool {
	if shape == plan.AnyShape {
		return true
	}
	switch v.Kind() {
	case value.String:
		return shape == plan.StringShape
	case value.Number:
		return shape == plan.NumberShape
	case value.Bool:
		return shape == plan.BoolShape
	case value.List:
		return shape == plan.ListShape || shape == plan.SetShape
	case value.Object:
		return shape == plan.MapShape || shape == plan.ObjectShape
	default:
		return true
	}
}

// isInSetOrder reports whether a list may be a set: the engines write a set's strings once each, in order.
func isInSetOrder(list value.Value) bool {
	for i := 1; i < list.Len(); i++ {
		a, b := list.Index(i-1), list.Index(i)
		if a.Kind() == value.String && b.Kind() == value.String && a.Text() >= b.Text() {
			return false
		}
	}
	return true
}

// distrusted keeps only the facts that make a reader more careful.
func distrusted(field *plan.Schema) *plan.Schema {
	careful := &plan.Schema{
		Sensitive: field.Sensitive,
		WriteOnly: field.WriteOnly,
		Computed:  field.Computed,
		Block:     true,
	}
	if field.Fields != nil {
		careful.Fields = make(map[string]*plan.Schema, len(field.Fields))
	}
	for name, inner := range field.Fields {
		careful.Fields[name] = distrusted(inner)
	}
	return careful
}

// incomplete returns a schema that no longer claims to list every attribute.
func incomplete(schema *plan.Schema) *plan.Schema {
	if !schema.Complete {
		return schema
	}
	changed := *schema
	changed.Complete = false
	return &changed
}

// withField returns a schema with one field replaced. Schemas are shared, so it makes a copy.
func withField(schema *plan.Schema, name string, field *plan.Schema) *plan.Schema {
	if schema.Fields[name] == field {
		return schema
	}
	changed := *schema
	changed.Fields = maps.Clone(schema.Fields)
	changed.Fields[name] = field
	return &changed
}
