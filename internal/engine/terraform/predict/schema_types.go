package predict

import (
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Plan JSON has no types: a set looks like a list, a map like an object, and a
// null or an empty collection could be of anything. A provider's schema gives them back.

var scalarTypes = map[plan.Shape]cty.Type{
	plan.StringShape: cty.String,
	plan.NumberShape: cty.Number,
	plan.BoolShape:   cty.Bool,
}

var collectionTypes = map[plan.Shape]func(element cty.Type) cty.Type{
	plan.ListShape: cty.List,
	plan.SetShape:  cty.Set,
	plan.MapShape:  cty.Map,
}

// withSchemaType gives an attribute the type that its schema has for it. A part that
// the schema leaves open, or that does not fit it, stays untyped.
func withSchemaType(v cty.Value, schema *plan.Schema) cty.Value {
	if schema == nil {
		return v
	}
	t := v.Type()
	switch {
	case !v.IsKnown() && schema.Shape == plan.StringShape:
		return cty.UnknownVal(cty.String).WithMarks(v.Marks())
	case !isLost(v):
		return v
	case v.IsNull():
		if exact, known := typeOf(schema); known {
			return cty.NullVal(exact).WithMarks(originOf(v))
		}
	case t.IsObjectType() && schema.Shape == plan.ObjectShape:
		fields := mapMembers(v, func(name, field cty.Value) cty.Value {
			return withSchemaType(asLostMember(field), schema.Field(name.AsString()))
		})
		return unmarked(fields).WithMarks(originOf(v))
	case t.IsObjectType() && schema.Shape == plan.MapShape,
		t.IsTupleType() && (schema.Shape == plan.ListShape || schema.Shape == plan.SetShape):
		return collectionWithSchemaType(v, schema)
	}
	return v
}

// asLostMember marks a member of an untyped collection, which may not have the mark itself.
func asLostMember(member cty.Value) cty.Value {
	if member.IsNull() || isCollection(member) {
		return member.Mark(untyped)
	}
	return member
}

// collectionWithSchemaType makes a list, a set or a map, if every member has the schema's type
// and no value changes by it. Otherwise it types only the members.
func collectionWithSchemaType(v cty.Value, schema *plan.Schema) cty.Value {
	loose := mapMembers(v, func(_, member cty.Value) cty.Value {
		return withSchemaType(asLostMember(member), elementOf(schema))
	})
	if schema.Shape == plan.ListShape {
		loose = loose.Mark(ordered)
	}

	exact, known := typeOf(schema)
	if !known {
		return loose
	}
	hasElementType := func(member cty.Value) bool {
		return isTyped(member) && member.Type().Equals(exact.ElementType())
	}
	if !allMembers(unmarked(loose), hasElementType) {
		return loose
	}

	converted, err := convert.Convert(unmarked(loose), exact)
	// The schema may be of another version, in which this was no set.
	if err != nil || value.Compare(fromCty(converted), fromCty(v)) != 0 {
		return loose
	}
	return converted.WithMarks(originOf(v))
}

// elementOf returns the schema of a collection's members, which share its fields.
func elementOf(schema *plan.Schema) *plan.Schema {
	if schema == nil {
		return nil
	}
	if schema.Element != plan.ObjectShape {
		return &plan.Schema{Shape: schema.Element}
	}
	return &plan.Schema{
		Shape:           plan.ObjectShape,
		Fields:          schema.Fields,
		NormalizedNames: schema.NormalizedNames,
		Complete:        schema.Complete,
	}
}

// typeOf returns the type that a schema describes, if it does so in full.
func typeOf(schema *plan.Schema) (cty.Type, bool) {
	if schema == nil {
		return cty.NilType, false
	}
	if scalar, isScalar := scalarTypes[schema.Shape]; isScalar {
		return scalar, true
	}
	if collectionOf, isCollection := collectionTypes[schema.Shape]; isCollection {
		element, known := typeOf(elementOf(schema))
		if !known {
			return cty.NilType, false
		}
		return collectionOf(element), true
	}

	if schema.Shape != plan.ObjectShape || !schema.Complete || schema.NormalizedNames {
		return cty.NilType, false
	}
	attributes := map[string]cty.Type{}
	for name, field := range schema.Fields {
		attribute, known := typeOf(field)
		if !known {
			return cty.NilType, false
		}
		attributes[name] = attribute
	}
	return cty.Object(attributes), true
}
