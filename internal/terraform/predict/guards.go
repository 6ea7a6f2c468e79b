package predict

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

// Limits on work. Past one, the value is unknown.
const (
	fuelForOne    = 200_000   // loop turns in one expression
	fuelForAll    = 5_000_000 // loop turns, instances and dynamic blocks in one plan
	largestValue  = 4_000_000 // elements, and bytes of text, in one named value or function result
	tooLarge      = "it is too large to evaluate"
	setOrList     = "plan JSON does not say whether a collection that it uses is a set or a list"
	loopGuard     = "trueplan::loop"
	keyedGuard    = "trueplan::keyed"
	equalityGuard = "trueplan::comparable"
	sequenceGuard = "trueplan::sequence"
	opaqueCall    = "trueplan::opaque"
)

// prepare puts guards into an expression, the first time that it is seen, and
// returns its references.
func (e *evaluator) prepare(expr hclsyntax.Expression) []hcl.Traversal {
	references, seen := e.prepared[expr]
	if seen {
		return references
	}
	references = expr.Variables()
	e.prepared[expr] = references
	_ = hclsyntax.VisitAll(expr, func(node hclsyntax.Node) hcl.Diagnostics { // the visitor reports nothing
		switch node := node.(type) {
		case *hclsyntax.ForExpr:
			if node.CollExpr = guard(loopGuard, node.CollExpr); node.KeyVar != "" && usesName(node, node.KeyVar) {
				node.CollExpr = guard(keyedGuard, node.CollExpr)
			}
		case *hclsyntax.BinaryOpExpr:
			if (node.Op == hclsyntax.OpEqual || node.Op == hclsyntax.OpNotEqual) && !isNull(node.LHS) && !isNull(node.RHS) {
				node.LHS, node.RHS = guard(equalityGuard, node.LHS), guard(equalityGuard, node.RHS)
			}
		case *hclsyntax.ConditionalExpr:
			e.guardConditional(node)
		case *hclsyntax.IndexExpr:
			node.Collection = e.keeping(node.Collection)
		case *hclsyntax.FunctionCallExpr:
			e.prepareCall(node)
		}
		return nil
	})
	return references
}

func (e *evaluator) prepareCall(call *hclsyntax.FunctionCallExpr) {
	call.Name = strings.TrimPrefix(call.Name, "core::")
	for i, arg := range call.Args {
		// An error in try's last argument would have failed the plan.
		if call.Name == "can" || call.Name == "try" && i < len(call.Args)-1 {
			e.guardAttempt(arg)
		}
		call.Args[i] = e.keeping(arg)
	}
	if len(call.Args) > 0 && !call.ExpandFinal && slices.Contains([]string{"element", "length", "lookup"}, call.Name) {
		call.Args[0] = unsearched{&hclsyntax.ParenthesesExpr{Expression: call.Args[0]}}
	}
	if e.functions[call.Name] == (function.Function{}) {
		// Its arguments stay, for the secrets in them.
		name := &hclsyntax.LiteralValueExpr{Val: cty.StringVal(call.Name)}
		call.Name, call.ExpandFinal, call.Args = opaqueCall, false, append([]hclsyntax.Expression{name}, call.Args...)
	}
}

func guard(name string, inner hclsyntax.Expression) hclsyntax.Expression {
	return &hclsyntax.FunctionCallExpr{Name: name, Args: []hclsyntax.Expression{inner}}
}

func isNull(expr hclsyntax.Expression) bool {
	literal, is := expr.(*hclsyntax.LiteralValueExpr)
	return is && literal.Val.IsNull()
}

func usesName(loop *hclsyntax.ForExpr, name string) bool {
	for _, part := range []hclsyntax.Expression{loop.KeyExpr, loop.ValExpr, loop.CondExpr} {
		if part == nil {
			continue
		}
		for _, reference := range part.Variables() {
			if reference.RootName() == name {
				return true
			}
		}
	}
	return false
}

// anything is a parameter that takes a value as it comes.
var anything = function.Parameter{Type: cty.DynamicPseudoType, AllowNull: true, AllowUnknown: true, AllowDynamicType: true, AllowMarked: true}

func passing(impl func(args []cty.Value) cty.Value) function.Function {
	return function.New(&function.Spec{
		VarParam: &anything, Type: function.StaticReturnType(cty.DynamicPseudoType),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) { return impl(args), nil },
	})
}

// guards returns the functions that prepare refers to.
func (e *evaluator) guards() map[string]function.Function {
	unless := func(reason string, doubtful func(v cty.Value, marks cty.ValueMarks) bool) function.Function {
		return passing(func(args []cty.Value) cty.Value {
			v, marks := args[0].Unmark()
			if v.IsKnown() && !v.IsNull() && v.CanIterateElements() && doubtful(v, marks) {
				return e.unknown(reason).WithMarks(marks)
			}
			return args[0]
		})
	}
	return map[string]function.Function{
		loopGuard: unless(tooLarge, func(v cty.Value, _ cty.ValueMarks) bool {
			e.fuel -= v.LengthInt() + 1
			return e.fuel < 0 || !e.expand(v.LengthInt())
		}),
		// A set's keys are its elements, and a list's are numbers.
		keyedGuard: unless(setOrList, func(v cty.Value, marks cty.ValueMarks) bool {
			return (marks.Has(untyped) || touchesUnknown(marks)) && (v.Type().IsTupleType() || v.Type().IsListType())
		}),
		// Values of different types are never equal.
		equalityGuard: passing(func(args []cty.Value) cty.Value {
			v, marks := args[0].UnmarkDeep()
			if fromCty(args[0]).HoldsUnknown() {
				return cty.DynamicVal.WithMarks(marks)
			} else if !v.Type().IsPrimitiveType() && marks.Has(untyped) && !v.IsNull() {
				return e.unknown(setOrList).WithMarks(marks)
			}
			return args[0]
		}),
		sequenceGuard: passing(func(args []cty.Value) cty.Value { return e.asSequence(args[0]) }),
		opaqueCall: passing(func(args []cty.Value) cty.Value {
			_, marks := cty.TupleVal(args).UnmarkDeep()
			return e.opaque(args[0].AsString()).WithMarks(marks)
		}),
	}
}

func (e *evaluator) opaque(name string) cty.Value {
	switch {
	case name == "timestamp" || name == "uuid" || name == "bcrypt":
		t := e.reason(name + "() gives a new value each time")
		t.volatile = true
		return cty.DynamicVal.Mark(t)
	case strings.HasPrefix(name, "file") || name == "templatefile":
		return e.unknown(name + "() reads a file, which the plan does not keep")
	case strings.HasPrefix(name, "provider::"):
		return e.unknown(name + "() is a provider's function")
	}
	return e.unknown("trueplan does not evaluate " + name + "()")
}

// expand spends from what the whole plan may use.
func (e *evaluator) expand(count int) bool {
	e.spent += count
	return e.spent <= fuelForAll
}

// bounded ends values that double from one local to the next.
func (e *evaluator) bounded(v cty.Value) cty.Value {
	if room := largestValue; !fits(v, &room) {
		return e.unknown(tooLarge)
	}
	return v
}

func fits(v cty.Value, room *int) bool {
	const perElement = 8
	v, _ = v.Unmark()
	*room -= perElement
	switch {
	case !v.IsKnown() || v.IsNull():
	case v.Type() == cty.String:
		*room -= len(v.AsString())
	case v.Type() == cty.Number:
		return isModest(v)
	case v.CanIterateElements():
		for _, element := range v.Elements() {
			if !fits(element, room) {
				return false
			}
		}
	}
	return *room >= 0
}
