package rename

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// longestSearched is the longest list in which each element with an unknown looks for its old form.
const longestSearched = 100

// editsOf returns what would still differ if an old object were moved to a new one's address.
func (inv *inventory) editsOf(old, wanted *object) []Edit {
	before := inv.repoint(old.stack, old.change, old.Inputs)
	after := wanted.Inputs

	// An unknown is taken to come back as it was, unless it may come from elsewhere now.
	var open []string
	for _, u := range usesOf(wanted.change) {
		if inv.isIndirect(u) || !inv.wasAlready(old, u) {
			open = append(open, u.attribute)
		}
	}
	after = after.Map(func(step value.Step, v value.Value) value.Value {
		return fill(before.Get(step.Key), v, slices.Contains(open, step.Key))
	})

	var edits []Edit
	for _, d := range differencesOf(old, wanted, before, after) {
		if name := d.Path.Attribute(); isNoLongerSet(before.Get(name), after.Get(name)) {
			d.Outcome = mayBeDefault
		}
		if inv.precedents[wanted.stack] == nil {
			inv.precedents[wanted.stack] = precedentsIn(wanted.stack)
		}
		edits = append(edits, Edit{Difference: d, Replaces: inv.precedents[wanted.stack].replaces(wanted.change, d)})
	}
	return edits
}

// isNoLongerSet reports whether the new object lacks an argument or a block of the old one. No provider fills in a map.
func isNoLongerSet(before, after value.Value) bool {
	hasNoBlocks := after.Kind() == value.List && after.Len() == 0
	return before.Kind() != value.Object && (after.Kind() == value.Null || hasNoBlocks)
}

// mayBeDefault is the outcome of a value that only the old object has. A provider may
// plan null for a new object where it would keep its default in one that exists.
var mayBeDefault = judge.Outcome{
	Verdict:  verdict.Unproven,
	Cause:    verdict.DefaultValue,
	Evidence: "The new configuration does not set this. It was removed, or the old value is the provider's default.",
}

// compare returns the differences between two objects' known values.
func compare(old, wanted *object, before, after value.Value) []judge.Difference {
	return differencesOf(old, wanted, before, fill(before, after, false))
}

func differencesOf(old, wanted *object, before, after value.Value) []judge.Difference {
	moved := plan.MovedObject{From: old.change, To: wanted.change}
	compared := wanted.stack.CompareMoved(moved, before, after)
	return slices.DeleteFunc(compared.Differences, func(d judge.Difference) bool {
		name := d.Path.Attribute()
		isLeftOut := (old.IsPartial && before.Get(name).IsUnset()) || (wanted.IsPartial && after.Get(name).IsUnset())
		isUnsetInState := d.Verdict != verdict.Real && d.Before.IsZero() && d.After.IsEmpty()
		return d.IsCleared() || isLeftOut || isUnsetInState
	})
}

// repoint gives the references in a value of an old change the names that their objects have now.
func (inv *inventory) repoint(stack *judge.Stack, owner *plan.Change, v value.Value) value.Value {
	repoint := stack.Plan.Engine.Moving.Repoint
	if repoint == nil {
		return v
	}
	return repoint(v, func(handle string) string {
		for _, holder := range inv.mentions[stack]().holders[handle] {
			if now := inv.successor(holder); now != nil && scopeOf(holder) == scopeOf(owner) {
				return now.Movable.Handle
			}
		}
		return handle
	})
}

// scopeOf returns the start of an address, within which handles are unique.
func scopeOf(change *plan.Change) string {
	if change.Movable == nil {
		return ""
	}
	return change.Address[:len(change.Address)-len(change.Movable.Handle)]
}

// fill returns a new value with the old one's parts in place of its unknowns.
// With keepsArguments, it fills only those that the provider chooses.
func fill(before, after value.Value, keepsArguments bool) value.Value {
	switch {
	case !after.HoldsUnknown():
		return after
	case after.Kind() == value.Unknown && keepsArguments && !after.Is(value.Unconfigured):
		return after
	case after.Kind() == value.Unknown:
		return before
	case after.Kind() == value.List:
		before = alignedWith(after, before)
	}
	return after.Map(func(step value.Step, item value.Value) value.Value {
		return fill(before.Child(step), item, keepsArguments)
	})
}

// alignedWith orders an old list's elements as their new forms are, since a set with unknowns has any order.
func alignedWith(after, before value.Value) value.Value {
	if max(after.Len(), before.Len()) > longestSearched {
		return before
	}
	left := slices.Clone(before.Items())
	aligned := make([]value.Value, after.Len())
	take := func(fits func(old, wanted value.Value) bool) {
		for i, wanted := range after.Items() {
			at := slices.IndexFunc(left, func(old value.Value) bool { return fits(old, wanted) })
			if aligned[i].Kind() == value.Absent && at >= 0 {
				aligned[i] = left[at]
				left = slices.Delete(left, at, at+1)
			}
		}
	}
	take(func(old, wanted value.Value) bool { return wanted.Kind() != value.Unknown && agrees(old, wanted) })
	take(func(_, wanted value.Value) bool { return wanted.HoldsUnknown() })
	for i := range aligned {
		if aligned[i].Kind() == value.Absent {
			aligned[i] = value.NewNull()
		}
	}
	return value.NewList(aligned...)
}

// agrees reports whether all that is known of a new value is in the old one.
func agrees(old, wanted value.Value) bool {
	mask := maskOf(wanted)
	return value.Compare(plain(old, mask), plain(wanted, mask)) == 0
}
