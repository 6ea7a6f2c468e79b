package predict

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/value"
)

// hasSameArguments reports whether each argument is known, and is what the last read was given.
func (in *instance) hasSameArguments(previous source.Result) bool {
	for name, argument := range in.After.Fields() {
		if !in.sets(name) {
			continue
		}
		mayBeStale := fromCty(in.setting(name)).HoldsUnknown()
		if mayBeStale || !value.Equal(argument, previous.Values.Get(name)) {
			return false
		}
	}
	return true
}

// editedArguments returns the arguments that are seen to differ from those of the last read.
// The state has only that read's result, in which the provider may have added to them.
func (in *instance) editedArguments(previous source.Result) []string {
	var edited []string
	for name, argument := range in.After.Fields() {
		returned := withoutStoredType(previous.Values.Get(name))
		wasRemoved := argument.IsEmpty() && returned.Kind() == value.List && !returned.IsEmpty()
		if wasRemoved || (in.sets(name) && !mayEcho(returned, argument)) {
			edited = append(edited, name)
		}
	}
	return edited
}

// withoutStoredType unwraps an attribute of any type, which a state stores together with its type.
func withoutStoredType(stored value.Value) value.Value {
	if slices.Equal(stored.Keys(), []string{"type", "value"}) {
		return stored.Get("value")
	}
	return stored
}

// mayEcho reports whether a read that was given the argument may have returned this for it.
func mayEcho(returned, argument value.Value) bool {
	switch {
	case argument.IsEmpty() || argument.Kind() == value.Unknown || returned.Kind() == value.Absent:
		return true
	case argument.IsScalar(): // a domain name comes back without its last dot
		return strings.TrimSuffix(returned.Text(), ".") == strings.TrimSuffix(argument.Text(), ".")
	case argument.Kind() == value.List:
		return mayEchoList(returned, argument)
	}
	for key, field := range argument.Fields() {
		lacksKey := returned.Get(key).Kind() == value.Absent && !field.IsUnset()
		if lacksKey || !mayEcho(returned.Get(key), field) {
			return false
		}
	}
	return true
}

// mayEchoList compares lists as sets. It takes long ones to be the same.
func mayEchoList(returned, argument value.Value) bool {
	const maxCompared = 50
	if returned.Len() > maxCompared || argument.Len() > maxCompared {
		return true
	}
	isEchoed := func(item value.Value) bool {
		return slices.ContainsFunc(returned.Items(), func(old value.Value) bool { return mayEcho(old, item) })
	}
	isStillGiven := func(old value.Value) bool {
		return slices.ContainsFunc(argument.Items(), func(item value.Value) bool { return mayEcho(old, item) })
	}
	return allOf(argument.Items(), isEchoed) && allOf(returned.Items(), isStillGiven)
}
