package predict

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/value"
)

// conditional evaluates `c ? a : b`. It needs both results, since their types decide that of the one taken.
func (w *walk) conditional(expr *hclsyntax.ConditionalExpr, bound bindings) (cty.Value, error) {
	condition, err := w.applyTo("if", bound, expr.Condition)
	if err != nil || !condition.IsKnown() {
		return condition, err
	}
	taken, other := expr.TrueResult, expr.FalseResult
	if unmarked(condition).False() {
		taken, other = other, taken
	}
	result, err := w.value(taken, bound)
	if err != nil {
		return cty.NilVal, err
	}
	return w.apply("?:", condition, result, w.notTaken(other, bound))
}

// notTaken evaluates the result that only lends its type. The engine passes
// over an error in it, and then uses the type of whatever it had got so far.
func (w *walk) notTaken(expr hclsyntax.Expression, bound bindings) cty.Value {
	errorsBefore := w.possibleErrors
	v, err := w.value(expr, bound)
	mayFail := w.possibleErrors > errorsBefore
	w.possibleErrors = errorsBefore

	switch {
	case err != nil && !mayFail && failsWithoutType(expr):
		return cty.DynamicVal.Mark(failed)
	case err != nil:
		return w.unknown("the result that a conditional does not take fails, and may yet convert the other")
	case mayFail && touchesUnknown(deepOriginOf(v)):
		return cty.DynamicVal.WithMarks(deepOriginOf(v))
	case mayFail:
		return w.unknown(lostType).WithMarks(deepOriginOf(v))
	}
	return v
}

// failsWithoutType tells the forms that leave nothing behind when they fail: references and calls.
func failsWithoutType(expr hclsyntax.Expression) bool {
	switch expr := expr.(type) {
	case *hclsyntax.ScopeTraversalExpr, *hclsyntax.FunctionCallExpr:
		return true
	case *hclsyntax.ParenthesesExpr:
		return failsWithoutType(expr.Expression)
	case *hclsyntax.RelativeTraversalExpr:
		return failsWithoutType(expr.Source)
	case *hclsyntax.IndexExpr:
		return failsWithoutType(expr.Collection) && failsWithoutType(expr.Key)
	}
	return false
}

// choose is the operation "?:". Its operands are the condition, the result that is taken, and the other.
func choose(operands []cty.Value) (cty.Value, error) {
	condition, taken, other := operands[0], operands[1], operands[2]
	result, err := withSharedType(condition, taken, other)
	if err != nil {
		return cty.NilVal, err
	}
	if other.HasMark(sensitive) {
		result = result.Mark(sensitive)
	}
	return result.WithMarks(originOf(condition)), nil
}

// withSharedType gives the result that is taken the type that it shares with the other.
func withSharedType(condition, taken, other cty.Value) (cty.Value, error) {
	switch {
	case Kind("null").has(other) || Kind("failure").has(other): // which have no type to lend
		return taken, nil
	case !isTyped(taken) || !isTyped(other):
		return withoutType(taken), nil
	case Kind("null").has(taken) && taken.HasMark(sensitive): // a mark keeps it from taking the other's type
		return withoutType(taken), nil
	}
	return unified(unmarked(condition), taken, other)
}

// unified has HCL itself convert the result, for operands whose types are the engine's.
func unified(condition, taken, other cty.Value) (cty.Value, error) {
	literal := func(v cty.Value) hclsyntax.Expression { return &hclsyntax.LiteralValueExpr{Val: unmarked(v)} }
	expr := &hclsyntax.ConditionalExpr{
		Condition:   literal(condition),
		TrueResult:  literal(taken),
		FalseResult: literal(other),
	}
	if condition.False() {
		expr.TrueResult, expr.FalseResult = expr.FalseResult, expr.TrueResult
	}
	result, diagnostics := expr.Value(nil)
	if diagnostics.HasErrors() || !isTyped(result) {
		return cty.NilVal, errUnsure
	}

	// That an unknown is a string is not reason enough to convert what is known.
	restsOnUnknown := !taken.IsWhollyKnown() || !other.IsWhollyKnown()
	if restsOnUnknown && value.Compare(fromCty(result), fromCty(taken)) != 0 {
		return cty.NilVal, errUnsure
	}
	return result.WithMarks(originOf(taken)), nil
}
