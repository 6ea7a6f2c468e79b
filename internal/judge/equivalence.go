package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// proveEquivalent looks for knowledge that two different values mean the same.
func (n *node) proveEquivalent(before, after value.Value) (proof, bool) {
	if len(n.rules) == 0 && n.schema == nil {
		return proof{}, false
	}
	if !before.IsVisible() || !after.IsVisible() || value.Equal(before, after) {
		return proof{}, false
	}
	if p, found := n.proveBothUnset(before, after, !n.awaitsDefault(after)); found {
		return p, true
	}
	return n.proveSameNormalForm(before, after)
}

// awaitsDefault reports whether an argument is predicted to be unset. That is not
// yet its planned value: the provider may still put a default in.
func (n *node) awaitsDefault(after value.Value) bool {
	return n.predicted && !n.document && after.IsUnset()
}

// proveBothUnset asks each rule alone: by one rule false may be unset and by
// another true, which must not make them equal. A provider's conventions on
// empty values count only with byConvention, and where no default is known.
func (n *node) proveBothUnset(before, after value.Value, byConvention bool) (proof, bool) {
	for _, rule := range n.rules {
		if rule.Role != rules.EqualsUnset {
			continue
		}
		if rule.Fallback && (!byConvention || n.hasDefault()) {
			continue
		}
		if rule.Missing(before, after, &n.contexts[old]) && rule.Missing(after, before, &n.contexts[wanted]) {
			return proofByRule(rule), true
		}
	}
	if !n.element && isDefault(n.schema.Facts().Default, before, after) {
		return proofBySchema(verdict.DefaultValue, "The published schema gives this value as the default."), true
	}
	return proof{}, false
}

// isDefault reports whether one side is unset and the other spells out the default.
func isDefault(defaultValue, before, after value.Value) bool {
	spellsOut := func(set, unset value.Value) bool {
		return unset.IsUnset() && set.IsScalar() && defaultValue.IsScalar() && set.Text() == defaultValue.Text()
	}
	return spellsOut(before, after) || spellsOut(after, before)
}

// hasDefault reports whether anything says what an unset value stands for.
func (n *node) hasDefault() bool {
	facts := n.schema.Facts()
	isPublished := !facts.Default.IsUnset() || !facts.LikelyDefault.IsUnset()
	return isPublished || slices.ContainsFunc(n.rules, func(r *rules.Rule) bool { return r.IsDefault })
}

// proveSameNormalForm asks each rule alone, and then all of them in turn: " X"
// and "x" are equal only by one rule on white space and another on case.
func (n *node) proveSameNormalForm(before, after value.Value) (proof, bool) {
	var used []*rules.Rule
	normalBefore := before
	normalAfter := after
	for _, rule := range n.rules {
		if rule.Role != rules.Normalizes {
			continue
		}
		if value.Equal(n.normalize(rule, before, after)) {
			return proofByRule(rule), true
		}
		nextBefore, nextAfter := n.normalize(rule, normalBefore, normalAfter)
		if !value.Equal(normalBefore, nextBefore) || !value.Equal(normalAfter, nextAfter) {
			normalBefore = nextBefore
			normalAfter = nextAfter
			used = append(used, rule)
		}
	}
	if len(used) == 0 || !value.Equal(normalBefore, normalAfter) {
		return proof{}, false
	}
	return proofByAll(used), true
}

func (n *node) normalize(rule *rules.Rule, before, after value.Value) (value.Value, value.Value) {
	return rule.Normalize(before, after, &n.contexts[old]), rule.Normalize(after, before, &n.contexts[wanted])
}

// proofByAll is the proof that takes several rules together.
func proofByAll(used []*rules.Rule) proof {
	p := proofByRule(used[0])
	for _, rule := range used[1:] {
		p.evidence += " " + rule.Evidence
		p.restOn(rule.Basis, rule.ID)
	}
	return p
}

// transformed is two values in the form that a rule gives them, such as JSON text that is parsed.
type transformed struct {
	rule          *rules.Rule
	before, after value.Value
}

// transform applies the first rule that gives the values another form.
func (n *node) transform(before, after value.Value) (transformed, bool) {
	if n.comesOrGoes(before, after) { // that is no matter of form
		return transformed{}, false
	}
	for _, rule := range n.rules {
		if rule.Role != rules.Transforms || n.mayGetDefaults(rule, after) {
			continue
		}
		newBefore, newAfter, applies := rule.Transform(before, after, n.cursor.Naming)
		isUnchanged := value.Compare(newBefore, before) == 0 && value.Compare(newAfter, after) == 0
		if applies && (rule.Canonical || !isUnchanged) {
			return transformed{rule: rule, before: newBefore, after: newAfter}, true
		}
	}
	return transformed{}, false
}

// mayGetDefaults reports whether a rule on blank blocks meets a predicted one,
// which the provider may yet fill with defaults.
func (n *node) mayGetDefaults(rule *rules.Rule, after value.Value) bool {
	return n.predicted && !n.document && rule.Cause == verdict.EmptyVsAbsent && !after.IsEmpty()
}

// compareTransformed compares the new forms. If they agree, the old ones differ only in form.
func (c *comparison) compareTransformed(n *node, t transformed, before, after value.Value) {
	start := len(c.differences)
	inner := c.nodeAfterTransform(n, t.rule)
	c.compareStructure(&inner, t.before, t.after)
	if allCleared(c.differences[start:]) && value.Compare(before, after) != 0 {
		c.recordProved(n.position, before, after, proofByRule(t.rule))
	}
}

// nodeAfterTransform returns what is known of a value once a rule has transformed it.
func (c *comparison) nodeAfterTransform(n *node, rule *rules.Rule) node {
	switch {
	case rule.Canonical:
		at := n.inside(rules.NoRules())
		at.exact = true
		at.exactBy = rule
		at.sets = true
		return node{position: at}
	case rule.Document:
		return c.nodeAt(n.inside(n.cursor.Document()))
	}
	return *n
}
