package rules

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// conditions are what a rule has under `when` or `where`. All must be met.
type conditions []condition

// condition names a field and the values that it may have.
type condition struct {
	keys []string
	// fromRoot is set if the keys start from the resource, and not from the object at hand.
	fromRoot bool
	// values may be globs, if they are strings.
	values []value.Value
}

// conditions reads a mapping of field names to values. It returns nil if the key is not given.
func (m mapping) conditions(key string) conditions {
	written := m.value(key)
	if written.Kind() == value.Absent {
		return nil
	}
	if written.Kind() != value.Object || written.Len() == 0 {
		m.fail(key, "%q must map field names to the values that they may have", key)
	}

	var all conditions
	for name, allowed := range written.Fields() {
		name, fromRoot := strings.CutPrefix(name, "/")
		values := allowed.Items()
		if allowed.Kind() != value.List {
			values = []value.Value{allowed}
		}
		all = append(all, condition{keys: strings.Split(name, "."), fromRoot: fromRoot, values: values})
	}
	return all
}

func (all conditions) metBy(object value.Value, at *MatchContext) bool {
	for _, c := range all {
		if !c.allows(c.subject(object, at)) {
			return false
		}
	}
	return true
}

// subject returns the value that the condition is about.
func (c condition) subject(object value.Value, at *MatchContext) value.Value {
	if c.fromRoot {
		object = at.Resource
	}
	return at.Naming.Follow(object, c.keys)
}

func (c condition) allows(v value.Value) bool {
	if v.Kind() == value.Unknown && v.Is(value.Unconfigured) {
		v = value.NewNull() // nobody set it
	}
	matches := func(glob value.Value) bool {
		return v.Kind() == value.String && glob.Kind() == value.String && matchGlob(glob.Text(), v.Text())
	}
	return relation.OneOf(v, c.values) || slices.ContainsFunc(c.values, matches)
}
