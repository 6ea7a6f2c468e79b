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

// parseGarbled reads a template as get-template returns it: with each character
// beyond ASCII as "?". That can spoil YAML, and can make two keys the same, so
// while it is parsed each mark is a character of its own, from a private plane.
func parseGarbled(text []byte, parse func([]byte) (value.Value, error)) (value.Value, error) {
	const firstPrivate, privateCount = 0xF0000, 0xFFFE
	marks := rune(0)
	if !bytes.HasPrefix(text, []byte("? ")) {
		text = bytes.TrimPrefix(text, []byte("?")) // a byte-order mark
	}
	document, err := parse(bytes.Map(func(r rune) rune {
		if r == '?' {
			marks++
			return firstPrivate + marks%privateCount
		}
		return r
	}, text))
	if err != nil || marks == 0 { // a mark may also be YAML's own
		return parse(text)
	}
	return mapRunes(document, func(r rune) rune {
		if firstPrivate <= r && r < firstPrivate+privateCount {
			return '?'
		}
		return r
	}), nil
}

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

// readsAs reports whether get-template may return one value for another that is stored.
func readsAs(read, stored value.Value) bool {
	switch {
	case read.Kind() != stored.Kind():
		return false
	case read.Kind() != value.Object:
		return textReadsAs(read.Text(), stored.Text()) && slices.EqualFunc(read.Items(), stored.Items(), readsAs)
	case slices.Equal(read.Keys(), stored.Keys()):
		return slices.EqualFunc(read.Items(), stored.Items(), readsAs)
	}
	// Of the keys that read the same, only one is left.
	for _, key := range stored.Keys() {
		if !slices.ContainsFunc(read.Keys(), func(seen string) bool { return textReadsAs(seen, key) }) {
			return false
		}
	}
	for seen, item := range read.Fields() {
		if !slices.ContainsFunc(stored.Keys(), func(key string) bool { return textReadsAs(seen, key) && readsAs(item, stored.Get(key)) }) {
			return false
		}
	}
	return true
}

func textReadsAs(read, stored string) bool {
	return read == stored || strings.Contains(read, "?") &&
		slices.EqualFunc([]rune(read), []rune(stored), func(r, s rune) bool { return r == s || r == '?' && s > unicode.MaxASCII })
}

func mayBeGarbled(v value.Value) bool {
	hasMark := func(text string) bool { return strings.Contains(text, "?") }
	return hasMark(v.Text()) || slices.ContainsFunc(v.Keys(), hasMark) || slices.ContainsFunc(v.Items(), mayBeGarbled)
}

// ungarble takes out of the comparison each text that may differ only because
// get-template garbled it. Only the service can tell € from £ there.
func (s *stack) ungarble(it *item, path value.Path, before, after value.Value) value.Value {
	switch {
	case it.entry.lists(path.Attribute()) || !mayBeGarbled(before):
		return before
	case before.IsComposite() && (slices.Equal(before.Keys(), after.Keys()) || !readsAs(before, after)):
		return before.Map(func(step value.Step, old value.Value) value.Value {
			return s.ungarble(it, path.Then(step), old, after.Child(step))
		})
	case value.Equal(before, after) || !readsAs(before, after):
		return before
	}
	r := plan.ReportedDiff{
		Kind: plan.NoValues, Path: path, Before: before, After: after, Cause: verdict.NotReadBack,
		Evidence: "get-template returns each character beyond ASCII as a question mark, so the deployed text cannot be seen.",
		Remedy:   "Compare with the template as it was deployed, not as get-template returns it.",
	}
	// The service's answer says nothing of a branch or a row that is not in use.
	isChoice := func(step value.Step) bool { return step.Key == "Fn::If" || step.Key == "Fn::FindInMap" }
	if s.isEmpty() && it.change.Type.Name != "" && !slices.ContainsFunc(path, isChoice) {
		r.Kind, r.Evidence = plan.LossyReadBack, "get-template returns each character beyond ASCII as a question mark, and the service finds no change."
	}
	remark(it.change, r)
	return after
}
