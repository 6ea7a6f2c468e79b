package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// RootCause is an edit, and the changes that exist only through it.
type RootCause struct {
	// Root carries the edit. It is the first of Carriers, which are all the changes that do.
	Root     *Judgement
	Carriers []*Judgement
	// Paths are the first few of the edited values. A new resource has none.
	Paths []value.Path
	// Edit is where the user wrote it.
	Edit plan.Edit
	// Effects form a tree, listed depth first.
	Effects []Effect
}

// Effect is a change that uses an unknown value of its parent, or waits for it.
type Effect struct {
	Dependant *Judgement
	link      *link
	// source is nil where that is not known.
	source *plan.Range
}

// Parent returns the change that it uses or waits for.
func (e Effect) Parent() *Judgement { return e.link.parent }

// DependsOn reports whether the change only waits for its parent.
func (e Effect) DependsOn() bool { return e.link.dependsOn != nil }

// Output returns the parent's attribute that it uses, where that is known.
func (e Effect) Output() value.Path {
	if e.DependsOn() {
		return nil
	}
	return e.link.output
}

// Source returns where the change uses its parent, or is told to wait for it.
func (e Effect) Source() plan.Range {
	if e.source == nil {
		return plan.Range{}
	}
	return *e.source
}

// whereAffected returns where the change uses what other changes make unknown, or nil.
func (j *Judgement) whereAffected() *plan.Range {
	source := j.Change.Source()
	written := source.Block
	isWrittenEffect := func(d Difference) bool { return d.FromUpstream && j.whereWritten(d).IsKnown() }
	if i := slices.IndexFunc(j.Differences, isWrittenEffect); i >= 0 {
		written = j.whereWritten(j.Differences[i])
	}
	if written = cmp.Or(source.Call.Range, written); !written.IsKnown() {
		return nil
	}
	return new(written)
}

// editKey is the same for the changes that carry the same edits.
type editKey string

// branch is a place in the tree of one edit's effects. At the top it has no parent.
type branch struct {
	edit   editKey
	parent *Judgement
}

// forest has the effects that hang directly from each branch.
type forest map[branch][]Effect

// rootCauses gathers under each edit the changes that exist only through it.
func rootCauses(changes []*Judgement) []RootCause {
	if !slices.ContainsFunc(changes, func(judged *Judgement) bool { return !judged.isRoot() }) {
		return nil
	}
	edits := make(map[*Judgement]editKey, len(changes))
	carriers := map[editKey][]*Judgement{}
	for _, judged := range changes {
		if judged.isRoot() {
			edit := judged.editKey()
			edits[judged] = edit
			carriers[edit] = append(carriers[edit], judged)
		}
	}

	effects := forest{}
	var roots []*Judgement
	for _, judged := range changes {
		if !judged.isRoot() {
			roots = append(roots, effects.add(judged, edits)...)
		}
	}

	var causes []RootCause
	for _, root := range roots {
		cause := describeRoot(root)
		others := slices.DeleteFunc(carriers[edits[root]], func(carrier *Judgement) bool { return carrier == root })
		cause.Carriers = slices.Insert(others, 0, root)
		cause.Effects = effects.take(nil, branch{edit: edits[root]})
		causes = append(causes, cause)
	}
	slices.SortStableFunc(causes, func(a, b RootCause) int {
		widestFirst := cmp.Compare(len(b.Effects), len(a.Effects))
		return cmp.Or(widestFirst, cmp.Compare(a.Root.Change.Address, b.Root.Change.Address))
	})
	return causes
}

