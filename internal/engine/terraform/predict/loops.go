package predict

import (
	"iter"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// entries iterates over a collection. A set's keys are its members and a
// list's are numbers, so they are unknown where it may be either.
func (s *scope) entries(collection cty.Value) iter.Seq2[cty.Value, cty.Value] {
	return func(yield func(key, member cty.Value) bool) {
		origin := originOf(collection)
		mayBeSet := Kind("lost-sequence").has(collection)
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

// iterationSource checks what a loop or a splat goes over, and pays for its iterations.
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

// loop evaluates a `for` expression.
func (w *walk) loop(expr *hclsyntax.ForExpr, bound bindings) (cty.Value, error) {
	collection, err := w.iterationSource("for", expr.CollExpr, bound)
	if err != nil || !collection.IsKnown() {
		return collection, err
	}
	if expr.CondExpr != nil && sizeOf(collection) == 0 {
		w.possibleErrors++ // the engine tries the condition all the same
	}

	built := loopResult{deciding: []cty.Value{collection}}
	for key, member := range w.entries(collection) {
		inner := bound.with(expr.KeyVar, key).with(expr.ValVar, member)
		if err := w.iterate(expr, inner, &built); err != nil {
			return cty.NilVal, err
		}
	}

	origin := originOf(built.deciding...)
	switch {
	case slices.ContainsFunc(built.deciding, func(v cty.Value) bool { return !v.IsKnown() }):
		return cty.DynamicVal.WithMarks(origin), nil
	case expr.KeyExpr == nil:
		return w.bounded(cty.TupleVal(built.values)).WithMarks(origin), nil
	}
	return w.bounded(w.keyed(built.keys, built.values, expr.Group)).WithMarks(origin), nil
}

// loopResult is what the iterations of a `for` expression have given so far.
type loopResult struct {
	keys, values []cty.Value
	// deciding has what decides which members the result has: the collection, the conditions and the keys.
	deciding []cty.Value
}

// iterate evaluates a loop's condition, key and value for one member.
func (w *walk) iterate(expr *hclsyntax.ForExpr, inner bindings, built *loopResult) error {
	included, err := w.included(expr, inner)
	if err != nil {
		return err
	}
	built.deciding = append(built.deciding, included)
	if !Kind("true").has(included) {
		return nil
	}

	if expr.KeyExpr != nil {
		key, err := w.applyTo("{key}", inner, expr.KeyExpr)
		if err != nil {
			return err
		}
		built.keys = append(built.keys, key)
		built.deciding = append(built.deciding, key)
	}

	result, err := w.value(expr.ValExpr, inner)
	if err != nil {
		return err
	}
	built.values = append(built.values, result)
	return nil
}

// included evaluates a loop's condition, which is true if there is none.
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

// splat evaluates a[*].b, which gives a tuple for a tuple and otherwise a list.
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
