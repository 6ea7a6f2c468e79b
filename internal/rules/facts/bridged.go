package facts

import (
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
)

// deepestList is how far down the lists of a type are looked for. Firewall
// statements and dashboards nest into tens of thousands of paths.
const deepestList = 4

var bridgedSchemas schemaCache[string]

// awsNames has the name of each resource type, by its normalized name.
var awsNames = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for _, name := range Types("aws") {
		names[plan.NormalizeName(name)] = name
	}
	return names
})

// AWS returns what is known of a type that Pulumi bridges from the AWS provider,
// or nil. It takes the first of the names that it knows, once normalized. It says
// only which lists have no order, since the bridge changes names and shapes.
func AWS(typeNames ...string) *plan.Schema {
	for _, name := range typeNames {
		schema := bridgedSchemas.get(name, func() *plan.Schema {
			terraformName := awsNames()[plan.NormalizeName(name)]
			return onlyOrder(Exact("aws", terraformName), deepestList)
		})
		if schema != nil {
			return schema
		}
	}
	return nil
}

// onlyOrder returns the way to each settable list that has no order, under Pulumi's spellings, or nil.
func onlyOrder(object *plan.Schema, depth int) *plan.Schema {
	if object == nil || depth == 0 {
		return nil
	}

	kept := fields{}
	for name, field := range object.Fields {
		if field.ReadOnly {
			continue
		}
		bridged := onlyOrder(field, depth-1).Facts()
		leadsToUnordered := field.Unordered || bridged.Fields != nil
		if !leadsToUnordered || hasNamesake(object, name) {
			continue
		}

		bridged.Unordered = field.Unordered
		bridged.Block = true // it may be one, and a reader must not take it for a plain argument
		for _, spelling := range Spellings(name) {
			kept[spelling] = &bridged
		}
	}

	if len(kept) == 0 {
		return nil
	}
	return &plan.Schema{Fields: kept, NormalizedNames: true}
}

// hasNamesake reports whether another field of the object could be taken for
// this one, once case and separators are dropped or Pulumi has made it plural.
func hasNamesake(object *plan.Schema, name string) bool {
	spellings := Spellings(name)
	isShared := func(spelling string) bool { return slices.Contains(spellings, spelling) }
	for other := range object.Fields {
		if other != name && slices.ContainsFunc(Spellings(other), isShared) {
			return true
		}
	}
	return false
}

// Spellings returns a field's normalized name, and the plural that Pulumi may give it.
func Spellings(name string) []string {
	name = plan.NormalizeName(name)
	return []string{name, plural(name)}
}

func plural(name string) string {
	endsIn := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
	}
	switch {
	case endsIn("y") && !endsIn("ey", "ay"):
		return strings.TrimSuffix(name, "y") + "ies"
	case endsIn("s", "x", "ch"):
		return name + "es"
	default:
		return name + "s"
	}
}
