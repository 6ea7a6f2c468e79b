package render

import (
	"unicode"
	"unicode/utf8"

	textwidth "golang.org/x/text/width"
)

// width returns how many columns of a terminal a text takes.
func width(text string) int {
	columns := 0
	for _, r := range text {
		columns += runeWidth(r)
	}
	return columns
}

// runeWidth is 2 for East Asian characters and emoji, 0 for an accent that joins
// the character before it, and otherwise 1.
func runeWidth(r rune) int {
	if r < utf8.RuneSelf {
		return 1
	}
	if unicode.In(r, unicode.Mn, unicode.Me) {
		return 0
	}
	kind := textwidth.LookupRune(r).Kind()
	if kind == textwidth.EastAsianWide || kind == textwidth.EastAsianFullwidth {
		return 2
	}
	return 1
}

// shorten cuts a text to a number of columns, the last of which is then an ellipsis.
func shorten(text string, columns int) string {
	if width(text) <= columns {
		return text
	}
	room := columns - width("…")
	for i, r := range text {
		room -= runeWidth(r)
		if room < 0 {
			return text[:i] + "…"
		}
	}
	return text
}
