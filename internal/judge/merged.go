package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// This file judges a map, such as tags, that takes effect only through a sibling, such as tags_all.

// areMaps reports whether both sides are maps or unset, and either has an entry.
func areMaps(before, after value.Value) bool {
	isMap := func(v value.Value) bool { return v.Kind() == value.Object || v.IsUnset() }
	return isMap(before) && isMap(after) && before.Len()+after.Len() > 0
}

// compareMerged clears an entry that comes or goes while the map that takes effect keeps it.
func (c *comparison) compareMerged(n *node, rule *rules.Rule, before, after value.Value) {
	targetBefore := n.cursor.Naming.Field(n.parents[old], rule.Target)
	targetAfter := n.cursor.Naming.Field(n.parents[wanted], rule.Target)
	// Text leaves the target out if it stays the same.
	lacksTarget := targetBefore.IsUnset() && targetAfter.IsUnset()
	targetIsLeftOut := c.change.IsFromText() && lacksTarget && !c.isPartlyShown(nil)

	for key := range value.UnionKeys(before, after) {
		at := n.field(key, before, after)
		was := before.Get(key)
		will := after.Get(key)
		switch {
		case targetIsLeftOut && was.IsUnset() != will.IsUnset() && will.IsVisible():
			c.record(at, was, will, c.doubt(proofByRule(rule), "But the text does not show "+rule.Target+"."))
		case !value.Equal(was, will) && staysInEffect(targetBefore.Get(key), targetAfter.Get(key), was, will):
			c.recordProved(at, was, will, proofByRule(rule))
		default:
			c.compare(at, was, will)
		}
	}
}

// staysInEffect reports whether an entry of the target is known to keep its
// value, and neither side of the merged map asks for another.
func staysInEffect(targetBefore, targetAfter, before, after value.Value) bool {
	if targetAfter.IsUnset() || targetAfter.Is(value.Assumed) || !value.Equal(targetBefore, targetAfter) {
		return false
	}
	agrees := func(own value.Value) bool { return own.IsUnset() || value.Equal(own, targetAfter) }
	return agrees(before) && agrees(after)
}

// isRecomputed reports whether a map that is missing from the inputs is one that the provider makes
// from them, as it does tagsAll. It is not removed, though its new value is not shown.
func (c *comparison) isRecomputed(n *node, after value.Value) bool {
	return after.IsUnset() && n.first(rules.Derived) != nil && c.isResent(n.path)
}

// recordRecomputed leaves such a map to the account, as a gap, if an edit explains why
// the provider lists it. Otherwise it is a difference of its own.
func (c *comparison) recordRecomputed(n *node, before value.Value) {
	rule := n.first(rules.Derived)
	isEdited := func(name string) bool {
		return c.editedInputs.overlaps(value.PathOf(n.cursor.Naming.Key(n.parents[wanted], name)))
	}
	if !slices.ContainsFunc(rule.From, isEdited) {
		c.record(n.position, before, value.NewUnknown(), unprovenByRule(rule))
		return
	}
	unseen := &gap{path: withoutLabels(n.path), evidence: rule.Evidence, remedy: inWords(rule.Remedy)}
	c.recomputed = append(c.recomputed, recomputed{path: unseen.path, gap: unseen})
}

// mapEdit identifies an edit to one entry of a map.
type mapEdit struct{ attribute, key, before, after string }

// dropMergedCopies lists each edit to a merged map once. The differences from
// start on are those of one object's fields.
func (c *comparison) dropMergedCopies(n *node, start int, object value.Value) {
	found := c.differences[start:]
	if len(found) < 2 {
		return
	}
	depth := len(n.path)
	editUnder := func(attribute string, d Difference) mapEdit {
		return mapEdit{attribute, d.Path[depth+1:].String(), d.Before.Fingerprint(), d.After.Fingerprint()}
	}
	targetOf := func(d Difference) string { return n.mergedInto(d.Path[depth].Key, object) }

	copies := map[mapEdit]bool{}
	for _, d := range found {
		if target := targetOf(d); target != "" && !d.IsCleared() {
			copies[editUnder(target, d)] = true
		}
	}
	if len(copies) == 0 {
		return
	}
	kept := slices.DeleteFunc(found, func(d Difference) bool { return copies[editUnder(d.Path[depth].Key, d)] })

	// When a default tag is edited, the provider reads its old value back as the resource's own, and
	// plans to remove that. The tag stays, so only its edit in the target is listed.
	removals := map[mapEdit]bool{}
	for _, d := range kept {
		if d.Verdict == verdict.Real && d.After.IsScalar() {
			d.After = value.Value{}
			removals[editUnder(d.Path[depth].Key, d)] = true
		}
	}
	kept = slices.DeleteFunc(kept, func(d Difference) bool { return removals[editUnder(targetOf(d), d)] })
	c.differences = c.differences[:start+len(kept)]
}

// mergedInto returns the sibling through which one of an object's fields takes effect, or "".
func (n *node) mergedInto(field string, object value.Value) string {
	for _, rule := range n.cursor.Enter(field).Rules {
		if rule.Role == rules.MergedInto {
			return n.cursor.Naming.Key(object, rule.Target)
		}
	}
	return ""
}
