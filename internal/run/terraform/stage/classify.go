package stage

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// classifier tells of each step whether it may leave the plan. That depends on the steps upstream.
type classifier struct {
	*Plan
	// isBegun keeps a guessed reference from leading round in a circle.
	isBegun  map[*step]bool
	outlooks map[*plan.Upstream]outlook
	// knowsRequests is unset if any replacement may also have been asked for with -replace.
	knowsRequests bool
}

// outlook is what some changes mean for a value that comes from them. Of several, the highest counts.
type outlook uint8

const (
	// noNewObject says that none of them makes one.
	noNewObject outlook = iota
	// avoidableObject says that they make new objects only by replacements that may be avoided.
	avoidableObject
	newObject
)

func (p *Plan) classifyAll(knowsRequests bool) {
	c := classifier{
		Plan:          p,
		isBegun:       map[*step]bool{},
		outlooks:      map[*plan.Upstream]outlook{},
		knowsRequests: knowsRequests,
	}
	for _, s := range p.steps {
		c.classify(s)
	}
}

func (c classifier) classify(s *step) {
	if c.isBegun[s] {
		return
	}
	c.isBegun[s] = true

	var followsUnknown, isForcedByUnknown, isForcedByEdit bool
	for _, d := range s.Differences {
		mayGo := c.mayComeBackSame(s, d)
		followsUnknown = followsUnknown || mayGo
		isForcedByUnknown = isForcedByUnknown || (d.ForcesReplacement && mayGo)
		isForcedByEdit = isForcedByEdit || (d.ForcesReplacement && !mayGo && len(d.Path) > 0)
		s.hasOwnEdit = s.hasOwnEdit || (!mayGo && isEdit(d))
	}

	onlyFollows := followsUnknown && !s.hasOwnEdit && !s.isVolatile()
	s.isPassive = s.isRead() || (s.Change.Action == plan.Update && onlyFollows)

	mayBeAvoided := s.Change.Action == plan.Replace && s.destroys() && !isForcedByEdit && !s.isVolatile()
	if s.isTriggered() {
		s.isAvoidable = mayBeAvoided && c.knowsRequests && c.mayLoseTriggers(s)
	} else {
		s.isAvoidable = mayBeAvoided && isForcedByUnknown && s.Change.Reason == ""
	}
}

// isEdit leaves out what is not applied, and an unknown that no argument sets.
func isEdit(d judge.Difference) bool {
	isMereGap := d.Verdict == verdict.Unproven && d.After.HoldsUnknown()
	return len(d.Path) > 0 && d.Verdict != verdict.Dropped && !isMereGap
}

// mayComeBackSame reports whether a difference may be gone once its unknown is known. The judge
// calls an unknown real if it comes from a new object, but a stage may keep that from being made.
func (c classifier) mayComeBackSame(s *step, d judge.Difference) bool {
	if !d.UnknownInPlan || d.Verdict != verdict.Real {
		return d.UnknownInPlan
	}
	overlaps := func(dependency plan.Dependency) bool { return dependency.Path.Overlaps(d.Path) }
	return !d.Predicted && c.outlookOfUnknowns(s, overlaps) == avoidableObject
}

func (c classifier) outlookOfUnknowns(s *step, isWanted func(plan.Dependency) bool) outlook {
	found := noNewObject
	for _, dependency := range s.Change.Dependencies {
		if !isWanted(dependency) {
			continue
		}
		for _, upstream := range dependency.Upstreams {
			found = max(found, c.outlookOfUpstream(upstream))
		}
	}
	return found
}

func (c classifier) outlookOfUpstream(upstream *plan.Upstream) outlook {
	if known, isKnown := c.outlooks[upstream]; isKnown {
		return known
	}
	c.outlooks[upstream] = noNewObject
	found := noNewObject
	for _, change := range upstream.Changes {
		if s := c.byChange[change]; s != nil {
			found = max(found, c.outlookOfStep(s))
		}
	}
	c.outlooks[upstream] = found
	return found
}

func (c classifier) outlookOfStep(s *step) outlook {
	c.classify(s)
	switch {
	case s.isAvoidable:
		return avoidableObject
	case slices.Contains(s.actions, "create"):
		return newObject
	}
	return c.outlookOfUnknowns(s, func(plan.Dependency) bool { return true })
}

// mayLoseTriggers reports whether each change that fires a step's replace_triggered_by may leave the plan.
func (c classifier) mayLoseTriggers(s *step) bool {
	stays := func(trigger plan.Trigger) bool {
		fired := c.byChange[trigger.Change]
		if fired == nil {
			return true
		}
		c.classify(fired)
		return !fired.isPassive && (fired.hasOwnEdit || !fired.isAvoidable)
	}
	triggers := s.Change.Replacement().Triggers
	return len(triggers) > 0 && !slices.ContainsFunc(triggers, stays)
}
