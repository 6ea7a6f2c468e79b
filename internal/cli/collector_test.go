package cli

import "testing"

func TestHeapGrowsFreelyAndThenByShare(t *testing.T) {
	for liveMB, want := range map[uint64]int{0: 1800, 4: 1800, 38: 100, 64: 20, 2000: 20} {
		if got := growthFor(liveMB << 20); got != want {
			t.Errorf("with %d MB in use GOGC is %d, want %d", liveMB, got, want)
		}
	}
}
