package shim

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// Outcomes are those of all the engines that one folder has served.
type Outcomes struct {
	// Root is the folder from which their stacks are named.
	Root string
	All  []Outcome
}

// Report returns one report on all stacks. A stack that was planned twice is there
// once if both plans are the same, and otherwise also as "NAME #2". It renames the outcomes' stacks.
func (o Outcomes) Report() *report.Report {
	var parts []*report.Report
	for _, outcome := range o.All {
		part := outcome.namedReport(o.Root)
		isSame := func(other *report.Report) bool { return reflect.DeepEqual(other, part) }
		if !slices.ContainsFunc(parts, isSame) {
			parts = append(parts, part)
		}
	}

	var order []string
	times := map[string]int{}
	for _, part := range parts {
		order = append(order, numberRepeats(part, times)...)
	}
	return report.Merge(order, parts...)
}

// namedReport returns the outcome's report with its folder in the name of each stack, and any failure as a notice.
func (o Outcome) namedReport(root string) *report.Report {
	named := o.Report
	if named == nil {
		named = report.Merge(nil)
	}
	if o.Failure != "" {
		named.Notices = append(named.Notices, report.Notice{
			Kind:    plan.Errored,
			Message: "This stack may have changes that are not shown: " + o.Failure + ".",
		})
	}
	for _, stack := range report.Stacks(named) {
		*stack = qualify(o.Place.Name(root), *stack)
	}
	return named
}

// repeatMark stands between the name of a stack and the number of its plan.
const repeatMark = " #"

// numberRepeats numbers the stacks of a report that were seen before, and returns the names of all.
func numberRepeats(part *report.Report, times map[string]int) (names []string) {
	isCounted := map[string]bool{}
	for _, stack := range report.Stacks(part) {
		if !isCounted[*stack] {
			isCounted[*stack] = true
			times[*stack]++
		}
		if times[*stack] > 1 {
			*stack = fmt.Sprint(*stack, repeatMark, times[*stack])
		}
		names = append(names, *stack)
	}
	return slices.Compact(names)
}

// Summary returns the lines to print when the command has ended: which stacks were served, and what came of each.
func (o Outcomes) Summary() []string {
	var names []string
	var blocks [][]string
	for _, outcome := range o.All {
		name := outcome.Place.Name(o.Root)
		names = append(names, name)
		block := outcome.namedSummary(name)
		if !slices.ContainsFunc(blocks, func(other []string) bool { return slices.Equal(other, block) }) {
			blocks = append(blocks, block)
		}
	}
	headline := "trueplan: stacks: " + strings.Join(slices.Compact(names), ", ")
	return slices.Insert(slices.Concat(blocks...), 0, headline)
}

// namedSummary returns the outcome's summary, with the stack's name in each line that is not indented.
func (o Outcome) namedSummary(name string) []string {
	const prefix = "trueplan: "
	var lines []string
	for _, line := range o.Summary {
		if message, isHeadline := strings.CutPrefix(line, prefix); isHeadline {
			line = prefix + "[" + name + "] " + message
		}
		lines = append(lines, line)
	}
	return lines
}

// Explains reports whether an exit status is one that an engine gave for a whole plan, as with -detailed-exitcode.
func (o Outcomes) Explains(status int) bool {
	return slices.ContainsFunc(o.All, func(outcome Outcome) bool {
		return outcome.Status == status && outcome.Failure == "" && !outcome.WasStopped
	})
}

// ExitStatus returns that of the whole run, given the command's. The gates decide if one has stopped
// an apply, or if the command has succeeded. A stack whose plan was not seen passes none.
func (o Outcomes) ExitStatus(commandStatus int, isGated bool) int {
	code := gate.Pass
	wasStopped := false
	for _, outcome := range o.All {
		code = max(code, outcome.Gate)
		wasStopped = wasStopped || outcome.WasStopped
		if outcome.Failure != "" {
			code = max(code, gate.NeedsReview)
		}
	}
	if isGated && (wasStopped || commandStatus == 0) {
		return int(code)
	}
	return commandStatus
}
