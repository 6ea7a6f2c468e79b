package gate

import (
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Condition is something that a report may have. Its value is the word that --fail-on takes.
type Condition string

// The conditions.
const (
	Real     Condition = "real"
	Needless Condition = "needless"
	Dropped  Condition = "dropped" // any edit that will not be applied, ignored ones included
	Unproven Condition = "unproven"
	Phantom  Condition = "phantom"
	Cascade  Condition = "cascade"
	Ignored  Condition = "ignored" // an edit that ignore_changes hides
	Destroy  Condition = "destroy" // Delete or Replace
	Delete   Condition = "delete"
	Replace  Condition = "replace"   // a possible replacement counts
	Rename   Condition = "rename"    // an object that is lost to a new address, or may be
	New      Condition = "new"       // a change to review that a baseline does not have
	DataLoss Condition = "data-loss" // a possible loss counts, and so does a protection that is taken away
	Access   Condition = "access"    // access that widens, or may
	Drift    Condition = "drift"
	Check    Condition = "check" // a check or a policy that fails
)

// tests has the test of each condition.
var tests = map[Condition]func(*report.Report) bool{
	Real:     anyChange(hasVerdict(verdict.Real)),
	Needless: anyChange(hasVerdict(verdict.Needless)),
	Dropped:  anyChange(dropsEdit),
	Unproven: anyChange(isUnproven),
	Phantom:  anyChange(hasVerdict(verdict.Phantom)),
	Cascade:  anyChange(hasVerdict(verdict.Cascade)),
	Ignored:  anyChange(ignoresEdit),
	Destroy:  anyChange(report.Destroys),
	Delete:   anyChange(report.Deletes),
	Replace:  anyChange(report.Replaces),
	Rename:   hasRename,
	New:      hasNew,
	DataLoss: atStake(report.RisksData),
	Access:   atStake(report.WidensAccess),
	Drift:    hasDrift,
	Check:    hasFailedCheck,
}

// Names returns the words of all conditions, sorted.
func Names() []string {
	var names []string
	for _, condition := range slices.Sorted(maps.Keys(tests)) {
		names = append(names, string(condition))
	}
	return names
}

// IsKnown reports whether c is one of the conditions.
func (c Condition) IsKnown() bool { return tests[c] != nil }

// isMetBy tests a report. A condition that is not known is always met, so that it cannot open the gate.
func (c Condition) isMetBy(r *report.Report) bool { return !c.IsKnown() || tests[c](r) }

// code is the exit code of a report that meets the condition.
func (c Condition) code() Code {
	if c == Dropped || c == Ignored {
		return EditDropped
	}
	return NeedsReview
}

// anyChange turns a test of one change into a test of a report.
func anyChange(matches func(*report.Change) bool) func(*report.Report) bool {
	return func(r *report.Report) bool { return hasChange(r, matches) }
}

func hasVerdict(v verdict.Verdict) func(*report.Change) bool {
	return func(c *report.Change) bool { return c.Verdict == v }
}

func dropsEdit(c *report.Change) bool { return losesEdit(c) || ignoresEdit(c) }

// ignoresEdit reports whether an edit is dropped because the user asked for that.
func ignoresEdit(c *report.Change) bool {
	isIgnored := func(d report.Difference) bool { return d.Cause == verdict.IgnoredChange }
	return slices.ContainsFunc(c.Differences, isIgnored)
}

// losesEdit reports whether an edit is dropped without the user having asked for that.
func losesEdit(c *report.Change) bool {
	for _, d := range c.Differences {
		if d.Verdict == verdict.Dropped && d.Cause != verdict.IgnoredChange {
			return true
		}
	}
	return c.Verdict == verdict.Dropped && !ignoresEdit(c)
}

// isUnproven also looks inside a dropped change, whose verdict outranks an unproven difference.
func isUnproven(c *report.Change) bool {
	if c.Verdict == verdict.Dropped {
		isInDoubt := func(d report.Difference) bool { return d.Verdict == verdict.Unproven }
		return slices.ContainsFunc(c.Differences, isInDoubt)
	}
	return c.Verdict == verdict.Unproven
}

// hasDrift also counts the changes of a run that only refreshes.
func hasDrift(r *report.Report) bool { return len(r.Drift) > 0 || hasChange(r, acceptsDrift) }

// acceptsDrift reports whether a change only writes to the state what was edited outside.
func acceptsDrift(c *report.Change) bool {
	isFromRefresh := c.Reason == plan.FoundByRefresh || c.Reason == plan.GoneByRefresh
	return isFromRefresh && !verdict.Cleared(c.Verdict)
}

// hasRename also counts a rename with several candidates: one of them is most likely lost.
func hasRename(r *report.Report) bool { return len(r.Renames) > 0 }

func hasFailedCheck(r *report.Report) bool { return hasNotice(r, plan.FailedCheck) }

// hasNew takes a change with no origin for new, so that a missing baseline cannot open the
// gate. Drift counts where accepting it is all that the plan does.
func hasNew(r *report.Report) bool {
	isNewToReview := func(c *report.Change) bool { return c.Origin != report.Standing && needsReview(c) }
	onlyRefreshes := map[string]bool{}
	for _, notice := range r.Notices {
		onlyRefreshes[notice.Stack] = onlyRefreshes[notice.Stack] || notice.Kind == plan.DriftOnly
	}
	isNewDrift := func(c report.Change) bool { return c.Origin != report.Standing && onlyRefreshes[c.Stack] }
	return hasChange(r, isNewToReview) || slices.ContainsFunc(r.Drift, isNewDrift)
}
