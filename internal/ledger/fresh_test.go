package ledger

import (
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/plan"
)

func TestHowLongACreateCounts(t *testing.T) {
	seen := database(uniqueID, "GOLD", "gold")
	created := plan.History{Outcome: plan.Created}
	lastSent := plan.History{Outcome: plan.Created, IsLastSent: true}
	update := func(j *Journal) error { return j.Withdraw(seen.Type, seen.Before) }
	for _, c := range []struct {
		name                     string
		then                     func(*Journal) error
		ofUpdate, ofAReplacement plan.History
	}{
		{"nothing", func(*Journal) error { return nil }, lastSent, lastSent},
		{"an update", update, plan.History{}, created},
		{"another create", func(j *Journal) error { return j.WithdrawAll(seen.Type, seen.Before) }, plan.History{}, plan.History{}},
		{
			"an update that took effect",
			func(j *Journal) error { return j.Observe(seen, []Sighting{{"tier", seen, plan.TookEffect}}) },
			plan.History{Outcome: plan.TookEffect}, plan.History{Outcome: plan.TookEffect},
		},
	} {
		folder := newFolder(t)
		write(t, folder, func(j *Journal) error { return j.ObserveNew([]Sighting{{"tier", seen, plan.Created}}) })
		write(t, folder, c.then)
		for _, when := range []string{"as written", "once compacted"} {
			for action, want := range map[plan.Action]plan.History{plan.Update: c.ofUpdate, plan.Replace: c.ofAReplacement} {
				change := database(uniqueID, "GOLD", "gold")
				change.Action = action
				got := history(folder, change)
				if got.Outcome != want.Outcome || got.IsLastSent != want.IsLastSent {
					t.Errorf("after %s, %s, a planned %s has %+v", c.name, when, action, got)
				}
			}
			_, err := Open(folder, time.Now()).Compact(folder)
			must(t, err)
		}
	}
}

func TestACreateOfAnotherValueEndsAnAcceptance(t *testing.T) {
	folder := newFolder(t)
	write(t, folder, func(j *Journal) error { return j.Accept(database("db", "", "first"), []string{"tier"}, "why") })
	other := database("db", "", "second")
	write(t, folder, func(j *Journal) error { return j.ObserveNew([]Sighting{{"tier", other, plan.Created}}) })
	if got := history(folder, database("db", "", "first")); got.Outcome != "" {
		t.Errorf("got %+v", got)
	}
}
