package pulumi

import "github.com/trueplan/trueplan/internal/plan"

// disposal goes by the options in the state, since the engine deletes the object that the state has.
// The exception is protect, which the update that replaces a resource may also lift.
func (r *resource) disposal() plan.Disposal {
	hasState := !r.old.IsUnset() || !r.wanted.IsUnset()
	d := plan.Disposal{IsContainer: hasState && !r.isCustom()}
	if r.old.Get("retainOnDelete").IsTrue() {
		d.RetainedBy = "retainOnDelete"
	} else if r.old.Get("external").IsTrue() {
		d.RetainedBy = "external"
	}
	staysProtected := r.wanted.IsUnset() || r.wanted.Get("protect").IsTrue()
	if r.old.Get("protect").IsTrue() && staysProtected {
		d.ProtectedBy = "protect"
	}
	return d
}
