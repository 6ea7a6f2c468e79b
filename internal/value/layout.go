package value

import (
	"math"
	"unsafe"
)

// A large plan holds millions of values, so their size decides how much memory it takes. A value has a
// text or children, never both, and keeps either as one pointer and a length, as slog.Value does.
// Only this file reads or sets that pointer.

// Value is one node of a resource's attributes. Compare two with Equal.
type Value struct {
	_ [0]func() // forbids ==, which would compare addresses
	// data points to the first byte of a text, or to the tree of a list or an object.
	data unsafe.Pointer
	header
}

type header struct {
	// length counts the bytes of the text, or the children.
	length uint32
	kind   Kind
	marks  Mark // on this node
	holds  Mark // on this node or any below it
}

// tree holds the children of a list or an object. An empty one has no tree.
type tree struct {
	keys  *keyList // nil in a list
	first *Value
	size  int64
}

// longest is twice the largest input. Anything longer becomes a hidden value, which equals nothing.
const longest = math.MaxUint32

// scalar returns a boolean, a number or a string.
func scalar(kind Kind, text string) Value {
	if uint64(len(text)) > longest {
		return NewHidden()
	}
	return Value{data: unsafe.Pointer(unsafe.StringData(text)), header: header{kind: kind, length: uint32(len(text))}}
}

// composite returns a list or an object that owns items.
func composite(kind Kind, keys *keyList, items []Value) Value {
	if uint64(len(items)) > longest {
		return NewHidden()
	}
	v := Value{header: header{kind: kind, length: uint32(len(items))}}
	if len(items) > 0 {
		v.data = unsafe.Pointer(&tree{keys: keys, first: &items[0], size: sizeOf(keys.all(), items)})
	}
	for i := range items {
		v.holds |= items[i].holds
	}
	return v
}

// tree returns nil unless v has children.
func (v Value) tree() *tree {
	if !v.IsComposite() {
		return nil
	}
	return (*tree)(v.data)
}

// Text returns a string's content, a number's digits, "true" or "false".
func (v Value) Text() string {
	if v.IsComposite() {
		return ""
	}
	return unsafe.String((*byte)(v.data), v.length)
}

// Items returns a list's elements or an object's values. Do not modify them.
func (v Value) Items() []Value {
	if children := v.tree(); children != nil {
		return unsafe.Slice(children.first, v.length)
	}
	return nil
}

// Identical reports whether one value can stand in for another, marks and all. It does not look
// below them, so a list or an object is identical only to a copy of itself.
func Identical(a, b Value) bool {
	return a.header == b.header && (a.data == b.data || (a.IsScalar() && a.Text() == b.Text()))
}
