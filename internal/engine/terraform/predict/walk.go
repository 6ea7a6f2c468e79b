package predict

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// walk is the evaluation of one expression. Each step has one of three results:
// a value, in which whatever is known is what the engine gets; a failure that
// the engine is sure to have; or an unknown.
type walk struct {
	*scope
	// doubts counts the steps so far on which the engine may fail, though trueplan did not.
	doubts int
	fuel   int
	// items has the current element of each splat.
	items map[*hclsyntax.AnonSymbolExpr]cty.Value
}

func (s *scope) newWalk() *walk { return &walk{scope: s, fuel: fuelForOne} }

// eval never fails: what it cannot work out is unknown. It leaves doubts
// behind, since an error here stops the apply, and no try() can catch it.
func (s *scope) eval(expr hclsyntax.Expression, added locals) cty.Value {
	result, err := s.newWalk().value(expr, added)
	if err != nil {
		return s.unknown("the expression could not be evaluated here")
	}
	return s.bounded(result)
}

func (w *walk) value(expr hclsyntax.Expression, added locals) (cty.Value, error) {
	if w.depth >= deepest || !w.spend(perElement) {
		return w.doubt(tooLarge), nil
	}
	w.depth++
	defer func() { w.depth-- }()
	return w.step(expr, added)
}

func (w *walk) step(expr hclsyntax.Expression, added locals) (cty.Value, error) {
	switch expr := expr.(type) {
	case *hclsyntax.LiteralValueExpr:
		if !expr.Val.IsKnown() {
			return w.doubt("a template in it does not parse"), nil
		}
		return w.bounded(expr.Val), nil
	case *hclsyntax.ParenthesesExpr:
		return w.value(expr.Expression, added)
	case *hclsyntax.TemplateWrapExpr:
		return w.value(expr.Wrapped, added)
	case *hclsyntax.TemplateExpr:
		return w.template(expr, added)
	case *hclsyntax.TemplateJoinExpr:
		return w.templateLoop(expr, added)
	case *hclsyntax.TupleConsExpr:
		members, err := w.values(added, expr.Exprs...)
		return cty.TupleVal(members), err
	case *hclsyntax.ObjectConsExpr:
		return w.object(expr, added)
	case *hclsyntax.ScopeTraversalExpr:
		return w.traverse(w.reference(expr.Traversal, added))
	case *hclsyntax.RelativeTraversalExpr:
		source, err := w.value(expr.Source, added)
		if err != nil {
			return cty.NilVal, err
		}
		return w.traverse(source, expr.Traversal)
	case *hclsyntax.IndexExpr:
		return w.applyTo("[key]", added, expr.Collection, expr.Key)
	case *hclsyntax.UnaryOpExpr:
		return w.applyTo(operators[expr.Op], added, expr.Val)
	case *hclsyntax.BinaryOpExpr:
		return w.binary(expr, added)
	case *hclsyntax.ConditionalExpr:
		return w.conditional(expr, added)
	case *hclsyntax.AnonSymbolExpr:
		return w.items[expr], nil
	case *hclsyntax.SplatExpr:
		return w.kept(expr, added, func() (cty.Value, error) { return w.splat(expr, added) })
	case *hclsyntax.ForExpr:
		return w.kept(expr, added, func() (cty.Value, error) { return w.loop(expr, added) })
	case *hclsyntax.FunctionCallExpr:
		return w.kept(expr, added, func() (cty.Value, error) { return w.call(expr, added) })
	}
	return w.doubt("it uses syntax that trueplan does not evaluate"), nil
}

