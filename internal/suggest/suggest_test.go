package suggest

import (
	"slices"
	"testing"
)

func TestHint(t *testing.T) {
	few := []string{"delete", "destroy", "drift"}
	many := slices.Repeat([]string{"aws_security_group_rule"}, 17)
	for _, c := range []struct {
		name, given string
		valid       []string
		want        string
	}{
		{"two letters swapped", "detsroy", few, `; did you mean "destroy"?`},
		{"another case", "DRIFT", few, `; did you mean "drift"?`},
		{"the nearer of two", "tags", []string{"tables", "tag", "tagged"}, `; did you mean "tag"?`},
		{"more edits in a longer name", "aws_security_group", many, `; did you mean "aws_security_group_rule"?`},
		{"nothing near", "remove", few, "; choose from delete, destroy, drift"},
		{"nothing near, and too many to list", "remove", many, ""},
		{"no choices", "remove", nil, ""},
	} {
		if got := Hint(c.given, c.valid); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
