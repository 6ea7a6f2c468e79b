package origin

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

// Stamp gives a stack's changes and drift their fingerprints, and any origin that
// needs no baseline. They are in the order of the stack's own, with their values masked.
//
// Nothing that is masked goes into a fingerprint, since a hash would let a secret be guessed.
func Stamp(stack *judge.Stack, changes, drift []report.Change) {
	s := &stamper{
		changes:   make(map[*plan.Change]*stamped, len(changes)),
		upstreams: map[*plan.Upstream]string{},
	}
	for i, judged := range stack.Changes {
		s.changes[judged.Change] = &stamped{Judgement: judged, shown: &changes[i]}
	}
	for _, judged := range stack.Changes {
		s.stamp(s.changes[judged.Change])
	}
	for i, judged := range stack.Drift {
		s.stamp(&stamped{Judgement: judged, shown: &drift[i]})
	}

	if stack.Plan.Engine.KeepsInputs {
		for i, judged := range stack.Changes {
			markByInputs(judged, &changes[i])
		}
	}
}

// stamper makes the fingerprints of one stack. Each change and each upstream is hashed once.
type stamper struct {
	changes   map[*plan.Change]*stamped
	upstreams map[*plan.Upstream]string
}

// stamped is a change as it was judged, and as it is shown.
type stamped struct {
	*judge.Judgement
	shown *report.Change
	// parts are empty while they are being made, so that a cycle matches nothing.
	parts     fingerprint
	isStarted bool
}

func (s *stamper) stamp(c *stamped) {
	if c.isStarted {
		return
	}
	c.isStarted = true
	if c.isShownFaithfully() {
		c.parts = fingerprint{object: c.object(), context: s.contextOf(c), values: c.writtenValues()}
	}
	c.shown.Fingerprint = c.parts.String()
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
	limits := c.Change.Limits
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
