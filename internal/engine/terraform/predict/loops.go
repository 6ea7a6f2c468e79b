package predict

import (
	"iter"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// entries iterates over a collection. A set's keys are its members and a
// list's are numbers, so they are unknown where it may be either.
func (s *scope) entries(collection cty.Value) iter.Seq2[cty.Value, cty.Value] {
	return func(yield func(key, member cty.Value) bool) {
		origin, mayBeSet := originOf(collection), Kind("lost-sequence").has(collection)
		for key, member := range unmarked(collection).Elements() {
			if mayBeSet {
				key = s.unknown(lostType)
			}
			if !yield(key.WithMarks(origin), memberOf(collection, member)) {
				return
			}
		}
	}
}

// iterationSource checks what a loop or a splat goes over, and pays for its turns.
func (w *walk) iterationSource(name string, expr hclsyntax.Expression, bound bindings) (cty.Value, error) {
	collection, err := w.applyTo(name, bound, expr)
	if err != nil || !collection.IsKnown() {
		return collection, err
	}
	w.iterationsLeft -= sizeOf(collection) + 1
	if w.iterationsLeft < 0 || !w.affordsInstances(sizeOf(collection)) {
		return w.unknownOrError(tooLarge), nil
	}
	return collection, nil
}

func (w *walk) loop(expr *hclsyntax.ForExpr, bound bindings) (cty.Value, error) {
	collection, err := w.iterationSource("for", expr.CollExpr, bound)
	if err != nil || !collection.IsKnown() {
		return collection, err
	}
	if expr.CondExpr != nil && sizeOf(collection) == 0 {
		w.possibleErrors++ // the engine tries the condition all the same
	}
	// deciding has what decides which members the result has.
	deciding := []cty.Value{collection}
	var keys, results []cty.Value
	for key, member := range w.entries(collection) {
		inner := bound.with(expr.KeyVar, key).with(expr.ValVar, member)
		included, err := w.included(expr, inner)
		if err != nil {
			return cty.NilVal, err
		}
		deciding = append(deciding, included)
		if !Kind("true").has(included) {
			continue
		}
		if expr.KeyExpr != nil {
			name, err := w.applyTo("{key}", inner, expr.KeyExpr)
			if err != nil {
				return cty.NilVal, err
			}
			keys, deciding = append(keys, name), append(deciding, name)
		}
		result, err := w.value(expr.ValExpr, inner)
		if err != nil {
			return cty.NilVal, err
		}
		results = append(results, result)
	}
	origin := originOf(deciding...)
	switch {
	case slices.ContainsFunc(deciding, func(v cty.Value) bool { return !v.IsKnown() }):
		return cty.DynamicVal.WithMarks(origin), nil
	case expr.KeyExpr == nil:
		return w.bounded(cty.TupleVal(results)).WithMarks(origin), nil
	}
	return w.bounded(w.keyed(keys, results, expr.Group)).WithMarks(origin), nil
}

func (w *walk) included(expr *hclsyntax.ForExpr, inner bindings) (cty.Value, error) {
	if expr.CondExpr == nil {
		return cty.True, nil
	}
	return w.applyTo("if", inner, expr.CondExpr)
}

// keyed makes a loop's object. Only a loop that groups may repeat a key.
func (w *walk) keyed(keys, results []cty.Value, grouping bool) cty.Value {
	groups := map[string][]cty.Value{}
	for i, key := range keys {
		name := unmarked(key).AsString()
		groups[name] = append(groups[name], results[i])
	}
	fields := make(map[string]cty.Value, len(groups))
	for name, group := range groups {
		switch {
		case grouping:
			fields[name] = cty.TupleVal(group)
		case len(group) > 1:
			return w.unknownOrError("a loop in it repeats a key")
		default:
			fields[name] = group[0]
		}
	}
	return cty.ObjectVal(fields)
}

func (w *walk) splat(expr *hclsyntax.SplatExpr, bound bindings) (cty.Value, error) {
	source, err := w.iterationSource("[*]", expr.Source, bound)
	if err != nil || !source.IsKnown() {
		return source, err
	}
	if w.items == nil {
		w.items = map[*hclsyntax.AnonSymbolExpr]cty.Value{}
	}
	var results []cty.Value
	for _, item := range membersOf(source) {
		w.items[expr.Item] = item
		result, err := w.value(expr.Each, bound)
		if err != nil {
			return cty.NilVal, err
		}
		results = append(results, result)
	}
	all := cty.TupleVal(results).WithMarks(originOf(source))
	switch {
	case Kind("tuple").has(source):
		return all, nil
	case isLost(source) || len(results) == 0 || !isTyped(all):
		return all.Mark(untyped).Mark(ordered), nil
	case !haveOneType(results):
		return w.unknownOrError("a splat in it gives values of several types"), nil
	}
	return cty.ListVal(results).WithMarks(originOf(source)), nil
}

func haveOneType(values []cty.Value) bool {
	return !slices.ContainsFunc(values, func(v cty.Value) bool { return !v.Type().Equals(values[0].Type()) })
}

// memo is what a part of an expression gave.
type memo struct {
	value          cty.Value
	err            error
	possibleErrors int
}

// memoized evaluates once a part that is the same for each instance of a block, and
// each turn of a loop. Without it, element(a[*].id, count.index) takes quadratic time.
func (w *walk) memoized(expr hclsyntax.Expression, bound bindings, compute func() (cty.Value, error)) (cty.Value, error) {
	if len(bound) == 0 || startsFromItem(expr) || w.usesAny(expr, bound) {
		return compute()
	}
	result, seen := w.memos[expr]
	if seen {
		w.possibleErrors += result.possibleErrors
		return result.value, result.err
	}
	before := w.possibleErrors
	result.value, result.err = compute()
	result.possibleErrors = min(w.possibleErrors-before, 1)
	w.memos[expr] = result
	return result.value, result.err
}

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
