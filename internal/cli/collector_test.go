package cli

import "testing"

func TestHeapGrowsByBytesAndThenByShare(t *testing.T) {
	for liveMB, want := range map[uint64]int{0: 1200, 4: 1200, 48: 100, 96: 50, 160: 30, 2000: 30} {
		if got := growthFor(liveMB << 20); got != want {
			t.Errorf("with %d MB in use GOGC is %d, want %d", liveMB, got, want)
		}
	}
}
