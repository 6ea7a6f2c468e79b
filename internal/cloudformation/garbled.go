package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// garbled returns v as get-template would: with each character beyond ASCII as "?".
func garbled(v value.Value) value.Value {
	switch v.Kind() {
	case value.String:
		return value.NewString(garbledText(v.Text()))
	case value.Object:
		if slices.ContainsFunc(v.Keys(), func(key string) bool { return garbledText(key) != key }) {
			var fields []value.Field
			for key, item := range v.Fields() {
				fields = append(fields, value.Field{Key: garbledText(key), Value: item})
			}
			v = value.NewObject(fields...)
		}
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return garbled(item) })
}

func garbledText(text string) string {
	return strings.Map(func(r rune) rune {
		if r > 127 {
			return '?'
		}
		return r
	}, text)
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
	case before.IsComposite() && (slices.Equal(before.Keys(), after.Keys()) || !value.Equal(before, garbled(after))):
		return before.Map(func(step value.Step, old value.Value) value.Value {
			return s.ungarble(it, path.Then(step), old, after.Child(step))
		})
	case value.Equal(before, after) || !value.Equal(before, garbled(after)):
		return before
	}
	r := plan.Remark{
		Kind: plan.Unseen, Path: path, Before: before, After: after, Cause: report.NotReadBack,
		Evidence: "get-template returns each character beyond ASCII as a question mark, so the deployed text cannot be seen.",
		Remedy:   "Compare with the template as it was deployed, not as get-template returns it.",
	}
	if s.isEmpty() && it.change.Type.Name != "" {
		r.Kind, r.Evidence = plan.Garbled, "get-template returns each character beyond ASCII as a question mark, and the service finds no change."
	}
	remark(it.change, r)
	return after
}