// add hangs a change once in the tree of each edit behind it. It returns the roots of the trees that this begins.
func (f forest) add(judged *Judgement, edits map[*Judgement]editKey) (newRoots []*Judgement) {
	affected := judged.whereAffected()
	hung := make([]editKey, 0, mostLinks)
	for i, l := range judged.links {
		if _, seen := edits[l.root]; !seen { // it is not listed, or was met in a cycle
			edits[l.root] = l.root.ownKey()
		}
		at := branch{edit: edits[l.root], parent: l.parent}
		if slices.Contains(hung, at.edit) {
			continue
		}
		hung = append(hung, at.edit)

		if l.parent == l.root {
			at.parent = nil
		}
		if at.parent == nil && f[at] == nil {
			newRoots = append(newRoots, l.root)
		}
		f[at] = append(f[at], Effect{Dependant: judged, link: &judged.links[i], source: cmp.Or(l.dependsOn, affected)})
	}
	return newRoots
}

// take appends the effects below a branch, depth first. It removes them, so that a cycle ends.
func (f forest) take(taken []Effect, at branch) []Effect {
	below := f[at]
	delete(f, at)
	taken = slices.Grow(taken, len(below))
	for _, effect := range below {
		taken = append(taken, effect)
		taken = f.take(taken, branch{edit: at.edit, parent: effect.Dependant})
	}
	return taken
}

func describeRoot(root *Judgement) RootCause {
	const mostPaths = 5
	cause := RootCause{Root: root}
	for _, d := range root.rootEdits() {
		if len(cause.Paths) < mostPaths {
			cause.Paths = append(cause.Paths, d.Path)
		}
		cause.Edit = cmp.Or(cause.Edit, root.whereEdited(d))
	}
	cause.Edit = cmp.Or(cause.Edit, root.whereDeclared())
	return cause
}

// rootEdits returns the differences by which a root sets its effects off. A new resource has none.
func (j *Judgement) rootEdits() []Difference {
	if j.Change.Action == plan.Create {
		return nil
	}
	// Noise is what sets the effects off only if there is nothing else, or if it forces a replacement.
	isEdit := func(d Difference) bool {
		return isAppliedValue(d) && (!d.IsCleared() || verdict.Cleared(j.Verdict) || d.ForcesReplacement)
	}
	hasOwn := j.has(func(d Difference) bool { return isEdit(d) && !d.FromUpstream })
	isLeftOut := func(d Difference) bool { return !isEdit(d) || (hasOwn && d.FromUpstream) }
	if !j.has(isLeftOut) {
		return j.Differences
	}
	return slices.DeleteFunc(slices.Clone(j.Differences), isLeftOut)
}

// whereEdited returns nothing if the source does not say.
func (j *Judgement) whereEdited(d Difference) plan.Edit {
	source := j.Change.Source()
	return cmp.Or(source.Edits[d.Path.Attribute()], source.Call, plan.Edit{Range: j.whereWritten(d)})
}

// whereWritten returns the place of a difference's top-level attribute, if that is known.
func (j *Judgement) whereWritten(d Difference) plan.Range {
	return j.Change.Source().Attributes[d.Path.Attribute()]
}

// whereDeclared is whereEdited for the change as a whole.
func (j *Judgement) whereDeclared() plan.Edit {
	source := j.Change.Source()
	return cmp.Or(source.Edits[""], source.Call, plan.Edit{Range: source.Block})
}

// editKey goes by where the edits are written, or else by what they do.
func (j *Judgement) editKey() editKey {
	var parts []string
	for _, d := range j.rootEdits() {
		written := j.whereEdited(d)
		what := d.Path.Name() + " " + d.Before.Fingerprint() + " " + d.After.Fingerprint()
		if !d.After.IsVisible() {
			what = string(j.ownKey())
		}
		parts = append(parts, cmp.Or(written.Name, written.Range.String(), what))
	}
	if len(parts) == 0 {
		return cmp.Or(editKey(j.whereDeclared().Range.String()), j.ownKey())
	}
	slices.Sort(parts)
	return editKey(strings.Join(slices.Compact(parts), "\n"))
}

// ownKey is the key of an edit that no other change carries.
func (j *Judgement) ownKey() editKey { return editKey(j.Change.Address + " " + j.Change.Deposed) }
