package pulumi

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// isRefreshOnly tells the document of `refresh --preview-only`, which lists a drifted resource as an
// update and one that is gone as a delete. Any other run has a step for the stack that is no refresh.
func isRefreshOnly(steps []step) bool {
	if slices.ContainsFunc(steps, func(s step) bool { return s.urn.isStack() && s.op != "refresh" }) {
		return false
	}
	if slices.ContainsFunc(steps, func(s step) bool { return s.op != "refresh" && s.op != "update" && s.op != "delete" }) {
		return false
	}
	// Under --target, every step may have been rewritten. Only a read gives a new state its outputs.
	wasRead := func(s step) bool { return s.op == "refresh" || !s.wanted.Get("outputs").IsEmpty() }
	hasDeployedUpdate := slices.ContainsFunc(steps, func(s step) bool { return s.op == "update" && !wasRead(s) })
	return slices.ContainsFunc(steps, wasRead) && !hasDeployedUpdate
}

// addRefresh records what a refresh found. Where the run does nothing else,
// accepting that into the state is its change.
func (p *Preview) addRefresh(r *resource) {
	change := r.drift()
	if change == nil {
		return
	}
	// The provider may call a resource the same, though its outputs have moved.
	isStep := !p.deploys && r.refreshed != nil && r.refreshed.op != "same" && r.refreshed.op != "refresh"
	if !isStep {
		// Two masks differ for all that the judge knows, but are no sign of drift.
		change.Before, change.After = withoutMasks(change.Before), withoutMasks(change.After)
		p.plan.Drift = append(p.plan.Drift, change)
		return
	}
	if change.Action == plan.Delete {
		change.Action, change.Reason = plan.Forget, plan.GoneByRefresh
	} else {
		change.Reason, change.ReportedDiffs = plan.FoundByRefresh, r.refreshed.claims()
	}
	p.plan.Changes = append(p.plan.Changes, change)
}

// drift compares the resource's state before and after a refresh. It is nil if there is nothing to compare.
func (r *resource) drift() *plan.Change {
	before, after := r.stale, r.old
	if r.refreshed != nil {
		before, after = r.refreshed.old, r.refreshed.wanted
	}
	isGone := after.IsUnset() && (r.refreshed != nil || r.action() == plan.Create)
	switch {
	case r.refreshed != nil && r.refreshed.op == "delete", isGone && !before.IsUnset():
		return r.newChange(plan.Delete)
	case before.IsUnset() || after.IsUnset():
		return nil
	}
	was, is := r.urn.liveIn(before), r.urn.liveIn(after)
	change := r.newChange(plan.Update)
	change.Before, change.After = covered(was, is), covered(is, was)
	return change
}

// claims keeps a refresh's step from being cleared for what its outputs do not show.
func (s *step) claims() []plan.ReportedDiff {
	const evidence = "A refresh found a difference here, which the outputs do not show."
	remarks := []plan.ReportedDiff{{Kind: plan.EngineListed, Evidence: evidence}}
	for _, path := range s.diffs {
		remarks = append(remarks, plan.ReportedDiff{Kind: plan.EngineListed, Path: value.PathOf(TopKey(path)), Evidence: evidence})
	}
	if holdsMaskedText(s.wanted.Get("outputs")) {
		remarks = append(remarks, plan.ReportedDiff{Kind: plan.NoValues, Evidence: maskedText})
	}
	return remarks
}
