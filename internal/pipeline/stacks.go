package pipeline

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// loaded is all that was read, with a name of its own for each stack.
type loaded struct {
	plans   []*plan.Plan
	reports []*report.Report
	notices []report.Notice
	// order has the stacks' names in the order of the inputs.
	order []string
	taken map[string]bool
	// loneFile is the file of the only plan or report, if there is just one.
	loneFile string
}

// nameStacks names a stack as its engine or wrapper does, or else by its file.
// A lone plan needs no name.
func nameStacks(files []*file) *loaded {
	count := 0
	for _, f := range files {
		count += len(f.parts) + len(f.held)
	}

	found := &loaded{taken: map[string]bool{}}
	for _, f := range files {
		for i, p := range f.parts {
			place := filepath.ToSlash(f.Name)
			if len(f.parts) > 1 {
				place = fmt.Sprintf("%s #%d", cmp.Or(place, "input"), i+1)
			} else if count == 1 {
				found.loneFile = place
				place = ""
			}
			found.add(p, place)
		}
	}
	return found
}

func (l *loaded) add(p part, place string) {
	if p.plan != nil {
		p.plan.Stack = l.claimName(cmp.Or(p.label, p.plan.Stack), place)
		l.plans = append(l.plans, p.plan)
		return
	}
	newNames := map[string]string{}
	for _, stack := range report.Stacks(p.report) {
		if _, seen := newNames[*stack]; !seen {
			newNames[*stack] = l.claimName(*stack, place)
		}
		*stack = newNames[*stack]
	}
	l.reports = append(l.reports, p.report)
}

// claimName returns a name that no other stack has: its own, its place, both, or those with a number.
func (l *loaded) claimName(own, place string) string {
	base := cmp.Or(own, place)
	if l.taken[base] && own != "" {
		base = own + " (" + place + ")"
	}
	name := base
	for number := 2; l.taken[name]; number++ {
		name = fmt.Sprintf("%s #%d", base, number)
	}
	l.taken[name] = true
	l.order = append(l.order, name)
	return name
}

// provenance is the same for the files that may tell of one plan: one log, or the
// files of a folder that differ only in their ending.
type provenance struct {
	log  *file
	stem string
}

func provenanceOf(f *file) provenance {
	if f.folder == "" {
		return provenance{log: f}
	}
	return provenance{stem: strings.TrimSuffix(f.Name, filepath.Ext(f.Name))}
}

// dropTextDuplicates leaves out a plan in text that is also there in a better form.
func dropTextDuplicates(files []*file) {
	better := map[provenance][]*plan.Plan{}
	for _, f := range files {
		for _, p := range f.parts {
			if p.plan != nil && !p.isText {
				better[provenanceOf(f)] = append(better[provenanceOf(f)], p.plan)
			}
		}
	}
	for _, f := range files {
		from := provenanceOf(f)
		f.parts = slices.DeleteFunc(f.parts, func(p part) bool {
			if !p.isText {
				return false
			}
			at := slices.IndexFunc(better[from], p.plan.Repeats)
			if at < 0 {
				return false
			}
			better[from] = slices.Delete(better[from], at, at+1) // each stands in for one text only
			return true
		})
	}
}
