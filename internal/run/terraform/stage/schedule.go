package stage

import (
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
)

// Schedule is the stages that a plan should take before the last one, which applies all that remains.
type Schedule struct {
	Stages []Stage
	// unavoidable are the replacements that unknowns force, and that no stage can keep from happening.
	unavoidable []obstacle
	// avoiding has those that the stages should avoid.
	avoiding map[*step]bool
	plan     *Plan
}

// Stage is one apply that comes before the last.
type Stage struct {
	// OnlyMoves is set for a stage that records the moves in the state, and changes no object.
	// The engine takes no -target unless every moved object is among the targets.
	OnlyMoves bool
	steps     []*step
	// settles are the replacements that the plan after this stage decides.
	settles []*step
	// outlasting are the other replacements that depend on it, and so destroy later than in one apply.
	outlasting []*step
}

// obstacle says why a replacement cannot be avoided: its cause cannot be applied without another step.
type obstacle struct{ replaced, cause, needed *step }

// Schedule works out the stages. There are none if none would avoid anything.
func (p *Plan) Schedule() *Schedule {
	finder := p.newCauses()
	waits := map[*step][]*step{}
	for _, s := range p.steps {
		if s.isAvoidable {
			waits[s] = finder.ofReplacement(s)
		}
	}
	maps.DeleteFunc(waits, func(_ *step, causes []*step) bool { return len(causes) == 0 })

	// A replacement that cannot be avoided has a place in the engine's order, which may bar further stages.
	schedule := &Schedule{plan: p}
	for {
		stages, stuck := p.simulate(waits)
		if len(stuck) == 0 {
			schedule.Stages = stages
			schedule.avoiding = setOf(waits)
			return schedule
		}
		for _, o := range stuck {
			delete(waits, o.replaced)
		}
		schedule.unavoidable = append(schedule.unavoidable, stuck...)
	}
}

func setOf(waits map[*step][]*step) map[*step]bool {
	set := map[*step]bool{}
	for s := range waits {
		set[s] = true
	}
	return set
}

// simulate stages the causes of some replacements, as if each unknown came back the same.
func (p *Plan) simulate(waits map[*step][]*step) (stages []Stage, stuck []obstacle) {
	n := p.newNeeds(setOf(waits))
	for len(n.avoiding) > 0 {
		ready := n.readyCauses(waits)
		if len(ready) == 0 {
			return nil, n.stuckOn(waits)
		}
		if len(stages) == 0 {
			stages, ready = n.takeMoves(ready)
		}
		stages = append(stages, n.apply(ready, waits))
		n.findObstacles()
	}
	return stages, nil
}

// readyCauses returns the causes that can be staged now.
func (n *needs) readyCauses(waits map[*step][]*step) []*step {
	var ready []*step
	for s := range n.avoiding {
		for _, cause := range waits[s] {
			if !n.isBarred(cause) && !n.applied[cause] {
				ready = append(ready, cause)
			}
		}
	}
	return distinct(ready)
}

// takeMoves adds the moved objects to the first stage, or else returns a stage for the moves alone.
func (n *needs) takeMoves(first []*step) ([]Stage, []*step) {
	moved := slices.DeleteFunc(slices.Clone(n.steps), func(s *step) bool { return !s.isMoved() })
	if !slices.ContainsFunc(moved, n.isBarred) {
		return nil, append(first, moved...)
	}
	for _, s := range moved {
		n.applied[s] = s.Change.Action == plan.Move
	}
	return []Stage{{OnlyMoves: true, steps: moved}}, first
}

// apply makes a stage of some steps, and settles the replacements that then wait for nothing.
func (n *needs) apply(steps []*step, waits map[*step][]*step) Stage {
	stage := Stage{steps: n.closure(steps)}
	for _, s := range stage.steps {
		n.applied[s] = true
	}
	stage.outlasting = n.outlasting(stage.steps)

	// One that leaves the plan settles those that wait for it.
	for isSettling := true; isSettling; {
		isSettling = false
		for _, s := range n.steps {
			if n.avoiding[s] && len(n.pending(waits[s])) == 0 {
				delete(n.avoiding, s)
				n.settled[s] = true
				n.applied[s] = !s.hasOwnEdit
				stage.settles = append(stage.settles, s)
				isSettling = true
			}
		}
	}
	return stage
}

// outlasting returns the certain replacements that one apply would begin before some steps, and that have to wait.
func (n *needs) outlasting(steps []*step) []*step {
	isUser := map[block]bool{}
	for _, s := range steps {
		for _, user := range n.users[s.block] {
			isUser[user] = isUser[user] || !s.isRead()
		}
	}
	return slices.DeleteFunc(slices.Clone(n.steps), func(s *step) bool {
		isCertain := s.destroysFirst() && !n.avoiding[s] && !n.settled[s] && !n.destroysNothing(s)
		return !isCertain || n.applied[s] || !isUser[s.block]
	})
}

// stuckOn says what stands in the way of each replacement that still waits.
func (n *needs) stuckOn(waits map[*step][]*step) []obstacle {
	var stuck []obstacle
	for _, s := range n.steps {
		if n.avoiding[s] {
			cause := n.pending(waits[s])[0]
			stuck = append(stuck, obstacle{replaced: s, cause: cause.step, needed: n.obstacles[cause].step})
		}
	}
	return stuck
}

// Targets returns the addresses for -target. A moved object goes by both of its own.
func (s Stage) Targets() []string {
	var targets []string
	for _, staged := range s.steps {
		if staged.isRead() {
			continue
		}
		targets = append(targets, staged.Change.Address)
		if staged.isMoved() {
			targets = append(targets, staged.Change.PreviousAddress)
		}
	}
	slices.Sort(targets)
	return slices.Compact(targets)
}
