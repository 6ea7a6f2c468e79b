package predict

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// Plan JSON has no types: a set looks like a list, and a null or an empty
// collection could be of anything. This file finds the places where the lost
// type would decide a value.

const lostType = "plan JSON does not keep a type that decides it"

// holds reports whether v, or a value in it down to the depth, passes the test.
func holds(v cty.Value, depth int, test func(v cty.Value, isUntyped bool) bool) bool {
	v, marks := v.Unmark()
	switch {
	case !v.IsKnown():
		return false
	case test(v, marks.Has(untyped)):
		return true
	case depth == 0 || v.IsNull() || !v.CanIterateElements():
		return false
	}
	return slices.ContainsFunc(v.AsValueSlice(), func(element cty.Value) bool {
		if marks.Has(untyped) {
			element = element.Mark(untyped)
		}
		return holds(element, depth-1, test)
	})
}

const anyDepth = -1

func isBlank(v cty.Value, isUntyped bool) bool {
	return isUntyped && (v.IsNull() || v.CanIterateElements() && v.LengthInt() == 0)
}

func couldBecomeText(v cty.Value, _ bool) bool {
	return !v.IsNull() && (v.Type() == cty.Number || v.Type() == cty.Bool)
}

func isText(v cty.Value, _ bool) bool { return v.Type() == cty.String }

// changesAsSet reports whether a sequence might lose its order or its repeats as a set.
func changesAsSet(v cty.Value, _ bool) bool {
	if v.IsNull() || !v.Type().IsTupleType() && !v.Type().IsListType() || v.LengthInt() < 2 {
		return false
	}
	texts, all := textsOf(v)
	return !all || !isAscending(texts)
}

func couldBeSet(v cty.Value, isUntyped bool) bool {
	if v.IsNull() || !v.Type().IsTupleType() {
		return isUntyped && (v.IsNull() || v.Type().IsSetType())
	}
	texts, all := textsOf(v)
	return isUntyped && (!all || isAscending(texts))
}

func textsOf(sequence cty.Value) (texts []string, all bool) {
	for _, element := range sequence.Elements() {
		if element, _ = element.Unmark(); !element.IsKnown() || element.IsNull() || element.Type() != cty.String {
			return nil, false
		}
		texts = append(texts, element.AsString())
	}
	return texts, true
}

func isAscending(texts []string) bool {
	return slices.IsSorted(texts) && len(slices.Compact(texts)) == len(texts)
}

// unifiers give all that they are handed one type.
var unifiers = []string{"coalesce", "concat", "distinct", "setunion", "tolist", "tomap", "toset"}

// mayUnifyOtherwise reports whether a lost type could turn a number in the result to text.
func mayUnifyOtherwise(name string, args []cty.Value, result cty.Value) bool {
	if !slices.Contains(unifiers, name) || !holds(result, 1, couldBecomeText) {
		return false
	}
	all := cty.TupleVal(args)
	return holds(all, 2, isBlank) || name == "concat" && all.HasMarkDeep(untyped) && holds(result, 1, isText)
}

// conditional gives up where the result not taken may convert the other.
type conditional struct {
	*hclsyntax.ConditionalExpr
	evaluator *evaluator
}

// evaluated stands in for an expression, so that it is not evaluated twice.
type evaluated struct {
	hclsyntax.Expression
	value       cty.Value
	diagnostics hcl.Diagnostics
}

func (x evaluated) Value(*hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	return x.value, x.diagnostics
}

func evaluate(expr hclsyntax.Expression, context *hcl.EvalContext) evaluated {
	v, diagnostics := expr.Value(context)
	return evaluated{expr, v, diagnostics}
}

func (c conditional) Value(context *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	condition, taken, other := evaluate(c.Condition, context), evaluate(c.TrueResult, context), evaluate(c.FalseResult, context)
	result, diagnostics := (&hclsyntax.ConditionalExpr{Condition: condition, TrueResult: taken, FalseResult: other}).Value(context)
	if diagnostics.HasErrors() || !result.IsKnown() {
		return result, diagnostics
	}
	if chosen := fromCty(condition.value); chosen.Text() == "false" {
		taken, other = other, taken
	}
	becomesSet := holds(taken.value, anyDepth, changesAsSet) && holds(other.value, anyDepth, func(v cty.Value, isUntyped bool) bool {
		return couldBeSet(v, isUntyped || v.Type().IsSetType() && taken.value.HasMarkDeep(untyped))
	})
	if becomesSet || holds(other.value, anyDepth, isBlank) && holds(result, anyDepth, couldBecomeText) {
		_, marks := result.UnmarkDeep()
		return c.evaluator.unknown(lostType).WithMarks(marks), nil
	}
	return result, nil
}

// guardConditional rewrites the node in place, since its parent is out of reach.
func (e *evaluator) guardConditional(node *hclsyntax.ConditionalExpr) {
	original := *node
	node.Condition = &hclsyntax.LiteralValueExpr{Val: cty.True}
	node.TrueResult = conditional{&original, e}
	node.FalseResult = &hclsyntax.LiteralValueExpr{Val: cty.NullVal(cty.DynamicPseudoType)}
}

// asSequence gives up on what could be a set. Only try() and can() need it:
// anywhere else, indexing a set would have failed the plan.
func (e *evaluator) asSequence(v cty.Value) cty.Value {
	if plain, marks := v.Unmark(); plain.IsKnown() && plain.Type().IsTupleType() && couldBeSet(plain, marks.Has(untyped)) {
		return e.unknown(setOrList).WithMarks(marks)
	}
	return v
}

type guardedIndex struct {
	hcl.TraverseIndex
	evaluator *evaluator
}

func (g guardedIndex) TraversalStep(v cty.Value) (cty.Value, hcl.Diagnostics) {
	return g.TraverseIndex.TraversalStep(g.evaluator.asSequence(v))
}

// guardAttempt guards each use of a sequence in an argument of try() or can().
func (e *evaluator) guardAttempt(attempt hclsyntax.Expression) {
	guardSteps := func(traversal hcl.Traversal) hcl.Traversal {
		traversal = slices.Clone(traversal) // the references share it
		for i, step := range traversal {
			if index, is := step.(hcl.TraverseIndex); is {
				traversal[i] = guardedIndex{index, e}
			}
		}
		return traversal
	}
	_ = hclsyntax.VisitAll(attempt, func(node hclsyntax.Node) hcl.Diagnostics { // the visitor reports nothing
		switch node := node.(type) {
		case *hclsyntax.ScopeTraversalExpr:
			node.Traversal = guardSteps(node.Traversal)
		case *hclsyntax.RelativeTraversalExpr:
			node.Traversal = guardSteps(node.Traversal)
		case *hclsyntax.IndexExpr:
			node.Collection = guard(sequenceGuard, node.Collection)
		case *hclsyntax.FunctionCallExpr:
			if len(node.Args) > 0 && slices.Contains([]string{"coalescelist", "concat", "element", "index", "slice"}, node.Name) {
				node.Args[0] = guard(sequenceGuard, node.Args[0])
			}
		}
		return nil
	})
}
