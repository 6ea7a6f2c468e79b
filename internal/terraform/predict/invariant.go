package predict

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// invariant is a part of an expression that is kept from one instance of a block
// to the next. Without it, element(a[*].id, count.index) takes quadratic time.
type invariant struct {
	*hclsyntax.ParenthesesExpr
	names     []string
	evaluator *evaluator
}

// keeping wraps the kinds of expression that walk a collection.
func (e *evaluator) keeping(expr hclsyntax.Expression) hclsyntax.Expression {
	switch expr := expr.(type) {
	case *hclsyntax.ForExpr, *hclsyntax.FunctionCallExpr:
	case *hclsyntax.SplatExpr:
		if _, named := expr.Source.(*hclsyntax.ScopeTraversalExpr); !named { // it may start from an outer splat's element
			return expr
		}
	default:
		return expr
	}
	kept := &invariant{ParenthesesExpr: &hclsyntax.ParenthesesExpr{Expression: expr}, evaluator: e}
	for _, reference := range expr.Variables() {
		kept.names = append(kept.names, reference.RootName())
	}
	return kept
}

func (x *invariant) Value(context *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	s, added := x.evaluator.active, x.evaluator.activeLocals
	if len(added) == 0 || slices.ContainsFunc(x.names, func(name string) bool { return added[name] != cty.NilVal || isIterator(context, name) }) {
		return x.Expression.Value(context)
	}
	result, seen := s.invariants[x]
	if !seen {
		result = evaluate(x.Expression, context)
		s.invariants[x] = result
	}
	return result.value, result.diagnostics
}

func isIterator(context *hcl.EvalContext, name string) bool {
	for ; context.Parent() != nil; context = context.Parent() {
		if _, bound := context.Variables[name]; bound {
			return true
		}
	}
	return false
}

// unsearched is a collection of which a function uses one element at most.
type unsearched struct{ *hclsyntax.ParenthesesExpr }

func (x unsearched) Value(context *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	v, diagnostics := x.Expression.Value(context)
	return v.Mark(large), diagnostics
}
