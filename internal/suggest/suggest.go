// Package suggest proposes the nearest valid name for a mistyped one.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agext/levenshtein"
)

// Hint returns the end of an error message: the nearest valid name if one is
// near, and otherwise the choices, if they are few.
func Hint[Name ~string](given string, valid []Name) string {
	const mostListed = 16
	best, bestDistance := "", max(2, len(given)/3)+1
	names := make([]string, len(valid))
	for i, name := range valid {
		names[i] = string(name)
		if d := levenshtein.Distance(strings.ToLower(given), strings.ToLower(names[i]), nil); d < bestDistance {
			best, bestDistance = names[i], d
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(names) > 0 && len(names) <= mostListed:
		return "; choose from " + strings.Join(names, ", ")
	}
	return ""
}
