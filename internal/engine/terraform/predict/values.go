package predict

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// toCty converts a value whose types are not known, asking resolve for each unknown in it.
func toCty(v value.Value, path value.Path, resolve func(value.Path) cty.Value) cty.Value {
	return toUntyped(v, path, resolve, nil)
}

// toTyped is toCty for an attribute, with the types that its schema gives.
func toTyped(v value.Value, path value.Path, resolve func(value.Path) cty.Value, schema *plan.Schema) cty.Value {
	return withSchemaType(toUntyped(v, path, resolve, schema), schema)
}

// mayBeSetTrace is why a sequence is unknown as a whole. A set is sorted again,
// and may shrink, once its members are known.
var mayBeSetTrace = &trace{
	because: "a collection with unknown members may be a set, whose order they decide",
	unknown: true,
}

// toUntyped marks each null and collection as untyped. It uses the schema only to tell a list from a set.
func toUntyped(v value.Value, path value.Path, resolve func(value.Path) cty.Value, schema *plan.Schema) cty.Value {
	var converted cty.Value
	switch v.Kind() {
	case value.Absent, value.Null:
		converted = cty.NullVal(cty.DynamicPseudoType).Mark(untyped)
	case value.Unknown, value.Hidden:
		converted = resolve(path)
	case value.Bool:
		converted = cty.BoolVal(v.IsTrue())
	case value.String:
		converted = cty.StringVal(v.Text())
	case value.Number:
		converted = toNumber(v.Text())
	case value.List:
		items := make([]cty.Value, v.Len())
		for i, item := range v.Items() {
			items[i] = toUntyped(item, path.Then(value.Element(i)), resolve, elementOf(schema))
		}
		converted = markLost(cty.TupleVal(items))
		if v.Len() > 1 && v.HoldsUnknown() && schema.Facts().Shape != plan.ListShape {
			converted = cty.DynamicVal.WithMarks(deepOriginOf(items...)).Mark(mayBeSetTrace)
		}
	case value.Object:
		fields := make(map[string]cty.Value, v.Len())
		for key, field := range v.Fields() {
			fields[key] = toUntyped(field, path.Then(value.Key(key)), resolve, schema.Field(key))
		}
		converted = cty.ObjectVal(fields).Mark(untyped)
	}

	if v.Is(value.Sensitive) {
		return converted.Mark(sensitive)
	}
	return converted
}

// toNumber gives an unknown for a number that is too large to work with.
func toNumber(text string) cty.Value {
	number, err := cty.ParseNumberVal(text)
	if err != nil || !ctyvalue.IsWritable(number) {
		return cty.DynamicVal
	}
	return number
}

// anyUnknown leaves each unknown of a plan unknown.
func anyUnknown(value.Path) cty.Value { return cty.DynamicVal }

// fromCty converts a value to what the plan would show of it.
func fromCty(v cty.Value) value.Value {
	return ctyvalue.Converter{ReadMarks: readMarks, Cautious: true}.From(v)
}

// readMarks says what the evaluator's marks mean in a plan.
func readMarks(marks cty.ValueMarks) (inPlan value.Mark, isUnknown bool) {
	if marks.Has(sensitive) {
		inPlan = value.Sensitive
	}
	return inPlan, isOnlyLikely(marks)
}
