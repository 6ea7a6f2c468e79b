package relation

import (
	"slices"

	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Resemblance is a generic likeness between two values. It is grounds for
// suspicion and never proof: nothing says that the service agrees. It names no
// relation, since many are wider than any that a rule can state.
type Resemblance struct {
	Cause verdict.Cause
	// How completes "The two values differ only ...".
	How string
}

// Resemble looks for a generic likeness between two values that differ.
func Resemble(a, b value.Value) (Resemblance, bool) {
	if !a.IsVisible() || !b.IsVisible() {
		return Resemblance{}, false
	}

	isEitherEmpty := a.IsEmpty() || b.IsEmpty()
	if isEitherEmpty && isBlank(a) && isBlank(b) {
		return Resemblance{Cause: verdict.EmptyVsAbsent, How: "as unset and empty"}, true
	}
	if (a.IsEmpty() && saysNothing(b)) || (b.IsEmpty() && saysNothing(a)) {
		return Resemblance{Cause: verdict.DefaultValue, How: "as unset and a word for nothing"}, true
	}

	if !a.IsScalar() || !b.IsScalar() {
		return Resemblance{}, false
	}
	if a.Text() == b.Text() {
		return Resemblance{Cause: verdict.EquivalentScalar, How: "in type"}, true
	}
	for _, candidate := range textResemblances {
		if candidate.same(a.Text(), b.Text()) {
			return Resemblance{Cause: candidate.cause, How: candidate.how}, true
		}
	}
	return Resemblance{}, false
}

// Resemblances remembers what Resemble said of the latest pairs. One edit is often on thousands
// of resources, and trying each kind of likeness is slow. The zero value is ready for use.
type Resemblances struct {
	latest [8]comparedPair
	next   int
}

type comparedPair struct {
	a, b        value.Value
	resemblance Resemblance
	resembles   bool
}

// Of is Resemble.
func (r *Resemblances) Of(a, b value.Value) (Resemblance, bool) {
	if !a.IsScalar() || !b.IsScalar() {
		return Resemble(a, b)
	}
	for i := range r.latest {
		if known := &r.latest[i]; value.Identical(known.a, a) && value.Identical(known.b, b) {
			return known.resemblance, known.resembles
		}
	}
	resemblance, resembles := Resemble(a, b)
	r.latest[r.next] = comparedPair{a, b, resemblance, resembles}
	r.next = (r.next + 1) % len(r.latest)
	return resemblance, resembles
}

// isBlank reports whether v is zero, or a block of zero values.
func isBlank(v value.Value) bool {
	if v.Kind() == value.List && v.Len() == 1 {
		// A block lists its fields; a bare {} is a rule that matches everything.
		item := v.Index(0)
		return isBlank(item) && (item.Len() > 0 || item.Kind() == value.String)
	}
	if v.Kind() != value.Object {
		return v.IsZero()
	}
	for _, field := range v.Items() {
		if !isBlank(field) {
			return false
		}
	}
	return true
}

var wordsForNothing = []string{"none", "0", "false", "{}", "[]"}

// saysNothing reports whether v is text by which services spell an unset value.
func saysNothing(v value.Value) bool {
	if v.Kind() != value.String {
		return false
	}
	word, _ := Case(v.Text())
	return IsUnspecified(v.Text()) || slices.Contains(wordsForNothing, word)
}
