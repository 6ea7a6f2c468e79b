package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// This file describes an object that comes or goes, where there are no two sides to compare.

// listNewObject describes an object that comes, by what is configured in it.
func (c *comparison) listNewObject() {
	for key, v := range c.markSecrets(c.root(), c.sides[wanted]).Fields() {
		if v.IsEmpty() || v.Is(value.Unconfigured) {
			continue
		}
		if v.Kind() == value.Unknown && slices.Contains(c.change.Limits().LikelyComputed, key) {
			c.recomputed = append(c.recomputed, recomputed{path: value.PathOf(key)})
			continue
		}
		attribute := Difference{Path: value.PathOf(key), After: withoutComputed(v), Outcome: realEdit}
		attribute.Predicted = v.Holds(value.Predicted)
		c.differences = append(c.differences, attribute)
	}
}

// withoutComputed leaves out the fields of nested blocks that only the provider will fill in.
func withoutComputed(v value.Value) value.Value {
	if !v.Holds(value.Unconfigured) {
		return v
	}
	return v.Map(func(step value.Step, item value.Value) value.Value {
		if !step.IsElement && item.Kind() == value.Unknown && item.Is(value.Unconfigured) {
			return value.Value{}
		}
		return withoutComputed(item)
	})
}

// Endings of the names of attributes, normalized.
var (
	// nameEndings are those by which people call an object.
	nameEndings = []string{"name", "identifier", "bucket", "fqdn", "domain", "email", "title", "alias"}
	// purposeEndings say what an object without a name is for, such as a rule or an attachment.
	purposeEndings = []string{
		"role", "roles", "policyarn", "member", "principal", "principalid", "scope", "user", "group", "action",
		"cidr", "cidrblock", "cidrblocks", "cidripv4", "cidrip", "port", "protocol", "path", "url", "description",
	}
)

// listOldObject describes an object that goes: by its id and its names, or else by what it is for.
func (c *comparison) listOldObject() {
	const mostListed = 5
	object := c.markSecrets(c.root(), c.sides[old])

	telling := attributesEndingIn(object, nameEndings)
	for _, path := range nestedNames {
		if object.At(path).Text() != "" {
			telling = append(telling, path)
		}
	}
	if len(telling) == 0 {
		telling = attributesEndingIn(object, purposeEndings)
	}
	// The shortest is most often the object's own name, and not that of something it uses.
	slices.SortStableFunc(telling, func(a, b value.Path) int { return cmp.Compare(len(a.String()), len(b.String())) })

	for _, path := range append([]value.Path{value.PathOf("id")}, telling[:min(len(telling), mostListed)]...) {
		if v := object.At(path); !v.IsEmpty() {
			c.differences = append(c.differences, Difference{Path: path, Before: v, Outcome: realEdit})
		}
	}
}

// nestedNames are the places below the top where an object keeps its name.
var nestedNames = []value.Path{
	value.PathOf("tags", "Name"),
	value.PathOf("metadata", "name"),
	value.PathOf("metadata", "namespace"),
	{value.Key("metadata"), value.Element(0), value.Key("name")},
	{value.Key("metadata"), value.Element(0), value.Key("namespace")},
}

// attributesEndingIn returns the attributes with such a name that hold a short, plain value.
func attributesEndingIn(object value.Value, endings []string) []value.Path {
	const mostElements = 4
	var paths []value.Path
	for key, v := range object.Fields() {
		name := plan.NormalizeName(key)
		hasEnding := slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
		isShortList := v.Len() <= mostElements && v.Index(0).IsScalar()
		isPlain := v.IsScalar() || isShortList
		if key == "name" || (hasEnding && isPlain && !v.IsZero()) {
			paths = append(paths, value.PathOf(key))
		}
	}
	return paths
}
