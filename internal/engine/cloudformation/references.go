package cloudformation

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// reference is a use of a parameter, or of a resource or one of its attributes.
type reference struct{ target, attribute string }

// referencesIn returns what a resolved value refers to, each once.
func referencesIn(v value.Value) []reference {
	var found []reference
	seen := map[reference]bool{}
	add := func(target, attribute string) {
		used := reference{target, attribute}
		if !seen[used] {
			seen[used] = true
			found = append(found, used)
		}
	}

	v.Walk(func(_ value.Path, node value.Value) bool {
		name, argument := intrinsic(node)
		switch name {
		case "Ref":
			target, generated, _ := strings.Cut(argument.Text(), ".") // as SAM has in `Ref: Function.Version`
			add(target, generated)
		case "Fn::GetAtt":
			add(argument.Index(0).Text(), cmp.Or(argument.Index(1).Text(), "*")) // a function may choose any attribute
		case "Fn::Sub":
			splitSub(argument.Text(), func(variable string) value.Value {
				target, attribute, _ := strings.Cut(strings.TrimSpace(variable), ".")
				add(target, attribute)
				return value.Value{}
			})
		}
		return true
	})
	return found
}

// references yields all that an item refers to, each with the property or attribute that does, in a stable order.
func (it *item) references() iter.Seq2[string, reference] {
	return func(yield func(string, reference) bool) {
		for _, key := range slices.Sorted(maps.Keys(it.uses)) {
			for _, used := range it.uses[key] {
				if !yield(key, used) {
					return
				}
			}
		}
	}
}

// dynamicReference begins a text that the service replaces while it deploys.
const dynamicReference = "{{resolve:"

// HasDynamicReference reports whether the service reads a part of a value from elsewhere on each update.
func HasDynamicReference(v value.Value) bool { return holdsText(v, dynamicReference) }

// holdsText reports whether any string in v has the part.
func holdsText(v value.Value, part string) bool {
	if strings.Contains(v.Text(), part) {
		return true
	}
	return slices.ContainsFunc(v.Items(), func(item value.Value) bool { return holdsText(item, part) })
}
