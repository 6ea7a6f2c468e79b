package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// A replacement that an unknown forces goes away once the edits before it are applied alone.
// Those are taken from all that it depends on, and not from where its value comes from: try()
// or depends_on make a value unknown through changes that do not flow into it.

// mostApplyFirst is the longest list of use in a command.
const mostApplyFirst = 100

// detours finds the changes to apply first, for each replacement of a plan.
type detours struct {
	// pending has, by block, the changes that will still be there when the unknowns are known.
	pending map[string][]*Judgement
	// spared has the blocks of the replacements that may be avoided.
	spared map[string]bool
	// pullsIn keeps the results of pullsInSpared.
	pullsIn map[*Judgement]bool
}

// findDetours sets ApplyFirst wherever one partial apply is enough, and makes no needless replacement.
func findDetours(changes []*Judgement) {
	if !slices.ContainsFunc(changes, (*Judgement).mayBeSpared) {
		return
	}
	d := detours{pending: map[string][]*Judgement{}, spared: map[string]bool{}, pullsIn: map[*Judgement]bool{}}
	for _, judged := range changes {
		change := judged.Change
		if change.PreviousAddress != "" && change.PreviousAddress != change.Address {
			return // a partial apply cannot leave a move out
		}
		if judged.mayBeSpared() {
			d.spared[change.Block] = true
		}
		if judged.staysPending() {
			d.pending[change.Block] = append(d.pending[change.Block], judged)
		}
	}
	for _, judged := range changes {
		if judged.mayBeSpared() {
			judged.ApplyFirst = d.around(judged)
		}
	}
}

// mayBeSpared tells a replacement that only noise is known or suspected to force.
func (j *Judgement) mayBeSpared() bool {
	forcesForReal := func(d Difference) bool { return d.ForcesReplacement && !d.IsCleared() && d.Suspected == "" }
	isForced := j.Change.Action == plan.Replace && j.has(func(d Difference) bool { return d.ForcesReplacement })
	return j.Suspected == verdict.Needless || (isForced && !j.has(forcesForReal))
}

// staysPending tells a write that does not go away by itself once the changes before it are applied.
func (j *Judgement) staysPending() bool {
	if j.Change.Action == plan.Read || j.Change.Action == plan.NoOp {
		return false
	}
	isNoise := verdict.Cleared(j.Verdict) || j.Verdict == verdict.Needless || j.Suspected != ""
	return j.isRoot() || !isNoise
}

// around returns what to apply before a replacement, or nil if no such list is both complete and safe.
func (d detours) around(replaced *Judgement) []*Judgement {
	first, isComplete := d.pendingBefore(replaced)
	// A new resource has no prerequisites on record, but they are among those of what depends on it.
	followsSpared := slices.ContainsFunc(replaced.Change.Prerequisites, d.isSpared)
	isUnsafe := func(target *Judgement) bool {
		action := target.Change.Action
		// An object that goes must outlast whatever still uses it.
		return action == plan.Delete || (action == plan.Create && followsSpared) || d.pullsInSpared(target)
	}
	if !isComplete || slices.ContainsFunc(first, isUnsafe) {
		return nil
	}
	return first
}

// pendingBefore returns the pending changes that a replacement depends on.
func (d detours) pendingBefore(replaced *Judgement) (first []*Judgement, isComplete bool) {
	prerequisites := replaced.Change.Prerequisites
	for _, block := range prerequisites {
		if len(first)+len(d.pending[block]) > mostApplyFirst {
			return nil, false
		}
		first = append(first, d.pending[block]...)
	}

	// A plan without a refresh may have an old record, or none. A root may be a mere
	// guess, so a new one that the record does not have may itself need the replacement.
	roots := replaced.Roots()
	for _, root := range roots {
		mayComeAfter := root.Change.Action == plan.Create && len(prerequisites) > 0
		if root.staysPending() && !mayComeAfter && !slices.Contains(first, root) {
			first = append(first, root)
		}
	}
	return first, len(prerequisites) > 0 || len(roots) < mostRoots
}

// pullsInSpared reports whether applying a change alone would also make a replacement that may be avoided.
func (d detours) pullsInSpared(target *Judgement) bool {
	if _, seen := d.pullsIn[target]; !seen {
		d.pullsIn[target] = target.mayBeSpared() || slices.ContainsFunc(target.Change.Prerequisites, d.isSpared)
	}
	return d.pullsIn[target]
}

func (d detours) isSpared(block string) bool { return d.spared[block] }
