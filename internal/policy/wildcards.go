package policy

import "strings"

// longestPattern is the most that AWS takes for an ARN. Matching takes the square of this at worst.
const longestPattern = 2048

// wildcardsCover reports whether the outer pattern surely matches all that the inner one does.
//
// In an ARN, some wildcards reach past a colon and some do not. So the patterns are
// compared from colon to colon, and only a * at the very end is trusted with the rest.
func wildcardsCover(outer, inner string) bool {
	if !strings.ContainsAny(outer, "*?") || max(len(outer), len(inner)) > longestPattern {
		return false
	}
	for {
		outerSegment, outerRest, outerGoesOn := strings.Cut(outer, ":")
		innerSegment, innerRest, innerGoesOn := strings.Cut(inner, ":")
		if !segmentCovers(outerSegment, innerSegment) {
			return false
		}
		if !outerGoesOn {
			return !innerGoesOn || strings.HasSuffix(outerSegment, "*")
		}
		if !innerGoesOn {
			return false
		}
		outer = outerRest
		inner = innerRest
	}
}

// segmentCovers matches the inner pattern as if it were text, of which only a * can take a *.
func segmentCovers(outer, inner string) bool {
	at := 0
	// After a mismatch, the last * takes one more character and matching goes on from there.
	afterStar := -1
	taken := 0
	for i := 0; i < len(inner); {
		switch {
		case at < len(outer) && outer[at] == '*':
			at++
			afterStar = at
			taken = i
		case at < len(outer) && characterCovers(outer[at], inner[i]):
			at++
			i++
		case afterStar >= 0:
			taken++
			at = afterStar
			i = taken
		default:
			return false
		}
	}
	return strings.Trim(outer[at:], "*") == ""
}

// characterCovers keeps ? from taking a *, or one byte of a longer character.
func characterCovers(outer, inner byte) bool {
	const firstNonASCII = 0x80
	return outer == inner || (outer == '?' && inner != '*' && inner < firstNonASCII)
}
