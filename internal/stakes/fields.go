package stakes

import (
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules/facts"
	"github.com/trueplan/trueplan/internal/value"
)

// spellings has what spellingsOf has answered. The names are those of attributes, so they are few.
var spellings sync.Map

// spellingsOf is facts.Spellings for names that are asked of every change. Do not modify the answer.
func spellingsOf(name string) []string {
	known, isKnown := spellings.Load(name)
	if !isKnown {
		known, _ = spellings.LoadOrStore(name, facts.Spellings(name))
	}
	found, _ := known.([]string)
	return found
}

// keyOf returns an object's key for a name in any engine's spelling, or "". So cidr_block
// finds cidrBlock, CidrBlock and cidrBlocks. The name itself comes before its plural.
func keyOf(object value.Value, name string) string {
	for _, spelling := range spellingsOf(name) {
		isSpelled := func(key string) bool { return plan.NormalizesTo(key, spelling) }
		if at := slices.IndexFunc(object.Keys(), isSpelled); at >= 0 {
			return object.Keys()[at]
		}
	}
	return ""
}

// field returns the first of an object's named fields that is not empty. A block that is a list of one
// counts as an object. Whatever lies inside an unknown, a hidden value or a function is unknown.
func field(object value.Value, names ...string) value.Value {
	if object.Kind() == value.List && object.Len() <= 1 {
		object = object.Index(0)
	}
	if isDeferred(object) {
		return value.NewUnknown()
	}
	var found value.Value
	for _, name := range names {
		if found = object.Get(keyOf(object, name)); !found.IsEmpty() {
			break
		}
	}
	return found
}

// getter returns the first of some named fields that is not empty, of a resource or of a block in one.
type getter func(names ...string) value.Value

func fieldsOf(block value.Value) getter {
	return func(names ...string) value.Value { return field(block, names...) }
}

// follow is field for a path with dots.
func follow(object value.Value, path string) value.Value {
	for name := range strings.SplitSeq(path, ".") {
		object = field(object, name)
	}
	return object
}

// isDeferred reports whether a value is unknown, hidden, or a call of one of CloudFormation's functions.
func isDeferred(v value.Value) bool {
	if v.Kind() == value.Object && v.Len() == 1 {
		return v.Keys()[0] == "Ref" || strings.HasPrefix(v.Keys()[0], "Fn::")
	}
	return v.Kind() == value.Unknown || v.Kind() == value.Hidden
}

// isSecret reports whether a report may not show some part of a value.
func isSecret(v value.Value) bool { return v.Holds(value.Sensitive | value.Unvetted) }

// text returns a string.
func text(s string) value.Value { return value.NewString(s) }

// object returns an object with one field.
func object(key string, v value.Value) value.Value {
	return value.NewObject(value.Field{Key: key, Value: v})
}

// joined returns a value to be shown as its parts in a row. Each keeps its marks, and is masked alone.
func joined(parts ...value.Value) value.Value {
	return object("Fn::Join", value.NewList(text(""), value.NewList(parts...)))
}
