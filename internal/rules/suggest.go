package rules

import (
	"cmp"
	"slices"
	"sync"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Difference is two values for which a rule is sought.
type Difference struct {
	Before, After value.Value
	// Cause is what the difference is suspected to come from, if anything.
	Cause verdict.Cause
	// Resent is set if the engine's records show that After is what was sent last time.
	Resent bool
}

// Suggestion is a relation, with its arguments, that may clear a difference.
type Suggestion struct {
	Relation *Relation
	// With is the object of arguments, or absent if there are none.
	With value.Value
}

// Suggest lists what may clear a difference, from the relation that holds for most values to the one that
// holds for just these two. None has been tried: whether it works depends on where the values stand.
func Suggest(d Difference) []Suggestion {
	if !d.Before.IsVisible() || !d.After.IsVisible() {
		return nil
	}
	var found []Suggestion
	for _, candidate := range suggestedRelations() {
		for _, with := range candidate.suggest(d) {
			found = append(found, Suggestion{Relation: candidate, With: with})
		}
	}
	return found
}

// suggester returns each set of arguments with which its relation is worth trying on a difference.
type suggester func(Difference) []value.Value

// breadth says how much of the two values a suggestion spells out in its arguments.
type breadth uint8

const (
	_            breadth = iota // nothing, as for most relations
	partOfValues                // such as a prefix
	oneValue                    // the one that stands for unset
	bothValues                  // so the rule holds for no others
)

// suggestedRelations are the relations that can be advised, the broadest first.
var suggestedRelations = sync.OnceValue(func() []*Relation {
	suggested := slices.DeleteFunc(Relations(), func(r *Relation) bool { return r.suggest == nil })
	slices.SortStableFunc(suggested, func(a, b *Relation) int { return cmp.Compare(a.breadth, b.breadth) })
	return suggested
})

// whenSame suggests a relation for two different texts that have one spelling.
func whenSame(spelling relation.Spelling) suggester {
	return func(d Difference) []value.Value {
		if !d.isOfScalars() || d.Before.Text() == d.After.Text() {
			return nil
		}
		return withoutArgumentsIf(spelling.Same(d.Before.Text(), d.After.Text()))
	}
}

// forCause suggests a relation for every difference that is suspected of the cause.
func forCause(cause verdict.Cause) suggester {
	return func(d Difference) []value.Value { return withoutArgumentsIf(d.Cause == cause) }
}

// whenResent is forCause for a relation that clears any value, and so needs a sign that nobody edited this one.
func whenResent(cause verdict.Cause) suggester {
	return func(d Difference) []value.Value { return withoutArgumentsIf(d.Resent && d.Cause == cause) }
}

// withoutArgumentsIf returns one suggestion with no arguments, or none.
func withoutArgumentsIf(isWorthTrying bool) []value.Value {
	if !isWorthTrying {
		return nil
	}
	return []value.Value{{}}
}

// argument returns the `with` that has one key.
func argument(key string, v value.Value) value.Value {
	return value.NewObject(value.Field{Key: key, Value: v})
}

// textArguments leaves out the empty texts.
func textArguments(texts map[string]string) value.Value {
	var fields []value.Field
	for key, text := range texts {
		if text != "" {
			fields = append(fields, value.Field{Key: key, Value: value.NewString(text)})
		}
	}
	return value.NewObject(fields...)
}

func (d Difference) isOfScalars() bool { return d.Before.IsScalar() && d.After.IsScalar() }

// byLength returns the texts of the two values, the longer first.
func (d Difference) byLength() (long, short string) {
	if len(d.Before.Text()) < len(d.After.Text()) {
		return d.After.Text(), d.Before.Text()
	}
	return d.Before.Text(), d.After.Text()
}

// oppositeOfUnset returns the value of one side, if the other is unset.
func (d Difference) oppositeOfUnset() (value.Value, bool) {
	if d.Before.IsUnset() {
		return d.After, true
	}
	return d.Before, d.After.IsUnset()
}
