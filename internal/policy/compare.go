package policy

import (
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

// MaxAtoms is the most atoms that the statements which differ may have, on each side.
const MaxAtoms = 50_000

// maxSteps bounds the search for what covers them, in comparisons of two terms.
const maxSteps = 5_000_000

// Difference is what one policy says and another does not.
type Difference struct {
	// Added has the atoms of the new policy that the old one does not cover, and Removed the reverse.
	Added, Removed []Atom
	// Opaque has the opaque statements that only one side has.
	Opaque []value.Value
	// IsTooLarge is set if the comparison was given up. The rest is then empty.
	IsTooLarge bool
}

// Compare finds what an edit adds to a policy and what it takes away.
func Compare(before, after Policy) Difference {
	c := &comparison{}
	d := Difference{
		Added:   c.uncovered(after.Statements, before.Statements),
		Removed: c.uncovered(before.Statements, after.Statements),
		Opaque:  slices.Concat(missingFrom(before.Opaque, after.Opaque), missingFrom(after.Opaque, before.Opaque)),
	}
	if c.isTooLarge {
		return Difference{IsTooLarge: true}
	}
	return d
}

// Remainder returns what the new statements of a policy still say of some atoms that an edit removes, as
// s3:GetObject of s3:*. It returns nothing where that is too much to compare.
func Remainder(removed []Atom, before, after Policy) []Atom {
	isOld := make(map[string]bool, len(before.Statements))
	for _, s := range before.Statements {
		isOld[s.key()] = true
	}
	written := slices.DeleteFunc(slices.Clone(after.Statements), func(s Statement) bool { return isOld[s.key()] })

	c := &comparison{}
	isBeyond := map[string]bool{}
	for _, a := range c.uncovered(written, Gather(removed)) {
		isBeyond[a.Key()] = true
	}
	all := c.uncovered(written, nil)
	if c.isTooLarge {
		return nil
	}
	return slices.DeleteFunc(all, func(a Atom) bool { return isBeyond[a.Key()] || !a.IsKnown() })
}

// IsSame reports whether the two policies surely allow the same and deny the same.
func (d Difference) IsSame() bool { return len(d.Added)+len(d.Removed) == 0 && !d.isUnknown() }

// MayWiden reports whether the new policy may allow more or deny less. If not, it surely does neither.
func (d Difference) MayWiden() bool {
	return hasEffect(d.Added, Allow) || hasEffect(d.Removed, Deny) || d.isUnknown()
}

// MayNarrow reports whether the new policy may allow less or deny more. If not, it surely does neither.
func (d Difference) MayNarrow() bool {
	return hasEffect(d.Removed, Allow) || hasEffect(d.Added, Deny) || d.isUnknown()
}

func (d Difference) isUnknown() bool { return d.IsTooLarge || len(d.Opaque) > 0 }

func hasEffect(atoms []Atom, effect Effect) bool {
	return slices.ContainsFunc(atoms, func(a Atom) bool { return a.Effect == effect })
}

// missingFrom returns those of some values that have no visible copy among the others.
func missingFrom(others, some []value.Value) []value.Value {
	copies := make(map[string]bool, len(others))
	for _, other := range others {
		copies[other.Fingerprint()] = other.IsVisible()
	}
	return slices.DeleteFunc(slices.Clone(some), func(v value.Value) bool { return copies[v.Fingerprint()] })
}

// comparison counts the work of one Compare.
type comparison struct {
	steps      int
	isTooLarge bool
}

// spend reports whether the work is still within its bound.
func (c *comparison) spend(steps int) bool {
	c.steps += steps
	if c.steps > maxSteps {
		c.isTooLarge = true
	}
	return !c.isTooLarge
}

// uncovered returns the atoms of the statements that none of the others covers.
func (c *comparison) uncovered(statements, others []Statement) []Atom {
	// Most statements are on both sides, and need not be taken apart.
	isSettled := make(map[string]bool, len(others))
	for _, other := range others {
		isSettled[other.key()] = other.IsKnown()
	}

	var atoms []Atom
	count := 0
	for _, statement := range statements {
		if isSettled[statement.key()] {
			continue
		}
		count += statement.size()
		if count > MaxAtoms {
			c.isTooLarge = true
		}
		if c.isTooLarge {
			return nil
		}
		atoms = append(atoms, c.uncoveredIn(statement, others)...)
	}
	return atoms
}

// place is where an atom is in its statement: the index of each of its terms.
type place struct{ principal, action, resource int }

func (c *comparison) uncoveredIn(s Statement, others []Statement) []Atom {
	isCovered := map[place]bool{}
	for _, other := range others {
		if !c.spend(1 + s.Condition.size()*other.Condition.size()) {
			return nil
		}
		if other.Effect == s.Effect && other.Condition.covers(s.Condition) {
			c.markCovered(isCovered, s, other)
		}
	}

	var atoms []Atom
	for p, principal := range orImplied(s.Principals) {
		for a, action := range orImplied(s.Actions) {
			for r, resource := range orImplied(s.Resources) {
				if !isCovered[place{p, a, r}] {
					atoms = append(atoms, Atom{s.Effect, principal, action, resource, s.Condition})
				}
			}
		}
	}
	return atoms
}

// markCovered marks the atoms of a statement whose three terms the other statement covers.
func (c *comparison) markCovered(isCovered map[place]bool, s, other Statement) {
	principals := c.coveredTerms(s.Principals, other.Principals)
	actions := c.coveredTerms(s.Actions, other.Actions)
	resources := c.coveredTerms(s.Resources, other.Resources)
	if !c.spend(len(principals) * len(actions) * len(resources)) {
		return
	}
	for _, p := range principals {
		for _, a := range actions {
			for _, r := range resources {
				isCovered[place{p, a, r}] = true
			}
		}
	}
}

// coveredTerms returns the index of each term that one of the others covers.
func (c *comparison) coveredTerms(terms, others []Term) []int {
	var indexes []int
	for i, term := range orImplied(terms) {
		if !c.spend(len(others) * (1 + len(term.Except))) {
			return nil
		}
		if slices.ContainsFunc(orImplied(others), func(other Term) bool { return other.covers(term) }) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
