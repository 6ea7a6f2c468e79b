// Package ctyvalue converts cty values, which HCL and providers work with, to the values of a plan.
package ctyvalue

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/value"
)

// From converts a value exactly as it stands, such as one that a provider has planned.
func From(v cty.Value) value.Value { return Converter{}.From(v) }

// Converter is From with options, for values that trueplan has computed itself.
type Converter struct {
	// ReadMarks says what the marks on one value mean: which marks it gets in a plan, and whether it
	// counts as unknown. Without it, marks are dropped.
	ReadMarks func(cty.ValueMarks) (marks value.Mark, isUnknown bool)
	// Cautious gives an unknown for a number that is too large to write out, and for a set
	// that holds an unknown, since two of its elements may turn out to be one.
	Cautious bool
}

// From converts a value. Lists, sets and tuples become lists; maps and objects become objects.
func (c Converter) From(v cty.Value) value.Value {
	v, ctyMarks := v.Unmark()
	if len(ctyMarks) == 0 || c.ReadMarks == nil {
		return c.fromUnmarked(v)
	}

	marks, isUnknown := c.ReadMarks(ctyMarks)
	converted := value.NewUnknown()
	if !isUnknown {
		converted = c.fromUnmarked(v)
	}
	if marks == 0 {
		return converted
	}
	return converted.Marked(marks)
}

func (c Converter) fromUnmarked(v cty.Value) value.Value {
	t := v.Type()
	switch {
	case !v.IsKnown():
		return value.NewUnknown()
	case v.IsNull():
		return value.NewNull()
	case t == cty.String:
		return value.NewString(v.AsString())
	case t == cty.Bool:
		return value.NewBool(v.True())
	case t == cty.Number:
		return c.fromNumber(v)
	case t.IsObjectType() || t.IsMapType():
		return c.fromMapping(v)
	case v.CanIterateElements():
		return c.fromSequence(v)
	}
	return value.NewUnknown()
}

func (c Converter) fromNumber(v cty.Value) value.Value {
	if c.Cautious && !IsWritable(v) {
		return value.NewUnknown()
	}
	return value.NewNumber(v.AsBigFloat().Text('f', -1))
}

func (c Converter) fromMapping(v cty.Value) value.Value {
	fields := make([]value.Field, 0, v.LengthInt())
	for key, field := range v.Elements() {
		fields = append(fields, value.Field{Key: key.AsString(), Value: c.From(field)})
	}
	return value.NewObject(fields...)
}

func (c Converter) fromSequence(v cty.Value) value.Value {
	if c.Cautious && v.Type().IsSetType() && !v.IsWhollyKnown() {
		return value.NewUnknown()
	}

	items := make([]value.Value, 0, v.LengthInt())
	for _, item := range v.Elements() {
		items = append(items, c.From(item))
	}
	return value.NewList(items...)
}

// IsWritable reports whether a known number can be written out in digits, which 1e999999999 cannot.
func IsWritable(number cty.Value) bool {
	const maxBits = 4096
	f := number.AsBigFloat()
	exponent := f.MantExp(nil)
	return !f.IsInf() && max(exponent, -exponent) < maxBits
}
