// Package policy gives access policies their meaning, and compares them by it.
//
// A statement stands for its atoms: one for each principal, action and resource,
// under the statement's effect and condition. How atoms are grouped into statements
// means nothing. What is allowed and what is denied are compared apart, since a Deny
// also overrules other policies.
//
// [Compare] errs only one way: it may list an atom that other atoms cover between
// them, and never leaves out one that makes a difference. The package is pure, and
// holds values in clear.
package policy

import (
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Policy is a set of statements. The zero Policy allows and denies nothing.
type Policy struct {
	Statements []Statement
	// Opaque has the statements whose meaning is not known: an unknown, an intrinsic
	// function, or anything outside the grammar. Each equals only a visible copy of itself.
	Opaque []value.Value
}

// Add adds all that another policy says.
func (p *Policy) Add(other Policy) {
	p.Statements = append(p.Statements, other.Statements...)
	p.Opaque = append(p.Opaque, other.Opaque...)
}

// Effect says whether a statement allows or denies.
type Effect string

// The effects, as AWS spells them.
const (
	Allow Effect = "Allow"
	Deny  Effect = "Deny"
)

// Statement allows or denies each of its actions, to each principal, on each resource.
// A list is empty where the place of the policy implies it, as the principal of a role's own policy.
type Statement struct {
	Effect                         Effect
	Principals, Actions, Resources []Term
	Condition                      Condition
}

// Atom is the smallest part of a statement. A term that is implied is the zero Term.
type Atom struct {
	Effect                      Effect
	Principal, Action, Resource Term
	Condition                   Condition
}

// Terms returns all the terms of the statement, those of its condition too.
func (s Statement) Terms() []Term {
	all := slices.Concat(s.Principals, s.Actions, s.Resources)
	for _, test := range s.Condition {
		all = append(all, test.Values...)
	}
	return all
}

// Terms returns all the terms of the atom, those of its condition too.
func (a Atom) Terms() []Term { return a.statement().Terms() }

func (a Atom) statement() Statement {
	return Statement{a.Effect, []Term{a.Principal}, []Term{a.Action}, []Term{a.Resource}, a.Condition}
}

// IsKnown reports whether no part of the statement is unknown or hidden.
func (s Statement) IsKnown() bool {
	return areKnown(s.Principals) && areKnown(s.Actions) && areKnown(s.Resources) && s.Condition.isKnown()
}

// IsKnown reports whether no part of the atom is unknown or hidden.
func (a Atom) IsKnown() bool {
	return areKnown([]Term{a.Principal, a.Action, a.Resource}) && a.Condition.isKnown()
}

// size counts the statement's atoms, and stops counting soon after MaxAtoms.
func (s Statement) size() int {
	pairs := min(len(orImplied(s.Principals))*len(orImplied(s.Actions)), MaxAtoms+1)
	return pairs * len(orImplied(s.Resources))
}

// key is the same for two statements that differ at most in the order of their lists.
func (s Statement) key() string {
	return joinKeys(string(s.Effect), keyOfAll(s.Principals), keyOfAll(s.Actions), keyOfAll(s.Resources),
		s.Condition.key())
}

// orImplied gives an empty list its one implied term.
func orImplied(terms []Term) []Term {
	if len(terms) == 0 {
		return []Term{{}}
	}
	return terms
}

// keyOfAll identifies a set of terms.
func keyOfAll(terms []Term) string {
	if len(terms) == 1 {
		return joinKeys(terms[0].key)
	}
	keys := make([]string, len(terms))
	for i, term := range terms {
		keys[i] = term.key
	}
	slices.Sort(keys)
	return joinKeys(slices.Compact(keys)...)
}

// joinKeys puts each key after its length, so that no text can pass for the structure around it.
func joinKeys(keys ...string) string {
	var digits [len("9223372036854775807")]byte
	room := 0
	for _, key := range keys {
		room += len("9999:") + len(key)
	}
	var joined strings.Builder
	joined.Grow(room)
	for _, key := range keys {
		joined.Write(strconv.AppendInt(digits[:0], int64(len(key)), 10))
		joined.WriteByte(':')
		joined.WriteString(key)
	}
	return joined.String()
}
