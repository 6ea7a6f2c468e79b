package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// compareLists pairs the elements, compares each pair, and judges a change of
// order as a difference of its own. Any pairing is sound, since every element
// is compared or reported; a good one only makes the report shorter.
func (c *comparison) compareLists(n *node, before, after value.Value) {
	if !n.masked && (before.Holds(value.Sensitive) || after.Holds(value.Sensitive)) && !value.Equal(before, after) {
		before, after = shareSecrecy(before, after)
	}
	p := c.pairElements(n, before.Items(), after.Items())
	start := len(c.findings)
	for _, pair := range p.inOrder() {
		b, a := before.Index(pair[old]), after.Index(pair[wanted])
		if a.Holds(value.Sensitive|value.Predicted) || b.Holds(value.Sensitive) || !value.Equal(b, a) {
			c.compare(n.member(p.step(pair)), b, a)
		}
	}
	// Unless a rule about its elements has cleared it, a blank block is judged whole.
	if isBlankBlock(n, before, after) && !allCleared(c.findings[start:]) {
		c.findings = c.findings[:start]
		c.unexplained(n, before, after)
	}
	if !p.reordered(func(value.Value) string { return "" }) || n.sets {
		return
	}
	// Next to a real edit, a set's order is not worth a line.
	if r := c.rulingOnOrder(n, p); !r.cleared() || allCleared(c.findings[start:]) {
		c.record(n.position, p.outline(old), p.outline(wanted), r)
	}
}

// isBlankBlock reports whether a lone block of zero values comes or goes.
func isBlankBlock(n *node, before, after value.Value) bool {
	if before.Len()+after.Len() != 1 || !n.attribute {
		return false
	}
	_, resembles := relation.Resemble(before, after)
	return resembles && (before.Index(0).Kind() == value.Object || after.Index(0).Kind() == value.Object)
}

func (c *comparison) rulingOnOrder(n *node, p *pairing) ruling {
	if rule := n.first(rules.Ordered); rule != nil {
		return byRule(verdict.Real, rule)
	}
	switch rule := n.first(rules.Unordered); {
	case n.exact:
		return n.mattersExactly()
	case n.element: // a list inside a list: what is known of the outer one says nothing
	case rule != nil && rule.Key != nil && p.reordered(p.keyOf): // of two with one key, the last may win
	case n.schema.Facts().Unordered && n.schema.Facts().Shape != plan.SetShape && p.reordered(subjectOf): // likewise, unless the provider keeps a true set
	case n.schema.Facts().Unordered:
		return phantom(verdict.SetOrder, verdict.Schema, "The published schema says that this list has no order.")
	case rule != nil:
		return byRule(verdict.Phantom, rule)
	}
	return c.suspect(n, relation.Resemblance{Cause: verdict.SetOrder, Relation: "unordered", How: "in order"})
}

// subjectOf returns what an element is about, going by the names of its fields.
// An element with no such field is about itself alone.
func subjectOf(item value.Value) string {
	var subject strings.Builder
	for key, field := range item.Fields() {
		names := func(ending string) bool { return strings.HasSuffix(plan.NormalizeName(key), ending) }
		if field.IsScalar() && slices.ContainsFunc([]string{"name", "key", "path", "method", "namespace"}, names) {
			subject.WriteString(key + field.Fingerprint())
		}
	}
	return cmp.Or(subject.String(), item.Fingerprint())
}

// shareSecrecy marks in every element what is marked in any, because the old
// form of a secret element may pair with nothing.
func shareSecrecy(before, after value.Value) (value.Value, value.Value) {
	place := func(path value.Path) string {
		var keys strings.Builder
		for _, step := range path {
			keys.WriteString(step.Key + "\x00")
		}
		return keys.String()
	}
	secret := map[string]bool{}
	for _, list := range []value.Value{before, after} {
		list.Walk(func(path value.Path, v value.Value) bool {
			if v.Is(value.Sensitive) {
				secret[place(path)] = true
			}
			return v.Holds(value.Sensitive) && !v.Is(value.Sensitive)
		})
	}
	var mark func(value.Path, value.Value) value.Value
	mark = func(path value.Path, v value.Value) value.Value {
		if secret[place(path)] {
			return v.Marked(value.Sensitive)
		}
		return v.Map(func(step value.Step, item value.Value) value.Value { return mark(path.Then(step), item) })
	}
	return mark(nil, before), mark(nil, after)
}
