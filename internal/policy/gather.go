package policy

import "slices"

// Key is the same for two atoms that are written alike. It says nothing of atoms that are not known.
func (a Atom) Key() string {
	return joinKeys(string(a.Effect), a.Principal.key, a.Action.key, a.Resource.key, a.Condition.key())
}

// Gather puts atoms together as a few statements that say exactly the same, in the order of their first atoms.
func Gather(atoms []Atom) []Statement {
	statements := make([]Statement, len(atoms))
	for i, a := range atoms {
		statements[i] = a.statement()
	}
	statements = mergeAlong(statements, func(s *Statement) *[]Term { return &s.Actions })
	statements = mergeAlong(statements, func(s *Statement) *[]Term { return &s.Resources })
	return mergeAlong(statements, func(s *Statement) *[]Term { return &s.Principals })
}

// mergeAlong joins the statements that differ only in one of their lists, each of which has one term there.
func mergeAlong(statements []Statement, list func(*Statement) *[]Term) []Statement {
	if len(statements) == 1 {
		return statements
	}
	var merged []Statement
	places := map[string]int{}
	seen := map[string]bool{}
	for _, s := range statements {
		whole := s.key()
		if seen[whole] {
			continue
		}
		seen[whole] = true

		rest := s
		*list(&rest) = nil
		key := rest.key()
		if _, found := places[key]; !found {
			places[key] = len(merged)
			merged = append(merged, rest)
		}
		terms := list(&merged[places[key]])
		*terms = append(*terms, *list(&s)...)
	}
	return merged
}

// AtMost returns the most that the statements may come to say: each unknown term
// matches everything, and each unknown test passes.
func (p Policy) AtMost() Policy {
	widen := func(terms []Term) []Term {
		if areKnown(terms) {
			return terms
		}
		return []Term{Everything("*")}
	}
	isUnknown := func(t Test) bool { return !areKnown(t.Values) }

	widest := Policy{Opaque: p.Opaque}
	for _, s := range p.Statements {
		condition := slices.DeleteFunc(slices.Clone(s.Condition), isUnknown)
		s = Statement{s.Effect, widen(s.Principals), widen(s.Actions), widen(s.Resources), condition}
		widest.Statements = append(widest.Statements, s)
	}
	return widest
}
