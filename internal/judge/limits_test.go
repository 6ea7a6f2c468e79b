package judge

import (
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

const blanksAreUnset = "paths: '*', relation: empty"

// What JSON proves, text proves only if it shows all that the proof rests on.
func TestTextClearsLessThanJSON(t *testing.T) {
	const byCase = "paths: '**.a', relation: case"
	list := []value.Path{value.PathOf("l")}
	for _, c := range []struct {
		name, before, after string
		rules               []string
		limits              plan.Limits
		want                string
	}{
		{"all in view", "a: x", "a: X", []string{byCase, blanksAreUnset}, plan.Limits{}, "phantom"},
		{"blanks may differ unseen", "a: x", "a: X", []string{byCase}, plan.Limits{}, "unproven?phantom"},
		{"a condition on a hidden value", "a: x", "a: X", []string{byCase + ", when: {mode: [null]}", blanksAreUnset}, plan.Limits{}, "unproven?phantom"},
		{"unset may be empty", "a: null", "a: x", []string{"paths: a, relation: default, with: {value: x}", blanksAreUnset}, plan.Limits{}, "unproven?phantom"},
		{"a number cannot be empty", "a: null", "a: 1", []string{"paths: a, relation: default, with: {value: 1}", blanksAreUnset}, plan.Limits{}, "phantom"},
		{"a list without its order", "l: [{a: x}]", "l: [{a: X}]", []string{byCase, blanksAreUnset}, plan.Limits{OrderNotShown: list}, "unproven?phantom"},
		{"a set needs no order", "l: [{a: x}]", "l: [{a: X}]", []string{byCase, blanksAreUnset, "paths: l, relation: unordered"}, plan.Limits{OrderNotShown: list}, "phantom"},
		{"no difference shown", "a: x", "a: x", nil, plan.Limits{}, "unproven"},
	} {
		change := update("x", c.before, c.after)
		if got := outcome(judgeOne(knowing(c.rules...), change)); got != "phantom" {
			t.Errorf("%s, as JSON: got %s", c.name, got)
		}
		*change.EditLimits() = c.limits
		change.EditLimits().FromText = true
		if got := outcome(judgeOne(knowing(c.rules...), change)); got != c.want {
			t.Errorf("%s: want %s, got %s", c.name, c.want, got)
		}
	}
}

func TestAValueWhoseNameIsLeftOutMayBeASecret(t *testing.T) {
	for name, isSecret := range map[string]bool{"": true, "name: region,": false} {
		change := update("x", "env: [{"+name+" value: a}]", "env: [{"+name+" value: b}]")
		*change.EditLimits() = plan.Limits{FromText: true, PartlyShown: []value.Path{value.PathOf("env")}}
		if got := judgeOne(knowing(), change).Differences[0]; got.After.Is(value.Sensitive) != isSecret {
			t.Errorf("with %q: %+v", name, got)
		}
	}
}
