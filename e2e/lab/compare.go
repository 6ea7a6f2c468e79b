package lab

import (
	"slices"
	"testing"
	"time"
)

// Compare times a command bare and under trueplan, in turn so that a busy spell
// touches both alike, and reports the medians of their wall times.
func Compare(b *testing.B, bare, cured func()) {
	var times [2][]time.Duration
	for b.Loop() {
		for i, run := range []func(){bare, cured} {
			start := time.Now()
			run()
			times[i] = append(times[i], time.Since(start))
		}
	}
	median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2].Seconds() }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(0), "s-bare")
	b.ReportMetric(median(1), "s-trueplan")
	b.ReportMetric(median(1)/median(0), "ratio")
}
