package pulumi

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// mostPaired is the longest list whose elements are each tried against every other.
const mostPaired = 100

// withoutOwnFields drops from an output the fields that no input has, where
// they are the provider's own: its detailed diff passes over them, or with no
// detailed diff, their names say so.
func (s *sides) withoutOwnFields(path string, live value.Value, inputs map[string]bool, isElement bool) value.Value {
	if s.flagged[path] {
		return live
	}
	// Services stamp the elements of a list. Elsewhere, a `version` or an `id` may be the user's.
	isStamped := isElement && !isUserMap(path)
	return live.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement {
			return s.withoutOwnFields(path, item, inputs, true)
		}
		inner := path + "." + step.Key
		isOwn := isStamped && isComputed(step.Key)
		if s.above[TopKey(path)] {
			isOwn = !s.above[inner]
		}
		if isOwn && !inputs[inner] {
			return value.Value{}
		}
		return s.withoutOwnFields(inner, item, inputs, false)
	})
}

func fieldPaths(key string, values ...value.Value) map[string]bool {
	paths := map[string]bool{}
	var visit func(string, value.Value)
	visit = func(path string, v value.Value) {
		paths[path] = true
		for i, item := range v.Items() {
			if v.Kind() == value.Object {
				visit(path+"."+v.Keys()[i], item)
			} else {
				visit(path, item)
			}
		}
	}
	for _, v := range values {
		visit(key, v)
	}
	return paths
}

// computed are names that services give to what they assign themselves.
var computed = []string{
	"id", "ref", "arn", "uid", "etag", "selfLink", "fingerprint", "version", "generation", "resourceVersion", "outputs", "allSettings",
	"createdAt", "createdOn", "creationTimestamp", "createTime", "updatedAt", "updateTime", "modifiedOn", "lastModified", "lastUpdated",
	"provisioningState", "managedFields", "lockToken",
}

func isComputed(key string) bool { return slices.Contains(computed, key) }

func isUserMap(path string) bool {
	return slices.ContainsFunc([]string{"tags", "labels", "annotations", "variables", "parameters", "data", "settings", "selector"},
		func(ending string) bool { return strings.HasSuffix(strings.ToLower(path), ending) })
}

// Contradicts reports whether an output plainly says otherwise than its input, or than an earlier output.
func Contradicts(live, wanted value.Value) bool {
	live, wanted = asDocuments(live, wanted)
	if live.IsScalar() && wanted.IsScalar() {
		_, resembles := relation.Resemble(live, wanted)
		return !value.Equal(live, wanted) && !resembles
	}
	if live.Kind() != value.List || wanted.Kind() != value.List {
		return slices.ContainsFunc(wanted.Keys(), func(key string) bool { return Contradicts(live.Get(key), wanted.Get(key)) })
	}
	if live.Len() != wanted.Len() {
		return true
	}
	if live.Len() > mostPaired {
		return !slices.EqualFunc(live.Items(), wanted.Items(), agrees)
	}
	// In any order, since the provider sees no difference.
	return slices.ContainsFunc(wanted.Items(), func(item value.Value) bool {
		return !slices.ContainsFunc(live.Items(), func(other value.Value) bool { return agrees(other, item) })
	})
}

// Reorders reports whether an index into some list, at any depth, would pick another element after than before.
func Reorders(before, after value.Value) bool {
	before, after = asDocuments(before, after)
	if before.Kind() != value.List || after.Kind() != value.List {
		return slices.ContainsFunc(after.Keys(), func(key string) bool { return Reorders(before.Get(key), after.Get(key)) })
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

func agrees(live, wanted value.Value) bool { return !Contradicts(live, wanted) }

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
