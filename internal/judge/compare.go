package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// comparison walks two versions of one resource and records each difference.
type comparison struct {
	*judge
	change *plan.Change
	sides  [2]value.Value
	// resent reports whether the wanted value at a path is what was sent last
	// time. It is nil where the engine keeps no such record.
	resent func(value.Path) bool
	// comparesInputs is set if the old side is what was sent, not what came back.
	comparesInputs bool

	findings   []finding
	recomputed []recomputed
}

func (j *judge) newComparison(change *plan.Change, before, after value.Value) *comparison {
	return &comparison{judge: j, change: change, sides: [2]value.Value{before, after}}
}

func (c *comparison) root() position {
	return position{cursor: c.rules.Root(c.change.Type), schema: c.change.Schema, exact: c.change.ExactBytes}
}

func (c *comparison) run() []finding {
	c.compare(c.root(), c.sides[old], c.sides[wanted])
	return c.findings
}

func (c *comparison) record(at position, before, after value.Value, r ruling) *finding {
	if c.change.Limits.FromText {
		r = c.withhold(at, before, after, r)
	}
	if !at.masked {
		before, after = c.markSecrets(at, before), c.markSecrets(at, after)
	}
	c.findings = append(c.findings, finding{path: at.path, before: before, after: after, ruling: r})
	return &c.findings[len(c.findings)-1]
}

// compare is the heart of the judge. Every path through it either records a
// finding or has shown that the two values are equal.
func (c *comparison) compare(at position, before, after value.Value) {
	sameMarks := at.masked || !before.Holds(value.Sensitive) && !after.Holds(value.Sensitive)
	if sameMarks && (at.predicted || !after.Holds(value.Predicted)) && value.Equal(before, after) {
		return
	}
	n := c.nodeAt(at)
	switch {
	case !at.masked && (before.Is(value.Sensitive) || after.Is(value.Sensitive) || n.isSecret() || c.isCopy(before) || c.isCopy(after)):
		c.compareSecrets(n.position, before, after)
	case !at.predicted && after.Is(value.Predicted):
		c.comparePredicted(n.position, before, after)
	case after.Kind() == value.Unknown:
		c.unknown(&n, before, after)
	case after.Kind() == value.Hidden || before.Kind() == value.Hidden && (!after.IsUnset() || c.isElided(n.path)) || before.Kind() == value.Unknown:
		c.record(n.position, before, after, unproven(verdict.HiddenValue, "The value is masked, and a mask says nothing of what is behind it."))
	case !n.exact && (c.equivalent(&n, before, after) || c.reshaped(&n, before, after)):
	default:
		c.compareStructure(&n, before, after)
	}
}

// isCopy tells an unmarked copy of a secret, before it can be parsed into parts
// that no longer look like it.
func (c *comparison) isCopy(v value.Value) bool {
	return v.IsScalar() && c.secrets.of(c.change).Has(v.Text())
}

func (c *comparison) compareStructure(n *node, before, after value.Value) {
	merged := n.first(rules.MergedInto)
	isMap := func(v value.Value) bool { return v.Kind() == value.Object || v.IsUnset() }
	switch {
	case merged != nil && isMap(before) && isMap(after) && before.Len()+after.Len() > 0:
		c.compareMerged(n, merged, before, after)
	case before.Kind() == value.Object && after.Kind() == value.Object:
		start := len(c.findings)
		for key := range value.UnionKeys(before, after) {
			if b, a := before.Get(key), after.Get(key); a.Holds(value.Sensitive|value.Predicted) || b.Holds(value.Sensitive) || !value.Equal(b, a) {
				c.compare(n.field(key, before, after), b, a)
			}
		}
		c.dropMirrors(n, start, after)
		noticeSwappedBlocks(c.findings[start:], len(n.path)+1)
	case before.Kind() == value.List && after.Kind() == value.List:
		c.compareLists(n, before, after)
	case !value.Equal(before, after):
		c.unexplained(n, before, after)
	}
}

func (c *comparison) unknown(n *node, before, after value.Value) {
	switch telltale := n.first(rules.SignalsChange); {
	case !after.Is(value.Unconfigured):
		c.record(n.position, before, after, unproven(verdict.UnknownValue, "")).pending = true
	case telltale != nil && !before.IsEmpty():
		c.record(n.position, before, after, byRule(verdict.Unproven, telltale))
	default:
		c.recomputed = append(c.recomputed, recomputed{withoutLabels(n.path), c.gapInUnknown(n, before)})
	}
}

// compareSecrets judges as usual, and then withdraws each finding to the
// outermost secret, since even the keys inside one may tell too much.
func (c *comparison) compareSecrets(at position, before, after value.Value) {
	start, firstUnknown := len(c.findings), len(c.recomputed)
	markChanges := before.Is(value.Sensitive) != after.Is(value.Sensitive)
	at.masked = true
	c.compare(at, before, after)
	if len(c.findings) == start && markChanges && value.Equal(before, after) && !before.IsUnset() {
		r := phantom(verdict.SensitivityOnly, verdict.Structural, "The value is the same; only whether it is marked sensitive changes.")
		r.onApply = verdict.NoCall
		c.record(at, before, after, r)
	}
	if unknowns := c.recomputed[firstUnknown:]; len(unknowns) > 0 {
		c.recomputed = append(c.recomputed[:firstUnknown], asOneUnknown(withoutLabels(at.path), unknowns))
	}
	before, after = before.Marked(value.Sensitive), after.Marked(value.Sensitive)
	c.secrets.remember(c.change, before, after)
	withdrawn := c.findings[:start]
	for _, f := range c.findings[start:] {
		f.path, f.before, f.after = at.path, before, after
		if !slices.ContainsFunc(withdrawn[start:], func(kept finding) bool { return kept.ruling == f.ruling }) {
			withdrawn = append(withdrawn, f)
		}
	}
	c.findings = withdrawn
}

// asOneUnknown joins the unknowns inside a secret. It keeps the gravest of their gaps.
func asOneUnknown(path value.Path, unknowns []recomputed) recomputed {
	joined := recomputed{path: path}
	for _, unknown := range unknowns {
		if unknown.gap != nil && (joined.gap == nil || joined.gap.comesWithNewObject) {
			joined.gap = unknown.gap
			joined.gap.path = path
		}
	}
	return joined
}

// comparePredicted judges an unknown by the value that it was computed to take.
func (c *comparison) comparePredicted(at position, before, after value.Value) {
	start := len(c.findings)
	at.predicted = true
	c.compare(at, before, after)
	if found := c.findings[start:]; allCleared(found) {
		same := ruling{verdict: verdict.Cascade, basis: verdict.Structural}
		for _, f := range found {
			same.restOn(f.basis, f.rule)
		}
		c.findings = c.findings[:start]
		c.record(at, before, after, same)
	}
	for i := start; i < len(c.findings); i++ {
		f := &c.findings[i]
		f.pending, f.predicted = true, !f.pending
	}
}

// restOn adds a ground. A verdict is only as strong as its weakest one.
func (r *ruling) restOn(basis verdict.Basis, rule string) {
	if verdict.IsWeaker(basis, r.basis) {
		r.basis, r.rule = basis, rule
	}
}

func withoutLabels(path value.Path) value.Path {
	if !slices.ContainsFunc(path, func(step value.Step) bool { return step.IsElement && step.Key != "" }) {
		return path
	}
	plain := slices.Clone(path)
	for i, step := range plain {
		if step.IsElement {
			plain[i].Key = ""
		}
	}
	return plain
}
