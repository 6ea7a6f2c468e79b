package judge

import (
	"iter"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Result is the judgement of one or more plans. Nothing in it is masked.
type Result struct {
	// Stacks has one entry for each plan, in their order.
	Stacks []*Stack
	// Secrets are the texts to mask wherever they turn up.
	Secrets *secret.Known
}

// Changes yields the changes of all the stacks, in order.
func (r *Result) Changes() iter.Seq[*Judgement] {
	return func(yield func(*Judgement) bool) {
		for _, stack := range r.Stacks {
			for _, judged := range stack.Changes {
				if !yield(judged) {
					return
				}
			}
		}
	}
}

// Stack is the judgement of one plan.
type Stack struct {
	Plan *plan.Plan
	// Changes are ordered by address. A no-op is here only if it drops an edit.
	Changes []*Judgement
	// Drift is what changed outside the engine, less what is only another spelling.
	Drift []*Judgement
	// RootCauses are the edits that turn other values unknown, the widest first.
	RootCauses []RootCause

	judge *judge
}

// Judgement is the verdict on one change, and the differences behind it.
type Judgement struct {
	Change  *plan.Change
	Verdict verdict.Verdict
	// Suspected is what an unproven change looks like. It clears nothing.
	Suspected   verdict.Verdict
	Differences []Difference
	// MayDiffer has what a replacement's new object may not share with the old
	// one, though no difference shows it.
	MayDiffer []value.Path
	// ResetsValue is set if the apply is likely to reset a value whose argument was removed.
	ResetsValue bool
	// ApplyFirst has all the changes to apply alone so that a replacement is not planned. It is
	// empty where there are none, or where those would bring a needless replacement with them.
	ApplyFirst []*Judgement
	// Drift is what changed in the same object outside the engine, if anything.
	Drift *Judgement

	recomputed []recomputed
	links      []link
	edit       editKey
	secrets    *secrets
}

// Difference is one judged difference inside a change.
type Difference struct {
	// Path is empty where the difference concerns the whole change. It ends at
	// the outermost secret.
	Path value.Path
	// Before and After are absent on a side that has no such value. Secrets in them are marked.
	Before, After value.Value
	Outcome

	// UnknownInPlan is set if the engine shows the new value as unknown.
	UnknownInPlan bool
	// Predicted is set if After was computed from the source in place of that unknown.
	Predicted bool
	// FromUpstream is set if another change brings this about, and not an edit here.
	FromUpstream bool
	// ForcesReplacement is set if this is among the engine's reasons to replace the object.
	ForcesReplacement bool
	// RevertsDrift is set if Before was changed outside the engine.
	RevertsDrift bool

	// isLeftOut is set for a configured value that is not in the plan, and so is no reason for its action.
	isLeftOut bool
	// isOwnDrift is set for drift that the stack's other resources account for. It is
	// not reported, but an update may write over it like any other.
	isOwnDrift bool
}

// Secrets returns all that is secret in the change. It knows more than the Result's do.
func (j *Judgement) Secrets() *secret.Known { return j.secrets.of(j.Change) }

// Recomputed returns the attributes that no argument sets, and that are unknown
// only because the resource changes.
func (j *Judgement) Recomputed() []value.Path {
	var paths []value.Path
	for _, unknown := range j.recomputed {
		paths = append(paths, unknown.path)
	}
	return paths
}

// Roots returns the edits that make this change's values unknown.
func (j *Judgement) Roots() []*Judgement {
	roots := slices.Grow([]*Judgement(nil), len(j.links))
	for _, l := range j.links {
		roots = append(roots, l.root)
	}
	return roots
}

// IsForcedOnlyByNoise reports whether the replacement is needless, whatever else the change does.
func (j *Judgement) IsForcedOnlyByNoise() bool {
	if j.Change.Action != plan.Replace || j.Change.Requested {
		return false
	}
	forces := func(d Difference) bool { return d.ForcesReplacement }
	forcesForReal := func(d Difference) bool { return d.ForcesReplacement && !d.IsCleared() }
	return j.has(forces) && !j.has(forcesForReal)
}

// has reports whether any difference matches.
func (j *Judgement) has(matches func(Difference) bool) bool {
	return slices.ContainsFunc(j.Differences, matches)
}

func (j *Judgement) add(difference Difference) {
	j.Differences = append(j.Differences, difference)
}

func allCleared(differences []Difference) bool {
	return !slices.ContainsFunc(differences, func(d Difference) bool { return !d.IsCleared() })
}

func anyOverlaps(differences []Difference, path value.Path) bool {
	return slices.ContainsFunc(differences, func(d Difference) bool { return d.Path.Overlaps(path) })
}
