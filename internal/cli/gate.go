package cli

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/suggest"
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

func verdictIs(verdict report.Verdict) func(*report.Report) bool {
	return anyChange(func(c report.Change) bool { return c.Verdict == verdict })
}

// actionIs passes over outputs, which have no type, and over what will not happen.
func actionIs(actions ...report.Action) func(*report.Report) bool {
	return anyChange(func(c report.Change) bool {
		return slices.Contains(actions, c.Action) && c.Type != "" && !report.Cleared(c.Verdict)
	})
}

func noticeIs(kinds ...report.NoticeKind) func(*report.Report) bool {
	return func(r *report.Report) bool {
		return slices.ContainsFunc(r.Notices, func(n report.Notice) bool { return slices.Contains(kinds, n.Kind) })
	}
}

func isIgnored(d report.Difference) bool { return d.Cause == report.IgnoredChange }

// isLost reports whether an edit is dropped without the user having asked for that.
func isLost(c report.Change) bool {
	return hasDifference(c, func(d report.Difference) bool { return d.Verdict == report.Dropped && !isIgnored(d) }) ||
		c.Verdict == report.Dropped && !hasDifference(c, isIgnored)
}

func isUnproven(c report.Change) bool {
	return c.Verdict == report.Unproven ||
		c.Verdict == report.Dropped && hasDifference(c, func(d report.Difference) bool { return d.Verdict == report.Unproven })
}

func needsReview(c report.Change) bool {
	if c.Verdict == report.Dropped && !isLost(c) { // only ignored on purpose
		return c.Action == report.Replace || isUnproven(c)
	}
	return !report.Cleared(c.Verdict)
}

var conditions = map[string]func(*report.Report) bool{
	"real":     verdictIs(report.Real),
	"needless": verdictIs(report.Needless),
	"dropped":  anyChange(func(c report.Change) bool { return isLost(c) || hasDifference(c, isIgnored) }),
	"unproven": anyChange(isUnproven),
	"phantom":  verdictIs(report.Phantom),
	"cascade":  verdictIs(report.Cascade),
	"ignored":  anyChange(func(c report.Change) bool { return hasDifference(c, isIgnored) }),
	"destroy":  actionIs(report.Delete, report.Replace),
	"delete":   actionIs(report.Delete),
	"replace":  actionIs(report.Replace),
	"drift":    func(r *report.Report) bool { return len(r.Drift) > 0 },
	"check":    noticeIs(report.FailedCheck),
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
	if g.detailed && (anyChange(needsReview)(r) || noticeIs(report.Errored, report.Incomplete, report.FailedCheck, report.DriftOnly)(r)) {
		code = exitReview
	}
	if g.detailed && anyChange(isLost)(r) {
		code = exitDropped
	}
	var met []string
	for _, name := range g.failOn {
		if conditions[name](r) {
			met, code = append(met, name), max(code, exitReview)
			if name == "dropped" || name == "ignored" {
				code = exitDropped
			}
		}
	}
	// What was not planned or not understood may hold anything on the list.
	if len(g.failOn) > 0 && noticeIs(report.Errored, report.Incomplete)(r) {
		met, code = append(met, "a plan that is errored or not wholly understood"), max(code, exitReview)
	}
	if len(met) > 0 {
		_, _ = fmt.Fprintln(stderr, "trueplan: failing on "+strings.Join(met, ", "))
	}
	if code == exitOK {
		return nil
	}
	return exitCode(code)
}
