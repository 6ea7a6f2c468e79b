package acceptance_test

import (
	"slices"
	"testing"

	"github.com/trueplan/trueplan"
)

// score counts what trueplan makes of the noise in a sample.
type score struct {
	// provable noise needs nothing but the plan.
	provable, proved int
	// Noise is pointed out if it is proved or suspected.
	noise, pointedOut int
}

func (s *score) add(want label, got trueplan.Change) {
	isProved := isNoise(got.Verdict)
	isSuspected := got.Verdict == trueplan.Unproven && isNoise(got.Suspected)
	s.noise++
	if isProved || isSuspected {
		s.pointedOut++
	}
	if want.Needs != "" {
		return
	}
	s.provable++
	if isProved {
		s.proved++
	}
}

// scoreSample fails the test if a change that matters is cleared or left out.
func scoreSample(t *testing.T, sample string) (s score) {
	for _, c := range casesIn(t, root+"testdata/samples/", sample) {
		report := explain(t, c.paths(c.Args, nil)...)
		checkGrounds(t, report)
		for address, want := range c.Expect {
			got := changeAt(report, address)
			isHidden := isNoise(got.Verdict) || got.Verdict == ""
			if !isNoise(want.Verdict) && isHidden && !slices.Contains(want.Or, got.Verdict) {
				t.Errorf("%s: %s is %q, and matters", c.name, address, got.Verdict)
			}
			if isNoise(want.Verdict) && want.Needs != "observation" {
				s.add(want, got)
			}
		}
	}
	return s
}

func TestSamplesHideNothing(t *testing.T) {
	// These are today's scores. Raise one when the rules improve.
	floors := []struct {
		sample             string
		proved, pointedOut int
	}{
		{"first", 10, 15},
		{"second", 12, 15},
		{"third", 16, 21},
	}
	for _, floor := range floors {
		s := scoreSample(t, floor.sample)
		t.Logf("%s: proved %d of %d, pointed out %d of %d", floor.sample, s.proved, s.provable, s.pointedOut, s.noise)
		if s.proved < floor.proved || s.pointedOut < floor.pointedOut {
			t.Errorf("%s: want at least %d proved and %d pointed out", floor.sample, floor.proved, floor.pointedOut)
		}
	}
}
