package relation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Expand reshapes a list of objects, such as firewall rules, into one object
// for each member of the named fields, so that how members are grouped stops
// mattering. A field is a list of members or a boolean that is one. A rule
// with no member stays as one object. A list that would grow out of all
// proportion is left as it is.
func Expand(isMember func(field string) bool) Reshape {
	return Each(func(list value.Value) (value.Value, bool) {
		if list.Kind() != value.List {
			return list, false
		}

		const freeBytes, mostGrowth = 16 << 10, 64
		e := expansion{isMember: isMember, room: freeBytes + mostGrowth*list.Size()}
		for _, object := range list.Items() {
			if object.Kind() != value.Object || !e.add(object) {
				return list, false
			}
		}
		return value.NewList(e.objects...), true
	})
}

// expansion is the list that Expand builds.
type expansion struct {
	isMember func(field string) bool
	objects  []value.Value
	// room is how many more bytes the list may take.
	room int64
}

// add appends a copy of the object for each of its members. It answers false if there is no room.
func (e *expansion) add(object value.Value) bool {
	shared := object.Map(func(step value.Step, field value.Value) value.Value {
		if e.isMember(step.Key) {
			return value.Value{}
		}
		return field
	})

	start := len(e.objects)
	for key, field := range object.Fields() {
		if !e.isMember(key) || field.IsZero() {
			continue
		}
		e.room -= shared.Size() * int64(len(field.Elements()))
		if e.room < 0 {
			return false
		}
		for _, member := range field.Elements() {
			e.objects = append(e.objects, shared.With(key, member))
		}
	}

	if len(e.objects) == start {
		e.objects = append(e.objects, shared)
	}
	return true
}

// MoveID reshapes an object by moving an id with the prefix from one field to another, if that is empty.
func MoveID(prefix, from, to string) Reshape {
	return Each(func(object value.Value) (value.Value, bool) {
		id := object.Get(from)
		hasPrefix := id.Kind() == value.String && strings.HasPrefix(id.Text(), prefix)
		if hasPrefix && object.Get(to).IsEmpty() {
			return object.With(from, object.Get(to)).With(to, id), true
		}
		return object, object.Kind() == value.Object
	})
}

// Singular reshapes two objects of which one uses only the field single, and the other only the field list.
// The single value becomes the list's one member.
func Singular(single, list string) Reshape {
	uses := func(object value.Value, field string) bool { return !object.Get(field).IsEmpty() }
	usesOnly := func(object value.Value, field, other string) bool {
		return uses(object, field) && !uses(object, other)
	}

	asList := func(object value.Value) value.Value {
		item := object.Get(single)
		switch {
		case item.IsEmpty():
			return object.With(single, value.Value{})
		case item.IsScalar():
			return object.With(single, value.Value{}).With(list, value.NewList(item))
		}
		return object
	}

	return func(before, after value.Value) (value.Value, value.Value, bool) {
		becomesList := usesOnly(before, single, list) && usesOnly(after, list, single)
		becomesSingle := usesOnly(before, list, single) && usesOnly(after, single, list)
		if !becomesList && !becomesSingle {
			return before, after, false
		}
		return asList(before), asList(after), true
	}
}

// EmptyBlock reshapes a missing block into one with the other side's zero
// values, so that only the fields that are set remain to be compared.
func EmptyBlock(before, after value.Value) (value.Value, value.Value, bool) {
	switch {
	case isMissingBlock(before):
		blank, ok := blankLike(after)
		return blank, after, ok
	case isMissingBlock(after):
		blank, ok := blankLike(before)
		return before, blank, ok
	}
	return before, after, false
}

func isMissingBlock(v value.Value) bool {
	return v.IsUnset() || (v.Kind() == value.List && v.Len() == 0)
}

// blankLike returns a block, which is an object or a list of one, with null for each field that is not zero.
func blankLike(block value.Value) (value.Value, bool) {
	object := block
	if block.Kind() == value.List && block.Len() == 1 {
		object = block.Index(0)
	}

	blank := object.Map(func(_ value.Step, field value.Value) value.Value {
		if field.IsZero() {
			return field
		}
		return value.NewNull()
	})
	if block.Kind() == value.List {
		blank = value.NewList(blank)
	}
	return blank, object.Kind() == value.Object
}

// OneOf reports whether v is among values. Null there stands for absent too.
func OneOf(v value.Value, values []value.Value) bool {
	return slices.ContainsFunc(values, func(candidate value.Value) bool {
		return value.Equal(v, candidate) || (v.IsUnset() && candidate.IsUnset())
	})
}
