// Package rules holds what trueplan knows about providers and services.
//
// A rule is data: it says that one relation from a closed set holds at some
// paths of some types, under some conditions. This package parses rules and
// finds those that bear on a value. The judge draws the conclusions.
//
// Each relation has one definition, in one of the files relations_*.go. See Relation.
package rules

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Rule is one piece of knowledge.
type Rule struct {
	ID        string
	Providers []string // none means any
	Types     []string // globs; none means any
	Except    []string // globs of types left out
	Paths     []string
	Relation  *Relation
	// Traits are the relation's.
	Traits
	Operands
	// Operation is nil if the role needs none.
	Operation Operation
	Cause     verdict.Cause
	Basis     verdict.Basis
	Evidence  string
	Remedy    string
	Sources   []string
	OnApply   verdict.OnApply
	// Cures lets `run` act on a user's rule. It always may on a built-in one.
	Cures bool
	// Example and Twin are nil in a user's rule that has none.
	Example, Twin *Example
	// FormerIDs are those of the built-in rules that were merged into this one.
	FormerIDs []string
	// Position is the file, line and column where the rule begins.
	Position string

	patterns []pattern
	when     conditions
	while    state // nil if the rule asks for none
	// unlisted are the types and paths that are known to be missing from the shipped schemas.
	unlisted []string
	written  writtenForm
}

// namer returns the test of whether a glob names a type, by its own name or by an alias.
func namer(t plan.Type) func(glob string) bool {
	return func(glob string) bool {
		namesAlias := func(alias string) bool { return alias != "" && matchGlob(plan.NormalizeName(glob), alias) }
		return matchGlob(glob, t.Name) || slices.ContainsFunc(t.Aliases[:], namesAlias)
	}
}

// covers reports whether the rule is about a type.
func (r *Rule) covers(t plan.Type) bool {
	if len(r.Providers) > 0 && !slices.Contains(r.Providers, t.Provider) {
		return false
	}
	namesType := namer(t)
	if len(r.Types) > 0 && !slices.ContainsFunc(r.Types, namesType) {
		return false
	}
	return !slices.ContainsFunc(r.Except, namesType)
}

// Holds reports whether the rule's conditions are met on one side of a change.
func (r *Rule) Holds(at *MatchContext) bool {
	if !r.when.metBy(at.Parent, at) {
		return false
	}
	return r.while == nil || r.while(at.Live, at.Naming)
}
