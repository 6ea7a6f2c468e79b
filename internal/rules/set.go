package rules

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
)

// Set is the built-in rules and the user's. It is not safe for concurrent use.
type Set struct {
	user    []*Rule
	without *Rule
	types   map[plan.Type]*typeRules
	// last is the entry for lastType. Changes are judged in order, so most have the type of the one before.
	last     *typeRules
	lastType plan.Type
}

// typeRules are the rules for one type, sorted by what they are asked.
type typeRules struct {
	values  *Cursor
	outputs *Cursor
	aliases []*Rule
	// canConflict is set if a resource of the type can be the other side of a conflict.
	canConflict bool
	// readsFiles is set if an update may send a file again.
	readsFiles bool
}

// NewSet returns the built-in rules with the user's added.
func NewSet(user ...*Rule) *Set { return &Set{user: user, types: map[plan.Type]*typeRules{}} }

// Without returns the set less one rule, to show what that rule is needed for.
func (s *Set) Without(rule *Rule) *Set {
	less := NewSet(s.user...)
	less.without = rule
	return less
}

// ForCures returns the set less those of the user's rules that clear something
// and do not say that they may cure.
func (s *Set) ForCures() *Set {
	isBarred := func(r *Rule) bool { return r.Effect != Guards && !r.Cures }
	return NewSet(slices.DeleteFunc(slices.Clone(s.user), isBarred)...)
}

// All returns every rule, ordered by id.
func (s *Set) All() []*Rule {
	all := slices.Concat(s.user, allBuiltIn())
	slices.SortStableFunc(all, func(a, b *Rule) int { return strings.Compare(a.ID, b.ID) })
	return all
}

// For returns the rules that bear on a type: the built-in ones first, so that
// a verdict rests on an assertion only if it needs one.
func (s *Set) For(t plan.Type) []*Rule {
	var found []*Rule
	for _, rule := range slices.Concat(builtIn(t), s.user) {
		isLeftOut := s.without != nil && rule.Position == s.without.Position
		if !isLeftOut && rule.covers(t) {
			found = append(found, rule)
		}
	}
	return found
}

// Root returns the cursor at the root of a resource.
func (s *Set) Root(t plan.Type) *Cursor { return s.of(t).values }

// ReadsFilesOnUpdate reports whether any rule says that an update of the type sends a file again.
func (s *Set) ReadsFilesOnUpdate(t plan.Type) bool { return s.of(t).readsFiles }

// of returns the rules for a type, which are sorted once.
func (s *Set) of(t plan.Type) *typeRules {
	if s.last != nil && s.lastType == t {
		return s.last
	}
	if s.types[t] == nil {
		s.types[t] = s.sortRules(t)
	}
	s.last = s.types[t]
	s.lastType = t
	return s.last
}

func (s *Set) sortRules(t plan.Type) *typeRules {
	naming := Naming{CamelCase: t.CamelCase}
	sorted := &typeRules{values: &Cursor{Naming: naming}, outputs: &Cursor{Naming: naming}}
	for _, rule := range s.For(t) {
		if rule.AboutOutputs {
			sorted.outputs.start(rule)
		} else {
			sorted.values.start(rule)
		}
		if rule.OnUpdate {
			sorted.readsFiles = true
		}
		if rule.Role == Names {
			sorted.aliases = append(sorted.aliases, rule)
		}
	}

	// A rule on a conflict is for one side's type, and names the other side's in its arguments.
	conflictsWith := func(r *Rule) bool { return r.conflictsWith(t) }
	sorted.canConflict = slices.ContainsFunc(slices.Concat(builtIn(t), s.user), conflictsWith)
	return sorted
}
