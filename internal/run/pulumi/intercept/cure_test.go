package intercept

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/cure"
)

func TestAReplacementIsNotMadeInPlaceIfThatLosesAnEdit(t *testing.T) {
	const old = `{"zone":"A","mode":"custom","size":1}`
	for wanted, want := range map[string]cure.Kind{
		`{"zone":"a","mode":"custom","size":2}`: cure.InPlace,
		`{"zone":"a","size":2}`:                 cure.Uncured, // the provider does not list a removal
	} {
		e := newEngine(t, &fakeProvider{forceNew: []string{"zone"}}, nil)
		e.diff(object{old, old, wanted})
		entries := e.run.Log.Entries()
		if len(entries) != 1 || entries[0].Kind != want || (want == cure.Uncured) != strings.HasPrefix(entries[0].Note, "mode: ") {
			t.Errorf("%s: %+v", wanted, entries)
		}
	}
}
