package report

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Destroys reports whether the change destroys an object, or may do so.
func Destroys(c *Change) bool { return Deletes(c) || Replaces(c) }

// Deletes reports whether the change destroys an object, and makes no other.
func Deletes(c *Change) bool { return c.Action == plan.Delete && actsOnObject(c) }

// Replaces reports whether the change destroys an object and makes it again, or may do so.
func Replaces(c *Change) bool { return (c.Action == plan.Replace && actsOnObject(c)) || MayReplace(c) }

// MayReplace reports whether the change is an update that the engine may turn into a
// replacement while it applies. A value that comes back the same gives it no reason to.
func MayReplace(c *Change) bool {
	mayForce := func(d Difference) bool { return d.MayForceReplacement && d.Verdict != verdict.Cascade }
	return c.Action == plan.Update && actsOnObject(c) && slices.ContainsFunc(c.Differences, mayForce)
}

// actsOnObject passes over outputs, which have no type, data sources, and what will not happen.
func actsOnObject(c *Change) bool {
	return plan.KindOf(c.Type) == plan.ManagedResource && !verdict.Cleared(c.Verdict)
}
