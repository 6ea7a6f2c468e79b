// Package value holds the immutable values that plans are made of.
//
// Absent, null, unknown and hidden are four separate states, and none of them
// equals an empty string or collection: only a rule may say that. Numbers keep
// their exact text. No method panics on a value of the wrong kind; it answers
// with an absent value or nothing.
package value

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Kind is the state or type of a Value.
type Kind uint8

// The kinds. The zero Value is Absent.
const (
	Absent  Kind = iota
	Null         // present, with no value
	Unknown      // decided during apply
	Hidden       // masked before it reached trueplan
	Bool
	Number
	String
	List
	Object
)

// Field is one member of an object.
type Field struct {
	Key   string
	Value Value
}

// NewNull returns null.
func NewNull() Value { return Value{header: header{kind: Null}} }

// NewUnknown returns a value that is decided during apply.
func NewUnknown() Value { return Value{header: header{kind: Unknown, holds: holdsUnknown}} }

// NewHidden returns a value that the engine or the service masked.
func NewHidden() Value { return Value{header: header{kind: Hidden, holds: holdsHidden}} }

// NewString returns a string.
func NewString(s string) Value { return scalar(String, s) }

// NewNumber returns the number with exactly this text.
func NewNumber(text string) Value { return scalar(Number, text) }

// NewBool returns true or false.
func NewBool(b bool) Value { return scalar(Bool, strconv.FormatBool(b)) }

// NewList returns a list that owns items.
func NewList(items ...Value) Value { return composite(List, nil, items) }

// NewObject returns an object. Absent fields are left out, and of two fields
// with one key the later wins. It may reorder fields.
func NewObject(fields ...Field) Value {
	if !isAscending(fields) {
		sortByKey(fields)
	}
	if !isAscending(fields) || slices.ContainsFunc(fields, Field.isAbsent) {
		var few [16]Field
		fields = appendStanding(few[:0], fields)
	}
	return composite(Object, keysOf(fields), valuesOf(fields))
}

func (f Field) isAbsent() bool { return f.Value.kind == Absent }

// appendStanding appends those of some sorted fields that are neither absent nor overridden.
func appendStanding(standing, fields []Field) []Field {
	for i, f := range fields {
		overridden := i+1 < len(fields) && fields[i+1].Key == f.Key
		if !overridden && !f.isAbsent() {
			standing = append(standing, f)
		}
	}
	return standing
}

func valuesOf(fields []Field) []Value {
	items := make([]Value, len(fields))
	for i := range fields {
		items[i] = fields[i].Value
	}
	return items
}

func sortByKey(fields []Field) {
	slices.SortStableFunc(fields, func(a, b Field) int { return strings.Compare(a.Key, b.Key) })
}

// Kind returns the state or type of v.
func (v Value) Kind() Kind { return v.kind }

// IsTrue reports whether v is the boolean true.
func (v Value) IsTrue() bool { return v.kind == Bool && v.Text() == "true" }

// IsScalar reports whether v is a boolean, a number or a string.
func (v Value) IsScalar() bool { return v.kind == Bool || v.kind == Number || v.kind == String }

// IsComposite reports whether v is a list or an object.
func (v Value) IsComposite() bool { return v.kind == List || v.kind == Object }

// IsUnset reports whether v is absent or null.
func (v Value) IsUnset() bool { return v.kind == Absent || v.kind == Null }

// Or returns v, or the other if v is absent.
func (v Value) Or(other Value) Value {
	if v.kind == Absent {
		return other
	}
	return v
}

// IsEmpty reports whether v is unset, "", [] or {}.
func (v Value) IsEmpty() bool {
	if v.kind == String || v.IsComposite() {
		return v.length == 0
	}
	return v.IsUnset()
}

// IsZero reports whether v is empty, false or 0.
func (v Value) IsZero() bool {
	switch v.kind {
	case Bool:
		return v.Text() == "false"
	case Number:
		return v.Text() == "0"
	}
	return v.IsEmpty()
}

// Len returns the number of elements or fields.
func (v Value) Len() int {
	if !v.IsComposite() {
		return 0
	}
	return int(v.length)
}

