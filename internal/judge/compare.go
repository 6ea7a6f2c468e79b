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
	// comparesInputs is set if the old side is what was sent, not what came back.
	comparesInputs bool
	// hasPriorInputs is set if the engine keeps what was sent last time, and
	// editedInputs then has the paths at which the wanted value is another.
	hasPriorInputs bool
	editedInputs   *pathSet
	// isScratch is set in the trial of a rule that may be advised.
	isScratch bool

	differences []Difference
	recomputed  []recomputed
}

func (j *judge) newComparison(change *plan.Change, before, after value.Value) *comparison {
	return &comparison{judge: j, change: change, sides: [2]value.Value{before, after}}
}

// comparisonOf returns the comparison of a change's own two sides.
func (j *judge) comparisonOf(change *plan.Change) *comparison {
	return j.newComparison(change, change.Before, change.After)
}

func (c *comparison) root() position {
	return position{
		cursor:    c.rules.Root(c.change.Type),
		schema:    c.change.Schema,
		inherited: inherited{exact: c.change.ExactBytes},
	}
}

func (c *comparison) run() []Difference {
	c.compare(c.root(), c.sides[old], c.sides[wanted])
	return c.differences
}

// record adds a difference, with the secrets inside its values marked.
func (c *comparison) record(at position, before, after value.Value, outcome Outcome) *Difference {
	if !at.masked {
		before = c.markSecrets(at, before)
		after = c.markSecrets(at, after)
	}
	c.differences = append(c.differences, Difference{Path: at.path, Before: before, After: after, Outcome: outcome})
	return &c.differences[len(c.differences)-1]
}

// recordProved adds a difference that has a proof of being noise.
func (c *comparison) recordProved(at position, before, after value.Value, p proof) {
	c.record(at, before, after, c.clear(at, before, after, p))
}

// compare either records a difference, or has shown that the two values are
// equal. The package's comment gives its steps in order.
func (c *comparison) compare(at position, before, after value.Value) {
	if isPlainlyEqual(at, before, after) {
		return
	}
	n := c.nodeAt(at)
	switch {
	case !at.masked && c.isSecret(&n, before, after):
		c.compareSecrets(n.position, before, after)
	case !at.predicted && after.Is(value.Predicted):
		c.comparePredicted(n.position, before, after)
	case after.Kind() == value.Unknown:
		c.compareWithUnknown(&n, before, after)
	case c.isHidden(&n, before, after):
		const evidence = "The value is masked, and a mask says nothing of what is behind it."
		c.record(n.position, before, after, unproven(verdict.HiddenValue, evidence))
	case n.exact:
		c.compareStructure(&n, before, after)
	default:
		c.compareByRules(&n, before, after)
	}
}

// isPlainlyEqual reports whether two values are equal, and hold no secret or
// prediction that is yet to be looked at. One of those can matter though it is equal.
func isPlainlyEqual(at position, before, after value.Value) bool {
	if !at.masked && (before.Holds(value.Sensitive) || after.Holds(value.Sensitive)) {
		return false
	}
	if !at.predicted && after.Holds(value.Predicted) {
		return false
	}
	return value.Equal(before, after)
}

// mayDiffer is a quick test that spares compare the parts that are plainly equal.
func mayDiffer(before, after value.Value) bool {
	return after.Holds(value.Sensitive|value.Predicted) || before.Holds(value.Sensitive) || !value.Equal(before, after)
}

// isHidden reports whether the input lacks a value that the comparison needs.
// Removing a masked value is an edit, whatever the mask hides.
func (c *comparison) isHidden(n *node, before, after value.Value) bool {
	if after.Kind() == value.Hidden || before.Kind() == value.Unknown {
		return true
	}
	return before.Kind() == value.Hidden && (!after.IsUnset() || c.isPartlyShown(n.path))
}

func (c *comparison) compareByRules(n *node, before, after value.Value) {
	if p, found := n.proveEquivalent(before, after); found {
		c.recordProved(n.position, before, after, p)
		return
	}
	if t, found := n.transform(before, after); found {
		c.compareTransformed(n, t, before, after)
		return
	}
	c.compareStructure(n, before, after)
}

func (c *comparison) compareStructure(n *node, before, after value.Value) {
	merged := n.first(rules.MergedInto)
	switch {
	case merged != nil && areMaps(before, after):
		c.compareMerged(n, merged, before, after)
	case c.isRecomputed(n, after):
		c.recordRecomputed(n, before)
	case before.Kind() == value.Object && after.Kind() == value.Object:
		c.compareObjects(n, before, after)
	case before.Kind() == value.List && after.Kind() == value.List:
		c.compareLists(n, before, after)
	case !value.Equal(before, after):
		c.judgeEdit(n, before, after)
	}
}

func (c *comparison) compareObjects(n *node, before, after value.Value) {
	start := len(c.differences)
	for key := range value.UnionKeys(before, after) {
		was, will := before.Get(key), after.Get(key)
		if mayDiffer(was, will) {
			c.compare(n.field(key, before, after), was, will)
		}
	}
	c.dropMergedCopies(n, start, after)
	markSwappedBlocks(c.differences[start:], len(n.path)+1)
}

// compareWithUnknown sets an unknown aside: for followUnknowns if an argument
// sets it, and otherwise for the account.
func (c *comparison) compareWithUnknown(n *node, before, after value.Value) {
	if !after.Is(value.Unconfigured) {
		recorded := c.record(n.position, before, after, unproven(verdict.UnknownValue, ""))
		recorded.UnknownInPlan = true
		return
	}
	if rule := n.first(rules.SignalsChange); rule != nil && !before.IsEmpty() {
		c.record(n.position, before, after, unprovenByRule(rule))
		return
	}
	c.recomputed = append(c.recomputed, recomputed{path: withoutLabels(n.path), gap: c.gapInUnknown(n, before)})
}

// comparePredicted judges an unknown by the value that it was computed to take.
func (c *comparison) comparePredicted(at position, before, after value.Value) {
	start := len(c.differences)
	at.predicted = true
	c.compare(at, before, after)

	if inner := c.differences[start:]; allCleared(inner) {
		same := weakestGroundOf(inner)
		same.ofUnknown = true
		c.differences = c.differences[:start]
		c.recordProved(at, before, after, same)
	}
	for i := start; i < len(c.differences); i++ {
		d := &c.differences[i]
		d.Predicted = !d.UnknownInPlan // a part of the prediction may still be unknown
		d.UnknownInPlan = true
	}
}

// weakestGroundOf returns what a proof that is made of these differences rests on.
func weakestGroundOf(differences []Difference) proof {
	ground := proof{basis: verdict.Structural}
	for _, d := range differences {
		ground.restOn(d.Basis, d.Rule)
	}
	return ground
}

// withoutLabels returns a path that names elements by index alone.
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
