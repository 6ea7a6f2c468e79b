package intercept

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/cure"
)

// The sample is as the first release wrote it. Never change it.
func TestFormat1StillOpens(t *testing.T) {
	got, err := LoadDecisions("testdata/decisions-v1.tfplan")
	if err != nil {
		t.Fatal(err)
	}
	// The key and the digests must go on being made the same way.
	want := Decisions{
		digestOf([]byte("example.com/test/acme"), []byte("acme_thing"), []byte("state")): {{
			Kind: cure.InPlace, Attributes: []string{"zone"}, Config: "c", Unsettled: []string{"peer"},
			Pinned: []outputPath{{"identity", "0", "id"}},
			Reasons: []cure.Reason{
				{Attribute: "zone", Cause: "equivalent-scalar", Basis: "rule", Rule: "a", Evidence: "A."},
			},
			PinReasons: []cure.Reason{
				{Attribute: "identity", Cause: "stable-output", Basis: "rule", Rule: "b", Evidence: "B."},
			},
		}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func withDecisions(t testing.TB, text string) (planPath string) {
	planPath = filepath.Join(t.TempDir(), "plan")
	for path, content := range map[string]string{planPath: "a plan\n", DecisionsPath(planPath): text} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return planPath
}

func TestBadDecisionsStopTheApply(t *testing.T) {
	for text, want := range map[string]string{
		``:                      "make the plan again",
		`{"plan": "p"}`:         "no format_version",
		`{"format_version": 1}`: "no plan",
		`{"format_version": 1, "plan": "p", "decisions": {"k": [null]}}`: "no known kind",
		`{"format_version": 2}`: "upgrade trueplan",
		`{"format_version": 1, "plan": "p", "decisions": {"k": [{"kind": "other"}]}}`:  "no known kind",
		`{"format_version": 1, "plan": "p", "decisions": {"k": [{"promised": [[]]}]}}`: "names no output",
		`{"format_version": 1, "plan": "p"}`:                                           "belongs to another plan",
	} {
		if _, err := LoadDecisions(withDecisions(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzDecisions(f *testing.F) {
	sample, _ := os.ReadFile("testdata/decisions-v1.tfplan.trueplan")
	f.Add(string(sample))
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := LoadDecisions(withDecisions(t, text)); err == nil {
			got.NeedProxy()
		}
	})
}

func TestAPlanWithNoCuresHasNoDecisionsBesideIt(t *testing.T) {
	path := withDecisions(t, "those of an earlier plan")
	must(t, Decisions{}.Save(path))
	if _, err := os.Stat(DecisionsPath(path)); err == nil {
		t.Error("there is a file")
	}
	if got, err := LoadDecisions(path); got != nil || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}
