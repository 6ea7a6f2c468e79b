package predict

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// walk is the evaluation of one expression. Each step has one of three results:
// a value, in which whatever is known is what the engine gets; a failure that
// the engine is sure to have; or an unknown.
type walk struct {
	*scope
	// possibleErrors counts the steps so far on which the engine may fail, though trueplan did not.
	possibleErrors int
	iterationsLeft int
	// items has the current element of each splat.
	items map[*hclsyntax.AnonSymbolExpr]cty.Value
	// isInTemplate is set while a template file is rendered.
	isInTemplate bool
}

func (s *scope) newWalk() *walk { return &walk{scope: s, iterationsLeft: maxIterations} }

// eval never fails: what it cannot work out is unknown. It forgets the possible errors,
// since an error here stops the apply, and no try() can catch it.
func (s *scope) eval(expr hclsyntax.Expression, bound bindings) cty.Value {
	result, err := s.newWalk().value(expr, bound)
	if err != nil {
		return s.unknown("the expression could not be evaluated here")
	}
	return s.bounded(result)
}

// value evaluates a part of the expression, within the limits on depth and work.
func (w *walk) value(expr hclsyntax.Expression, bound bindings) (cty.Value, error) {
	if w.depth >= maxDepth || !w.spend(perElement) {
		return w.unknownOrError(tooLarge), nil
	}
	w.depth++
	defer func() { w.depth-- }()
	return w.step(expr, bound)
}

// step evaluates one node of the syntax tree.
func (w *walk) step(expr hclsyntax.Expression, bound bindings) (cty.Value, error) {
	switch expr := expr.(type) {
	case *hclsyntax.LiteralValueExpr:
		if !expr.Val.IsKnown() {
			return w.unknownOrError("a template in it does not parse"), nil
		}
		return w.bounded(expr.Val), nil
	case *hclsyntax.ParenthesesExpr:
		return w.value(expr.Expression, bound)
	case *hclsyntax.TemplateWrapExpr:
		return w.value(expr.Wrapped, bound)
	case *hclsyntax.TemplateExpr:
		return w.template(expr, bound)
	case *hclsyntax.TemplateJoinExpr:
		return w.templateLoop(expr, bound)
	case *hclsyntax.TupleConsExpr:
		members, err := w.values(bound, expr.Exprs...)
		return cty.TupleVal(members), err
	case *hclsyntax.ObjectConsExpr:
		return w.object(expr, bound)
	case *hclsyntax.ScopeTraversalExpr:
		return w.traverse(w.reference(expr.Traversal, bound))
	case *hclsyntax.RelativeTraversalExpr:
		source, err := w.value(expr.Source, bound)
		if err != nil {
			return cty.NilVal, err
		}
		return w.traverse(source, expr.Traversal)
	case *hclsyntax.IndexExpr:
		return w.applyTo("[key]", bound, expr.Collection, expr.Key)
	case *hclsyntax.UnaryOpExpr:
		return w.applyTo(operators[expr.Op], bound, expr.Val)
	case *hclsyntax.BinaryOpExpr:
		return w.binary(expr, bound)
	case *hclsyntax.ConditionalExpr:
		return w.conditional(expr, bound)
	case *hclsyntax.AnonSymbolExpr:
		return w.items[expr], nil
	case *hclsyntax.SplatExpr:
		return w.memoized(expr, bound, func() (cty.Value, error) { return w.splat(expr, bound) })
	case *hclsyntax.ForExpr:
		return w.memoized(expr, bound, func() (cty.Value, error) { return w.loop(expr, bound) })
	case *hclsyntax.FunctionCallExpr:
		return w.memoized(expr, bound, func() (cty.Value, error) { return w.call(expr, bound) })
	}
	return w.unknownOrError("it uses syntax that trueplan does not evaluate"), nil
}

