package predict

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// memo is what a part of an expression gave.
type memo struct {
	value          cty.Value
	err            error
	possibleErrors int
}

// memoized evaluates once a part that is the same for each instance of a block, and each
// iteration of a loop. Without it, element(a[*].id, count.index) takes quadratic time.
func (w *walk) memoized(
	expr hclsyntax.Expression, bound bindings, compute func() (cty.Value, error),
) (cty.Value, error) {
	if len(bound) == 0 || startsFromItem(expr) || w.usesAny(expr, bound) {
		return compute()
	}
	if known, seen := w.memos[expr]; seen {
		w.possibleErrors += known.possibleErrors
		return known.value, known.err
	}

	errorsBefore := w.possibleErrors
	v, err := compute()
	w.memos[expr] = memo{value: v, err: err, possibleErrors: min(w.possibleErrors-errorsBefore, 1)}
	return v, err
}

// usesAny reports whether an expression refers to any of the bound names.
func (w *walk) usesAny(expr hclsyntax.Expression, bound bindings) bool {
	names, seen := w.rootNames[expr]
	if !seen {
		names = namesUsedIn(expr)
		w.rootNames[expr] = names
	}
	return slices.ContainsFunc(names, bound.has)
}

// namesUsedIn returns the first name of every reference, even of one to an inner loop's variable.
func namesUsedIn(expr hclsyntax.Expression) []string {
	var names []string
	_ = hclsyntax.VisitAll(expr, func(node hclsyntax.Node) hcl.Diagnostics { // the visitor reports nothing
		if key, isKey := node.(*hclsyntax.ObjectConsKeyExpr); isKey { // the visit passes over a key of one word
			node = key.Wrapped
		}
		if reference, is := node.(*hclsyntax.ScopeTraversalExpr); is {
			names = append(names, reference.Traversal.RootName())
		}
		return nil
	})
	slices.Sort(names)
	return slices.Compact(names)
}

// startsFromItem tells a splat that goes over a part of an outer splat's element.
func startsFromItem(expr hclsyntax.Expression) bool {
	switch expr := expr.(type) {
	case *hclsyntax.AnonSymbolExpr:
		return true
	case *hclsyntax.SplatExpr:
		return startsFromItem(expr.Source)
	case *hclsyntax.RelativeTraversalExpr:
		return startsFromItem(expr.Source)
	case *hclsyntax.IndexExpr:
		return startsFromItem(expr.Collection)
	}
	return false
}
