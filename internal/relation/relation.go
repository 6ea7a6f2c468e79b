// Package relation holds the ways in which two values can mean the same.
//
// Each is strict: text that does not parse is left as it is, and so equals
// only itself. Nothing here decides where a relation holds; rules do.
package relation

import "github.com/trueplan/trueplan/internal/value"

// Spelling returns the one spelling that stands for all with the meaning of
// text, or false if text is not of its kind. It is idempotent.
type Spelling func(text string) (string, bool)

// Apply respells a string and leaves any other value alone.
func (s Spelling) Apply(v value.Value) value.Value {
	if v.Kind() == value.String {
		if text, ok := s(v.Text()); ok {
			return value.NewString(text).Marked(v.Marks())
		}
	}
	return v
}

// Same reports whether both texts are of this kind and mean the same.
func (s Spelling) Same(a, b string) bool {
	a, ok := s(a)
	if !ok {
		return false
	}
	b, ok = s(b)
	return ok && a == b
}

// Reshape turns both sides into forms that can be compared piece by piece, as
// a JSON string into its values. It answers false if it does not apply.
type Reshape func(before, after value.Value) (value.Value, value.Value, bool)

// Each returns the Reshape that applies convert to each side on its own.
func Each(convert func(value.Value) (value.Value, bool)) Reshape {
	return func(before, after value.Value) (value.Value, value.Value, bool) {
		before, ok := convert(before)
		if !ok {
			return before, after, false
		}
		after, ok = convert(after)
		return before, after, ok
	}
}
