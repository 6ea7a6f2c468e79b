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
		const freely, mostGrowth = 16 << 10, 64
		room := freely + mostGrowth*list.Size()
		var expanded []value.Value
		for _, rule := range list.Items() {
			if rule.Kind() != value.Object {
				return list, false
			}
			shared := rule.Map(func(step value.Step, field value.Value) value.Value {
				if isMember(step.Key) {
					return value.Value{}
				}
				return field
			})
			count := len(expanded)
			for key, field := range rule.Fields() {
				if !isMember(key) || field.IsZero() {
					continue
				}
				room -= shared.Size() * int64(len(field.Elements()))
				if room < 0 {
					return list, false
				}
				for _, member := range field.Elements() {
					expanded = append(expanded, shared.With(key, member))
				}
			}
			if len(expanded) == count {
				expanded = append(expanded, shared)
			}
		}
		return value.NewList(expanded...), true
	})
}

// Misplaced reshapes an object in which an id with the prefix is under the
// wrong field, by moving it to the right one if that is empty.
func Misplaced(prefix, wrong, right string) Reshape {
	return Each(func(object value.Value) (value.Value, bool) {
		id := object.Get(wrong)
		if id.Kind() == value.String && strings.HasPrefix(id.Text(), prefix) && object.Get(right).IsEmpty() {
			return object.With(wrong, object.Get(right)).With(right, id), true
		}
		return object, object.Kind() == value.Object
	})
}

// Singular reshapes two objects of which just one has a value under the field
// one, by making it the only member of the list many, if that is empty.
func Singular(one, many string) Reshape {
	move := func(object value.Value) value.Value {
		if item := object.Get(one); item.IsScalar() && !item.IsEmpty() && object.Get(many).IsEmpty() {
			return object.With(one, value.Value{}).With(many, value.NewList(item))
		} else if item.IsEmpty() {
			return object.With(one, value.Value{})
		}
		return object
	}
	return func(before, after value.Value) (value.Value, value.Value, bool) {
		uses := func(object value.Value, field string) bool { return !object.Get(field).IsEmpty() }
		if uses(before, one) == uses(after, one) || uses(before, many) == uses(after, many) || uses(before, one) == uses(before, many) {
			return before, after, false
		}
		return move(before), move(after), true
	}
}

// EmptyBlock reshapes a missing block into one with the other side's zero
// values, so that only the fields that are set remain to be compared.
func EmptyBlock(before, after value.Value) (value.Value, value.Value, bool) {
	blank := func(block value.Value) (value.Value, bool) {
		object := block
		if block.Kind() == value.List && block.Len() == 1 {
			object = block.Index(0)
		}
		zeros := object.Map(func(_ value.Step, field value.Value) value.Value {
			if field.IsZero() {
				return field
			}
			return value.NewNull()
		})
		if block.Kind() == value.List {
			zeros = value.NewList(zeros)
		}
		return zeros, object.Kind() == value.Object
	}
	missing := func(v value.Value) bool { return v.IsUnset() || v.Kind() == value.List && v.Len() == 0 }
	ok := false
	switch {
	case missing(before):
		before, ok = blank(after)
	case missing(after):
		after, ok = blank(before)
	}
	return before, after, ok
}

// OneOf reports whether v is among values. Null there stands for absent too.
func OneOf(v value.Value, values []value.Value) bool {
	return slices.ContainsFunc(values, func(candidate value.Value) bool {
		return value.Equal(v, candidate) || v.IsUnset() && candidate.IsUnset()
	})
}
