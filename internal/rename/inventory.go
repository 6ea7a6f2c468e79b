package rename

import (
	"sync"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// object is a candidate: the old or the new side of a change.
type object struct {
	*plan.Object
	judged *judge.Judgement
	change *plan.Change
	stack  *judge.Stack
	// form is its values as the rules spell them.
	form value.Value
	// isNamed is set on a new object whose arguments give it a name, and isLabelled if they give just a label.
	isNamed, isLabelled bool
	// partner is the same object on the other side, once that is found. It may be of the same change.
	partner *object
	// isAmbiguous is set once it is reported as one of several candidates.
	isAmbiguous bool
}

func (o *object) place() plan.Place { return o.change.Movable.Place }

// isFree reports whether the object may yet be paired.
func (o *object) isFree() bool { return o.partner == nil && !o.isAmbiguous }

// isMoved reports whether the object is paired with one at another address.
func (o *object) isMoved() bool { return o != nil && o.partner != nil && o.partner.change != o.change }

// sharesAddress reports whether the address has an object both before and after the apply.
func (o *object) sharesAddress() bool { return staysInUse(o.change) }

func staysInUse(change *plan.Change) bool {
	return change.Action == plan.Update || change.Action == plan.Replace
}

// portable returns the values that a new address leaves as they are.
func (o *object) portable() value.Value { return o.Portable.Or(o.Inputs) }

// objects are candidates, each side in the order of the addresses.
type objects struct{ olds, news []*object }

// inventory has the candidates of all stacks, and what is known of them so far.
type inventory struct {
	objects
	oldOf, newOf map[*plan.Change]*object
	// mentions are found only once two candidates look alike.
	mentions map[*judge.Stack]func() *mentions
	// users has the changes that wait for each change.
	users map[*plan.Change][]user
	// members has the changes of each upstream as a set.
	members map[*plan.Upstream]*memberSet
	// precedents is filled for a stack when its first edit is found.
	precedents map[*judge.Stack]precedents
}

func newInventory() *inventory {
	return &inventory{
		oldOf:      map[*plan.Change]*object{},
		newOf:      map[*plan.Change]*object{},
		mentions:   map[*judge.Stack]func() *mentions{},
		users:      map[*plan.Change][]user{},
		members:    map[*plan.Upstream]*memberSet{},
		precedents: map[*judge.Stack]precedents{},
	}
}

// add takes in the candidates of a stack, and returns them.
func (inv *inventory) add(stack *judge.Stack) objects {
	var own objects
	for _, judged := range stack.Changes {
		change := judged.Change
		if change.Movable == nil {
			continue
		}
		if side := change.Movable.Old; side != nil {
			inv.oldOf[change] = &object{Object: side, judged: judged, change: change, stack: stack}
			own.olds = append(own.olds, inv.oldOf[change])
		}
		if side := change.Movable.New; side != nil {
			inv.newOf[change] = &object{Object: side, judged: judged, change: change, stack: stack}
			own.news = append(own.news, inv.newOf[change])
		}
	}
	inv.olds = append(inv.olds, own.olds...)
	inv.news = append(inv.news, own.news...)

	mayHavePairs := len(own.olds) > 0 && len(own.news) > 0
	if mayHavePairs || stack.Plan.Engine.Moving.CrossesStacks {
		inv.mentions[stack] = sync.OnceValue(func() *mentions { return newMentions(stack, own.olds) })
		inv.indexUsers(stack)
	}
	return own
}

// predecessor returns the change that has the old side of a change's new object, if that is another.
func (inv *inventory) predecessor(change *plan.Change) *plan.Change {
	if wanted := inv.newOf[change]; wanted.isMoved() {
		return wanted.partner.change
	}
	return nil
}

// successor is the reverse of predecessor.
func (inv *inventory) successor(change *plan.Change) *plan.Change {
	if old := inv.oldOf[change]; old.isMoved() {
		return old.partner.change
	}
	return nil
}

func judgementsOf(candidates []*object) []*judge.Judgement {
	judgements := make([]*judge.Judgement, len(candidates))
	for i, candidate := range candidates {
		judgements[i] = candidate.judged
	}
	return judgements
}
