package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// link says that a change gets an unknown from an output of parent, because of root.
type link struct {
	root, parent *Judgement
	edit         editKey
	output       value.Path
	// dependsOn is set if the change only waits for parent. It says where, if that is known.
	dependsOn *plan.Range
}

// A change keeps mostRoots links, and past that only those to other edits, up
// to mostLinks. That keeps the work linear when many edits feed many changes.
const (
	mostRoots = 8
	mostLinks = 2 * mostRoots
)

// addLinks leaves out those that lead back to the change itself.
func (j *Judgement) addLinks(links []link, dependsOn *plan.Range) {
	leadsBack := func(l link) bool { return l.root == j }
	known := len(j.links)
	if known == 0 && dependsOn == nil && !slices.ContainsFunc(links, leadsBack) {
		j.links = slices.Clip(links) // shared with the other dependants, until one gets more
		return
	}
	j.links = mergeLinks(j.links, links)
	for i := known; i < len(j.links); i++ {
		j.links[i].dependsOn = dependsOn
	}
	j.links = slices.DeleteFunc(j.links, leadsBack)
}

// mergeLinks keeps one link for each root.
func mergeLinks(links, more []link) []link {
	for _, next := range more {
		isFull := len(links) >= mostRoots
		repeats := func(l link) bool { return l.root == next.root || (isFull && l.edit == next.edit) }
		if len(links) < mostLinks && !slices.ContainsFunc(links, repeats) {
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
		if j.edit == "" {
			j.edit = j.editKey()
		}
		return []link{{root: j, parent: j, edit: j.edit, output: output}}
	}
	links := make([]link, len(j.links))
	for i, l := range j.links {
		links[i] = link{root: l.root, parent: j, edit: l.edit, output: output}
	}
	return links
}
