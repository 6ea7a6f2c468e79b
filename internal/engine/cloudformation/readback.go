package cloudformation

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// parseReadBack reads a template as get-template returns it: with each character
// beyond ASCII as "?". That can spoil YAML, and can make two keys the same, so the
// marks are set apart while it is parsed.
func parseReadBack(text []byte, parse func([]byte) (value.Value, error)) (value.Value, error) {
	if !bytes.HasPrefix(text, []byte("? ")) {
		text = bytes.TrimPrefix(text, []byte("?")) // a byte-order mark
	}

	marks := rune(0)
	document, err := parse(bytes.Map(func(r rune) rune {
		if r != '?' {
			return r
		}
		marks++
		return firstPrivateRune + marks%privateRuneCount
	}, text))
	if err != nil || marks == 0 { // a mark may also be YAML's own
		return parse(text)
	}

	return mapRunes(document, func(r rune) rune {
		if firstPrivateRune <= r && r < firstPrivateRune+privateRuneCount {
			return '?'
		}
		return r
	}), nil
}

// mapRunes maps each character of the strings and the keys in a value.
func mapRunes(v value.Value, mapping func(rune) rune) value.Value {
	switch v.Kind() {
	case value.String:
		return value.NewString(strings.Map(mapping, v.Text()))
	case value.Object:
		var fields []value.Field
		for key, item := range v.Fields() {
			fields = append(fields, value.Field{Key: strings.Map(mapping, key), Value: mapRunes(item, mapping)})
		}
		return value.NewObject(fields...)
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return mapRunes(item, mapping) })
}

// ReadsAs reports whether get-template may return one value for another that is stored.
func ReadsAs(read, stored value.Value) bool {
	switch {
	case read.Kind() != stored.Kind():
		return false
	case read.Kind() != value.Object:
		return textReadsAs(read.Text(), stored.Text()) && slices.EqualFunc(read.Items(), stored.Items(), ReadsAs)
	case slices.Equal(read.Keys(), stored.Keys()):
		return slices.EqualFunc(read.Items(), stored.Items(), ReadsAs)
	}

	// Of the keys that read the same, only one is left.
	for _, key := range stored.Keys() {
		if !slices.ContainsFunc(read.Keys(), func(seen string) bool { return textReadsAs(seen, key) }) {
			return false
		}
	}
	for seen, item := range read.Fields() {
		isItsOriginal := func(key string) bool { return textReadsAs(seen, key) && ReadsAs(item, stored.Get(key)) }
		if !slices.ContainsFunc(stored.Keys(), isItsOriginal) {
			return false
		}
	}
	return true
}

// textReadsAs lets a question mark stand for any one character beyond ASCII.
func textReadsAs(read, stored string) bool {
	if read == stored {
		return true
	}
	runeReadsAs := func(r, s rune) bool { return r == s || (r == '?' && s > unicode.MaxASCII) }
	return strings.Contains(read, "?") && slices.EqualFunc([]rune(read), []rune(stored), runeReadsAs)
}

// differOnlyInLostKeys reports whether two maps may be one, whose keys get-template could not return.
func differOnlyInLostKeys(read, stored value.Value) bool {
	return !slices.Equal(read.Keys(), stored.Keys()) && ReadsAs(read, stored)
}

func hasQuestionMark(v value.Value) bool {
	hasMark := func(text string) bool { return strings.Contains(text, "?") }
	if hasMark(v.Text()) || slices.ContainsFunc(v.Keys(), hasMark) {
		return true
	}
	return slices.ContainsFunc(v.Items(), hasQuestionMark)
}

// allowForReadBack returns the old side with the wanted text wherever the two may
// differ only through get-template, and reports each such place instead. Only the
// service can tell € from £ there.
func (s *stack) allowForReadBack(it *item, path value.Path, before, after value.Value) value.Value {
	if it.entry.lists(path.Attribute()) || !hasQuestionMark(before) {
		return before
	}
	if before.IsComposite() && !differOnlyInLostKeys(before, after) {
		return before.Map(func(step value.Step, old value.Value) value.Value {
			return s.allowForReadBack(it, path.Then(step), old, after.Child(step))
		})
	}
	if value.Equal(before, after) || !ReadsAs(before, after) {
		return before
	}

	const loss = "get-template returns each character beyond ASCII as a question mark"
	diff := plan.ReportedDiff{
		Kind: plan.NoValues, Path: path, Before: before, After: after, Cause: verdict.NotReadBack,
		Evidence: loss + ", so the deployed text cannot be seen.",
		Remedy:   "Compare with the template as it was deployed, not as get-template returns it.",
	}
	// The service's answer says nothing of a branch or a row that is not in use.
	isInChoice := slices.ContainsFunc(path, func(step value.Step) bool { return isChoice(step.Key) })
	if s.isEmpty() && it.isResource() && !isInChoice {
		diff.Kind = plan.LossyReadBack
		diff.Evidence = loss + ", and the service finds no change."
	}
	addDiff(it.change, diff)
	return after
}

// While a text is parsed, each question mark is a character of its own from a private plane.
const (
	firstPrivateRune = 0xF0000
	privateRuneCount = 0xFFFE
)
