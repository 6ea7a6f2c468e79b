package rename

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
)

// Rename is the objects that one edit gives new addresses. Nothing in it is masked.
type Rename struct {
	// Stack has the old objects, and ToStack the new ones. They are mostly the same.
	Stack, ToStack *judge.Stack
	// Pairs are ordered by their old address. An ambiguous rename has none.
	Pairs []Pair
	// Keeping has the moves that keep the objects. An ambiguous rename has none.
	plan.Keeping

	// IsNameless is set if no object keeps a name, in the service or in the program.
	IsNameless bool
	// MayBeTurnover is set if such an object also goes from one named key to another.
	// A plan looks just so when one member leaves a for_each and another joins it.
	MayBeTurnover bool

	// IsShift is set if an object goes to an address that another has now, or leaves one that stays in use.
	IsShift bool
	// Removed and Added are the elements that really leave and join a list that shifted.
	Removed, Added []*judge.Judgement

	// OldCandidates and NewCandidates fit each other, and nothing says which is which.
	OldCandidates, NewCandidates []*judge.Judgement

	// Effects are the changes of Stack that are planned only because of the rename.
	Effects []*judge.Judgement
}

// IsAmbiguous reports whether several candidates fit, so that none was chosen.
func (r *Rename) IsAmbiguous() bool { return len(r.Pairs) == 0 }

// Pair is one object: the old side of From, and the new side of To.
type Pair struct {
	From, To *judge.Judgement
	Edits    []Edit
}

// Edit is what would still differ once the object is moved. Its secrets are those of the pair's To.
type Edit struct {
	judge.Difference
	Replaces Replaces
}

// MayBeDefault reports whether it is just a value that the new configuration does not set.
func (e Edit) MayBeDefault() bool { return e.Evidence == mayBeDefault.Evidence }

// Replaces says whether an edit would destroy the object even after it is moved.
type Replaces uint8

// The answers.
const (
	MayReplace Replaces = iota // only another plan can tell
	InPlace
	WillReplace
)

// Find returns the renames within each stack, in their order, and then those between stacks.
func Find(result *judge.Result) []*Rename {
	if !slices.ContainsFunc(result.Stacks, losesObject) {
		return nil
	}
	all := newInventory()
	var leftovers objects
	var renames []*Rename
	for _, stack := range result.Stacks {
		own := all.add(stack)
		ambiguous := all.match(own)
		renames = append(renames, ambiguous...)
		if stack.Plan.Engine.Moving.CrossesStacks {
			leftovers.olds = append(leftovers.olds, own.olds...)
			leftovers.news = append(leftovers.news, own.news...)
		}
	}
	if len(result.Stacks) > 1 {
		renames = append(renames, all.match(leftovers)...)
	}

	paired := all.group()
	all.attachEffects(paired)
	return append(paired, renames...)
}

func losesObject(stack *judge.Stack) bool {
	return slices.ContainsFunc(stack.Changes, func(judged *judge.Judgement) bool {
		return judged.Change.Movable != nil && judged.Change.Movable.Old != nil
	})
}
