package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Nearly all that trueplan keeps of a plan it keeps to the end. Go collects whenever the heap has doubled,
// which is mostly wasted work on a small plan, and doubles the memory of a large one. So the heap is
// kept at usualBytes while what is in use leaves room there. Beyond that, it grows between two
// collections by stepBytes or by stepPercent, whichever is more.
const (
	usualBytes  = 64 << 20
	leastRoom   = 12 << 20
	stepBytes   = 32 << 20
	stepPercent = 15
)

// PaceCollector sets the pace of garbage collection for the whole process, unless the user has.
func PaceCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		repace(struct{}{})
	}
}

// repace sets the pace by what is in use now, and has itself called after the next collection.
func repace(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(growthFor(live[0].Value.Uint64()))
	runtime.AddCleanup(new(*byte), repace, struct{}{})
}

// growthFor returns the GOGC for a heap with so many bytes in use.
func growthFor(live uint64) int {
	const leastHeap = 4 << 20 // Go counts a smaller one as this
	live = max(live, leastHeap)
	if live+leastRoom <= usualBytes {
		return int(100 * (usualBytes - live) / live)
	}
	return max(int(100*stepBytes/live), stepPercent)
}
