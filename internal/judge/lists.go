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
	holdsSecret := before.Holds(value.Sensitive) || after.Holds(value.Sensitive)
	if !n.masked && holdsSecret && !value.Equal(before, after) {
		before, after = shareSecrecy(before, after)
	}

	paired := c.pairElements(n, before.Items(), after.Items())
	start := len(c.differences)
	for _, indexes := range paired.inOrder() {
		was := before.Index(indexes[old])
		will := after.Index(indexes[wanted])
		if mayDiffer(was, will) {
			c.compare(n.member(paired.step(indexes)), was, will)
		}
	}

	// Unless a rule about its elements has cleared it, a blank block is judged whole.
	if isBlankBlock(n, before, after) && !allCleared(c.differences[start:]) {
		c.differences = c.differences[:start]
		c.judgeEdit(n, before, after)
	}
	if paired.isReordered() && !n.sets {
		c.judgeOrder(n, paired, allCleared(c.differences[start:]))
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

// judgeOrder records that the elements of a list change places.
func (c *comparison) judgeOrder(n *node, paired *pairing, elementsAreCleared bool) {
	before := paired.outline(old)
	after := paired.outline(wanted)
	if rule := n.first(rules.Ordered); rule != nil {
		c.record(n.position, before, after, realByRule(rule))
		return
	}
	if n.exact {
		c.record(n.position, before, after, n.mattersExactly())
		return
	}
	p, found := n.proveUnordered(paired)
	if !found {
		reordered := relation.Resemblance{Cause: verdict.SetOrder, How: "in order"}
		outcome := c.suspect(reordered, c.adviseOnOrder(n, paired))
		if !paired.items[wanted][0].IsScalar() {
			outcome.ifItReturns = reorderedBlocks
		}
		c.record(n.position, before, after, outcome)
		return
	}
	// Next to a real edit, a set's order is not worth a line.
	if elementsAreCleared {
		c.recordProved(n.position, before, after, p)
	}
}

// proveUnordered looks for knowledge that this change of order means nothing.
func (n *node) proveUnordered(paired *pairing) (proof, bool) {
	// In a list of lists, what is known of the outer one says nothing of the inner.
	if n.element {
		return proof{}, false
	}
	// Of two elements with one key, the last may win.
	rule := n.first(rules.Unordered)
	if rule != nil && rule.Key != nil && paired.isReorderedWithin(paired.keyOf) {
		return proof{}, false
	}
	if facts := n.schema.Facts(); facts.Unordered {
		// Likewise of two with one subject, unless the provider keeps a true set.
		if facts.Shape != plan.SetShape && paired.isReorderedWithin(subjectOf) {
			return proof{}, false
		}
		return proofBySchema(verdict.SetOrder, "The published schema says that this list has no order."), true
	}
	if rule == nil {
		return proof{}, false
	}
	return proofByRule(rule), true
}

// subjectEndings end the names of the fields that say what an element is about.
var subjectEndings = []string{"name", "key", "path", "method", "namespace"}

// subjectOf returns what an element is about, going by the names of its fields.
// An element with no such field is about itself alone.
func subjectOf(item value.Value) string {
	var subject strings.Builder
	for key, field := range item.Fields() {
		endsWith := func(ending string) bool { return strings.HasSuffix(plan.NormalizeName(key), ending) }
		if field.IsScalar() && slices.ContainsFunc(subjectEndings, endsWith) {
			subject.WriteString(key + field.Fingerprint())
		}
	}
	return cmp.Or(subject.String(), item.Fingerprint())
}
