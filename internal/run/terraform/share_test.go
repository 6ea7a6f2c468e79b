package terraform

import (
	"testing"

	"github.com/trueplan/trueplan/internal/run/relay"
)

func TestASharedProcessEndsWithItsLastUser(t *testing.T) {
	stops := 0
	process := &instance{users: 1, stop: func() { stops++ }}
	p := &provider{}
	p.offers.Store("west", offer{process: process})

	if _, isHeld := p.holdConfiguredAs(relay.Message("east")); isHeld {
		t.Fatal("a process was given to another configuration")
	}
	if _, isHeld := p.holdConfiguredAs(relay.Message("west")); !isHeld {
		t.Fatal("the process was not shared")
	}
	if leaveAll(process); stops != 0 {
		t.Error("it ended while a dry run used it")
	}
	if leaveAll(process); stops != 1 {
		t.Errorf("it was ended %d times", stops)
	}
	if _, isHeld := p.holdConfiguredAs(relay.Message("west")); isHeld || p.holdAny() != nil {
		t.Error("it was shared after its end")
	}
}
