package pulumi

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// A replacement that fails midway leaves the old object in the state, under the URN of the new one and
// marked `delete`. The next update destroys it, by a step that no total counts and only events list.

// leftoverKey tells old copies apart by their ids.
func leftoverKey(u urn, state value.Value) resourceKey {
	return resourceKey{urn: u, deposed: "id " + state.Get("id").Text()}
}

// keyOf tells whose step this is: the resource's, or a left-over copy's.
func (p *Preview) keyOf(s step, isResult bool) resourceKey {
	own := resourceKey{urn: s.urn}
	if !s.old.Get("delete").IsTrue() {
		return own
	}

	leftover := leftoverKey(s.urn, s.old)
	switch s.op {
	case "delete", "discard", "refresh":
		return leftover
	case "delete-replaced", "discard-replaced":
		// This run's own replacement marks the old object in the same way.
		if p.resources[leftover] == nil && p.resources[own].awaitsDeletionOf(s, isResult) {
			return own
		}
		return leftover
	}
	if r := p.resources[leftover]; isResult && r != nil && r.refreshing {
		return leftover
	}
	return own
}

// awaitsDeletionOf reports whether a step ends the replacement of r, which may be nil.
func (r *resource) awaitsDeletionOf(s step, isResult bool) bool {
	if r == nil || !value.Equal(r.old.Get("id"), s.old.Get("id")) {
		return false
	}
	return r.hasOp("replace", "create-replacement") && (isResult || !r.hasOp(s.op))
}

// addLeftovers lists the deletions that `preview --json` does not.
func (p *Preview) addLeftovers(state State) {
	if !p.fromDocument || !p.deploys {
		return
	}
	for _, old := range state.leftovers {
		u := urn(old.Get("urn").Text())
		if listed := p.resources[leftoverKey(u, old)]; listed == nil || len(listed.ops) == 0 {
			p.addDeletion(u, old)
		}
	}
}

// addDisplacedObject lists the object that goes when another is imported or read in its place.
func (p *Preview) addDisplacedObject(r *resource) {
	if r.hasOp("import-replacement", "read-replacement") && r.wasManaged() {
		p.addDeletion(r.urn, r.old)
	}
}

// addDeletion lists the deletion of an old object that has no step of its own.
func (p *Preview) addDeletion(u urn, old value.Value) {
	gone := &resource{deposed: leftoverKey(u, old).deposed, ops: []string{"delete"}, step: step{urn: u, old: old}}
	if change := gone.describe(); change != nil {
		p.addChange(change)
	}
}

// notePendingReplacement keeps a resource that no longer exists from having a needless replacement.
// A preview cannot tell: it marks any resource so that is deleted before it is replaced.
func (p *Preview) notePendingReplacement(r *resource, state State) {
	// Events that run to their end have every step. There, a replacement with no deletion has none left to do.
	hasEveryStep := !p.fromDocument && p.succeeded
	onlyCreates := r.hasOp("create-replacement") && r.ops[0] == "replace" &&
		!r.hasOp("delete-replaced", "discard-replaced")
	isPending := (hasEveryStep && onlyCreates) || state.resources[r.urn].Get("pendingReplacement").IsTrue()

	if isPending && r.change.Action == plan.Replace {
		r.change.Requested = true
		r.change.Reason = "an earlier update deleted it, and did not create it again"
	}
}
