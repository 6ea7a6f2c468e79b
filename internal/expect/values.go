package expect

import (
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

// order says whether a list with unknown elements may come back in another order, as a set does.
type order bool

const (
	inOrder  order = false
	anyOrder order = true
)

// fits reports whether a value agrees with all that was known of it.
func fits(approved, now value.Value, lists order) bool {
	switch {
	case approved.Kind() == value.Unknown:
		return true
	case approved.Kind() == value.Hidden:
		return now.Kind() != value.Absent
	case now.Kind() == value.Unknown:
		return approved.Is(value.Predicted) // the engine showed it as unknown then, too
	case approved.IsUnset():
		return now.IsUnset()
	case approved.Kind() != now.Kind():
		return false
	case approved.Kind() == value.List:
		return listFits(approved, now, lists)
	}

	for key := range value.UnionKeys(approved, now) {
		if !fits(approved.Get(key), now.Get(key), lists) {
			return false
		}
	}
	return approved.Text() == now.Text()
}

func listFits(approved, now value.Value, lists order) bool {
	fitsInPlace := func(a, n value.Value) bool { return fits(a, n, lists) }
	if slices.EqualFunc(approved.Items(), now.Items(), fitsInPlace) {
		return true
	}
	mayBeResorted := lists == anyOrder && (approved.HoldsUnknown() || approved.Holds(value.Predicted))
	return mayBeResorted && now.Len() <= approved.Len() && setFits(approved.Items(), now.Items())
}

// setFits reports whether each element on either side has one on the other. Two unknown
// elements of a set may turn out to be one.
func setFits(approved, now []value.Value) bool {
	var open []value.Value
	settled := map[string]bool{}
	for _, item := range approved {
		if item.IsVisible() && !item.Holds(value.Predicted) {
			settled[item.Fingerprint()] = false
		} else {
			open = append(open, item)
		}
	}

	for _, item := range now {
		fingerprint := item.Fingerprint()
		if _, isSettled := settled[fingerprint]; isSettled {
			settled[fingerprint] = true
		} else if !slices.ContainsFunc(open, func(a value.Value) bool { return fits(a, item, anyOrder) }) {
			return false
		}
	}
	for _, isFound := range settled {
		if !isFound {
			return false
		}
	}
	isLost := func(a value.Value) bool {
		return !slices.ContainsFunc(now, func(item value.Value) bool { return fits(a, item, anyOrder) })
	}
	return !slices.ContainsFunc(open, isLost)
}

// parseShown reads a value of a report, in which words stand for what is unknown or masked.
func parseShown(text []byte) value.Value {
	if len(text) == 0 {
		return value.Value{}
	}
	parsed, _ := value.ParseJSON(text) // what cannot be read is absent, and so approves no value
	return withoutWords(parsed)
}

func withoutWords(v value.Value) value.Value {
	switch v.Text() {
	case value.UnknownText:
		return value.NewUnknown()
	case value.HiddenText:
		return value.NewHidden()
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return withoutWords(item) })
}
