package run

import (
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/cure"
)

func TestWithinGivesUpOnWorkThatHangsOrPanics(t *testing.T) {
	if got := Within(&cure.Log{}, time.Hour, func() int { return 1 }); got != 1 {
		t.Errorf("work that ends gave %d", got)
	}
	if got := Within(&cure.Log{}, time.Hour, func() int { panic("injected") }); got != 0 {
		t.Errorf("work that panics gave %d", got)
	}
	hangs := func() int {
		<-t.Context().Done()
		return 1
	}
	if got := Within(&cure.Log{}, time.Millisecond, hangs); got != 0 {
		t.Errorf("work that hangs gave %d", got)
	}
}
