package fix

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/trueplan/trueplan/internal/value"
)

func anyValue(t *rapid.T, depth int) value.Value {
	kind := rapid.IntRange(0, 2).Draw(t, "kind")
	if kind == 0 || depth == 0 {
		return value.NewString(rapid.SampledFrom([]string{"a", "A", "b", ""}).Draw(t, "text"))
	}
	var items []value.Value
	var fields []value.Field
	for range rapid.IntRange(0, 3).Draw(t, "length") {
		items = append(items, anyValue(t, depth-1))
		key := rapid.SampledFrom([]string{"x", "y"}).Draw(t, "key")
		fields = append(fields, value.Field{Key: key, Value: items[len(items)-1]})
	}
	if kind == 1 {
		return value.NewList(items...)
	}
	return value.NewObject(fields...)
}

// sorted forgets the order of lists, since elements that are added go to the end.
func sorted(v value.Value) value.Value {
	v = v.Map(func(_ value.Step, item value.Value) value.Value { return sorted(item) })
	if v.Kind() == value.List {
		return value.Sorted(v.Items())
	}
	return v
}

func TestTheEditsLeadToTheServicesValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		planned := anyValue(t, 3)
		returned := anyValue(t, 3)
		got := applied(planned, EditsBetween(nil, planned, returned))
		if !value.Equal(sorted(got), sorted(returned)) {
			t.Fatalf("%s became %s, want %s", shown(planned), shown(got), shown(returned))
		}
	})
}
