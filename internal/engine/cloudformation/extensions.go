package cloudformation

import (
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// languageExtensions is the transform that adds Fn::ForEach (loops.go), and the functions of this file.
const languageExtensions = "AWS::LanguageExtensions"

// extension evaluates Fn::Length or Fn::ToJsonString, and reports whether it could.
func extension(name string, argument value.Value) (value.Value, bool) {
	switch {
	case name == "Fn::Length" && hasFixedLength(argument):
		return value.NewNumber(strconv.Itoa(argument.Len())), true
	case name == "Fn::ToJsonString" && argument.IsComposite() && hasOneJSON(argument):
		return value.NewString(string(argument.AppendJSON(nil))), true
	}
	return value.Value{}, false
}

// hasOneJSON reports whether a value is all literals that every encoder writes alike. The keys of
// an object are not kept in their order here, so doubtAboutJSON keeps their text from clearing anything.
func hasOneJSON(v value.Value) bool {
	if !v.IsComposite() {
		return isLiteral(v) && !mayBeEscaped(v.Text())
	}
	isOpen := func(item value.Value) bool { return !hasOneJSON(item) }
	return !IsFunction(v) && !slices.ContainsFunc(v.Keys(), mayBeEscaped) && !slices.ContainsFunc(v.Items(), isOpen)
}

// mayBeEscaped also counts the ? that get-template puts for a character that is not ASCII.
func mayBeEscaped(text string) bool {
	isUnprintable := func(r rune) bool { return r < ' ' || r > '~' }
	return strings.ContainsAny(text, "<>&?") || strings.ContainsFunc(text, isUnprintable)
}

// doubtAboutJSON says why a respelled property may not give the same text, or returns "".
func doubtAboutJSON(it *item) string {
	for _, key := range it.edited {
		for _, written := range []value.Value{it.old, it.wanted} {
			if encodesSeveralKeys(written.Get("Properties", key).Or(written.Get(key)), false) {
				return "Fn::ToJsonString writes keys in the order of the template, which is not compared."
			}
		}
	}
	return ""
}

// encodesSeveralKeys finds an object with more than one key inside an Fn::ToJsonString.
func encodesSeveralKeys(v value.Value, isInside bool) bool {
	if isInside && len(v.Keys()) > 1 {
		return true
	}
	isInside = isInside || !v.Get("Fn::ToJsonString").IsUnset()
	return slices.ContainsFunc(v.Items(), func(item value.Value) bool { return encodesSeveralKeys(item, isInside) })
}

// defaultInMap returns the DefaultValue of an Fn::FindInMap, if the part of the mapping surely lacks the key.
func defaultInMap(arguments, part, key value.Value) (value.Value, bool) {
	fallback := arguments.Index(3).Get("DefaultValue")
	mayBeTheKey := func(other string) bool {
		return strings.EqualFold(other, key.Text()) || strings.ContainsAny(other, "? ") || expands(other)
	}
	isPlain := key.Kind() == value.String && part.Kind() == value.Object
	return fallback, isPlain && !fallback.IsUnset() && !slices.ContainsFunc(part.Keys(), mayBeTheKey)
}
