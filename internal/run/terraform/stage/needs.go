package stage

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// node is a step, or a group of steps that have to do with one block. Going through
// groups keeps the graph small when many instances depend on many others.
type node struct {
	step  *step
	group group
	block block
}

// group is a set of steps, named by their bearing on a block.
type group uint8

const (
	// pulledIn are the block's own steps and all that it depends on. So -target works.
	pulledIn group = iota + 1
	// destroyedBeforeWrite are the dependants that the engine destroys before it writes to the block.
	destroyedBeforeWrite
	// destroyedBeforeDestroy are the dependants that the engine destroys before it destroys in the block.
	destroyedBeforeDestroy
	// changedBeforeDestroy are the dependants that change before the block's old objects may go.
	changedBeforeDestroy
	// triggered are the dependants whose replace_triggered_by fires, for all that is known, on the block.
	triggered
)

// needs says which steps cannot be applied in an earlier stage than which others.
type needs struct {
	*Plan
	// avoiding has the replacements that are being kept out of the stages.
	avoiding map[*step]bool
	// settled has those of them that the earlier stages should have turned into updates, or into nothing.
	settled map[*step]bool
	// applied has the steps of the earlier stages, and those that have left the plan.
	applied map[*step]bool
	// obstacles gives, for each node that cannot be staged yet, a step that it needs and that no stage may hold.
	// It is nil while findObstacles works.
	obstacles map[node]node
	// fires has the steps that a step is known to replace by merely happening.
	fires map[*step][]*step
}

func (p *Plan) newNeeds(avoiding map[*step]bool) *needs {
	n := &needs{
		Plan:     p,
		avoiding: avoiding,
		settled:  map[*step]bool{},
		applied:  map[*step]bool{},
		fires:    map[*step][]*step{},
	}
	for _, s := range p.steps {
		for _, trigger := range s.Change.Replacement().Triggers {
			fired := p.byChange[trigger.Change]
			n.fires[fired] = append(n.fires[fired], s)
		}
	}
	n.findObstacles()
	return n
}

// of returns what a node needs directly.
func (n *needs) of(at node) []node {
	switch {
	case at.step != nil:
		return n.ofStep(at.step)
	case at.group == pulledIn:
		return append(n.pending(n.byBlock[at.block]), n.dependenciesOf(at.block)...)
	}

	var members []*step
	for _, user := range n.users[at.block] {
		for _, s := range n.byBlock[user] {
			if n.belongsTo(s, at.group) {
				members = append(members, s)
			}
		}
	}
	return n.pending(members)
}

func (n *needs) ofStep(s *step) []node {
	var needed []node
	if !s.isUnconfigured() {
		needed = n.dependenciesOf(s.block)
	}
	if s.isRead() {
		return needed
	}

	// A target takes the deposed objects at its address too.
	if s.Change.Deposed != "" {
		needed = append(needed, node{group: pulledIn, block: s.block})
	}
	// A trigger that is applied alone is lost: the next plan has nothing to fire on.
	needed = append(needed, n.pending(n.fires[s])...)
	needed = append(needed, node{group: triggered, block: s.block})

	if s.Change.Action != plan.Move && s.Change.Action != plan.Import {
		needed = append(needed, node{group: destroyedBeforeWrite, block: s.block})
	}
	if n.settled[s] {
		return needed
	}
	if s.destroys() {
		needed = append(needed, node{group: destroyedBeforeDestroy, block: s.block})
	}
	if s.mayOutliveDependants() {
		needed = append(needed, node{group: changedBeforeDestroy, block: s.block})
	}
	return needed
}

// belongsTo reports whether a dependant's step is in one of the groups of dependants.
//
// A replacement that cannot be staged may wait while what it depends on is updated: that is what
// stages are for. It may outlast the end of that only if it is proved that it will not happen.
func (n *needs) belongsTo(s *step, g group) bool {
	isSpared := n.avoiding[s] && s.isProved()
	endsObject := s.destroys() && !n.settled[s] && !n.destroysNothing(s)
	switch g {
	case destroyedBeforeWrite:
		mayWait := s.Change.Action == plan.Replace && (n.obstacles == nil || n.isBarred(s))
		return endsObject && s.destroysFirst() && !mayWait
	case destroyedBeforeDestroy:
		return endsObject && !isSpared
	case changedBeforeDestroy:
		isNoise := s.isRead() || s.Verdict == verdict.Cascade || (isSpared && !s.hasOwnEdit)
		return !isNoise
	}
	return s.isTriggered() && len(s.Change.Replacement().Triggers) == 0
}

func (n *needs) dependenciesOf(b block) []node {
	var groups []node
	for _, used := range n.uses[b] {
		groups = append(groups, node{group: pulledIn, block: used})
	}
	return groups
}

// pending leaves out the steps that are applied already.
func (n *needs) pending(steps []*step) []node {
	var nodes []node
	for _, s := range steps {
		if !n.applied[s] {
			nodes = append(nodes, node{step: s})
		}
	}
	return nodes
}

// closure returns some steps with all that they need, in the plan's order.
func (n *needs) closure(steps []*step) []*step {
	reached := reach(n.pending(steps), n.of)
	var closed []*step
	for _, s := range n.steps {
		if _, isReached := reached[node{step: s}]; isReached {
			closed = append(closed, s)
		}
	}
	return closed
}

func (n *needs) isBarred(s *step) bool {
	_, isBarred := n.obstacles[node{step: s}]
	return isBarred
}

// findObstacles works out what cannot be staged now.
func (n *needs) findObstacles() {
	n.obstacles = nil
	neededBy := map[node][]node{}
	reach(n.pending(n.steps), func(at node) []node {
		needed := n.of(at)
		for _, next := range needed {
			neededBy[next] = append(neededBy[next], at)
		}
		return needed
	})

	var barred []*step
	for _, s := range n.steps {
		if n.avoiding[s] || s.isVolatile() {
			barred = append(barred, s)
		}
	}
	n.obstacles = reach(n.pending(barred), func(at node) []node { return neededBy[at] })
}

// reach gives, for each node that some starts lead to, the nearest of those starts.
func reach(starts []node, next func(node) []node) map[node]node {
	from := map[node]node{}
	for _, start := range starts {
		from[start] = start
	}
	for queue := starts; len(queue) > 0; queue = queue[1:] {
		for _, following := range next(queue[0]) {
			if _, isSeen := from[following]; !isSeen {
				from[following] = from[queue[0]]
				queue = append(queue, following)
			}
		}
	}
	return from
}
