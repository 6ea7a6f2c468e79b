package shim

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
)

// Approvals returns the part of a reviewed report that is about one place, with the
// stacks as its engine names them. What was approved for one stack is not for another.
func (f *Folder) Approvals(whole *report.Report, place Place, engineNamesStacks bool) *report.Report {
	ownNames := f.stacksOf(stackNames(whole), place.Name(f.Root), engineNamesStacks)
	part := report.Merge(nil)
	for _, change := range whole.Changes {
		if own, isHere := ownNames[change.Stack]; isHere {
			change.Stack = own
			part.Changes = append(part.Changes, change)
		}
	}
	for _, notice := range whole.Notices {
		if own, isHere := ownNames[notice.Stack]; isHere {
			notice.Stack = own
			part.Notices = append(part.Notices, notice)
		}
	}
	return part
}

func stackNames(r *report.Report) []string {
	var names []string
	for _, name := range report.Stacks(r) {
		names = append(names, *name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// stacksOf returns those of a report's stacks that are at a place, each with the engine's own name for it.
func (f *Folder) stacksOf(stacks []string, place string, engineNamesStacks bool) map[string]string {
	if engineNamesStacks {
		return namedStacksOf(stacks, place)
	}

	ownNames := map[string]string{}
	for _, stack := range stacks {
		if withoutNumber(stack) == place {
			ownNames[stack] = ""
		}
	}
	if len(ownNames) > 0 {
		return ownNames
	}

	// The report was made by `explain`, of one plan or of a tree of them.
	if slices.Equal(stacks, []string{""}) && f.claimLonePlan(place) {
		return map[string]string{"": ""}
	}
	if file := planFileOf(stacks, place); file != "" {
		return map[string]string{file: ""}
	}
	return nil
}

// namedStacksOf serves Pulumi and the CDK. A report of the engine alone has its own names, without any folder.
func namedStacksOf(stacks []string, place string) map[string]string {
	ownNames := map[string]string{}
	for _, stack := range stacks {
		qualified, isHere := strings.CutPrefix(withoutNumber(stack), place+" (")
		switch {
		case isHere:
			ownNames[stack] = strings.TrimSuffix(qualified, ")")
		case withoutNumber(stack) == place:
			ownNames[stack] = ""
		case !strings.Contains(stack, " ("):
			ownNames[stack] = stack
		}
	}
	return ownNames
}

var repeatNumber = regexp.MustCompile(repeatMark + `\d+$`)

func withoutNumber(stack string) string { return repeatNumber.ReplaceAllString(stack, "") }

// planFileOf returns the one stack that is named as a place's plan: app/plan.json, or in a
// tree of plans, plans/app/plan.json. It returns "" if there is none, or several.
func planFileOf(stacks []string, place string) string {
	var beside, inTree []string
	for _, stack := range stacks {
		if !slices.Contains([]string{".json", ".tfplan"}, path.Ext(stack)) {
			continue
		}
		folder := path.Dir(stack)
		tree, below, _ := strings.Cut(folder, "/")
		isElsewhere := func(other string) bool { return other != "" && !strings.HasPrefix(other, tree+"/") }
		switch {
		case folder == place:
			beside = append(beside, stack)
		case below == place && !slices.ContainsFunc(stacks, isElsewhere):
			inTree = append(inTree, stack)
		}
	}
	if found := slices.Concat(beside, inTree); len(found) == 1 {
		return found[0]
	}
	return ""
}

// claimLonePlan reports whether a place is the first to ask for a report that names no stack.
func (f *Folder) claimLonePlan(place string) bool {
	claim := filepath.Join(f.Path, outcomesFolder, "lone-plan")
	_ = os.Symlink(place, claim) // it replaces nothing, so the first one stands
	first, err := os.Readlink(claim)
	return err == nil && first == place
}
