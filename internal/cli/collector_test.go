package cli

import "testing"

func TestHeapIsKeptAtItsUsualSizeAndThenGrowsInSteps(t *testing.T) {
	for liveMB, want := range map[uint64]int{0: 1500, 4: 1500, 32: 100, 52: 23, 64: 50, 2000: 15} {
		if got := growthFor(liveMB << 20); got != want {
			t.Errorf("with %d MB in use GOGC is %d, want %d", liveMB, got, want)
		}
	}
}
