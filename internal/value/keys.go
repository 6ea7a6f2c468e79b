package value

import (
	"hash/maphash"
	"slices"
	"sync/atomic"
)

// keyList is the sorted keys of an object. Nothing modifies one, so objects of one shape share it.
type keyList []string

func (k *keyList) all() []string {
	if k == nil {
		return nil
	}
	return *k
}

// recentKeys has the shapes of some objects that were lately made. A hash only picks a slot, as in recent.
var recentKeys [recentSlots]atomic.Pointer[keyList]

// keysOf returns the keys of fields that are sorted and distinct.
func keysOf(fields []Field) *keyList {
	var hash uint64
	for i := range fields {
		hash += maphash.String(slotSeed, fields[i].Key)
	}
	slot := &recentKeys[hash%recentSlots]
	if known := slot.Load(); areKeysOf(known.all(), fields) {
		return known
	}

	keys := make(keyList, len(fields))
	for i := range fields {
		keys[i] = fields[i].Key
	}
	slot.Store(&keys)
	return &keys
}

func areKeysOf(keys []string, fields []Field) bool {
	return slices.EqualFunc(keys, fields, func(key string, f Field) bool { return key == f.Key })
}
