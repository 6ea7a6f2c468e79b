package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// This file counts changes by what is done to them.

// actions counts what will be done to the resources that need review, the gravest first.
func (o *outline) actions() string {
	counts := map[plan.Action]int{}
	mayBeReplaced := 0
	for _, c := range o.toReview() {
		isDestroy := isListedAsDestroy(c)
		isApplied := isDestroy || c.Verdict != verdict.Dropped
		switch {
		case isDestroy && report.MayReplace(c):
			mayBeReplaced++
		case isApplied && plan.KindOf(c.Type) != plan.Output:
			counts[c.Action]++
		}
	}

	return tally(
		count{counts[plan.Delete], "to destroy"},
		count{counts[plan.Replace], "to replace"},
		count{mayBeReplaced, "that " + mayReplacePhrase},
		count{counts[plan.Forget], "to forget"},
		count{counts[plan.Create], "to create"},
		count{counts[plan.Update], "to update"},
		count{counts[plan.Import], "to import"},
		count{counts[plan.Move], "to move"},
	)
}

// engineCounts sorts changes as the engines do in their own last line.
type engineCounts struct {
	resources map[plan.Action]int
	// The rest are changes here, and none there.
	reads, outputs, others int
	// isTerraform is set if every resource has a type as Terraform spells them.
	isTerraform bool
}

func countAsEngine(changes []*report.Change) engineCounts {
	counts := engineCounts{resources: map[plan.Action]int{}, isTerraform: true}
	counted := []plan.Action{plan.Create, plan.Update, plan.Replace, plan.Delete, plan.Import, plan.Forget}
	for _, c := range changes {
		counts.isTerraform = counts.isTerraform && !strings.Contains(c.Type, ":")
		switch {
		case plan.KindOf(c.Type) == plan.Output:
			counts.outputs++
		case plan.KindOf(c.Type) == plan.DataSource, c.Action == plan.Read:
			counts.reads++
		case slices.Contains(counted, c.Action) && willBeApplied(c):
			counts.resources[c.Action]++
		default:
			counts.others++
		}
	}
	return counts
}

// engineLine counts the changes, noise too, so that they can be matched with the
// engine's own line. It is empty if no resource changes.
func engineLine(changes []*report.Change) string {
	counts := countAsEngine(changes)
	if len(counts.resources) == 0 {
		return ""
	}
	if !counts.isTerraform { // a template's parameters and conditions have no type either
		counts.outputs, counts.others = 0, counts.others+counts.outputs
	}
	text := "As the engine counts: " + counts.ofResources()
	besides := tally(
		count{counts.reads, plural(counts.reads, "read", "reads")},
		count{counts.outputs, plural(counts.outputs, "output", "outputs")},
		count{counts.others, plural(counts.others, "other change", "other changes")},
	)
	if besides != "" {
		text += "; besides " + besides
	}
	return text + "."
}

// ofResources counts a replacement twice for Terraform, as it does itself.
func (c engineCounts) ofResources() string {
	n := c.resources
	if !c.isTerraform {
		return tally(
			count{n[plan.Create], "to create"},
			count{n[plan.Update], "to update"},
			count{n[plan.Replace], "to replace"},
			count{n[plan.Delete], "to delete"},
			count{n[plan.Import], "to import"},
			count{n[plan.Forget], "to forget"},
		)
	}

	text := fmt.Sprintf("%d to add, %d to change, %d to destroy",
		n[plan.Create]+n[plan.Replace], n[plan.Update], n[plan.Delete]+n[plan.Replace])
	if n[plan.Import] > 0 {
		text = strconv.Itoa(n[plan.Import]) + " to import, " + text
	}
	if n[plan.Forget] > 0 {
		text += ", " + strconv.Itoa(n[plan.Forget]) + " to forget"
	}
	if n[plan.Replace] > 0 {
		text += " (" + counted(n[plan.Replace], "replacement counts", "replacements count") + " twice)"
	}
	return text
}
