package report

import (
	"os"
	"testing"
)

func FuzzParse(f *testing.F) {
	stored, err := os.ReadFile("../../testdata/report-v1.json")
	if _, failure := Parse(stored); err != nil || failure != nil {
		f.Fatal(err, failure)
	}
	f.Add(stored)
	f.Fuzz(func(t *testing.T, text []byte) {
		if r, err := Parse(text); err == nil && Merge(nil, r, &Report{}).Summary != r.Summary {
			t.Error("the summary changes in a merge with nothing")
		}
	})
}
