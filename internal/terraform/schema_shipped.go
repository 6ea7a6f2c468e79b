package terraform

import (
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules/facts"
	"github.com/trueplan/trueplan/internal/value"
)

// WithShipped returns the providers' own schemas, and for each other type of the
// plan the shipped facts as far as they can be trusted. They are not used for a
// fork or a namesake. They may be of another version than the plan, so an
// attribute loses its facts wherever the plan contradicts them.
func (d *Document) WithShipped(own Schemas) Schemas {
	shipped := d.shippedFor(own)
	for _, in := range slices.Concat(d.changed, d.kept) {
		name := in.change.Type.Name
		schema := fitChange(shipped[name], in.change)
		if schema == nil {
			continue
		}
		if block := d.root.block(in.address); block != nil {
			schema = fitArguments(schema, block.expressions)
		}
		shipped[name] = schema
	}
	for _, change := range d.plan.Drift {
		if schema := fitChange(shipped[change.Type.Name], change); schema != nil {
			shipped[change.Type.Name] = schema
		}
	}
	for key, t := range d.types {
		schema, isOwn := own[t.Name]
		if isOwn && facts.Describes(t.Provider, key[1]) {
			schema = facts.WithPublishedOrder(t.Provider, t.Name, schema)
		}
		if isOwn {
			shipped[t.Name] = schema
		}
	}
	return shipped
}

// shippedFor returns the shipped facts of the types that have no schema of their own.
func (d *Document) shippedFor(own Schemas) Schemas {
	shipped := Schemas{}
	for key, t := range d.types {
		if _, isOwn := own[t.Name]; isOwn {
			continue
		}
		schema := facts.Provider(t.Provider, t.Name)
		other, seen := shipped[t.Name]
		if address := key[1]; !facts.Describes(t.Provider, address) || (seen && other != schema) {
			schema = nil
		}
		shipped[t.Name] = schema
	}
	return shipped
}

func fitChange(schema *plan.Schema, change *plan.Change) *plan.Schema {
	if schema == nil {
		return nil
	}
	return fitFields(fitFields(schema, change.Before), change.After)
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
	careful := &plan.Schema{Sensitive: field.Sensitive, WriteOnly: field.WriteOnly, Computed: field.Computed, Block: true}
	if field.Fields != nil {
		careful.Fields = make(map[string]*plan.Schema, len(field.Fields))
	}
	for name, inner := range field.Fields {
		careful.Fields[name] = distrusted(inner)
	}
	return careful
}

func incomplete(schema *plan.Schema) *plan.Schema {
	if !schema.Complete {
		return schema
	}
	changed := *schema
	changed.Complete = false
	return &changed
}

func withField(schema *plan.Schema, name string, field *plan.Schema) *plan.Schema {
	if schema.Fields[name] == field {
		return schema
	}
	changed := *schema
	changed.Fields = maps.Clone(schema.Fields)
	changed.Fields[name] = field
	return &changed
}
