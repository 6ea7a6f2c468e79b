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

func (z normalizer) form(at position, v value.Value) value.Value {
	n := z.nodeAt(at)
	inner, reshaped := n, false
	for _, rule := range n.rules {
		switch {
		case n.exact || reshaped:
		case rule.Role == rules.Normalizes:
			v = rule.Normalize(v, value.Value{}, &n.sites[z.side])
		case rule.Role == rules.EqualsUnset && !n.element && rule.Missing(v, value.NewNull(), &n.sites[z.side]):
			return value.Value{}
		case rule.Role == rules.Transforms:
			if form, _, ok := rule.Transform(v, v, n.cursor.Naming); ok {
				v, inner, reshaped = form, z.reshapedNode(&n, rule), true
			}
		}
	}
	switch {
	case z.loose && !n.element && (v.IsZero() || v.Kind() == value.Unknown):
		return value.Value{}
	case z.loose && v.IsScalar():
		return relation.Spelling(relation.Case).Apply(relation.AsText(v))
	}
	form := v.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement {
			return z.form(inner.member(step), item)
		}
		return z.form(inner.field(step.Key, v, v), item)
	})
	if form.Kind() == value.List && (z.loose || inner.first(rules.Unordered) != nil || inner.schema.Facts().Unordered) {
		return value.Sorted(form.Items())
	}
	return form
}
