package cli

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/suggest"
	"github.com/trueplan/trueplan/internal/verdict"
)

// gate turns a report into an exit code.
type gate struct {
	detailed bool
	failOn   []string
}

func (g *gate) register(command *cobra.Command) {
	command.Flags().BoolVar(&g.detailed, "detailed-exitcode", false, "exit 0 with nothing to review, 2 with something, 3 with a dropped edit")
	g.registerFailOn(command)
}

func (g *gate) registerFailOn(command *cobra.Command) {
	command.Flags().StringSliceVar(&g.failOn, "fail-on", nil, "exit 2 (3 for a dropped edit) if the report has any of this `list`: "+strings.Join(conditionNames(), ", "))
	_ = command.RegisterFlagCompletionFunc("fail-on", cobra.FixedCompletions(conditionNames(), cobra.ShellCompDirectiveNoFileComp))
}

func anyChange(matches func(report.Change) bool) func(*report.Report) bool {
	return func(r *report.Report) bool { return slices.ContainsFunc(r.Changes, matches) }
}

func hasDifference(c report.Change, matches func(report.Difference) bool) bool {
	return slices.ContainsFunc(c.Differences, matches)
}

func verdictIs(verdict verdict.Verdict) func(*report.Report) bool {
	return anyChange(func(c report.Change) bool { return c.Verdict == verdict })
}

func deletes(c report.Change) bool  { return report.Deletes(&c) }
func replaces(c report.Change) bool { return report.Replaces(&c) }
func destroys(c report.Change) bool { return deletes(c) || replaces(c) }

func hasUnknownAction(c report.Change) bool { return !plan.IsKnownAction(c.Action) }

func noticeIs(kinds ...plan.NoticeKind) func(*report.Report) bool {
	return func(r *report.Report) bool {
		return slices.ContainsFunc(r.Notices, func(n report.Notice) bool { return slices.Contains(kinds, n.Kind) })
	}
}

func isIgnored(d report.Difference) bool { return d.Cause == verdict.IgnoredChange }

// isLost reports whether an edit is dropped without the user having asked for that.
func isLost(c report.Change) bool {
	return hasDifference(c, func(d report.Difference) bool { return d.Verdict == verdict.Dropped && !isIgnored(d) }) ||
		c.Verdict == verdict.Dropped && !hasDifference(c, isIgnored)
}

func isUnproven(c report.Change) bool {
	return c.Verdict == verdict.Unproven ||
		c.Verdict == verdict.Dropped && hasDifference(c, func(d report.Difference) bool { return d.Verdict == verdict.Unproven })
}

func needsReview(c report.Change) bool {
	if c.Verdict == verdict.Dropped && !isLost(c) { // only ignored on purpose
		return c.Action == plan.Replace || isUnproven(c)
	}
	return !verdict.Cleared(c.Verdict)
}

// hasDrift also counts the changes of a run that only refreshes.
func hasDrift(r *report.Report) bool {
	acceptsDrift := func(c report.Change) bool {
		return (c.Reason == plan.FoundByRefresh || c.Reason == plan.GoneByRefresh) && !verdict.Cleared(c.Verdict)
	}
	return len(r.Drift) > 0 || anyChange(acceptsDrift)(r)
}

var conditions = map[string]func(*report.Report) bool{
	"real":     verdictIs(verdict.Real),
	"needless": verdictIs(verdict.Needless),
	"dropped":  anyChange(func(c report.Change) bool { return isLost(c) || hasDifference(c, isIgnored) }),
	"unproven": anyChange(isUnproven),
	"phantom":  verdictIs(verdict.Phantom),
	"cascade":  verdictIs(verdict.Cascade),
	"ignored":  anyChange(func(c report.Change) bool { return hasDifference(c, isIgnored) }),
	"destroy":  anyChange(destroys),
	"delete":   anyChange(deletes),
	"replace":  anyChange(replaces),
	"drift":    hasDrift,
	"check":    noticeIs(plan.FailedCheck),
}

func conditionNames() []string { return slices.Sorted(maps.Keys(conditions)) }

func (g *gate) validate() error {
	for i, name := range g.failOn {
		if g.failOn[i] = strings.TrimSpace(name); conditions[g.failOn[i]] == nil {
			return fmt.Errorf("--fail-on has no condition %q%s", name, suggest.Hint(name, conditionNames()))
		}
	}
	return nil
}

// decide returns the exit code as an error, or nil for 0.
func (g *gate) decide(r *report.Report, stderr io.Writer) error {
	code := exitOK
	if g.detailed {
		code = detailedCode(r)
	}
	met := g.conditionsMet(r)
	if len(met) > 0 {
		code = max(code, exitReview)
		_, _ = fmt.Fprintln(stderr, "trueplan: failing on "+strings.Join(met, ", "))
	}
	if slices.Contains(met, "dropped") || slices.Contains(met, "ignored") {
		code = exitDropped
	}
	if code == exitOK {
		return nil
	}
	return exitCode(code)
}

func detailedCode(r *report.Report) int {
	hasGraveNotice := noticeIs(plan.Errored, plan.Incomplete, plan.FailedCheck, plan.DriftOnly)
	switch {
	case anyChange(isLost)(r):
		return exitDropped
	case anyChange(needsReview)(r), anyChange(hasUnknownAction)(r), hasGraveNotice(r):
		return exitReview
	}
	return exitOK
}

// conditionsMet names what fails --fail-on. What was not planned or not
// understood may hold anything on the list, so it fails any list.
func (g *gate) conditionsMet(r *report.Report) []string {
	if len(g.failOn) == 0 {
		return nil
	}
	var met []string
	for _, name := range g.failOn {
		if conditions[name](r) {
			met = append(met, name)
		}
	}
	if noticeIs(plan.Errored, plan.Incomplete)(r) {
		met = append(met, "a plan that is errored or not wholly understood")
	}
	if anyChange(hasUnknownAction)(r) {
		met = append(met, "an action that trueplan does not know")
	}
	return met
}
