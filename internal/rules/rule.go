// Package rules holds what trueplan knows about providers and services.
//
// A rule is data: it says that one relation from a closed set holds at some
// paths of some types, under some conditions. This package parses rules and
// finds those that bear on a value. The judge draws the conclusions.
package rules

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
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
	Behaviour
	Cause    verdict.Cause
	Basis    verdict.Basis
	Evidence string
	Remedy   string
	Sources  []string
	OnApply  verdict.OnApply
	// Cures lets `run` act on a user's rule. It always may on a built-in one.
	Cures bool
	// Example and Twin are nil in a user's rule that has none.
	Example, Twin *Example
	// Position is the file, line and column where the rule begins.
	Position string

	patterns []pattern
	when     conditions
	while    state // nil if the rule asks for none
	// unlisted are the types and paths that are known to be missing from the shipped schemas.
	unlisted []string
	written  writtenForm
}

// Example is a change by which a rule is tested.
type Example struct {
	Type                       plan.Type
	Before, After, PriorInputs value.Value
	// ReplacePaths makes the change a replacement.
	ReplacePaths []value.Path
	Unchanged    []plan.Resource
	// Output is the attribute asked about, in a rule about outputs.
	Output value.Path
}

// namer returns the test of whether a glob names a type.
func namer(t plan.Type) func(glob string) bool {
	return func(glob string) bool {
		return matchGlob(glob, t.Name) || slices.ContainsFunc(t.Aliases[:], func(alias string) bool {
			return alias != "" && matchGlob(plan.NormalizeName(glob), alias)
		})
	}
}

func (r *Rule) covers(t plan.Type) bool {
	names := namer(t)
	return (len(r.Providers) == 0 || slices.Contains(r.Providers, t.Provider)) &&
		(len(r.Types) == 0 || slices.ContainsFunc(r.Types, names)) && !slices.ContainsFunc(r.Except, names)
}

// Holds reports whether the rule's conditions are met on one side of a change.
func (r *Rule) Holds(site *MatchContext) bool {
	return r.when.metBy(site.Parent, site) && (r.while == nil || r.while(site.Live, site.Naming))
}

// MatchContext is where a value stands, on one side of a change.
type MatchContext struct {
	Naming Naming
	// Resource and Parent, the nearest enclosing object, are this side's.
	Resource, Parent value.Value
	// Live is the resource as it exists, which says where it lives.
	Live value.Value
	// Unchanged are resources that the plan leaves alone.
	Unchanged *AliasIndex
	// Field is the name of the nearest enclosing field.
	Field string
	// Old is set on the side that describes the object as it is.
	Old bool
	// Element is set for a member of a list.
	Element bool
	// Attribute is set where the position shows that the key comes from a
	// provider's schema, and not from a map or a document.
	Attribute bool
	// InReplacement is set in a replacement, away from the paths that force it.
	InReplacement bool
}

// conditions must all be met. Each names a field and the values it may have.
type conditions []condition

type condition struct {
	keys     []string
	fromRoot bool
	values   []value.Value
}

func (cs conditions) metBy(object value.Value, site *MatchContext) bool {
	for _, c := range cs {
		v := object
		if c.fromRoot {
			v = site.Resource
		}
		v = site.Naming.Follow(v, c.keys)
		if v.Kind() == value.Unknown && v.Is(value.Unconfigured) {
			v = value.NewNull() // nobody set it
		}
		matches := func(glob value.Value) bool {
			return v.Kind() == value.String && glob.Kind() == value.String && matchGlob(glob.Text(), v.Text())
		}
		if !relation.OneOf(v, c.values) && !slices.ContainsFunc(c.values, matches) {
			return false
		}
	}
	return true
}
