package judge

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// mostRoots keeps the work linear when many edits feed many changes.
const mostRoots = 8

// link says that a change gets an unknown from parent, because of root.
type link struct {
	root, parent *judgement
	output       value.Path
}

func (d *judgement) addLinks(links []link) {
	d.links = slices.DeleteFunc(addLinks(d.links, links), func(l link) bool { return l.root == d })
}

func addLinks(links, more []link) []link {
	for _, next := range more {
		if len(links) < mostRoots && !slices.ContainsFunc(links, func(l link) bool { return l.root == next.root }) {
			links = append(links, next)
		}
	}
	return links
}

// isRoot reports whether the change would be in the plan without any other.
func (d *judgement) isRoot() bool {
	return len(d.links) == 0 || d.change.Requested || slices.ContainsFunc(d.findings, func(f finding) bool {
		return !f.pending && len(f.path) > 0 && f.verdict != verdict.Dropped && (f.verdict == verdict.Real || f.forces)
	})
}

// linksThrough returns the links of a change that uses this one's output.
func (d *judgement) linksThrough(output value.Path) []link {
	if d.isRoot() {
		return []link{{d, d, output}}
	}
	links := make([]link, len(d.links))
	for i, l := range d.links {
		links[i] = link{l.root, d, output}
	}
	return links
}

// rootCauses gathers under each edit the changes that exist only through it.
func (j *judge) rootCauses(shown []*judgement) []report.RootCause {
	type branch struct{ root, parent *judgement }
	type effect struct {
		*judgement
		output value.Path
	}
	children := map[branch][]effect{}
	var roots []*judgement
	for _, d := range shown {
		if d.isRoot() {
			continue
		}
		for _, l := range d.links {
			at := branch{l.root, l.parent}
			if l.root == l.parent && children[at] == nil {
				roots = append(roots, l.root)
			}
			children[at] = append(children[at], effect{d, l.output})
		}
	}
	causes := make([]report.RootCause, len(roots))
	for i, root := range roots {
		cause := j.describeRoot(root)
		var descend func(parent *judgement)
		descend = func(parent *judgement) {
			below := children[branch{root, parent}]
			delete(children, branch{root, parent}) // a cycle ends here
			for _, child := range below {
				cause.Effects = append(cause.Effects, report.Effect{
					Address: child.change.Address, Parent: parent.change.Address,
					Output: showPath(child.output, j.secrets.of(parent.change)), Location: child.location(func(f finding) bool { return f.pending }),
				})
				descend(child.judgement)
			}
		}
		descend(root)
		causes[i] = cause
	}
	slices.SortStableFunc(causes, func(a, b report.RootCause) int {
		return cmp.Or(cmp.Compare(len(b.Effects), len(a.Effects)), cmp.Compare(a.Address, b.Address))
	})
	return causes
}

func (j *judge) describeRoot(root *judgement) report.RootCause {
	const mostPaths = 5
	cause := report.RootCause{Stack: j.plan.Stack, Address: root.change.Address, Location: root.change.Source.Block.String()}
	if root.change.Action == plan.Create {
		return cause
	}
	isEdit := func(f finding) bool {
		return len(f.path) > 0 && f.verdict != verdict.Dropped && (!f.cleared() || verdict.Cleared(root.verdict) || f.forces)
	}
	for _, f := range root.findings {
		if isEdit(f) && len(cause.Paths) < mostPaths {
			cause.Paths = append(cause.Paths, showPath(f.path, j.secrets.of(root.change)))
		}
	}
	cause.Location = root.location(isEdit)
	return cause
}

// location returns the file and line of the first finding of interest.
func (d *judgement) location(of func(finding) bool) string {
	for _, f := range d.findings {
		if at := d.change.Source.Attributes[f.path.Attribute()].String(); at != "" && of(f) {
			return at
		}
	}
	return d.change.Source.Block.String()
}
