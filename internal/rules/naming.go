package rules

import (
	"strings"
	"unicode"

	"github.com/trueplan/trueplan/internal/value"
)

// Naming says how a resource's keys relate to the names in rules.
type Naming struct {
	// CamelCase lets `ingress_rule` in a rule find `ingressRule` and `ingressRules`.
	CamelCase bool
}

// pluralEndings undo the plural that Pulumi gives to the name of a list.
var pluralEndings = []struct{ plural, singular string }{{"ies", "y"}, {"es", ""}, {"s", ""}}

// spellings returns the names that a rule may use for a key.
func (n Naming) spellings(key string) []string {
	if !n.CamelCase {
		return []string{key}
	}
	snake := SnakeCase(key)
	names := []string{key, snake}
	for _, ending := range pluralEndings {
		if stem, ok := strings.CutSuffix(snake, ending.plural); ok {
			names = append(names, stem+ending.singular)
		}
	}
	return names
}

// Matches reports whether any of the globs names key.
func (n Naming) Matches(key string, globs ...string) bool {
	return len(globs) > 0 && matchAny(globs, n.spellings(key))
}

// Key returns the key of object that a rule calls name.
func (n Naming) Key(object value.Value, name string) string {
	if !n.CamelCase || object.Get(name).Kind() != value.Absent {
		return name
	}
	for _, key := range object.Keys() {
		if n.Matches(key, name) {
			return key
		}
	}
	return camelCase(name)
}

// Field returns the field of object that a rule calls name.
func (n Naming) Field(object value.Value, name string) value.Value {
	return object.Get(n.Key(object, name))
}

// Follow goes through named fields, and through blocks that are lists of one.
// Whatever lies inside an unknown, a hidden value or a longer list is unknown.
func (n Naming) Follow(v value.Value, names []string) value.Value {
	for _, name := range names {
		if v.Kind() == value.List && v.Len() <= 1 {
			v = v.Index(0)
		}
		if v.Kind() != value.Object && !v.IsUnset() {
			return value.NewUnknown()
		}
		v = n.Field(v, name)
	}
	return v
}

// SnakeCase turns ipv6CidrBlocks into ipv6_cidr_blocks.
func SnakeCase(key string) string {
	var out strings.Builder
	for i, r := range key {
		if unicode.IsUpper(r) && i > 0 {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(r))
	}
	return out.String()
}

// spell returns a rule's name for a field as the engine would write it.
func (n Naming) spell(name string) string {
	if n.CamelCase {
		return camelCase(name)
	}
	return name
}

// camelCase turns cidr_blocks into cidrBlocks.
func camelCase(name string) string {
	words := strings.Split(name, "_")
	for i := 1; i < len(words); i++ {
		if words[i] != "" {
			words[i] = strings.ToUpper(words[i][:1]) + words[i][1:]
		}
	}
	return strings.Join(words, "")
}
