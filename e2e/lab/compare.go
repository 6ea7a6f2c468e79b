package lab

import (
	"slices"
	"testing"
	"time"
)

// Compare times a command bare and under trueplan, in turn so that a busy spell touches both
// alike. It reports the medians of their wall times, and of the CPU time of all their processes.
func Compare(b *testing.B, bare, cured func()) {
	var wall, cpu [2][]time.Duration
	for b.Loop() {
		for i, run := range []func(){bare, cured} {
			start, spent := time.Now(), commandsCPU.Load()
			run()
			wall[i] = append(wall[i], time.Since(start))
			cpu[i] = append(cpu[i], time.Duration(commandsCPU.Load()-spent))
		}
	}
	b.ReportMetric(0, "ns/op")
	reportMedians(b, "", wall)
	reportMedians(b, "cpu-", cpu)
}

func reportMedians(b *testing.B, prefix string, times [2][]time.Duration) {
	median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2].Seconds() }
	b.ReportMetric(median(0), prefix+"s-bare")
	b.ReportMetric(median(1), prefix+"s-trueplan")
	b.ReportMetric(median(1)/median(0), prefix+"ratio")
}
