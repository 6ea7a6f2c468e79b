package expect

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Where both plans are at hand, whole attributes are compared. Once an unknown is known,
// the same edit has other paths: it reaches into a document, or pairs other elements of a set.

// edit is a value before and after a change.
type edit struct{ before, after value.Value }

func (e edit) at(key string) edit { return edit{e.before.Get(key), e.after.Get(key)} }

// isNone reports whether the engine showed the value as staying.
func (e edit) isNone() bool {
	isUnset := e.before.IsUnset() && e.after.IsUnset()
	return isUnset || (value.Equal(e.before, e.after) && !e.after.Holds(value.Predicted))
}

// isAttributeApproved reports whether the approved plan showed all that happens to the attribute of a difference.
func (c *comparison) isAttributeApproved(d judge.Difference) bool {
	name := d.Path.Attribute()
	isOutput := c.now.judged.Change.ExactBytes
	if name == "" && !isOutput {
		return false
	}
	if isApproved, isKnown := c.attributes[name]; isKnown {
		return isApproved
	}

	approved := editOf(c.approved.judged.Change)
	now := editOf(c.now.judged.Change)
	if !isOutput {
		approved = approved.at(name)
		now = now.at(name)
	}
	// Only an object has an old value that the change overwrites.
	if isOutput || c.now.Action == plan.Read || c.now.Action == plan.Create {
		c.attributes[name] = fits(approved.after, now.after, anyOrder)
	} else {
		c.attributes[name] = approved.includes(now) && !c.breaksPromise(name, now)
	}
	return c.attributes[name]
}

func editOf(change *plan.Change) edit { return edit{change.Before, change.After} }

// includes reports whether another edit goes from the same value to the approved one.
func (e edit) includes(now edit) bool {
	if now.isNone() && now.after.IsUnset() == e.after.IsUnset() && fits(e.after, now.after, anyOrder) {
		return true
	}
	if e.after.Kind() != value.Object || now.after.Kind() != value.Object {
		isFromSame := value.Compare(e.before, now.before) == 0 || (e.before.IsEmpty() && now.before.IsEmpty())
		return !e.isNone() && isFromSame && fits(e.after, now.after, anyOrder)
	}

	keys := slices.Concat(e.after.Keys(), now.before.Keys(), now.after.Keys())
	return !slices.ContainsFunc(keys, func(key string) bool { return !e.at(key).includes(now.at(key)) })
}

// breaksPromise reports whether an unknown that was cleared, with no value computed for it, has come back different.
func (c *comparison) breaksPromise(attribute string, now edit) bool {
	return slices.ContainsFunc(c.approved.judged.Differences, func(d judge.Difference) bool {
		isPromise := d.Path.Attribute() == attribute && d.IsCleared() && d.After.HoldsUnknown()
		if !isPromise {
			return false
		}
		return !fits(now.after.At(d.Path[1:]), d.Before, anyOrder)
	})
}
