package value

// Overhead is what each value adds to a Size, besides its text.
const Overhead = 16

// largestSize keeps sums and small multiples of sizes from overflowing.
const largestSize = 1 << 48

// Size returns about how many bytes v takes when it is written out, in constant
// time. A part that v holds in several places counts each time, so a budget that
// is charged with it also bounds all that walks the value later.
func (v Value) Size() int64 {
	if children := v.tree(); children != nil {
		return children.size
	}
	return Overhead + int64(v.length)
}

func sizeOf(keys []string, items []Value) int64 {
	size := int64(Overhead)
	for _, key := range keys {
		size += int64(len(key))
	}
	for i := range items {
		size = min(size+items[i].Size(), largestSize)
	}
	return size
}
