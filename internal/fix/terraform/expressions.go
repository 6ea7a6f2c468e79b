package terraform

import (
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/value"
)

// bindings are the names that a loop, a dynamic block, count or for_each brings in.
type bindings struct {
	name  string
	value *node
	outer *bindings
}

func (b *bindings) with(name string, v *node) *bindings { return &bindings{name, v, b} }

func (b *bindings) lookUp(name string) *node {
	for ; b != nil; b = b.outer {
		if b.name == name {
			return b.value
		}
	}
	return nil
}

// eval follows an expression. Whatever hands a value on as it is keeps its site, and all else reads it.
func (s *scope) eval(expr hclsyntax.Expression, bound *bindings) *node {
	at := expr.Range()
	if !s.spend(1) {
		return &node{at: at}
	}
	switch expr := expr.(type) {
	case *hclsyntax.LiteralValueExpr:
		return s.literal(expr)
	case *hclsyntax.TemplateExpr:
		return s.template(expr, bound)
	case *hclsyntax.TemplateWrapExpr:
		return s.eval(expr.Wrapped, bound)
	case *hclsyntax.ParenthesesExpr:
		return s.eval(expr.Expression, bound)
	case *hclsyntax.TupleConsExpr:
		return &node{kind: list, at: at, site: s.siteOf(expr), items: s.evalAll(expr.Exprs, bound)}
	case *hclsyntax.ObjectConsExpr:
		return s.object(expr, bound)
	case *hclsyntax.ScopeTraversalExpr:
		return s.reference(expr.Traversal, bound)
	case *hclsyntax.RelativeTraversalExpr:
		return traverse(s.eval(expr.Source, bound), expr.Traversal, at)
	case *hclsyntax.IndexExpr:
		return index(s.eval(expr.Collection, bound), s.eval(expr.Key, bound), at)
	case *hclsyntax.SplatExpr:
		return s.splat(expr, bound)
	case *hclsyntax.AnonSymbolExpr:
		return bound.lookUp(splatItem)
	case *hclsyntax.ConditionalExpr:
		return s.conditional(expr, bound)
	case *hclsyntax.BinaryOpExpr:
		return operate(expr.Op, at, s.eval(expr.LHS, bound), s.eval(expr.RHS, bound))
	case *hclsyntax.UnaryOpExpr:
		return s.unary(expr, bound)
	case *hclsyntax.ForExpr:
		return s.loop(expr, bound)
	case *hclsyntax.FunctionCallExpr:
		return s.call(expr, bound)
	}
	return s.unfollowed(expr, bound)
}

func (s *scope) evalAll(exprs []hclsyntax.Expression, bound *bindings) []*node {
	nodes := make([]*node, len(exprs))
	for i, expr := range exprs {
		nodes[i] = s.eval(expr, bound)
	}
	return nodes
}

// unfollowed reads all that an expression refers to.
func (s *scope) unfollowed(expr hclsyntax.Expression, bound *bindings) *node {
	for _, traversal := range expr.Variables() {
		s.reference(traversal, bound).read(expr.Range())
	}
	return &node{at: expr.Range()}
}

func (s *scope) literal(expr *hclsyntax.LiteralValueExpr) *node {
	isScalar := expr.Val.IsKnown() && (expr.Val.IsNull() || expr.Val.Type().IsPrimitiveType())
	if !isScalar { // as a default in JSON is
		return &node{at: expr.Range(), site: s.siteOf(expr)}
	}
	n := newScalar(expr.Val, expr.Range())
	n.site = s.siteOf(expr)
	return n
}

// template gives a site only to text with no interpolation.
func (s *scope) template(expr *hclsyntax.TemplateExpr, bound *bindings) *node {
	const longest = 1 << 20
	var text strings.Builder
	isLiteral := true
	isKnown := true
	for _, part := range expr.Parts {
		if literal, is := part.(*hclsyntax.LiteralValueExpr); is && literal.Val.Type() == cty.String {
			text.WriteString(literal.Val.AsString())
			continue
		}
		inserted := s.eval(part, bound)
		inserted.read(expr.Range())
		text.WriteString(inserted.plain().Text())
		isLiteral = false
		isKnown = isKnown && inserted.plain().IsScalar() && text.Len() < longest
	}
	if !isKnown {
		return &node{at: expr.Range()}
	}
	n := newScalar(cty.StringVal(text.String()), expr.Range())
	if isLiteral {
		n.site = s.siteOf(expr)
	}
	return n
}

func (s *scope) object(expr *hclsyntax.ObjectConsExpr, bound *bindings) *node {
	n := newObject(expr.Range())
	n.site = s.siteOf(expr)
	hasUnknownKey := false
	var fields []*node
	for _, item := range expr.Items {
		key := s.key(item.KeyExpr, bound)
		key.read(expr.Range())
		field := s.eval(item.ValueExpr, bound)
		fields = append(fields, field)
		n.set(key.plain().Text(), field)
		hasUnknownKey = hasUnknownKey || !key.plain().IsScalar()
	}
	if hasUnknownKey {
		return computed(expr.Range(), fields...)
	}
	return n
}

