package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// equivalent records a phantom if knowledge says that two different values
// mean the same.
func (c *comparison) equivalent(n *node, before, after value.Value) bool {
	if len(n.rules) == 0 && n.schema == nil || !before.IsVisible() || !after.IsVisible() || value.Equal(before, after) {
		return false
	}
	r, found := n.bothMissing(before, after, !n.awaitsDefault(after))
	if !found {
		r, found = n.sameSpelling(before, after)
	}
	if found {
		c.record(n.position, before, after, r)
	}
	return found
}

// awaitsDefault reports whether an argument is predicted to be unset. That is not
// yet its planned value: the provider may still put a default in.
func (n *node) awaitsDefault(after value.Value) bool {
	return n.predicted && !n.document && after.IsUnset()
}

// bothMissing asks each rule alone: by one rule false may be unset and by
// another true, which must not make them equal. A provider's conventions on
// empty values count only with byConvention, and where no default is known.
func (n *node) bothMissing(before, after value.Value, byConvention bool) (ruling, bool) {
	for _, rule := range n.rules {
		if rule.Role != rules.EqualsUnset || (rule.Fallback && (!byConvention || n.hasDefault())) {
			continue
		}
		if rule.Missing(before, after, &n.sites[old]) && rule.Missing(after, before, &n.sites[wanted]) {
			return byRule(verdict.Phantom, rule), true
		}
	}
	if !n.element && isDefault(n.schema.Facts().Default, before, after) {
		return phantom(verdict.DefaultValue, verdict.Schema, "The published schema gives this value as the default."), true
	}
	return ruling{}, false
}

// isDefault reports whether one side is unset and the other spells out the default.
func isDefault(fallback, before, after value.Value) bool {
	spellsOut := func(set, unset value.Value) bool {
		return unset.IsUnset() && set.IsScalar() && fallback.IsScalar() && set.Text() == fallback.Text()
	}
	return spellsOut(before, after) || spellsOut(after, before)
}

// hasDefault reports whether anything says what an unset value stands for.
func (n *node) hasDefault() bool {
	facts := n.schema.Facts()
	isPublished := !facts.Default.IsUnset() || !facts.LikelyDefault.IsUnset()
	return isPublished || slices.ContainsFunc(n.rules, func(r *rules.Rule) bool { return r.IsDefault })
}

// sameSpelling asks each rule alone, and then all of them in turn.
func (n *node) sameSpelling(before, after value.Value) (ruling, bool) {
	respell := func(rule *rules.Rule, before, after value.Value) (value.Value, value.Value) {
		return rule.Normalize(before, after, &n.sites[old]), rule.Normalize(after, before, &n.sites[wanted])
	}
	var together ruling
	b, a := before, after
	for _, rule := range n.rules {
		if rule.Role != rules.Normalizes {
			continue
		}
		if value.Equal(respell(rule, before, after)) {
			return byRule(verdict.Phantom, rule), true
		}
		if nextB, nextA := respell(rule, b, a); !value.Equal(b, nextB) || !value.Equal(a, nextA) {
			b, a = nextB, nextA
			together = together.and(byRule(verdict.Phantom, rule))
		}
	}
	return together, value.Equal(b, a)
}

func (r ruling) and(next ruling) ruling {
	if r.verdict == "" {
		return next
	}
	r.evidence += " " + next.evidence
	r.restOn(next.basis, next.rule)
	return r
}

// reshaped compares the values in the form that a rule gives them.
func (c *comparison) reshaped(n *node, before, after value.Value) bool {
	for _, rule := range n.rules {
		// An element that comes or goes is no matter of form.
		if rule.Role != rules.Transforms || n.element && (before.Kind() == value.Absent || after.Kind() == value.Absent) {
			continue
		}
		// A predicted block that is blank may yet be filled with defaults.
		if n.predicted && !n.document && rule.Cause == verdict.EmptyVsAbsent && !after.IsEmpty() {
			continue
		}
		b, a, ok := rule.Transform(before, after, n.cursor.Naming)
		unchanged := value.Compare(b, before) == 0 && value.Compare(a, after) == 0
		if !ok || unchanged && !rule.Canonical {
			continue
		}
		start := len(c.findings)
		inner := c.reshapedNode(n, rule)
		c.compareStructure(&inner, b, a)
		if allCleared(c.findings[start:]) && value.Compare(before, after) != 0 {
			c.record(n.position, before, after, byRule(verdict.Phantom, rule))
		}
		return true
	}
	return false
}

func (c *comparison) reshapedNode(n *node, rule *rules.Rule) node {
	switch {
	case rule.Canonical:
		at := n.inside(rules.NoRules())
		at.exact, at.exactBy, at.sets = true, rule, true
		return node{position: at}
	case rule.Document:
		return c.nodeAt(n.inside(n.cursor.Document()))
	}
	return *n
}

// compareMerged judges a map, such as tags, that takes effect only through a
// sibling, such as tags_all.
func (c *comparison) compareMerged(n *node, rule *rules.Rule, before, after value.Value) {
	naming := n.cursor.Naming
	was, will := naming.Field(n.parents[old], rule.Target), naming.Field(n.parents[wanted], rule.Target)
	for key := range value.UnionKeys(before, after) {
		at, b, a := n.field(key, before, after), before.Get(key), after.Get(key)
		effective := will.Get(key)
		agrees := func(own value.Value) bool { return own.IsUnset() || value.Equal(own, effective) }
		switch {
		case c.change.Limits.FromText && was.IsUnset() && will.IsUnset() && !c.isElided(nil) && b.IsUnset() != a.IsUnset() && a.IsVisible():
			// The map that takes effect is left out, as it would be if it stays the same.
			c.record(at, b, a, c.doubt(byRule(verdict.Phantom, rule), "But the text does not show "+rule.Target+"."))
		case value.Equal(b, a) || effective.IsUnset() || effective.Is(value.Assumed) || !value.Equal(was.Get(key), effective) || !agrees(a) || !agrees(b):
			c.compare(at, b, a)
		default:
			c.record(at, b, a, byRule(verdict.Phantom, rule))
		}
	}
}

// dropMirrors shows an edit to tags once, and not again under tags_all.
func (c *comparison) dropMirrors(n *node, start int, object value.Value) {
	depth := len(n.path)
	if len(c.findings)-start < 2 {
		return
	}
	type entry struct{ target, key, before, after string }
	entryOf := func(f finding, target string) entry {
		return entry{target, f.path[depth+1:].String(), f.before.Fingerprint(), f.after.Fingerprint()}
	}
	var shown map[entry]bool
	for _, f := range c.findings[start:] {
		for _, rule := range n.cursor.Enter(f.path[depth].Key).Rules {
			if rule.Role == rules.MergedInto && !f.cleared() {
				if shown == nil {
					shown = map[entry]bool{}
				}
				shown[entryOf(f, n.cursor.Naming.Key(object, rule.Target))] = true
			}
		}
	}
	if shown != nil {
		kept := slices.DeleteFunc(c.findings[start:], func(f finding) bool { return shown[entryOf(f, f.path[depth].Key)] })
		c.findings = c.findings[:start+len(kept)]
	}
}
