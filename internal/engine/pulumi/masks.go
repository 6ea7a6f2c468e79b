package pulumi

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// textMasks are what events put inside any text, in place of a secret of the
// stack's configuration and of an access token.
var textMasks = []string{secretMask, "[credential]"}

// holdsMaskedText reports whether any text in v has had a part of it masked.
func holdsMaskedText(v value.Value) bool {
	if v.Kind() == value.String {
		return slices.ContainsFunc(textMasks, func(mask string) bool { return strings.Contains(v.Text(), mask) })
	}
	return slices.ContainsFunc(v.Items(), holdsMaskedText)
}

// withoutMasks makes masks compare equal, where something else says that they are.
func withoutMasks(v value.Value) value.Value {
	switch {
	case v.IsVisible():
		return v
	case v.Kind() == value.Hidden:
		return value.NewString(value.HiddenText)
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return withoutMasks(item) })
}

// equalButForMasks takes two masks for the same value, which nothing proves.
func equalButForMasks(a, b value.Value) bool { return value.Equal(withoutMasks(a), withoutMasks(b)) }

// withSecretsOf marks in v what is a secret in any of the others.
func withSecretsOf(v value.Value, others ...value.Value) value.Value {
	for _, other := range others {
		switch {
		case other.Is(value.Sensitive):
			return v.Marked(value.Sensitive)
		case other.Holds(value.Sensitive):
			v = v.Map(func(step value.Step, item value.Value) value.Value {
				return withSecretsOf(item, other.Child(step))
			})
		}
	}
	return v
}
