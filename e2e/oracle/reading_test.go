//go:build unix

package oracle

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// object is a service's answer, as JSON decodes it.
type object = map[string]any

// sameness says when two objects of a kind are the same. Whatever it does not list must be equal, byte for byte.
// Its paths are keys joined by dots, with no list indexes.
type sameness struct {
	// identity is what the service picks for a new object. An update must keep it; a replacement need not.
	identity []string
	// bookkeeping is what moves with any write, and means nothing else.
	bookkeeping []string
	// sets are the lists whose order means nothing.
	sets []string
	// normalise, if set, first rewrites the object in one spelling.
	normalise func(object)
}

// reading is an object as a flat list of facts: the JSON of each leaf, by its path.
type reading struct {
	identity, content map[string]string
}

// reading returns the facts of an object, which may be nil.
func (s sameness) reading(o object) reading {
	r := reading{map[string]string{}, map[string]string{}}
	if o == nil {
		r.content["exists"] = "false"
		return r
	}
	if s.normalise != nil {
		s.normalise(o)
	}
	flatten(s.tidy(o, "", r.identity), "", r.content)
	return r
}

// tidy returns a value with its sets sorted and without its bookkeeping. It moves the identity out of it.
func (s sameness) tidy(value any, path string, identity map[string]string) any {
	switch value := value.(type) {
	case object:
		kept := object{}
		for key, member := range value {
			memberPath := join(path, key)
			if slices.Contains(s.identity, memberPath) {
				identity[memberPath] = toJSON(member)
			} else if !slices.Contains(s.bookkeeping, memberPath) {
				kept[key] = s.tidy(member, memberPath, identity)
			}
		}
		return kept
	case []any:
		elements := make([]any, len(value))
		for i, element := range value {
			elements[i] = s.tidy(element, path, identity)
		}
		if slices.Contains(s.sets, path) {
			slices.SortFunc(elements, func(a, b any) int { return strings.Compare(toJSON(a), toJSON(b)) })
		}
		return elements
	}
	return value
}

// flatten lists the leaves of a value. An empty list or object is a leaf.
func flatten(value any, path string, facts map[string]string) {
	members, _ := value.(object)
	elements, _ := value.([]any)
	if len(members) == 0 && len(elements) == 0 {
		facts[path] = toJSON(value)
	}
	for key, member := range members {
		flatten(member, join(path, key), facts)
	}
	for i, element := range elements {
		flatten(element, join(path, fmt.Sprint(i)), facts)
	}
}

// differing returns the sorted paths at which two lists of facts differ.
func differing(a, b map[string]string) []string {
	either := maps.Clone(a)
	maps.Copy(either, b)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(either)), func(path string) bool { return a[path] == b[path] })
}

func (r reading) facts() map[string]string {
	all := maps.Clone(r.content)
	maps.Copy(all, r.identity)
	return all
}

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

func toJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // every value here was decoded from JSON or XML
	}
	return string(text)
}

// fromJSON decodes text with its numbers exact. Text that is not JSON stays as it is.
func fromJSON(text string) (value any) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if decoder.Decode(&value) != nil {
		return text
	}
	return value
}

// at returns the object under some keys, or nil.
func at(value any, keys ...string) object {
	found, _ := value.(object)
	for _, key := range keys {
		found, _ = found[key].(object)
	}
	return found
}

// listOf returns a list's elements. Any other value but null is a list of one.
func listOf(value any) []any {
	if elements, isList := value.([]any); isList || value == nil {
		return elements
	}
	return []any{value}
}
