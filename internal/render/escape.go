package render

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape spells out control characters and others that do not print, such as
// those that reverse the direction of text.
func Escape(text string) string {
	isSuspect := func(r rune) bool { return !unicode.IsPrint(r) || r == utf8.RuneError }
	if !strings.ContainsFunc(text, isSuspect) {
		return text
	}

	var out strings.Builder
	for _, r := range text {
		if unicode.IsPrint(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}
