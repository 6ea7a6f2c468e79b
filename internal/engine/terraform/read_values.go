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

// values merges the JSON's separate trees of values, unknowns and sensitive marks into one value for each side.
func (raw *rawChange) values() (before, after value.Value) {
	before = withSensitive(raw.before, raw.beforeSensitive)
	after = withSensitive(withUnknowns(raw.after, raw.unknown), raw.afterSensitive)

	// An attribute that is marked and on neither side has been stripped.
	for key, mark := range raw.afterSensitive.Fields() {
		if !mark.IsTrue() || before.Kind() != value.Object {
			continue
		}
		if before.Get(key).Kind() == value.Absent && after.Get(key).Kind() == value.Absent {
			hidden := value.NewHidden().Marked(value.Sensitive)
			before = before.With(key, hidden)
			after = after.With(key, hidden)
		}
	}
	return withStrayMarks(before, after, raw.afterSensitive), withStrayMarks(after, before, raw.beforeSensitive)
}

// withStrayMarks takes over the other side's marks on keys that only this side has.
func withStrayMarks(v, other, marks value.Value) value.Value {
	switch {
	case !holdsTrue(marks):
		return v
	case other.Kind() == value.Absent:
		return withSensitive(v, marks)
	case marks.IsTrue():
		return v
	}
	return v.Map(func(step value.Step, item value.Value) value.Value {
		return withStrayMarks(item, other.Child(step), marks.Child(step))
	})
}

// withUnknowns merges after_unknown into after, which lacks the unknown parts.
func withUnknowns(v, unknown value.Value) value.Value {
	if unknown.IsTrue() {
		return value.NewUnknown()
	}
	if !holdsTrue(unknown) {
		return v
	}

	if unknown.Kind() == value.List {
		items := make([]value.Value, max(v.Len(), unknown.Len()))
		for i := range items {
			items[i] = withUnknowns(v.Index(i), unknown.Index(i))
			if items[i].Kind() == value.Absent {
				items[i] = value.NewNull()
			}
		}
		return value.NewList(items...)
	}

	var few [32]value.Field
	fields := few[:0]
	for key := range value.UnionKeys(v, unknown) {
		fields = append(fields, value.Field{Key: key, Value: withUnknowns(v.Get(key), unknown.Get(key))})
	}
	return value.NewObject(fields...)
}

// redactions are what tools that sanitise a plan put in place of a secret, less brackets and stars.
var redactions = []string{"", "redacted", "redacted_sensitive", "sensitive", "sensitive value", "hidden", "masked"}

// isRedaction tells a placeholder such as "<redacted>" or "***".
func isRedaction(v value.Value) bool {
	if v.Kind() != value.String || v.IsEmpty() {
		return false
	}
	return slices.Contains(redactions, strings.ToLower(strings.Trim(v.Text(), "()[]<>*_ ")))
}

// hasOnlyNullSecrets reports whether the secrets may have been set to null.
func hasOnlyNullSecrets(v value.Value) bool {
	return v.Holds(value.Sensitive) && !holdsSecretValue(v)
}

func holdsSecretValue(v value.Value) bool {
	if v.Is(value.Sensitive) && !v.IsUnset() {
		return true
	}
	return v.Holds(value.Sensitive) && slices.ContainsFunc(v.Items(), holdsSecretValue)
}

// withSensitive merges before_sensitive or after_sensitive into a value.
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
	return v.Map(func(step value.Step, item value.Value) value.Value {
		return withSensitive(item, marks.Child(step))
	})
}

// holdsTrue reports whether a tree of marks marks anything.
func holdsTrue(v value.Value) bool { return v.IsTrue() || slices.ContainsFunc(v.Items(), holdsTrue) }
