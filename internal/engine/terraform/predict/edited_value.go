package predict

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/value"
)

// editedValue is the first part of an attribute that gets a new value.
type editedValue struct {
	attribute string
	// key is that of the part, if it is an entry of a map or a block.
	key string
	// after is unset if the part is removed.
	after value.Value
}

// firstEdit finds the first known difference in an attribute.
func firstEdit(attribute string, before, after value.Value) (edit editedValue, found bool) {
	if after.Kind() == value.Unknown || value.Equal(before, after) {
		return editedValue{}, false
	}
	if !after.IsComposite() {
		return editedValue{attribute: attribute, after: after}, true
	}

	if after.Kind() == value.List {
		for i := 0; i < max(before.Len(), after.Len()) && !found; i++ {
			edit, found = firstEdit(attribute, before.Index(i), after.Index(i))
		}
		return edit, found
	}
	for key := range value.UnionKeys(before, after) {
		if edit, found = firstEdit(attribute, before.Get(key), after.Get(key)); found {
			if !after.Get(key).IsComposite() {
				edit.key = key
			}
			return edit, true
		}
	}
	return editedValue{}, false
}

// isIn reports whether a value is the new one, or holds it under its key.
// It looks at only the first parts of a large one.
func (e editedValue) isIn(v cty.Value) bool {
	partsLeft := 256
	return e.after.IsScalar() && (e.is(v) || e.isWithin(v, &partsLeft))
}

func (e editedValue) is(v cty.Value) bool {
	return v.IsKnown() && isScalar(v) && fromCty(v).Text() == e.after.Text()
}

func (e editedValue) isWithin(v cty.Value, partsLeft *int) bool {
	if !isCollection(v) {
		return false
	}
	for key, member := range unmarked(v).Elements() {
		*partsLeft--
		if *partsLeft < 0 {
			return false
		}
		hasKey := e.key == "" || key.RawEquals(cty.StringVal(e.key))
		if (hasKey && e.is(member)) || e.isWithin(member, partsLeft) {
			return true
		}
	}
	return false
}
