package secret

import (
	"cmp"
	"html"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// escape is where one escape ends, in the plain text and in its source.
type escape struct{ plain, source int }

// escapes are those of one text, in order.
type escapes []escape

// sourceOf turns a place in the plain text into one in its source.
func (all escapes) sourceOf(plain int) int {
	passed, _ := slices.BinarySearchFunc(all, plain+1, func(e escape, at int) int { return cmp.Compare(e.plain, at) })
	if passed == 0 {
		return plain
	}
	return all[passed-1].source + plain - all[passed-1].plain
}

// unescape undoes one layer of what JSON, HCL, HTML, URLs, shells and YAML do to
// text that they hold. It need not know which is at work, as a secret is read in the same way.
func unescape(text string) (string, escapes) {
	var plain strings.Builder
	var found escapes
	done := 0
	for i := 0; i < len(text); i++ {
		meaning, length := escapeAt(text[i:])
		if length == 0 {
			continue
		}
		plain.WriteString(text[done:i])
		plain.WriteString(meaning)
		done = i + length
		found = append(found, escape{plain.Len(), done})
		i = done - 1
	}
	if found == nil {
		return text, nil
	}
	plain.WriteString(text[done:])
	return plain.String(), found
}

// doubled has the escapes of HCL's templates, of Fn::Sub, and of quotes in a shell and in YAML.
var doubled = [][2]string{{"$${", "${"}, {"%%{", "%{"}, {"${!", "${"}, {`'\''`, "'"}, {`'"'"'`, "'"}, {"''", "'"}}

// escapeAt returns what a text starts with, and its length, which is 0 if that is no escape.
func escapeAt(text string) (meaning string, length int) {
	switch text[0] {
	case '\\':
		return backslashAt(text)
	case '&':
		return entityAt(text)
	case '\r', '\n':
		return lineBreakAt(text)
	case '%', '$', '\'':
		return percentOrDoubledAt(text)
	}
	return "", 0
}

// percentOrDoubledAt reads an escape of a URL, or one of those in doubled.
func percentOrDoubledAt(text string) (string, int) {
	for _, pair := range doubled {
		if strings.HasPrefix(text, pair[0]) {
			return pair[1], len(pair[0])
		}
	}
	const length = len("%20")
	if text[0] != '%' || len(text) < length {
		return "", 0
	}
	meaning, err := url.PathUnescape(text[:length])
	if err != nil {
		return "", 0
	}
	return meaning, length
}

// backslashAt reads an escape of JSON, Go or a shell.
func backslashAt(text string) (string, int) {
	const unit = len(`\u0000`)
	if first, isUnit := codeUnitAt(text); isUnit {
		if second, isPair := codeUnitAt(text[unit:]); isPair && utf16.IsSurrogate(first) {
			return string(utf16.DecodeRune(first, second)), 2 * unit
		}
		return string(first), unit
	}
	if letter, _, rest, err := strconv.UnquoteChar(text, '"'); err == nil {
		return string(letter), len(text) - len(rest)
	}
	if len(text) > 1 && strings.IndexByte("/'$`!& ", text[1]) >= 0 {
		return text[1:2], 2
	}
	return "", 0
}

// codeUnitAt reads \uXXXX.
func codeUnitAt(text string) (rune, bool) {
	const length = len(`\u0000`)
	if len(text) < length || !strings.HasPrefix(text, `\u`) {
		return 0, false
	}
	unit, err := strconv.ParseUint(text[2:length], 16, 16)
	return rune(unit), err == nil
}

// entityAt reads an entity of HTML or XML.
func entityAt(text string) (string, int) {
	const longest = len("&#x10FFFF;")
	length := strings.IndexByte(text[:min(len(text), longest)], ';') + 1
	meaning := html.UnescapeString(text[:length])
	if len(meaning) >= length || strings.Contains(text[min(1, length):length], "&") {
		return "", 0
	}
	return meaning, length
}

// lineBreakAt takes a line break with the indentation after it for a bare one.
func lineBreakAt(text string) (string, int) {
	rest, isBreak := strings.CutPrefix(strings.TrimPrefix(text, "\r"), "\n")
	length := len(text) - len(strings.TrimLeft(rest, " \t"))
	if !isBreak || length == 1 {
		return "", 0
	}
	return "\n", length
}
