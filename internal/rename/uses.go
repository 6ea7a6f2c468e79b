package rename

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
)

// use is an argument that waits for other changes.
type use struct {
	attribute string
	// upstream is nil if the plan does not say for which.
	upstream *plan.Upstream
}

// only returns the one change that the argument waits for, or nil.
func (u use) only() *plan.Change {
	if u.upstream == nil || len(u.upstream.Changes) != 1 {
		return nil
	}
	return u.upstream.Changes[0]
}

// user is a change with an argument that waits for just one other.
type user struct {
	change    *plan.Change
	attribute string
}

func usesOf(change *plan.Change) []use {
	dependencies := change.Dependencies
	if change.Movable != nil && change.Movable.Uses != nil {
		dependencies = change.Movable.Uses
	}
	var uses []use
	for _, dependency := range dependencies {
		name := dependency.Path.Attribute()
		for _, upstream := range dependency.Upstreams {
			uses = append(uses, use{name, upstream})
		}
		// What is new on every apply, such as a timestamp, tells nothing of the object.
		if len(dependency.Upstreams) == 0 && !dependency.Volatile {
			uses = append(uses, use{attribute: name})
		}
	}
	return uses
}

func (inv *inventory) indexUsers(stack *judge.Stack) {
	for _, judged := range stack.Changes {
		for _, u := range usesOf(judged.Change) {
			if upstream := u.only(); upstream != nil {
				inv.users[upstream] = append(inv.users[upstream], user{judged.Change, u.attribute})
			}
		}
	}
}

// memberSet is the changes of an upstream.
type memberSet struct {
	has map[*plan.Change]bool
	// hasLookup is set if one is a data source, which may pass on the outputs of any other.
	hasLookup bool
}

func (inv *inventory) membersOf(upstream *plan.Upstream) *memberSet {
	if inv.members[upstream] == nil {
		members := &memberSet{has: map[*plan.Change]bool{}}
		for _, change := range upstream.Changes {
			members.has[change] = true
			members.hasLookup = members.hasLookup || change.Action == plan.Read
		}
		inv.members[upstream] = members
	}
	return inv.members[upstream]
}

// isIndirect reports whether the plan does not show which object an argument's value comes from.
func (inv *inventory) isIndirect(u use) bool {
	return u.upstream == nil || inv.membersOf(u.upstream).hasLookup
}

// wasAlready reports whether an old object's attribute came from the object that a new one's waits for.
func (inv *inventory) wasAlready(old *object, u use) bool {
	mentioned := inv.mentions[old.stack]().of[attribute{old.change, u.attribute}]
	return slices.ContainsFunc(mentioned, func(holder *plan.Change) bool { return inv.leadsTo(holder, u) })
}

// leadsTo reports whether the old object of a change is one that an argument waits for.
func (inv *inventory) leadsTo(holder *plan.Change, u use) bool {
	now := inv.successor(holder)
	if inv.isIndirect(u) {
		return now != nil
	}
	if now == nil && staysInUse(holder) && inv.predecessor(holder) == nil {
		now = holder
	}
	return inv.membersOf(u.upstream).has[now]
}

// oldUsers returns the old objects that can satisfy a use of just one change. It answers false for any other use.
func (inv *inventory) oldUsers(wanted *object, u use) (olds []*object, isListed bool) {
	upstream := u.only()
	if upstream == nil || inv.isIndirect(u) {
		return nil, false
	}
	stack := wanted.stack
	if made := inv.newOf[upstream]; made.isMoved() {
		upstream = made.partner.change
		stack = made.partner.stack
	}
	return inv.mentions[stack]().by[attribute{upstream, u.attribute}], true
}

// keepsKeys checks a guess. A plan cuts `a[count.index + 1]` down to `a`, and its reader takes the
// instance with the user's own key. That is borne out if the old object used the one with its key too.
func (inv *inventory) keepsKeys(old, wanted *object, u use) bool {
	made := inv.newOf[u.only()]
	if !made.isMoved() || !u.upstream.Guessed || made.place().Key() != wanted.place().Key() {
		return true
	}
	oldKey := old.place().Key()
	usedKey := made.partner.place().Key()
	return oldKey == "" || usedKey == "" || oldKey == usedKey
}

// levels sorts new objects so that each comes after those that it waits for.
func (inv *inventory) levels(news []*object) [][]*object {
	depths := map[*object]int{}
	upstreamDepths := map[*plan.Upstream]int{}
	var depthOf func(*object) int
	depthOfUpstream := func(upstream *plan.Upstream) int {
		if _, isSeen := upstreamDepths[upstream]; isSeen || upstream == nil {
			return upstreamDepths[upstream]
		}
		upstreamDepths[upstream] = 0 // ends a cycle
		deepest := 0
		for _, change := range upstream.Changes {
			if made := inv.newOf[change]; made != nil {
				deepest = max(deepest, depthOf(made)+1)
			}
		}
		upstreamDepths[upstream] = deepest
		return deepest
	}
	depthOf = func(wanted *object) int {
		if _, isSeen := depths[wanted]; !isSeen {
			depths[wanted] = 0 // ends a cycle
			for _, u := range usesOf(wanted.change) {
				depths[wanted] = max(depthOfUpstream(u.upstream), depths[wanted])
			}
		}
		return depths[wanted]
	}

	var levels [][]*object
	for _, wanted := range news {
		depth := depthOf(wanted)
		for len(levels) <= depth {
			levels = append(levels, nil)
		}
		levels[depth] = append(levels[depth], wanted)
	}
	return levels
}
