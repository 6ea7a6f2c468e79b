package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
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
	targetIsLeftOut := c.change.Limits.FromText && lacksTarget && !c.isPartlyShown(nil)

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

// mapEdit identifies an edit to one entry of a map.
type mapEdit struct{ attribute, key, before, after string }

// dropMergedCopies lists an edit to a merged map once, and not again under its
// target. The differences from start on are those of one object's fields.
func (c *comparison) dropMergedCopies(n *node, start int, object value.Value) {
	found := c.differences[start:]
	if len(found) < 2 {
		return
	}
	depth := len(n.path)
	editUnder := func(attribute string, d Difference) mapEdit {
		return mapEdit{attribute, d.Path[depth+1:].String(), d.Before.Fingerprint(), d.After.Fingerprint()}
	}

	copies := map[mapEdit]bool{}
	for _, d := range found {
		for _, rule := range n.cursor.Enter(d.Path[depth].Key).Rules {
			if rule.Role == rules.MergedInto && !d.IsCleared() {
				copies[editUnder(n.cursor.Naming.Key(object, rule.Target), d)] = true
			}
		}
	}
	if len(copies) == 0 {
		return
	}
	kept := slices.DeleteFunc(found, func(d Difference) bool { return copies[editUnder(d.Path[depth].Key, d)] })
	c.differences = c.differences[:start+len(kept)]
}
