package pulumi

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// isRefreshOnly tells the document of `refresh --preview-only`, which lists a drifted resource as an
// update and one that is gone as a delete. Any other run has a step for the stack that is no refresh.
func isRefreshOnly(steps []step) bool {
	anyWasRead := false
	for _, s := range steps {
		// Under --target, every step may have been rewritten. Only a read gives a new state its outputs.
		wasRead := s.op == "refresh" || !s.wanted.Get("outputs").IsEmpty()
		mayBeResult := !s.urn.isStack() && (s.op == "delete" || (s.op == "update" && wasRead))
		if s.op != "refresh" && !mayBeResult {
			return false
		}
		anyWasRead = anyWasRead || wasRead
	}
	return anyWasRead
}

// addRefresh records what a refresh found. Where the run does nothing else,
// accepting that into the state is its change.
func (p *Preview) addRefresh(r *resource) {
	change := r.drift()
	if change == nil {
		return
	}

	// The provider may call a resource the same, though its outputs have moved.
	isListedAsChanged := r.refreshed != nil && r.refreshed.op != "same" && r.refreshed.op != "refresh"
	if p.deploys || !isListedAsChanged {
		// Two masks differ for all that the judge knows, but are no sign of drift.
		change.Before = withoutMasks(change.Before)
		change.After = withoutMasks(change.After)
		p.plan.Drift = append(p.plan.Drift, change)
		return
	}

	if change.Action == plan.Delete {
		change.Action = plan.Forget
		change.Reason = plan.GoneByRefresh
	} else {
		change.Reason = plan.FoundByRefresh
		change.ReportedDiffs = r.refreshed.listedDiffs()
	}
	p.addChange(change)
}

// drift compares the resource's state before and after a refresh. It is nil if there is nothing to compare.
func (r *resource) drift() *plan.Change {
	// Without the refresh's own result, the next step starts from what it found.
	before := r.beforeRefresh
	after := r.old
	if r.refreshed != nil {
		before = r.refreshed.old
		after = r.refreshed.wanted
	}

	isListedAsGone := r.refreshed != nil && r.refreshed.op == "delete"
	hasLostItsState := !before.IsUnset() && after.IsUnset() && (r.refreshed != nil || r.action() == plan.Create)
	if isListedAsGone || hasLostItsState {
		return r.newChange(plan.Delete)
	}
	if before.IsUnset() || after.IsUnset() {
		return nil
	}

	stored := r.urn.liveIn(before)
	found := r.urn.liveIn(after)
	change := r.newChange(plan.Update)
	change.Before = withSecretsOf(stored, found)
	change.After = withSecretsOf(found, stored)
	return change
}

// listedDiffs keep a refresh's step from being cleared for what its outputs do not show.
func (s *step) listedDiffs() []plan.ReportedDiff {
	const evidence = "A refresh found a difference here, which the outputs do not show."
	diffs := []plan.ReportedDiff{{Kind: plan.EngineListed, Evidence: evidence}}
	for _, key := range s.diffKeys {
		path := value.PathOf(TopKey(key))
		diffs = append(diffs, plan.ReportedDiff{Kind: plan.EngineListed, Path: path, Evidence: evidence})
	}
	if holdsMaskedText(s.wanted.Get("outputs")) {
		diffs = append(diffs, plan.ReportedDiff{Kind: plan.NoValues, Evidence: maskedTextEvidence})
	}
	return diffs
}