func (w *walk) values(added locals, exprs ...hclsyntax.Expression) ([]cty.Value, error) {
	values := make([]cty.Value, len(exprs))
	for i, expr := range exprs {
		var err error
		if values[i], err = w.value(expr, added); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (w *walk) applyTo(name string, added locals, exprs ...hclsyntax.Expression) (cty.Value, error) {
	operands, err := w.values(added, exprs...)
	if err != nil {
		return cty.NilVal, err
	}
	return w.apply(name, operands...)
}

func (w *walk) traverse(v cty.Value, steps hcl.Traversal) (cty.Value, error) {
	for _, step := range steps {
		var err error
		switch step := step.(type) {
		case hcl.TraverseAttr:
			v, err = w.apply(".name", v, cty.StringVal(step.Name))
		case hcl.TraverseIndex:
			v, err = w.apply("[key]", v, step.Key)
		default:
			v = w.doubt("it uses syntax that trueplan does not evaluate")
		}
		if err != nil {
			return cty.NilVal, err
		}
	}
	return v, nil
}

func (w *walk) template(expr *hclsyntax.TemplateExpr, added locals) (cty.Value, error) {
	parts, err := w.values(added, expr.Parts...)
	if err != nil {
		return cty.NilVal, err
	}
	if expr.IsStringLiteral() && parts[0].Type() == cty.String {
		return parts[0], nil
	}
	return w.joined(parts)
}

func (w *walk) templateLoop(expr *hclsyntax.TemplateJoinExpr, added locals) (cty.Value, error) {
	parts, err := w.value(expr.Tuple, added)
	if err != nil || !parts.IsKnown() {
		return parts, err
	}
	return w.joined(append(unmarked(parts).AsValueSlice(), cty.StringVal("").WithMarks(originOf(parts))))
}

// joined is a string even where it is unknown.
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

func (w *walk) object(expr *hclsyntax.ObjectConsExpr, added locals) (cty.Value, error) {
	fields, keys := map[string]cty.Value{}, []cty.Value{}
	for _, item := range expr.Items {
		key, err := w.key(item.KeyExpr, added)
		if err != nil {
			return cty.NilVal, err
		}
		field, err := w.value(item.ValueExpr, added)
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

func (w *walk) key(expr hclsyntax.Expression, added locals) (cty.Value, error) {
	if key, wrapped := expr.(*hclsyntax.ObjectConsKeyExpr); wrapped {
		expr = key.Wrapped
		if name := hcl.ExprAsKeyword(expr); name != "" && !key.ForceNonLiteral {
			return cty.StringVal(name), nil
		}
		if _, bare := expr.(*hclsyntax.ScopeTraversalExpr); bare && !key.ForceNonLiteral {
			return w.doubt("a key in it is ambiguous"), nil
		}
	}
	return w.applyTo("{key}", added, expr)
}

func (w *walk) binary(expr *hclsyntax.BinaryOpExpr, added locals) (cty.Value, error) {
	switch expr.Op {
	case hclsyntax.OpNotEqual:
		same, err := w.applyTo("==", added, expr.LHS, expr.RHS)
		if err != nil {
			return cty.NilVal, err
		}
		return w.apply("!", same)
	case hclsyntax.OpLogicalAnd, hclsyntax.OpLogicalOr:
		return w.apply(operators[expr.Op], w.side(expr.LHS, added), w.side(expr.RHS, added))
	}
	return w.applyTo(operators[expr.Op], added, expr.LHS, expr.RHS)
}

// side evaluates an operand of && or ||, whose error some engines pass over.
func (w *walk) side(expr hclsyntax.Expression, added locals) cty.Value {
	v, err := w.value(expr, added)
	if err != nil {
		return w.doubt("the engines differ on an error beside && or ||")
	}
	return v
}

func (w *walk) call(expr *hclsyntax.FunctionCallExpr, added locals) (cty.Value, error) {
	name := strings.TrimPrefix(expr.Name, "core::")
	if name == "try" || name == "can" {
		return w.attempt(name, expr, added)
	}
	arguments, err := w.values(added, expr.Args...)
	if _, known := functions()[name]; !known {
		// Its arguments stay, for the secrets in them.
		return w.opaque(name).WithMarks(deepOriginOf(arguments...)), nil
	}
	if err != nil {
		return cty.NilVal, err
	}
	if expr.ExpandFinal {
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
	return w.apply(name, arguments...)
}

func (w *walk) opaque(name string) cty.Value {
	switch {
	case name == "timestamp" || name == "uuid" || name == "bcrypt":
		because := name + "() gives a new value each time"
		w.reason(because).volatile = true
		return w.doubt(because)
	case strings.HasPrefix(name, "file") || name == "templatefile":
		return w.doubt(name + "() reads a file, which the plan does not keep")
	case strings.HasPrefix(name, "provider::"):
		return w.doubt(name + "() is a provider's function")
	}
	return w.doubt("trueplan does not evaluate " + name + "()")
}
