package stage

import (
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
)

// stepsIn returns the steps that the engine has put in a plan with -target.
func (p *Plan) stepsIn(targeted *judge.Result) []*step {
	var steps []*step
	for judged := range targeted.Changes() {
		s := p.byObject[objectOf(judged.Change)]
		if s != nil && judged.Change.Action != plan.NoOp {
			steps = append(steps, s)
		}
	}
	return steps
}

// Admits reports whether the engine's plan for the first stage may be applied: it holds no
// replacement that is to be avoided, and nothing without what that needs.
func (s *Schedule) Admits(targeted *judge.Result) bool {
	n := s.plan.newNeeds(s.avoiding)
	planned := s.plan.stepsIn(targeted)
	isCovered := map[*step]bool{}
	// A target that the plan lacks has nothing left to do.
	for _, covered := range slices.Concat(planned, s.Stages[0].steps) {
		isCovered[covered] = true
	}

	for _, needed := range n.closure(planned) {
		isMissing := !isCovered[needed] && !needed.isRead()
		if isMissing || n.isBarred(needed) {
			return false
		}
	}
	return true
}

// Doubtful returns a target of the first stage for each block whose dependencies the engine
// has not been asked for. New blocks come first and alone, since the state has those of the others.
func (s *Schedule) Doubtful() []string {
	fresh := map[block]string{}
	recorded := map[block]string{}
	for _, staged := range s.Stages[0].steps {
		switch {
		case staged.isRead() || s.plan.isAsked[staged.block]:
		case s.plan.isRecorded[staged.block]:
			recorded[staged.block] = staged.Change.Address
		default:
			fresh[staged.block] = staged.Change.Address
		}
	}
	if len(fresh) > 0 {
		return slices.Sorted(maps.Values(fresh))
	}
	return slices.Sorted(maps.Values(recorded))
}

// Learn takes the engine's plan for one target, and records what that pulls in.
func (p *Plan) Learn(target string, targeted *judge.Result) {
	user := blockOf(target)
	p.isAsked[user] = true
	for _, pulled := range p.stepsIn(targeted) {
		p.addUse(user, pulled.block)
	}
}

// Moves returns both addresses of each moved object. The engine takes no -target without them.
func (p *Plan) Moves() []string {
	moved := slices.DeleteFunc(slices.Clone(p.steps), func(s *step) bool { return !s.isMoved() })
	return Stage{steps: moved}.Targets()
}
