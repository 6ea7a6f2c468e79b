package stakes

import (
	"path"
	"slices"

	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
)

// cancelMoves drops the atoms that leave one resource of a CloudFormation stack and come to another.
// Only there are two resources surely in one account, with one name for each thing.
func cancelMoves(all [][]*comparison) {
	type place struct {
		stack string
		kind  report.AccessKind
		atom  string
	}
	var movable []*comparison
	for _, comparisons := range all {
		for _, c := range comparisons {
			if c.takesPartInMoves() {
				movable = append(movable, c)
			}
		}
	}

	placeOf := func(c *comparison, a policy.Atom) place { return place{path.Dir(c.change.Address), c.kind, a.Key()} }
	added := map[place]bool{}
	removed := map[place]bool{}
	for _, c := range movable {
		for _, a := range c.Added {
			added[placeOf(c, a)] = canMove(a)
		}
		for _, a := range c.Removed {
			removed[placeOf(c, a)] = canMove(a)
		}
	}
	for _, c := range movable {
		hasMoved := func(a policy.Atom) bool { return added[placeOf(c, a)] && removed[placeOf(c, a)] }
		c.Added = slices.DeleteFunc(c.Added, hasMoved)
		c.Removed = slices.DeleteFunc(c.Removed, hasMoved)
	}
}

func (c *comparison) takesPartInMoves() bool {
	isInStack := c.change.Type.Provider == "cloudformation"
	return isInStack && c.namesHolder && !c.change.Disposal.IsConditional && c.doubt == NoDoubt
}

// canMove is false for a Deny: deleting its old resource comes last, and may take a new one of the same name along.
func canMove(a policy.Atom) bool { return a.Effect == policy.Allow && a.IsKnown() }
