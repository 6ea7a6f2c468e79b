package predict

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// trace marks a value that the plan has as unknown, with where it arises and
// what is known of it.
type trace struct {
	order  int // makes reports repeatable
	source *plan.Upstream
	// basis, rule and because say why a predicted value can be trusted, or in
	// because alone why there is none.
	basis         verdict.Basis
	rule, because string
	remedy        string
	unknown       bool
	volatile      bool
	// likely is set for a value that was computed for an engine that is not tested. It counts as unknown.
	likely bool
}

func tracesOf(v cty.Value) []*trace {
	_, marks := v.UnmarkDeep()
	var traces []*trace
	for m := range marks {
		if t, ok := m.(*trace); ok {
			traces = append(traces, t)
		}
	}
	slices.SortFunc(traces, func(a, b *trace) int { return a.order - b.order })
	return traces
}

func isOnlyLikely(marks cty.ValueMarks) bool {
	for m := range marks {
		if t, ok := m.(*trace); ok && t.likely {
			return true
		}
	}
	return false
}

// toCty converts a value, asking fill for each unknown in it.
func toCty(v value.Value, path value.Path, fill func(value.Path) cty.Value) cty.Value {
	return toUntyped(v, path, fill, nil)
}

// toTyped is toCty for an attribute, with the types that its schema gives.
func toTyped(v value.Value, path value.Path, fill func(value.Path) cty.Value, schema *plan.Schema) cty.Value {
	return withSchemaType(toUntyped(v, path, fill, schema), schema)
}

// mayBeSetTrace is why a sequence is unknown as a whole. A set is sorted again,
// and may shrink, once its members are known.
var mayBeSetTrace = &trace{because: "a collection with unknown members may be a set, whose order they decide", unknown: true}

func toUntyped(v value.Value, path value.Path, fill func(value.Path) cty.Value, schema *plan.Schema) cty.Value {
	var converted cty.Value
	switch v.Kind() {
	case value.Absent, value.Null:
		converted = cty.NullVal(cty.DynamicPseudoType).Mark(untyped)
	case value.Unknown, value.Hidden:
		converted = fill(path)
	case value.Bool:
		converted = cty.BoolVal(v.IsTrue())
	case value.String:
		converted = cty.StringVal(v.Text())
	case value.Number:
		var err error
		if converted, err = cty.ParseNumberVal(v.Text()); err != nil || !ctyvalue.IsWritable(converted) {
			converted = cty.DynamicVal
		}
	case value.List:
		items := make([]cty.Value, v.Len())
		for i, item := range v.Items() {
			items[i] = toUntyped(item, path.Then(value.Element(i)), fill, elementOf(schema))
		}
		converted = markLost(cty.TupleVal(items))
		if v.Len() > 1 && v.HoldsUnknown() && schema.Facts().Shape != plan.ListShape {
			converted = cty.DynamicVal.WithMarks(deepOriginOf(items...)).Mark(mayBeSetTrace)
		}
	case value.Object:
		fields := make(map[string]cty.Value, v.Len())
		for key, field := range v.Fields() {
			fields[key] = toUntyped(field, path.Then(value.Key(key)), fill, schema.Field(key))
		}
		converted = cty.ObjectVal(fields).Mark(untyped)
	}
	if v.Is(value.Sensitive) {
		return converted.Mark(sensitive)
	}
	return converted
}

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
