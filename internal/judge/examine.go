package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// examine finds a change's differences.
func (j *judge) examine(judged *Judgement) {
	change := judged.Change
	c := j.comparisonOf(change)
	c.runForAction()
	judged.Differences = c.differences
	judged.recomputed = c.recomputed

	for _, reported := range change.ReportedDiffs {
		judged.Differences = append(judged.Differences, j.judgeReported(judged, reported)...)
	}
	if change.IsFromText() {
		j.checkEmptyVsNull(judged)
		judged.dropInventedSpacing()
	}
	for i := range judged.Differences {
		d := &judged.Differences[i]
		isApplied := d.Verdict != verdict.Dropped && len(d.Path) > 0
		d.ForcesReplacement = isApplied && slices.ContainsFunc(change.Replacement().Paths, d.Path.Overlaps)
	}
}

// runForAction compares as much of the values as the change's action is about.
func (c *comparison) runForAction() {
	change := c.change
	leavesValues := change.Action == plan.NoOp || change.Action == plan.Move || change.Action == plan.Import
	hasNoValues := change.Before.IsUnset() && change.After.IsUnset() && !change.ExactBytes
	if leavesValues || hasNoValues {
		return
	}
	switch {
	case change.Action == plan.Read && change.Before.IsUnset():
		firstRead := unproven(verdict.DeferredRead, "")
		c.differences = []Difference{{After: value.NewUnknown(), Outcome: firstRead, UnknownInPlan: true}}
	case change.ExactBytes:
		c.run()
	case change.Action == plan.Create || change.Action == plan.Invoke:
		c.listNewObject()
	case change.Action == plan.Delete || change.Action == plan.Forget:
		c.listOldObject()
	case change.PriorInputs.IsUnset():
		c.run()
	default:
		c.runAgainstPriorInputs()
	}
}

// runAgainstPriorInputs tells an edit, which differs from what was last sent, from
// drift and from the service's own spelling, which differ only from what is there.
func (c *comparison) runAgainstPriorInputs() {
	inputs := c.newComparison(c.change, c.change.PriorInputs, c.change.After)
	inputs.comparesInputs = true
	edits := inputs.run()

	open := newPathSet(edits, func(d Difference) bool { return !d.IsCleared() })
	explained := newPathSet(edits, func(d Difference) bool { return !d.IsCleared() || !d.UnknownInPlan })
	certain := newPathSet(edits, func(d Difference) bool {
		return !d.IsCleared() && (d.Suspected == "" || d.UnknownInPlan)
	})
	repeatsAnEdit := func(d Difference) bool {
		if d.IsCleared() {
			return explained.has(d.Path)
		}
		// An edit that only looks like noise is real if what is there differs too.
		return certain.overlaps(d.Path) || (d.Verdict != verdict.Real && open.overlaps(d.Path))
	}

	c.hasPriorInputs = true
	c.editedInputs = open
	c.differences = slices.Concat(edits, slices.DeleteFunc(c.run(), repeatsAnEdit))
}

// isResent reports whether the wanted value at a path is known to be what was sent last time.
func (c *comparison) isResent(path value.Path) bool {
	return c.hasPriorInputs && !c.editedInputs.overlaps(path)
}
