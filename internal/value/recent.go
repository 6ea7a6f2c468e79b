package value

import (
	"hash/maphash"
	"slices"
)

// recent remembers some of what was lately parsed, so that equal parts share their memory. Most of a
// plan repeats what stands close by: the new side of a change the old, and each resource parts of the last.
//
// A hash only picks a slot, whose content is then compared in full, and replaced if it is another.
type recent struct {
	texts  [recentSlots]string
	values [recentSlots]Value
	wholes [recentSlots]whole
}

// whole is a short value that was read by itself, such as the marks that all resources of a type have.
type whole struct {
	written []byte
	// depth is the number of lists and objects round it.
	depth int
	value Value
}

// longestWhole keeps the copies of what is written within a megabyte.
const longestWhole = 1024

const recentSlots = 1024

var slotSeed = maphash.MakeSeed()

// slotOf hashes only the start of a long text, since that is hashed again for each value round it.
func slotOf(text []byte) uint64 {
	const longestHashed = 1024
	return (maphash.Bytes(slotSeed, text[:min(len(text), longestHashed)]) + uint64(len(text))) % recentSlots
}

// text returns the bytes as a string.
func (r *recent) text(content []byte) string {
	slot := &r.texts[slotOf(content)]
	if *slot != string(content) {
		*slot = string(content)
	}
	return *slot
}

// composite returns the list or the object that is written so. An object's fields are sorted.
func (r *recent) composite(kind Kind, fields []Field, written []byte) Value {
	if len(fields) == 0 {
		return composite(kind, nil, nil)
	}
	slot := &r.values[slotOf(written)]
	if slot.kind == kind && slot.isMadeOf(fields) {
		return *slot
	}

	var keys *keyList
	if kind == Object {
		keys = keysOf(fields)
	}
	*slot = composite(kind, keys, valuesOf(fields))
	return *slot
}

// isMadeOf reports whether v has these very children. It does not look below them.
func (v Value) isMadeOf(fields []Field) bool {
	hasItems := slices.EqualFunc(v.Items(), fields, func(item Value, f Field) bool { return Identical(item, f.Value) })
	return hasItems && (v.kind == List || areKeysOf(v.Keys(), fields))
}
