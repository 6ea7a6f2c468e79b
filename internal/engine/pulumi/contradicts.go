package pulumi

import (
	"slices"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// mostPaired is the longest list whose elements are each tried against every other.
const mostPaired = 100

// Contradicts reports whether an output plainly says otherwise than its input, or than an earlier output.
func Contradicts(live, wanted value.Value) bool {
	live, wanted = asDocuments(live, wanted)
	if live.IsScalar() && wanted.IsScalar() {
		_, resembles := relation.Resemble(live, wanted)
		return !value.Equal(live, wanted) && !resembles
	}
	if live.Kind() != value.List || wanted.Kind() != value.List {
		return slices.ContainsFunc(wanted.Keys(), func(key string) bool {
			return Contradicts(live.Get(key), wanted.Get(key))
		})
	}

	if live.Len() != wanted.Len() {
		return true
	}
	if live.Len() > mostPaired {
		return !slices.EqualFunc(live.Items(), wanted.Items(), agrees)
	}
	return !eachHasMatch(live, wanted, agrees) // in any order, since the provider sees no difference
}

func agrees(live, wanted value.Value) bool { return !Contradicts(live, wanted) }

// eachHasMatch reports whether each element of part matches one of whole, wherever that stands.
func eachHasMatch(whole, part value.Value, matches func(ofWhole, ofPart value.Value) bool) bool {
	for _, item := range part.Items() {
		if !slices.ContainsFunc(whole.Items(), func(other value.Value) bool { return matches(other, item) }) {
			return false
		}
	}
	return true
}

// Reorders reports whether an index into some list, at any depth, would pick another element after than before.
func Reorders(before, after value.Value) bool {
	before, after = asDocuments(before, after)
	if before.Kind() != value.List || after.Kind() != value.List {
		return slices.ContainsFunc(after.Keys(), func(key string) bool {
			return Reorders(before.Get(key), after.Get(key))
		})
	}

	unlike := 0
	for i := range min(before.Len(), after.Len()) {
		if Reorders(before.Index(i), after.Index(i)) {
			return true
		}
		if Contradicts(before.Index(i), after.Index(i)) {
			unlike++
		}
	}
	// One element alone can only be respelled where it stands.
	return unlike > 1 || (unlike == 1 && before.Len() != after.Len())
}

// asDocuments parses two texts that differ, if both are JSON.
func asDocuments(a, b value.Value) (value.Value, value.Value) {
	if a.Kind() != value.String || b.Kind() != value.String || a.Text() == b.Text() {
		return a, b
	}
	if parsedA, parsedB, ok := relation.Each(relation.JSON)(a, b); ok {
		return parsedA, parsedB
	}
	return a, b
}

// hasOtherKeys reports whether a map of the user's, such as tags, has gained or lost an entry outside.
func hasOtherKeys(key string, live, wanted value.Value) bool {
	isMap := live.Kind() == value.Object && wanted.Kind() == value.Object
	return isMap && isUserMap(key) && key != "metadata" && !slices.Equal(live.Keys(), wanted.Keys())
}
