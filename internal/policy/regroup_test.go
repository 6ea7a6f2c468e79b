package policy

import (
	"math/rand/v2"
	"testing"
)

func TestIsRegroupingAgreesWithAnEvaluator(t *testing.T) {
	s := sampler{rand.New(rand.NewPCG(5, 6))}
	differing := 0
	for range 1000 {
		statements := s.policy()
		before := s.regroup(statements)
		after := s.regroup(s.regroup(statements))
		isRegrouping := func() bool {
			return IsRegrouping(policyOf(t, textOf(t, before)), policyOf(t, textOf(t, after)))
		}
		if !isRegrouping() {
			t.Fatalf("a regrouping is missed:\n%s\n%s", textOf(t, before), textOf(t, after))
		}

		edited := s.IntN(len(after))
		after[edited] = s.edit(after[edited])
		if isWider, isNarrower := s.observe(before, after); !isWider && !isNarrower {
			continue
		}
		differing++
		if isRegrouping() {
			t.Fatalf("a request tells these apart:\n%s\n%s", textOf(t, before), textOf(t, after))
		}
	}
	if differing < 200 {
		t.Errorf("only %d edits made a difference", differing)
	}
}
