package render

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/trueplan/trueplan/internal/value"
)

// inline writes a value on one line.
func inline(v value.Value) string {
	switch {
	case v.Kind() == value.String && (v.Text() == value.UnknownText || v.Text() == value.HiddenText):
		return v.Text()
	case v.Kind() == value.String:
		return strconv.Quote(v.Text())
	case v.IsScalar():
		return v.Text()
	case v.Kind() == value.List:
		return inlineList(v)
	case v.IsComposite():
		return inlineObject(v)
	}
	return "null"
}

func inlineList(list value.Value) string {
	var elements []string
	for _, element := range list.Items() {
		elements = append(elements, inline(element))
	}
	return "[" + strings.Join(elements, ", ") + "]"
}

func inlineObject(object value.Value) string {
	var fields []string
	for i, field := range object.Items() {
		if !isPadding(field) {
			fields = append(fields, fieldLabel(object.Keys()[i])+inline(field))
		}
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

// fieldLabel writes a key as a path would, with quotes if it needs them.
func fieldLabel(key string) string { return value.PathOf(key).String() + ": " }

// isPadding tells the fields that a provider lists though nobody set them.
func isPadding(v value.Value) bool { return v.IsUnset() || (v.Kind() == value.List && v.Len() == 0) }

// trimShared cuts what two long texts share at both ends, except for some context.
func trimShared(a, b string) (string, string) {
	const context = 24
	shortest := min(len(a), len(b))

	prefix := 0
	for prefix < shortest && a[prefix] == b[prefix] {
		prefix++
	}
	suffix := 0
	for suffix < shortest-prefix && a[len(a)-1-suffix] == b[len(b)-1-suffix] {
		suffix++
	}

	front := max(prefix-context, 0)
	back := max(suffix-context, 0)
	return trimEnds(a, front, back), trimEnds(b, front, back)
}

// trimEnds puts an ellipsis in place of some bytes at each end. It keeps a character that it would split.
func trimEnds(text string, front, back int) string {
	from := front
	for from > 0 && !utf8.RuneStart(text[from]) {
		from--
	}
	to := len(text) - back
	for to < len(text) && !utf8.RuneStart(text[to]) {
		to++
	}

	kept := text[from:to]
	if from > 0 {
		kept = "…" + kept
	}
	if to < len(text) {
		kept += "…"
	}
	return kept
}
