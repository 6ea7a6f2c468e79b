package predict

import (
	"errors"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// tryOrCan evaluates try() or can(). It goes on only past an error that the
// engine is sure to have, and takes a value only if the engine is sure to have none.
func (w *walk) tryOrCan(name string, expr *hclsyntax.FunctionCallExpr, bound bindings) (cty.Value, error) {
	if expr.ExpandFinal || len(expr.Args) == 0 || (name == "can" && len(expr.Args) > 1) {
		return w.unknownOrError("trueplan does not evaluate " + name + "() with these arguments"), nil
	}
	passed := []cty.ValueMarks{w.untested}
	for i, argument := range expr.Args {
		before := w.possibleErrors
		v, err := w.value(argument, bound)
		if failed, is := errors.AsType[*failure](err); is {
			w.possibleErrors, passed = before, append(passed, failed.marks)
			continue
		}
		// An error in try's last argument is try's own.
		isLast := name == "try" && i == len(expr.Args)-1
		switch {
		case w.possibleErrors > before && !isLast:
			return w.undecided(name, v).WithMarks(passed...), nil
		case name == "can":
			return cty.True.WithMarks(deepOriginOf(v), w.untested), nil
		}
		return v.WithMarks(passed...), nil
	}
	if name == "can" {
		return cty.False.WithMarks(passed...), nil
	}
	return cty.NilVal, &failure{cty.DynamicVal.WithMarks(passed...).Marks()}
}

// undecided stands for an attempt that may fail or give v.
func (w *walk) undecided(name string, v cty.Value) cty.Value {
	marks := deepOriginOf(v)
	if touchesUnknown(marks) {
		return cty.DynamicVal.WithMarks(marks)
	}
	because := "the engine may fail inside " + name + "(), by its version or by a type that plan JSON does not keep, " +
		"such as whether a collection is a set or a list"
	return w.unknown(because).WithMarks(marks)
}
