package rulecheck

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// accountTests are for the rules on what a plan does not show. Such a rule
// matters only to a change that is otherwise noise, so each test adds some.
var accountTests = map[rules.Role]test{
	rules.Status: {"be cleared when its `output` turns unknown", func(set *rules.Set, e *rules.Example) bool {
		return verdict.Cleared(judgeBesideNoise(set, withUnknownOutput(changeOf(e), e.Output)).Verdict)
	}},
	rules.Derived: {"need review when its `output` turns unknown, though only the provider sets it", func(set *rules.Set, e *rules.Example) bool {
		change := withUnknownOutput(changeOf(e), e.Output)
		change.Schema = &plan.Schema{Fields: map[string]*plan.Schema{e.Output.Attribute(): {ReadOnly: true}}}
		return !verdict.Cleared(judgeBesideNoise(set, change).Verdict)
	}},
	rules.ReadAgain: {"name its `output` as a file that is read again", func(set *rules.Set, e *rules.Example) bool {
		judged, name := judgeBesideNoise(set, changeOf(e)), e.Output.String()
		return slices.ContainsFunc(judged.Notes, func(note string) bool { return strings.Contains(note, name) }) ||
			slices.ContainsFunc(judged.Differences, func(d report.Difference) bool { return d.Path == name && !verdict.Cleared(d.Verdict) })
	}},
	rules.AsPlanned: {"keep its `output` as planned", func(set *rules.Set, e *rules.Example) bool {
		return set.KeepsPlanned(changeOf(e), e.Output) != nil
	}},
}

func withUnknownOutput(change *plan.Change, output value.Path) *plan.Change {
	change.After = change.After.Replaced(output, value.NewUnknown().Marked(value.Unconfigured))
	return change
}

// judgeBesideNoise gives a change a phantom, which also forces it if it is a replacement.
func judgeBesideNoise(set *rules.Set, change *plan.Change) report.Change {
	noise := value.PathOf("noise")
	change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{Kind: plan.Bookkeeping, Path: noise})
	if change.Action == plan.Replace {
		change.Replacement.Paths = []value.Path{noise}
	}
	return present.Change(judge.One(set, change, judge.Surroundings{}))
}
