package terraform

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// pathOf reads a path as the JSON gives it. Elements are left out, since a
// set's have no index.
func pathOf(steps value.Value) value.Path {
	var path value.Path
	for _, step := range steps.Elements() {
		if step.Kind() == value.String {
			path = append(path, value.Key(step.Text()))
		} else if step.Kind() != value.Number {
			break
		}
	}
	return path
}

func (e *rawChange) values() (before, after value.Value) {
	before, after = withSensitive(e.before, e.beforeSensitive), withSensitive(withUnknowns(e.after, e.unknown), e.afterSensitive)
	// An attribute that is marked and on neither side has been stripped.
	for key, mark := range e.afterSensitive.Fields() {
		if mark.IsTrue() && before.Kind() == value.Object && before.Get(key).Kind() == value.Absent && after.Get(key).Kind() == value.Absent {
			hidden := value.NewHidden().Marked(value.Sensitive)
			before, after = before.With(key, hidden), after.With(key, hidden)
		}
	}
	return withStrayMarks(before, after, e.afterSensitive), withStrayMarks(after, before, e.beforeSensitive)
}

// withStrayMarks takes over the other side's marks on keys that only this side has.
func withStrayMarks(v, other, marks value.Value) value.Value {
	switch {
	case !holdsTrue(marks) || marks.IsTrue() && other.Kind() != value.Absent:
		return v
	case other.Kind() == value.Absent:
		return withSensitive(v, marks)
	}
	return v.Map(func(step value.Step, item value.Value) value.Value {
		return withStrayMarks(item, other.Child(step), marks.Child(step))
	})
}

// withUnknowns merges after_unknown into after, which lacks the unknown parts.
func withUnknowns(v, unknown value.Value) value.Value {
	switch {
	case unknown.IsTrue():
		return value.NewUnknown()
	case !holdsTrue(unknown):
		return v
	case unknown.Kind() == value.List:
		items := make([]value.Value, max(v.Len(), unknown.Len()))
		for i := range items {
			if items[i] = withUnknowns(v.Index(i), unknown.Index(i)); items[i].Kind() == value.Absent {
				items[i] = value.NewNull()
			}
		}
		return value.NewList(items...)
	}
	fields := make([]value.Field, 0, v.Len()+unknown.Len())
	for key := range value.UnionKeys(v, unknown) {
		fields = append(fields, value.Field{Key: key, Value: withUnknowns(v.Get(key), unknown.Get(key))})
	}
	return value.NewObject(fields...)
}

// isRedaction tells what tools that sanitise a plan put in place of a secret.
func isRedaction(v value.Value) bool {
	word := strings.ToLower(strings.Trim(v.Text(), "()[]<>*_ "))
	return v.Kind() == value.String && !v.IsEmpty() &&
		slices.Contains([]string{"", "redacted", "redacted_sensitive", "sensitive", "sensitive value", "hidden", "masked"}, word)
}

// hasOnlyNullSecrets reports whether the secrets may have been set to null.
func hasOnlyNullSecrets(v value.Value) bool {
	visible := false
	v.Walk(func(_ value.Path, item value.Value) bool {
		visible = visible || item.Is(value.Sensitive) && !item.IsUnset()
		return item.Holds(value.Sensitive)
	})
	return v.Holds(value.Sensitive) && !visible
}

func withSensitive(v, marks value.Value) value.Value {
	switch {
	case marks.IsTrue() && isRedaction(v):
		return value.NewHidden().Marked(value.Sensitive)
	case marks.IsTrue():
		return v.Marked(value.Sensitive)
	case !holdsTrue(marks):
		return v
	case v.Kind() != marks.Kind(): // the marks do not fit, so they cover it all
		return v.Marked(value.Sensitive)
	}
	return v.Map(func(step value.Step, item value.Value) value.Value { return withSensitive(item, marks.Child(step)) })
}

func holdsTrue(v value.Value) bool { return v.IsTrue() || slices.ContainsFunc(v.Items(), holdsTrue) }
