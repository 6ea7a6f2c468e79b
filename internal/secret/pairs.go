package secret

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// IsValueOfPair reports whether a field is named as the value of a name and value pair.
func IsValueOfPair(key string) bool {
	name := plan.NormalizeName(key)
	return name == "value" || name == "parametervalue"
}

// HasNameOfPair reports whether an object has a field that names what its value is.
func HasNameOfPair(object value.Value) bool {
	return slices.ContainsFunc(object.Keys(), func(key string) bool {
		key = strings.ToLower(key)
		return strings.HasSuffix(key, "name") || strings.HasSuffix(key, "key")
	})
}
