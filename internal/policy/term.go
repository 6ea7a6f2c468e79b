package policy

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Term is one principal, action or resource, or a pattern for many.
type Term struct {
	// Kind is the type of a principal, such as AWS or Service.
	Kind string
	// Value is the term as it is written: text, an intrinsic function or an unknown.
	Value value.Value
	// Except is set instead for a Not- form, which stands for all but these.
	Except []Term

	syntax syntax
	// text is the spelling by which the term is matched.
	text string
	// extent is set for a range.
	extent extent
	// key is the same for terms that surely mean the same, and empty for an implied one.
	key string
}

// syntax says how a term's text is matched.
type syntax uint8

const (
	exact        syntax = iota // only by itself
	everything                 // "*"
	wildcards                  // text in which * and ? match
	variables                  // the same, with policy variables or dynamic references in it
	substitution               // the text of an Fn::Sub
)

// Name returns a term that stands for one thing.
func Name(v value.Value) Term { return newTerm(v, exact, v.Text()) }

// NameOrAll is Name, but "*" stands for everything.
func NameOrAll(v value.Value) Term {
	if v.Text() == "*" {
		return newTerm(v, everything, "*")
	}
	return Name(v)
}

// Pattern returns a term in which * and ? are wildcards.
func Pattern(v value.Value) Term {
	text := v.Text()
	template := v.Get("Fn::Sub")
	switch {
	case text == "*":
		return newTerm(v, everything, text)
	case template.Kind() == value.String && v.Len() == 1:
		return newTerm(v, substitution, template.Text())
	case !v.IsScalar():
		return Name(v)
	case hasVariable(text):
		return newTerm(v, variables, text)
	}
	return newTerm(v, wildcards, text)
}

// AllBut returns the term for whatever none of the given ones matches.
func AllBut(terms []Term) Term { return Term{Except: terms, key: "not" + keyOfAll(terms)} }

func newTerm(v value.Value, s syntax, text string) Term {
	t := Term{Value: v, syntax: s, text: text, key: "text" + text}
	if !v.IsScalar() {
		t.key = "expression" + v.Fingerprint()
	}
	return t
}

// hasVariable reports whether the service puts something else in place of a part of the text.
func hasVariable(text string) bool {
	return strings.Contains(text, "${") || strings.Contains(text, "{{resolve:")
}

// OfKind returns the term for a principal of one type. It matches none of another type.
func (t Term) OfKind(kind string) Term {
	t.Kind = kind
	t.key = joinKeys(kind, t.key)
	return t
}

// IgnoringCase returns the term for a name in which the case of ASCII letters means nothing.
func (t Term) IgnoringCase() Term {
	if !t.Value.IsScalar() || hasVariable(t.text) {
		return t
	}
	return newTerm(t.Value, t.syntax, lowerASCII(t.text))
}

// lowerASCII leaves other letters alone, since services disagree on their case.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] = c + 'a' - 'A'
		}
	}
	return string(lower)
}

// IsImplied reports whether this is the zero Term.
func (t Term) IsImplied() bool { return t.key == "" }

// IsKnown reports whether nothing in the term is unknown or hidden.
func (t Term) IsKnown() bool { return t.Value.IsVisible() && areKnown(t.Except) }

func areKnown(terms []Term) bool {
	return !slices.ContainsFunc(terms, func(t Term) bool { return !t.IsKnown() })
}

// equals reports whether two terms surely mean the same. An unknown equals nothing.
func (t Term) equals(other Term) bool { return t.key == other.key && t.IsKnown() }

// covers reports whether t surely matches all that the other does.
func (t Term) covers(other Term) bool {
	switch {
	case t.equals(other):
		return true
	case other.IsImplied():
		return false
	case t.syntax == everything:
		return t.Kind == "" || t.Kind == other.Kind
	case t.Except != nil:
		return other.Except != nil && isSubset(t.Except, other.Except)
	case t.extent != nil:
		return other.IsKnown() && t.extent.contains(other.extent)
	case t.Kind != other.Kind:
		return false
	}
	return t.coversText(other)
}

// coversText compares two patterns. Where either has a part that is filled in
// later, only a common start that ends in * is sure.
func (t Term) coversText(other Term) bool {
	if t.syntax == exact || other.syntax == exact {
		return false
	}
	if t.syntax == wildcards && other.syntax == wildcards {
		return wildcardsCover(t.text, other.text)
	}
	start, isOpenEnded := strings.CutSuffix(t.text, "*")
	isReadAlike := t.syntax == other.syntax || !strings.ContainsAny(start, "${")
	return isOpenEnded && isReadAlike && strings.HasPrefix(other.text, start)
}

// isSubset reports whether each of some terms is among all the others.
func isSubset(some, all []Term) bool {
	keys := make(map[string]bool, len(all))
	for _, term := range all {
		keys[term.key] = true
	}
	return areKnown(some) && !slices.ContainsFunc(some, func(t Term) bool { return !keys[t.key] })
}
