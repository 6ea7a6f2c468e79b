package value

import (
	"cmp"
	"hash/maphash"
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Equal reports whether a and b are visible and the same. An unknown or hidden
// value equals nothing, not even itself.
func Equal(a, b Value) bool { return a.IsVisible() && b.IsVisible() && isSame(a, b) }

// isSame reports whether Compare answers 0. Not having to say which comes first, it is faster.
func isSame(a, b Value) bool {
	if a.kind != b.kind || a.Text() != b.Text() {
		return false
	}
	return a.tree() == b.tree() || (slices.Equal(a.Keys(), b.Keys()) && slices.EqualFunc(a.Items(), b.Items(), isSame))
}

// Compare orders all values by structure. It sorts and groups; unlike Equal it
// puts two unknowns together, so it proves nothing.
func Compare(a, b Value) int {
	if a.kind != b.kind {
		return cmp.Compare(a.kind, b.kind)
	}
	if a.tree() == b.tree() {
		return strings.Compare(a.Text(), b.Text())
	}
	if order := slices.Compare(a.Keys(), b.Keys()); order != 0 {
		return order
	}
	return slices.CompareFunc(a.Items(), b.Items(), Compare)
}

// Sorted returns a list with its elements in the order of Compare.
func Sorted(items []Value) Value {
	return NewList(slices.SortedStableFunc(slices.Values(items), Compare)...)
}

// Distinct is Sorted with repeats of an Equal element removed.
func Distinct(items []Value) Value {
	return NewList(slices.CompactFunc(Sorted(items).Items(), Equal)...)
}

// Fingerprint returns text that is the same exactly where Compare answers 0.
// The ledger and saved decisions store digests of it, so its encoding must never change.
func (v Value) Fingerprint() string {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = v.appendFingerprint((*buffer)[:0])
	return string(*buffer)
}

// Hash is a Fingerprint that takes no memory, for finding values that are likely to be the same.
// It is another in each run, and proves nothing.
func (v Value) Hash() uint64 {
	const prime = 1099511628211
	hash := maphash.String(slotSeed, v.Text()) + uint64(v.kind)
	for _, key := range v.Keys() {
		hash = prime*hash ^ maphash.String(slotSeed, key)
	}
	for _, item := range v.Items() {
		hash = prime*hash ^ item.Hash()
	}
	return hash
}

// buffers spare a text the copies that growing a new one would take.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

func (v Value) appendFingerprint(out []byte) []byte {
	out = append(out, 'a'+byte(v.kind))
	out = appendWithLength(out, v.Text())
	for i, item := range v.Items() {
		if v.kind == Object {
			out = appendWithLength(out, v.Keys()[i])
		}
		out = item.appendFingerprint(out)
	}
	return append(out, ';')
}

// appendWithLength writes "5:hello", so that no text can pass for the structure around it.
func appendWithLength(out []byte, text string) []byte {
	out = strconv.AppendInt(out, int64(len(text)), 10)
	out = append(out, ':')
	return append(out, text...)
}

// UnionKeys iterates in order over the keys that either object has.
func UnionKeys(a, b Value) iter.Seq[string] {
	return func(yield func(string) bool) {
		left, right := a.Keys(), b.Keys()
		for len(left)+len(right) > 0 {
			key := leastFirst(left, right)
			if len(left) > 0 && left[0] == key {
				left = left[1:]
			}
			if len(right) > 0 && right[0] == key {
				right = right[1:]
			}
			if !yield(key) {
				return
			}
		}
	}
}

// leastFirst returns the lesser of the first keys of two lists, of which one may be empty.
func leastFirst(left, right []string) string {
	switch {
	case len(left) == 0:
		return right[0]
	case len(right) == 0, left[0] == right[0]:
		return left[0]
	}
	return min(left[0], right[0])
}
