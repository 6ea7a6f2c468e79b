package rename

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
)

// refactoringKey is the same for the pairs that one edit explains.
type refactoringKey struct {
	stack, toStack *judge.Stack
	from, to       string
}

func refactoringOf(old *object) refactoringKey {
	from, to := movedParts(old.place(), old.partner.place())
	if len(from)+len(to) == 0 { // only its id changed
		from = old.place()
	}
	return refactoringKey{old.stack, old.partner.stack, keyOf(from.WithoutKeys()), keyOf(to.WithoutKeys())}
}

// refactoringAround finds the move of a module or a construct in which an object also got another name.
func refactoringAround(old *object, isRefactored map[refactoringKey]bool) (wider refactoringKey, found bool) {
	from, to := movedParts(old.place(), old.partner.place())
	from = from.WithoutKeys()
	to = to.WithoutKeys()
	for len(from) > 0 && len(to) > 0 {
		from = from[:len(from)-1]
		to = to[:len(to)-1]
		wider = refactoringKey{old.stack, old.partner.stack, keyOf(from), keyOf(to)}
		if isRefactored[wider] && wider.from != wider.to {
			return wider, true
		}
	}
	return wider, false
}

// group sorts the pairs into renames. Pairs that share an address are moved together, so they are in one.
func (inv *inventory) group() []*Rename {
	var joined disjointSets[refactoringKey]
	moved := slices.DeleteFunc(slices.Clone(inv.olds), func(old *object) bool { return !old.isMoved() })
	isRefactored := map[refactoringKey]bool{}
	for _, old := range moved {
		isRefactored[refactoringOf(old)] = true
	}
	for _, old := range moved {
		if wider, found := refactoringAround(old, isRefactored); found {
			joined.join(wider, refactoringOf(old))
		}
		if occupant := inv.oldOf[old.partner.change]; occupant.isMoved() {
			joined.join(refactoringOf(old), refactoringOf(occupant))
		}
	}

	var order []refactoringKey
	groups := map[refactoringKey][]*object{}
	for _, old := range moved {
		key := joined.rootOf(refactoringOf(old))
		if groups[key] == nil {
			order = append(order, key)
		}
		groups[key] = append(groups[key], old)
	}

	d := describer{inventory: inv}
	var renames []*Rename
	for _, key := range order {
		if r := d.describe(groups[key]); r != nil {
			renames = append(renames, r)
		}
	}
	return renames
}

// describer turns groups of pairs into renames.
type describer struct {
	*inventory
	// lists has the candidates of each resource. It is made for the first shift.
	lists map[listKey]*objects
}

// describe returns nil for a shift that edits explain as well.
func (d *describer) describe(olds []*object) *Rename {
	first := olds[0]
	r := &Rename{Stack: first.stack, ToStack: first.partner.stack}
	r.IsShift = slices.ContainsFunc(olds, func(old *object) bool {
		return old.sharesAddress() || old.partner.sharesAddress()
	})
	r.IsNameless = !slices.ContainsFunc(olds, func(old *object) bool {
		keepsOwnName := ownSteps(old.place())[0] == ownSteps(old.partner.place())[0]
		return old.partner.isNamed || old.partner.isLabelled || (keepsOwnName && !changesNamedKey(old))
	})
	r.MayBeTurnover = r.IsNameless && slices.ContainsFunc(olds, changesNamedKey)
	if r.IsShift && !d.describeShift(r, olds) {
		return nil
	}

	refactoring := plan.Refactoring{
		FromStack:   r.Stack.Plan.Stack,
		ToStack:     r.ToStack.Plan.Stack,
		Predecessor: d.predecessor,
		Successor:   d.successor,
	}
	refactoring.From, refactoring.To = renamedParts(olds)
	for _, old := range olds {
		r.Pairs = append(r.Pairs, Pair{From: old.judged, To: old.partner.judged, Edits: d.editsOf(old, old.partner)})
		refactoring.Objects = append(refactoring.Objects, plan.MovedObject{From: old.change, To: old.partner.change})
	}
	r.Keeping = r.ToStack.Plan.Engine.Moving.Keep(refactoring)
	return r
}

// changesNamedKey reports whether an object has another name as a key, where it had one.
func changesNamedKey(old *object) bool {
	namedKeys := func(o *object) plan.Place {
		isOther := func(step plan.PlaceStep) bool { return !step.IsKey || !strings.HasPrefix(step.Text, `["`) }
		return slices.DeleteFunc(slices.Clone(o.place()), isOther)
	}
	from := namedKeys(old)
	to := namedKeys(old.partner)
	return len(from) > 0 && len(from) == len(to) && !slices.Equal(from, to)
}

// renamedParts returns the resource if all the objects are of one, and otherwise what holds them.
func renamedParts(olds []*object) (from, to plan.Place) {
	from = olds[0].place()
	to = olds[0].partner.place()
	isOfOther := func(old *object) bool { return listOf(old) != listOf(olds[0]) }
	if slices.ContainsFunc(olds, isOfOther) {
		for _, old := range olds {
			if oldPart, newPart := movedParts(old.place(), old.partner.place()); len(oldPart) < len(from) {
				from, to = oldPart, newPart
			}
		}
	}
	return from.WithoutKeys(), to.WithoutKeys()
}
