package judge

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// withhold turns a clearing into a suspicion if it may rest on something that
// an abridged input does not show.
func (c *comparison) withhold(at position, before, after value.Value, r ruling) ruling {
	// A default is no proof if what reads as unset may be set, and empty.
	mayBeEmpty := func(unset, set value.Value) bool {
		return !at.element && unset.IsUnset() && !set.IsEmpty() && (set.Kind() == value.String || set.IsComposite())
	}
	switch {
	case !r.cleared():
		return r
	case at.guessed:
		return c.doubt(r, "But that rests on another value, which the text does not show.")
	case c.isElided(at.path):
		return c.doubt(r, "But the text does not show this value in full.")
	case c.isUnplaced(at.path):
		return c.doubt(r, "But the text does not show where in its list this stands.")
	case mayBeEmpty(before, after) || mayBeEmpty(after, before):
		return c.doubt(r, "But the text shows an empty value as unset.")
	}
	return r
}

func (j *judge) doubt(r ruling, why string) ruling {
	return unproven(r.cause, sentences(r.evidence, why)).suspecting(r.verdict, j.plan.Engine.BetterInput)
}

func anyCovers(outer []value.Path, path value.Path) bool {
	return slices.ContainsFunc(outer, func(o value.Path) bool { return len(o) <= len(path) && o.Overlaps(path) })
}

func (c *comparison) isElided(path value.Path) bool {
	return anyCovers(c.change.Limits.PartlyShown, path)
}

func (c *comparison) isUnplaced(path value.Path) bool {
	if !anyCovers(c.change.Limits.OrderNotShown, path) {
		return false
	}
	list := c.nodeAt(c.root().field(path.Attribute(), c.sides[old], c.sides[wanted]))
	return list.guessed || list.first(rules.Ordered) != nil || list.first(rules.Unordered) == nil && !list.schema.Facts().Unordered
}

// mayBeNamed tells the value of a name and value pair whose name is left out,
// and so may be that of a secret.
func (c *comparison) mayBeNamed(n *node) bool {
	isName := func(key string) bool {
		key = strings.ToLower(key)
		return strings.HasSuffix(key, "name") || strings.HasSuffix(key, "key")
	}
	return c.change.Limits.FromText && len(n.path) > 1 && !n.element && slices.Contains([]string{"value", "parametervalue"}, plan.NormalizeName(n.path.Name())) &&
		c.isElided(n.path) && !slices.ContainsFunc(n.parents[old].Keys(), isName) && !slices.ContainsFunc(n.parents[wanted].Keys(), isName)
}

// weighBlanks keeps an abridged change from being cleared while it may hold an
// edit between unset and empty, which text does not show, unless the provider
// takes the two as the same.
func (j *judge) weighBlanks(d *judgement) {
	if len(d.findings) == 0 || !allCleared(d.findings) {
		return
	}
	holding := func(v value.Value) value.Value { return value.NewObject(value.Field{Key: "any_attribute", Value: v}) }
	probe := &plan.Change{
		Identity: plan.Identity{Type: d.change.Type},
		Action:   plan.Update,
		Values:   plan.Values{ExactBytes: d.change.ExactBytes},
	}
	if !allCleared(j.newComparison(probe, holding(value.NewString("")), holding(value.NewNull())).run()) {
		r := unproven(verdict.HiddenValue, "Text does not show an edit between unset and empty, and nothing says that this provider takes them as the same.")
		d.findings = append(d.findings, finding{ruling: r.suspecting(verdict.Phantom, j.plan.Engine.BetterInput)})
	}
}