// Keys returns an object's keys in order. Do not modify them.
func (v Value) Keys() []string {
	if children := v.tree(); children != nil {
		return children.keys.all()
	}
	return nil
}

// Fields iterates over an object in key order.
func (v Value) Fields() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		items := v.Items()
		for i, key := range v.Keys() {
			if !yield(key, items[i]) {
				return
			}
		}
	}
}

// Get follows keys through nested objects.
func (v Value) Get(keys ...string) Value {
	for _, key := range keys {
		i := indexOf(v.Keys(), key)
		if i < 0 {
			return Value{}
		}
		v = v.Items()[i]
	}
	return v
}

// indexOf returns the place of a key among sorted ones, or -1. Among a few it is
// faster to test each, since keys of another length are told at once.
func indexOf(keys []string, key string) int {
	const few = 32
	if len(keys) <= few {
		return slices.Index(keys, key)
	}
	if i, found := slices.BinarySearch(keys, key); found {
		return i
	}
	return -1
}

// Index returns a list's element.
func (v Value) Index(i int) Value {
	if v.kind != List || i < 0 || i >= v.Len() {
		return Value{}
	}
	return v.Items()[i]
}

// Elements returns the elements of a list, nothing for an unset value, and any
// other value as the only element.
func (v Value) Elements() []Value {
	switch {
	case v.kind == List:
		return v.Items()
	case v.IsUnset():
		return nil
	}
	return []Value{v}
}

// Strings returns the text of each of v's Elements.
func (v Value) Strings() []string {
	var texts []string
	for _, item := range v.Elements() {
		texts = append(texts, item.Text())
	}
	return texts
}

// With returns the object v with key set, or removed if field is absent.
func (v Value) With(key string, field Value) Value {
	var few [16]Field
	fields := slices.Grow(few[:0], v.Len()+1)
	for k, item := range v.Fields() {
		fields = append(fields, Field{k, item})
	}
	return NewObject(append(fields, Field{key, field})...).markNode(v.marks)
}

// Map returns v with each direct child replaced. A child that becomes absent
// is removed. If every child stays, v comes back as it is, and nothing is copied.
func (v Value) Map(replace func(Step, Value) Value) Value {
	var items []Value
	for i, item := range v.Items() {
		replaced := replace(v.step(i), item)
		if Identical(replaced, item) && item.kind != Absent {
			continue
		}
		if items == nil {
			items = slices.Clone(v.Items())
		}
		items[i] = replaced
	}
	if items == nil {
		return v
	}
	return v.withItems(items).markNode(v.marks)
}

// withItems returns a list or an object like v, which owns other items. It leaves out the absent ones.
func (v Value) withItems(items []Value) Value {
	isAbsent := func(item Value) bool { return item.kind == Absent }
	switch {
	case !slices.ContainsFunc(items, isAbsent):
		return composite(v.kind, v.tree().keys, items)
	case v.kind == List:
		return NewList(slices.DeleteFunc(items, isAbsent)...)
	}
	var few [16]Field
	fields := few[:0]
	for i, key := range v.Keys() {
		fields = append(fields, Field{key, items[i]})
	}
	return NewObject(fields...)
}

// Child returns the field or element that step names.
func (v Value) Child(step Step) Value {
	if step.IsElement {
		return v.Index(step.Index)
	}
	return v.Get(step.Key)
}

// Walk visits v and the values below it, parents first, as long as visit
// answers true for the parent. The path is valid only during the call.
func (v Value) Walk(visit func(Path, Value) bool) {
	const usualDepth = 4
	v.walk(make(Path, 0, usualDepth*min(v.Len(), 1)), visit)
}

func (v Value) walk(path Path, visit func(Path, Value) bool) {
	if !visit(path, v) {
		return
	}
	for i, item := range v.Items() {
		item.walk(append(path, v.step(i)), visit)
	}
}

// step returns the step to the child at an index.
func (v Value) step(i int) Step {
	if v.kind == Object {
		return Key(v.Keys()[i])
	}
	return Element(i)
}
