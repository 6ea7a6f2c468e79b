package acceptance_test

import (
	"slices"
	"testing"

	"github.com/trueplan/trueplan"
)

func TestSamplesHideNothing(t *testing.T) {
	for _, sample := range []string{"first", "second", "third"} {
		var provable, proved, noise, pointedOut int
		for _, c := range casesIn(t, root+"testdata/samples/", sample) {
			report := explain(t, c.paths(c.Args, nil)...)
			checkGrounds(t, report)
			for address, want := range c.Expect {
				got := changeAt(report, address)
				if !isNoise(want.Verdict) || want.Needs == "observation" {
					if !isNoise(want.Verdict) && !slices.Contains(want.Or, got.Verdict) && (isNoise(got.Verdict) || got.Verdict == "") {
						t.Errorf("%s: %s is %q, and matters", c.name, address, got.Verdict)
					}
					continue
				}
				if noise++; isNoise(got.Verdict) || got.Verdict == trueplan.Unproven && isNoise(got.Suspected) {
					pointedOut++
				}
				if want.Needs == "" {
					if provable++; isNoise(got.Verdict) {
						proved++
					}
				}
			}
		}
		t.Logf("%s: proved %d of %d, pointed out %d of %d", sample, proved, provable, pointedOut, noise)
	}
}