// values evaluates expressions in order, up to the first that fails.
func (w *walk) values(bound bindings, exprs ...hclsyntax.Expression) ([]cty.Value, error) {
	values := make([]cty.Value, len(exprs))
	for i, expr := range exprs {
		var err error
		if values[i], err = w.value(expr, bound); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// applyTo evaluates the operands, and applies an operation to them.
func (w *walk) applyTo(name string, bound bindings, exprs ...hclsyntax.Expression) (cty.Value, error) {
	operands, err := w.values(bound, exprs...)
	if err != nil {
		return cty.NilVal, err
	}
	return w.apply(name, operands...)
}

// traverse follows attributes and constant indexes into a value.
func (w *walk) traverse(v cty.Value, steps hcl.Traversal) (cty.Value, error) {
	for _, step := range steps {
		var err error
		switch step := step.(type) {
		case hcl.TraverseAttr:
			v, err = w.apply(".name", v, cty.StringVal(step.Name))
		case hcl.TraverseIndex:
			v, err = w.apply("[key]", v, step.Key)
		default:
			v = w.unknownOrError("it uses syntax that trueplan does not evaluate")
		}
		if err != nil {
			return cty.NilVal, err
		}
	}
	return v, nil
}

func (w *walk) template(expr *hclsyntax.TemplateExpr, bound bindings) (cty.Value, error) {
	parts, err := w.values(bound, expr.Parts...)
	if err != nil {
		return cty.NilVal, err
	}
	if expr.IsStringLiteral() && parts[0].Type() == cty.String {
		return parts[0], nil
	}
	return w.joined(parts)
}

// templateLoop joins the results of a template's %{for} directive.
func (w *walk) templateLoop(expr *hclsyntax.TemplateJoinExpr, bound bindings) (cty.Value, error) {
	parts, err := w.value(expr.Tuple, bound)
	if err != nil || !parts.IsKnown() {
		return parts, err
	}
	return w.joined(append(unmarked(parts).AsValueSlice(), cty.StringVal("").WithMarks(originOf(parts))))
}

// joined makes a template's string of its parts. That is a string even where it is unknown.
func (w *walk) joined(parts []cty.Value) (cty.Value, error) {
	if len(parts) == 0 {
		return cty.StringVal(""), nil
	}
	text, err := w.apply("template", parts...)
	if err == nil && !text.IsKnown() {
		return cty.UnknownVal(cty.String).WithMarks(text.Marks()), nil
	}
	return text, err
}

// object evaluates an object constructor, which is unknown as a whole if any key is.
func (w *walk) object(expr *hclsyntax.ObjectConsExpr, bound bindings) (cty.Value, error) {
	fields := map[string]cty.Value{}
	keys := []cty.Value{}
	for _, item := range expr.Items {
		key, err := w.key(item.KeyExpr, bound)
		if err != nil {
			return cty.NilVal, err
		}
		field, err := w.value(item.ValueExpr, bound)
		if err != nil {
			return cty.NilVal, err
		}

		keys = append(keys, key)
		if key.IsKnown() {
			fields[unmarked(key).AsString()] = field
		}
	}

	if !cty.TupleVal(keys).IsWhollyKnown() {
		return cty.DynamicVal.WithMarks(originOf(keys...)), nil
	}
	return cty.ObjectVal(fields).WithMarks(originOf(keys...)), nil
}

// key evaluates a key of an object, where a bare word is a string and no reference.
func (w *walk) key(expr hclsyntax.Expression, bound bindings) (cty.Value, error) {
	if key, wrapped := expr.(*hclsyntax.ObjectConsKeyExpr); wrapped {
		expr = key.Wrapped
		if name := hcl.ExprAsKeyword(expr); name != "" && !key.ForceNonLiteral {
			return cty.StringVal(name), nil
		}
		if _, bare := expr.(*hclsyntax.ScopeTraversalExpr); bare && !key.ForceNonLiteral {
			return w.unknownOrError("a key in it is ambiguous"), nil
		}
	}
	return w.applyTo("{key}", bound, expr)
}

// binary evaluates an operator with two operands. The table has no row for !=, which is the opposite of ==.
func (w *walk) binary(expr *hclsyntax.BinaryOpExpr, bound bindings) (cty.Value, error) {
	switch expr.Op {
	case hclsyntax.OpNotEqual:
		same, err := w.applyTo("==", bound, expr.LHS, expr.RHS)
		if err != nil {
			return cty.NilVal, err
		}
		return w.apply("!", same)
	case hclsyntax.OpLogicalAnd, hclsyntax.OpLogicalOr:
		return w.apply(operators[expr.Op], w.logicalOperand(expr.LHS, bound), w.logicalOperand(expr.RHS, bound))
	}
	return w.applyTo(operators[expr.Op], bound, expr.LHS, expr.RHS)
}

// logicalOperand evaluates an operand of && or ||, whose error some engines pass over.
func (w *walk) logicalOperand(expr hclsyntax.Expression, bound bindings) cty.Value {
	v, err := w.value(expr, bound)
	if err != nil {
		return w.unknownOrError("the engines differ on an error beside && or ||")
	}
	return v
}
