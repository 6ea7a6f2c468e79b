package stage

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// causes finds the changes that must be applied before an unknown is known. It keeps its
// answers, since thousands of replacements may wait on one read.
type causes struct {
	*Plan
	ofUpstream map[*plan.Upstream][]*step
	ofPassive  map[*step][]*step
}

func (p *Plan) newCauses() causes {
	return causes{Plan: p, ofUpstream: map[*plan.Upstream][]*step{}, ofPassive: map[*step][]*step{}}
}

// ofReplacement returns what an avoidable replacement waits for. Where the
// references cannot be followed, that is every change that it depends on.
func (c causes) ofReplacement(s *step) []*step {
	forces := func(path value.Path) bool {
		return slices.ContainsFunc(s.Differences, func(d judge.Difference) bool {
			return d.ForcesReplacement && d.Path.Overlaps(path)
		})
	}
	found := c.behindUnknowns(s, forces)
	for _, trigger := range s.Change.Replacement().Triggers {
		found = append(found, c.behind(c.byChange[trigger.Change])...)
	}
	if len(found) == 0 {
		found = c.upstreamOf(s)
	}
	return slices.DeleteFunc(distinct(found), func(cause *step) bool { return cause == s })
}

// behindUnknowns follows the dependencies of a step's unknowns at some paths.
func (c causes) behindUnknowns(s *step, isWanted func(value.Path) bool) []*step {
	var found []*step
	for _, dependency := range s.Change.Dependencies {
		if !isWanted(dependency.Path) {
			continue
		}
		for _, upstream := range dependency.Upstreams {
			found = append(found, c.behindUpstream(upstream)...)
		}
	}
	return found
}

func (c causes) behindUpstream(upstream *plan.Upstream) []*step {
	found, isKnown := c.ofUpstream[upstream]
	if isKnown {
		return found
	}
	for _, change := range upstream.Changes {
		found = append(found, c.behind(c.byChange[change])...)
	}
	c.ofUpstream[upstream] = distinct(found)
	return c.ofUpstream[upstream]
}

// behind returns a step itself, or for a passive one what it follows from. The step may be nil.
func (c causes) behind(s *step) []*step {
	if s == nil {
		return nil
	}
	if !s.isPassive {
		return []*step{s}
	}
	if found, isKnown := c.ofPassive[s]; isKnown {
		return found
	}
	c.ofPassive[s] = nil // a guessed reference may lead back here
	c.ofPassive[s] = distinct(c.behindUnknowns(s, func(value.Path) bool { return true }))
	return c.ofPassive[s]
}

// upstreamOf returns the changes that a step depends on, but for the passive ones.
func (c causes) upstreamOf(s *step) []*step {
	var found []*step
	for _, used := range c.uses[s.block] {
		found = append(found, c.byBlock[used]...)
	}
	return slices.DeleteFunc(found, func(s *step) bool { return s.isPassive })
}

func distinct(steps []*step) []*step {
	seen := map[*step]bool{}
	return slices.DeleteFunc(steps, func(s *step) bool {
		isRepeat := seen[s]
		seen[s] = true
		return isRepeat
	})
}
