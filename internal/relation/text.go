package relation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Case ignores the case of ASCII letters. Other letters are left alone,
// because services differ on how they fold them.
func Case(text string) (string, bool) {
	lower := []byte(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] = c + 'a' - 'A'
		}
	}
	return string(lower), true
}

// Trimmed ignores white space at both ends.
func Trimmed(text string) (string, bool) { return strings.Trim(text, " \t\r\n"), true }

// Words ignores how much white space separates words, except inside quotes.
func Words(text string) (string, bool) {
	text, _ = Trimmed(text)
	var out strings.Builder
	for text != "" {
		end := 1
		switch text[0] {
		case ' ', '\t', '\r', '\n':
			text = strings.TrimLeft(text, " \t\r\n")
			out.WriteByte(' ')
			continue
		case '"', '\'', '`':
			end = quotedLength(text)
		}
		out.WriteString(text[:end])
		text = text[end:]
	}
	return out.String(), true
}

// quotedLength measures the quotation that text begins with. One that is never
// closed takes all the rest.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0]:
			return i + 1
		}
	}
	return len(text)
}

// Delimited ignores the order of items between separators, and spaces around
// them. Repeats count.
func Delimited(separator string) Spelling {
	return func(text string) (string, bool) {
		items := strings.Split(text, separator)
		for i, item := range items {
			items[i] = strings.Trim(item, " ")
		}
		slices.Sort(items)
		return strings.Join(items, separator), true
	}
}

// AsText reads a number or a boolean as the string with the same text.
func AsText(v value.Value) value.Value {
	if v.IsScalar() {
		return value.NewString(v.Text()).Marked(v.Marks())
	}
	return v
}

// AsSureText is AsText, except for a number such as 1.10, which a parser may
// turn into the text "1.1".
func AsSureText(v value.Value) value.Value {
	shortest, _ := Number(v.Text())
	if v.Kind() == value.Number && shortest != v.Text() {
		return v
	}
	return AsText(v)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func allDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !isDigit(r) })
}

// only reports whether text consists of lower-case letters, digits and extra.
func only(text, extra string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < 'a' || r > 'z') && !isDigit(r) && !strings.ContainsRune(extra, r)
	})
}
