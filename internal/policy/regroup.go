package policy

import (
	"maps"
)

// mostRegrouped bounds the atoms of a policy that is tested for a regrouping. No
// policy within AWS's limits on size comes near it.
const mostRegrouped = 20_000

// IsRegrouping reports whether two policies have exactly the same atoms, so that
// statements were only split, merged or moved. It is stricter than [Difference.IsSame]:
// an action that is added beside a wildcard which covers it is an edit.
func IsRegrouping(before, after Policy) bool {
	if len(missingFrom(before.Opaque, after.Opaque))+len(missingFrom(after.Opaque, before.Opaque)) > 0 {
		return false
	}
	numbers := numbering{}
	oldAtoms, isOldKnown := numbers.atomsOf(before.Statements)
	newAtoms, isNewKnown := numbers.atomsOf(after.Statements)
	return isOldKnown && isNewKnown && maps.Equal(oldAtoms, newAtoms)
}

// numbering gives each key a number, so that a long one is hashed once and not for each atom.
type numbering map[string]int

// numberedAtom is an atom whose parts are the numbers of their keys.
type numberedAtom struct {
	effect                                 Effect
	principal, action, resource, condition int
}

func (n numbering) of(key string) int {
	if _, isSeen := n[key]; !isSeen {
		n[key] = len(n)
	}
	return n[key]
}

func (n numbering) ofEach(terms []Term) []int {
	var numbers []int
	for _, term := range orImplied(terms) {
		numbers = append(numbers, n.of(term.key))
	}
	return numbers
}

// atomsOf fails for statements that are not all known, or that have too many atoms.
func (n numbering) atomsOf(statements []Statement) (_ map[numberedAtom]bool, ok bool) {
	count := 0
	for _, s := range statements {
		count += s.size()
		if count > mostRegrouped || !s.IsKnown() {
			return nil, false
		}
	}

	atoms := make(map[numberedAtom]bool, count)
	for _, s := range statements {
		condition := n.of(s.Condition.key())
		actions := n.ofEach(s.Actions)
		resources := n.ofEach(s.Resources)
		for _, principal := range n.ofEach(s.Principals) {
			for _, action := range actions {
				for _, resource := range resources {
					atoms[numberedAtom{s.Effect, principal, action, resource, condition}] = true
				}
			}
		}
	}
	return atoms, true
}
