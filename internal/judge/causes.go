package judge

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// RootCause is an edit, and the changes that exist only through it.
type RootCause struct {
	Root *Judgement
	// Paths are the first few of the edited values. A new resource has none.
	Paths  []value.Path
	Source plan.Range
	// Effects form a tree, listed depth first.
	Effects []Effect
}

// Effect is a change that uses an unknown value of its parent.
type Effect struct {
	Dependant, Parent *Judgement
	// Output is the parent's attribute, where that is known.
	Output value.Path
	Source plan.Range
}

const (
	// mostRoots keeps the work linear when many edits feed many changes.
	mostRoots = 8
	mostPaths = 5
)

// link says that a change gets an unknown from an output of parent, because of root.
type link struct {
	root, parent *Judgement
	output       value.Path
}

// addLinks leaves out those that lead back to the change itself.
func (j *Judgement) addLinks(links []link) {
	j.links = slices.DeleteFunc(mergeLinks(j.links, links), func(l link) bool { return l.root == j })
}

// mergeLinks keeps one link for each root.
func mergeLinks(links, more []link) []link {
	for _, next := range more {
		if len(links) < mostRoots && !slices.ContainsFunc(links, func(l link) bool { return l.root == next.root }) {
			links = append(links, next)
		}
	}
	return links
}

// isRoot reports whether the change would be in the plan without any other.
func (j *Judgement) isRoot() bool {
	isOwnEdit := func(d Difference) bool {
		return !d.FromUpstream && isAppliedValue(d) && (d.Verdict == verdict.Real || d.ForcesReplacement)
	}
	return len(j.links) == 0 || j.Change.Requested || j.has(isOwnEdit)
}

func isAppliedValue(d Difference) bool { return len(d.Path) > 0 && d.Verdict != verdict.Dropped }

// linksThrough returns the links of a change that uses this one's output.
func (j *Judgement) linksThrough(output value.Path) []link {
	if j.isRoot() {
		return []link{{root: j, parent: j, output: output}}
	}
	links := make([]link, len(j.links))
	for i, l := range j.links {
		links[i] = link{root: l.root, parent: j, output: output}
	}
	return links
}

// branch is a place in the tree of one root's effects.
type branch struct{ root, parent *Judgement }

// forest has the effects that hang directly from each branch.
type forest map[branch][]Effect

// rootCauses gathers under each edit the changes that exist only through it.
func rootCauses(changes []*Judgement) []RootCause {
	effects := forest{}
	var causes []RootCause
	for _, judged := range changes {
		if judged.isRoot() {
			continue
		}
		source := judged.sourceOfFirst(func(d Difference) bool { return d.FromUpstream })
		for _, l := range judged.links {
			at := branch{root: l.root, parent: l.parent}
			if l.root == l.parent && effects[at] == nil {
				causes = append(causes, describeRoot(l.root))
			}
			effect := Effect{Dependant: judged, Parent: l.parent, Output: l.output, Source: source}
			effects[at] = append(effects[at], effect)
		}
	}
	for i := range causes {
		causes[i].Effects = effects.take(nil, branch{root: causes[i].Root, parent: causes[i].Root})
	}
	slices.SortStableFunc(causes, func(a, b RootCause) int {
		widestFirst := cmp.Compare(len(b.Effects), len(a.Effects))
		return cmp.Or(widestFirst, cmp.Compare(a.Root.Change.Address, b.Root.Change.Address))
	})
	return causes
}

// take appends the effects below a branch, depth first. It removes them, so that a cycle ends.
func (f forest) take(taken []Effect, at branch) []Effect {
	below := f[at]
	delete(f, at)
	for _, effect := range below {
		taken = append(taken, effect)
		taken = f.take(taken, branch{root: at.root, parent: effect.Dependant})
	}
	return taken
}

func describeRoot(root *Judgement) RootCause {
	if root.Change.Action == plan.Create {
		return RootCause{Root: root, Source: root.Change.Source.Block}
	}
	// Noise is what sets the effects off only if there is nothing else, or if it forces a replacement.
	isCause := func(d Difference) bool {
		return isAppliedValue(d) && (!d.IsCleared() || verdict.Cleared(root.Verdict) || d.ForcesReplacement)
	}
	cause := RootCause{Root: root, Source: root.sourceOfFirst(isCause)}
	for _, d := range root.Differences {
		if isCause(d) && len(cause.Paths) < mostPaths {
			cause.Paths = append(cause.Paths, d.Path)
		}
	}
	return cause
}

// sourceOfFirst returns where the first matching difference is written, or else where the change is.
func (j *Judgement) sourceOfFirst(matches func(Difference) bool) plan.Range {
	for _, d := range j.Differences {
		if d.Source.IsKnown() && matches(d) {
			return d.Source
		}
	}
	return j.Change.Source.Block
}
