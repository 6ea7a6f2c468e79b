package ledger

import (
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/plan"
)

func TestAnUnseenWriteEndsTheObservationsOfItsTypes(t *testing.T) {
	folder := newFolder(t)
	written, accepted, other := database("a", "X", "x"), database("b", "X", "x"), database("c", "X", "x")
	other.Type.Name = "acme_queue"
	observe(t, folder, written)
	observe(t, folder, other)
	write(t, folder, func(j *Journal) error { return j.Accept(accepted, []string{"tier"}, "It is the same.") })

	write(t, folder, func(j *Journal) error {
		count, err := j.WithdrawTypes(func(t plan.Type) bool { return t == written.Type })
		if count != 1 {
			t.Errorf("%d entries were withdrawn, want 1", count)
		}
		return err
	})
	for change, isKept := range map[*plan.Change]bool{written: false, accepted: true, other: true} {
		Open(folder, time.Now()).Recall(change, Observed, Accepted)
		if (len(change.History) > 0) != isKept {
			t.Errorf("%s has the history %v", change.Before.Get("id").Text(), change.History)
		}
	}
}