// key takes a bare name for itself, as an object's constructor does.
func (s *scope) key(expr hclsyntax.Expression, bound *bindings) *node {
	key, isKey := expr.(*hclsyntax.ObjectConsKeyExpr)
	if !isKey {
		return s.eval(expr, bound)
	}
	if name := hcl.ExprAsKeyword(key.Wrapped); name != "" && !key.ForceNonLiteral {
		return newScalar(cty.StringVal(name), expr.Range())
	}
	return s.eval(key.Wrapped, bound)
}

func traverse(n *node, steps hcl.Traversal, at hcl.Range) *node {
	for _, step := range steps {
		switch step := step.(type) {
		case hcl.TraverseAttr:
			n = index(n, newScalar(cty.StringVal(step.Name), at), at)
		case hcl.TraverseIndex:
			n = index(n, newScalar(step.Key, at), at)
		default:
			n = computed(at, n)
		}
	}
	return n
}

// index returns a field or an element. To pick an element depends on the order of the list.
func index(collection, key *node, at hcl.Range) *node {
	key.read(at)
	name := key.plain().Text()
	switch {
	case collection.kind == missing || collection.isNull():
		return &node{kind: missing, at: at}
	case !key.plain().IsScalar():
		return computed(at, collection)
	case collection.kind == object:
		if field := collection.field(name); field != nil {
			return field
		}
		collection.glance(reading{at: at, sees: oneKey, text: name})
		if collection.isBody {
			return &node{at: at}
		}
		return &node{kind: missing, at: at}
	}

	i, err := strconv.Atoi(name)
	hasOrder := !collection.isSet || len(collection.items) == 1
	if collection.kind != list || !hasOrder || err != nil {
		return computed(at, collection)
	}
	collection.glance(reading{at: at})
	if i < 0 || i >= len(collection.items) {
		return &node{kind: missing, at: at}
	}
	return collection.items[i]
}

// conditional hands on the branch that is taken, and keeps the other as its spare.
func (s *scope) conditional(expr *hclsyntax.ConditionalExpr, bound *bindings) *node {
	condition := s.eval(expr.Condition, bound)
	condition.read(expr.Range())
	taken := s.eval(expr.TrueResult, bound)
	other := s.eval(expr.FalseResult, bound)
	isTrue, isKnown := condition.truth()
	if !isKnown {
		return computed(expr.Range(), taken, other)
	}
	if !isTrue {
		taken, other = other, taken
	}
	result := taken.copied()
	result.spare = append([]*node{other}, taken.spare...)
	return result
}

// unary takes a negative number for a literal.
func (s *scope) unary(expr *hclsyntax.UnaryOpExpr, bound *bindings) *node {
	result := operate(expr.Op, expr.Range(), s.eval(expr.Val, bound))
	if _, isLiteral := expr.Val.(*hclsyntax.LiteralValueExpr); isLiteral {
		result.site = s.siteOf(expr)
	}
	return result
}

// operate computes what decides a condition or a count. A test for null, or for one text, sees no more than that.
func operate(op *hclsyntax.Operation, at hcl.Range, operands ...*node) *node {
	if op == hclsyntax.OpEqual || op == hclsyntax.OpNotEqual {
		if isEqual, isKnown := equals(operands[0], operands[1], at); isKnown {
			return newScalar(cty.BoolVal(isEqual == (op == hclsyntax.OpEqual)), at)
		}
	}
	unknown := computed(at, operands...)
	var values []cty.Value
	for _, operand := range operands {
		if !operand.plain().IsScalar() {
			return unknown
		}
		values = append(values, operand.scalar)
	}
	result, err := op.Impl.Call(values)
	if err != nil {
		return unknown
	}
	return newScalar(result, at)
}

func equals(a, b *node, at hcl.Range) (isEqual, isKnown bool) {
	isValue := func(n *node) bool { return n.kind != opaque && n.kind != missing }
	areScalars := a.kind == scalar && b.kind == scalar
	isSimple := areScalars || a.isNull() || b.isNull()
	if !isValue(a) || !isValue(b) || !isSimple {
		return false, false
	}
	if areScalars && !a.isNull() && !b.isNull() && a.scalar.Type() != b.scalar.Type() {
		return false, false // one may have been converted on its way
	}
	a.glance(reading{at: at, sees: whetherEqual, text: comparedText(b)})
	b.glance(reading{at: at, sees: whetherEqual, text: comparedText(a)})
	return value.Equal(a.plain(), b.plain()), true
}

// comparedText is, for null, a text that no value has.
func comparedText(n *node) string {
	if !n.plain().IsScalar() {
		return "\x00"
	}
	return n.plain().Text()
}
