package predict

import (
	"errors"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// call evaluates a call of a function.
func (w *walk) call(expr *hclsyntax.FunctionCallExpr, bound bindings) (cty.Value, error) {
	name := strings.TrimPrefix(expr.Name, "core::")
	if name == "try" || name == "can" {
		return w.tryOrCan(name, expr, bound)
	}

	arguments, err := w.values(bound, expr.Args...)
	if onFile := fileFunctionNamed(name); onFile != nil && err == nil && !expr.ExpandFinal {
		return w.callOnFile(name, onFile, arguments), nil
	}
	if _, known := functions()[name]; !known {
		// The marks of its arguments stay, for the secrets in them.
		return w.unsupportedCall(name).WithMarks(deepOriginOf(arguments...)), nil
	}
	if err != nil {
		return cty.NilVal, err
	}

	if expr.ExpandFinal {
		return w.callExpanded(name, arguments)
	}
	return w.apply(name, arguments...)
}

// callExpanded evaluates f(a, rest...).
func (w *walk) callExpanded(name string, arguments []cty.Value) (cty.Value, error) {
	last := len(arguments) - 1
	rest, err := w.apply("...", arguments[last])
	if err != nil || !rest.IsKnown() {
		return rest, err
	}

	result, err := w.apply(name, slices.Concat(arguments[:last], membersOf(rest))...)
	if err != nil {
		return cty.NilVal, err
	}
	return result.WithMarks(originOf(rest)), nil
}

// unsupportedCall returns an unknown that says why a function is not evaluated.
func (w *walk) unsupportedCall(name string) cty.Value {
	switch {
	case slices.Contains(volatileFunctions, name):
		because := name + "() gives a new value each time"
		reason := w.reason(because)
		reason.volatile = true
		reason.recurs = true
		return w.unknownOrError(because)
	case strings.HasPrefix(name, "provider::"):
		return w.unknownOrError(name + "() is a provider's function")
	}
	return w.unknownOrError("trueplan does not evaluate " + name + "()")
}

// tryOrCan evaluates try() or can(). It goes on only past an error that the
// engine is sure to have, and takes a value only if the engine is sure to have none.
func (w *walk) tryOrCan(name string, expr *hclsyntax.FunctionCallExpr, bound bindings) (cty.Value, error) {
	isCan := name == "can"
	if expr.ExpandFinal || len(expr.Args) == 0 || (isCan && len(expr.Args) > 1) {
		return w.unknownOrError("trueplan does not evaluate " + name + "() with these arguments"), nil
	}

	// The result rests on each argument that failed before it.
	passed := []cty.ValueMarks{w.untested}
	for i, argument := range expr.Args {
		errorsBefore := w.possibleErrors
		v, err := w.value(argument, bound)
		if sure, fails := errors.AsType[*failure](err); fails {
			w.possibleErrors = errorsBefore
			passed = append(passed, sure.marks)
			continue
		}

		mayFail := w.possibleErrors > errorsBefore
		// An error in try's last argument is try's own.
		isLastOfTry := !isCan && i == len(expr.Args)-1
		switch {
		case mayFail && !isLastOfTry:
			return w.undecided(name, v).WithMarks(passed...), nil
		case isCan:
			return cty.True.WithMarks(deepOriginOf(v), w.untested), nil
		}
		return v.WithMarks(passed...), nil
	}

	if isCan {
		return cty.False.WithMarks(passed...), nil
	}
	return cty.NilVal, &failure{cty.DynamicVal.WithMarks(passed...).Marks()}
}

// undecided stands for an argument of try() or can() that may fail or give v.
func (w *walk) undecided(name string, v cty.Value) cty.Value {
	marks := deepOriginOf(v)
	if touchesUnknown(marks) {
		return cty.DynamicVal.WithMarks(marks)
	}
	because := "the engine may fail inside " + name + "(), by its version or by a type that plan JSON " +
		"does not keep, such as whether a collection is a set or a list"
	return w.unknown(because).WithMarks(marks)
}
