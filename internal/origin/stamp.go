package origin

import (
	"slices"
	"sync"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

// Stamper gives the changes of one stack their fingerprints, and any origin that needs no baseline.
// Each change and each upstream is hashed once.
//
// Nothing that is masked goes into a fingerprint, since a hash would let a secret be guessed.
type Stamper struct {
	stack *judge.Stack
	// shown has a place for each of the stack's changes, which show fills in with its values masked.
	shown []report.Change
	show  func(index int)

	isStarted []bool
	indexes   func() map[*plan.Change]int
	upstreams map[*plan.Upstream]string
}

// NewStamper returns a Stamper that has each change shown just before it stamps it.
func NewStamper(stack *judge.Stack, shown []report.Change, show func(index int)) *Stamper {
	return &Stamper{
		stack:     stack,
		shown:     shown,
		show:      show,
		isStarted: make([]bool, len(shown)),
		indexes:   sync.OnceValue(func() map[*plan.Change]int { return indexesOf(stack) }),
		upstreams: map[*plan.Upstream]string{},
	}
}

func indexesOf(stack *judge.Stack) map[*plan.Change]int {
	indexes := make(map[*plan.Change]int, len(stack.Changes))
	for i, judged := range stack.Changes {
		indexes[judged.Change] = i
	}
	return indexes
}

// Stamp shows and stamps a change, and with it those that its unknowns come from. It never reads that
// judgement again. A change has no fingerprint while that is being made, so a cycle matches nothing.
func (s *Stamper) Stamp(index int) {
	if s.isStarted[index] {
		return
	}
	s.isStarted[index] = true
	s.show(index)

	c := &stamped{Judgement: s.stack.Changes[index], shown: &s.shown[index]}
	c.stamp(s.hashUpstream)
	if s.stack.Plan.Engine.KeepsInputs {
		markByInputs(c.Judgement, c.shown)
	}
}

// StampDrift gives its fingerprint to what changed outside the engine. That waits for no other change.
func StampDrift(drift *judge.Judgement, shown *report.Change) {
	c := &stamped{Judgement: drift, shown: shown}
	c.stamp(func(*plan.Upstream) string { return "" })
}

// stamped is a change as it was judged, and as it is shown.
type stamped struct {
	*judge.Judgement
	shown *report.Change
}

func (c *stamped) stamp(hash upstreamHasher) {
	var parts fingerprint
	if c.isShownFaithfully() {
		parts = fingerprint{object: c.object(), context: c.context(hash), values: c.writtenValues()}
	}
	c.shown.Fingerprint = parts.String()
}

// object hashes the id, unless that is a secret.
func (c *stamped) object() string {
	id, isMasked := c.Secrets().Mask(c.Change.Before.Get("id"))
	hasSecretID := slices.ContainsFunc(c.shown.Differences, func(d report.Difference) bool {
		return d.Path == "id" && d.Sensitive
	})
	if isMasked || hasSecretID {
		return noID
	}
	return objectOf(id.Text())
}

// isShownFaithfully reports whether each difference names one place, and has the values that are there.
func (c *stamped) isShownFaithfully() bool {
	limits := c.Change.Limits()
	isCut := slices.ContainsFunc(limits.PartlyShown, func(path value.Path) bool { return len(path) == 0 })
	if isCut {
		return false
	}
	for _, d := range c.Differences {
		if secret.HoldsForeignMask(d.After) {
			return false
		}
		// Where text leaves out what stays, a key still names its place. An index does not.
		isPlaced := !slices.ContainsFunc(d.Path, isElement) && !d.Before.IsComposite() && !d.After.IsComposite()
		isShortened := slices.ContainsFunc(limits.PartlyShown, d.Path.Overlaps) ||
			slices.ContainsFunc(limits.OrderNotShown, d.Path.Overlaps)
		if isShortened && !isPlaced {
			return false
		}
	}
	return true
}

func isElement(step value.Step) bool { return step.IsElement }
