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
	names := make([]string, len(valid))
	for i, name := range valid {
		names[i] = string(name)
	}

	if name := nearest(given, names); name != "" {
		return fmt.Sprintf("; did you mean %q?", name)
	}
	if len(names) > 0 && len(names) <= mostListed {
		return "; choose from " + strings.Join(names, ", ")
	}
	return ""
}

// nearest returns the first name that takes the fewest edits, whatever their case. It returns ""
// if that is more than two edits, and more than a third of what was given.
func nearest(given string, names []string) string {
	best := ""
	bestDistance := max(2, len(given)/3) + 1
	for _, name := range names {
		distance := levenshtein.Distance(strings.ToLower(given), strings.ToLower(name), nil)
		if distance < bestDistance {
			best = name
			bestDistance = distance
		}
	}
	return best
}
