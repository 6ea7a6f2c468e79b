package predict

import (
	"errors"
	"maps"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// operators has each operator's name in the table. != is the opposite of ==.
var operators = map[*hclsyntax.Operation]string{
	hclsyntax.OpAdd: "+", hclsyntax.OpSubtract: "-", hclsyntax.OpMultiply: "*", hclsyntax.OpDivide: "/",
	hclsyntax.OpModulo: "%", hclsyntax.OpNegate: "negate",
	hclsyntax.OpLessThan: "<", hclsyntax.OpLessThanOrEqual: "<=",
	hclsyntax.OpGreaterThan: ">", hclsyntax.OpGreaterThanOrEqual: ">=",
	hclsyntax.OpEqual: "==", hclsyntax.OpLogicalNot: "!", hclsyntax.OpLogicalAnd: "&&", hclsyntax.OpLogicalOr: "||",
}

// operations has all that the table names.
var operations = sync.OnceValue(func() map[string]operation {
	all := maps.Clone(functions())
	for operator, name := range operators {
		all[name] = exactResult(library(operator.Impl))
	}
	maps.Copy(all, map[string]operation{
		"==":       {compute: equal},
		"&&":       {compute: decidedBy(cty.False)},
		"||":       {compute: decidedBy(cty.True)},
		"?:":       {compute: choose, picks: true},
		".name":    {compute: attribute, picks: true},
		"[key]":    {compute: indexed, picks: true},
		"[*]":      {compute: asSequence, picks: true},
		"for":      {compute: iterable, picks: true},
		"...":      {compute: iterable, picks: true},
		"if":       {compute: firstOperand},
		"{key}":    {compute: interpolate},
		"template": {compute: interpolate},
		"variable": {compute: constrained, picks: true},
	})
	return all
})

// equal is the operation "==". Two nulls are equal whatever their types.
func equal(operands []cty.Value) (cty.Value, error) {
	a, b := operands[0], operands[1]
	if a.IsNull() || b.IsNull() {
		return cty.BoolVal(a.IsNull() && b.IsNull()).WithMarks(originOf(a, b)), nil
	}
	return withOnlyOrigin(a.Equals(b)), nil
}

// decidedBy makes && or ||, given the value on the left that settles it.
func decidedBy(decisive cty.Value) func([]cty.Value) (cty.Value, error) {
	return func(operands []cty.Value) (cty.Value, error) {
		if unmarked(operands[0]).RawEquals(decisive) {
			return operands[0], nil
		}
		return operands[1].WithMarks(originOf(operands[0])), nil
	}
}

// attribute is the operation ".name".
func attribute(operands []cty.Value) (cty.Value, error) {
	found, diagnostics := hcl.GetAttr(unmarked(operands[0]), unmarked(operands[1]).AsString(), nil)
	return picked(found, diagnostics, operands[0], operands[1])
}

// indexed is the operation "[key]".
func indexed(operands []cty.Value) (cty.Value, error) {
	found, diagnostics := hcl.Index(unmarked(operands[0]), unmarked(operands[1]), nil)
	return picked(found, diagnostics, operands[0], operands[1])
}

// picked turns what HCL found at a key of a collection into an operation's result.
func picked(found cty.Value, diagnostics hcl.Diagnostics, collection, key cty.Value) (cty.Value, error) {
	switch {
	case !diagnostics.HasErrors():
		return memberOf(collection, found).WithMarks(originOf(key)), nil
	case collection.HasMark(resource): // the attribute may have been cut from the plan
		return cty.NilVal, errUnsure
	}
	return cty.NilVal, diagnostics
}

// asSequence gives what a splat goes over.
func asSequence(operands []cty.Value) (cty.Value, error) {
	switch v := operands[0]; {
	case v.IsNull():
		return cty.EmptyTupleVal.WithMarks(originOf(v)), nil
	case !isSequence(v.Type()):
		return cty.TupleVal([]cty.Value{v}), nil
	}
	return operands[0], nil
}

// iterable is the operations "for" and "...", which only check their operand.
func iterable(operands []cty.Value) (cty.Value, error) {
	if !isCollection(operands[0]) {
		return cty.NilVal, errors.New("it is no collection")
	}
	return operands[0], nil
}

// interpolate writes scalars as text, for a template or a key.
func interpolate(parts []cty.Value) (cty.Value, error) {
	var text strings.Builder
	for _, part := range parts {
		if !isScalar(part) {
			return cty.NilVal, errors.New("it cannot be written as text")
		}
		converted, err := convert.Convert(unmarked(part), cty.String)
		if err != nil || text.Len() > largestValue {
			return cty.NilVal, errUnsure
		}
		text.WriteString(converted.AsString())
	}
	return cty.StringVal(text.String()).WithMarks(originOf(parts...)), nil
}
