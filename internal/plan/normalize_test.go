package plan

import "testing"

func TestNormalizesToAgreesWithNormalizeName(t *testing.T) {
	names := []string{"", "_", "a", "A_b", "ab", "ab_", "abs", "aws:S3", "awss3", "É_t", "ét", "K", "\u212a", "a\xff"}
	for _, name := range names {
		for _, other := range names {
			normalized := NormalizeName(other)
			if got := NormalizesTo(name, normalized); got != (NormalizeName(name) == normalized) {
				t.Errorf("NormalizesTo(%q, %q) = %v", name, normalized, got)
			}
		}
	}
}
