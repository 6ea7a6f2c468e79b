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

// named is all that was read, with a name of its own for each stack.
type named struct {
	plans   []*plan.Plan
	reports []*report.Report
	notices []report.Notice
	order   []string
	taken   map[string]bool
}

// nameStacks names a stack as its engine or wrapper does, or else by its file.
// A lone plan needs no name.
func nameStacks(files []*file) *named {
	dropRetellings(files)
	n, count := &named{taken: map[string]bool{}}, 0
	for _, f := range files {
		if count += len(f.parts) + len(f.templates); f.isAssembly {
			count++
		}
	}
	for _, f := range files {
		for i, p := range f.parts {
			place := filepath.ToSlash(f.Name)
			if len(f.parts) > 1 {
				place = fmt.Sprintf("%s #%d", cmp.Or(place, "input"), i+1)
			} else if count == 1 {
				place = ""
			}
			if p.report != nil {
				n.addReport(p.report, place)
			} else {
				p.plan.Stack, n.plans = n.claim(cmp.Or(p.label, p.plan.Stack), place), append(n.plans, p.plan)
			}
		}
	}
	return n
}

func (n *named) addReport(r *report.Report, place string) {
	names := map[string]string{}
	for _, stack := range report.Stacks(r) {
		if _, seen := names[*stack]; !seen {
			names[*stack] = n.claim(*stack, place)
		}
		*stack = names[*stack]
	}
	n.reports = append(n.reports, r)
}

func (n *named) claim(own, place string) string {
	name := cmp.Or(own, place)
	if n.taken[name] && own != "" {
		name = own + " (" + place + ")"
	}
	for base, i := name, 2; n.taken[name]; i++ {
		name = fmt.Sprintf("%s #%d", base, i)
	}
	n.taken[name], n.order = true, append(n.order, name)
	return name
}

// dropRetellings leaves out a plan in text that is also there in a better form:
// in the same log, or under the same name in a folder.
func dropRetellings(files []*file) {
	source := func(f *file) any {
		if f.folder == "" {
			return f
		}
		return strings.TrimSuffix(f.Name, filepath.Ext(f.Name))
	}
	better := map[any][]*plan.Plan{}
	for _, f := range files {
		for _, p := range f.parts {
			if p.plan != nil && !p.isText {
				better[source(f)] = append(better[source(f)], p.plan)
			}
		}
	}
	for _, f := range files {
		f.parts = slices.DeleteFunc(f.parts, func(p part) bool {
			if !p.isText {
				return false
			}
			at := slices.IndexFunc(better[source(f)], p.plan.Repeats)
			if at >= 0 {
				better[source(f)] = slices.Delete(better[source(f)], at, at+1)
			}
			return at >= 0
		})
	}
}
