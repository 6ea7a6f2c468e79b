package judge

import (
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// normalizer rewrites a value so that elements which may be equivalent get one
// fingerprint, and find each other in linear time. Its forms prove nothing.
type normalizer struct {
	*comparison
	side side
	// loose also applies generic relations: case, zero values and order.
	loose bool
}

// form returns the form of a value and all inside it. What stands for unset is absent.
func (z normalizer) form(at position, v value.Value) value.Value {
	n := z.nodeAt(at)
	v, inner, isUnset := z.applyRules(n, v)
	if isUnset {
		return value.Value{}
	}
	if z.loose && !n.element && (v.IsZero() || v.Kind() == value.Unknown) {
		return value.Value{}
	}
	if z.loose && v.IsScalar() {
		return relation.Spelling(relation.Case).Apply(relation.AsText(v))
	}
	form := v.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement {
			return z.form(inner.member(step), item)
		}
		return z.form(inner.field(step.Key, v, v), item)
	})
	if form.Kind() == value.List && (z.loose || inner.isUnordered()) {
		return value.Sorted(form.Items())
	}
	return form
}

// applyRules applies the rules at one node, up to the first that transforms the
// value. It also returns the node from which to go on inside it.
func (z normalizer) applyRules(n node, v value.Value) (form value.Value, inner node, isUnset bool) {
	if n.exact {
		return v, n, false
	}
	for _, rule := range n.rules {
		switch rule.Role {
		case rules.Normalizes:
			v = rule.Normalize(v, value.Value{}, &n.contexts[z.side])
		case rules.EqualsUnset:
			if !n.element && rule.Missing(v, value.NewNull(), &n.contexts[z.side]) {
				return v, n, true
			}
		case rules.Transforms:
			if newForm, _, applies := rule.Transform(v, v, n.cursor.Naming); applies {
				return newForm, z.nodeAfterTransform(&n, rule), false
			}
		}
	}
	return v, n, false
}
