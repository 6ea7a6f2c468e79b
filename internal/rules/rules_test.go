package rules

import (
	"os"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
)

func TestMistakesHaveAPlaceAndAHint(t *testing.T) {
	const head = "version: 1\nrules:\n  - id: a\n    types: x_y\n    evidence: e\n"
	for text, want := range map[string]string{
		head + "    paths: p\n    relation: unorderd":                         `f:7:15: unknown relation "unorderd"; did you mean "unordered"?`,
		head + "    path: p\n    relation: case":                              `f:6:5: a rule has no key "path"; did you mean "paths"?`,
		head + "    relation: case":                                           `f:3:5: a rule needs "paths"`,
		head + "    paths: a[0].b\n    relation: case":                        `f:6:12: path "a[0].b": leave out [index]`,
		head + "    paths: p\n    relation: delimited":                        `f:7:15: ` + "`with`" + ` of the relation delimited needs "separator"`,
		head + "    paths: p\n    relation: empty\n    with: {of: [strng]}":   `f:8:17: unknown of "strng"; did you mean "string"?`,
		head + "    paths: p\n    relation: unused":                           "no rule may ignore an attribute outright",
		head + "    paths: p\n    relation: case\n    on_apply: setles":       `did you mean "settles"?`,
		"version: 1\nrules: [{id: a, paths: p, relation: case, evidence: e}]": "f:2:9: a rule needs `types` or `provider`",
		"version: 2\nrules: []":                                               "f:1:10: this trueplan reads version 1, not 2",
		"rules: []":                                                           `f:1:1: the file needs "version"`,
		"version: 1\nrules: [\n":                                              "f: line 2",
		"version: 1\n---\nversion: 1":                                         "more than one YAML document",
	} {
		if _, err := Parse("f", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\nwant %s\ngot  %v", text, want, err)
		}
	}
}

func TestPaths(t *testing.T) {
	for _, c := range []struct {
		pattern, keys string
		camel, want   bool
	}{
		{"a.b", "a b", false, true},
		{"a.b", "a", false, false},
		{"a.b", "a b c", false, false},
		{"**.b", "b", false, true},
		{"**.b", "x y b", false, true},
		{"a.*_{id,arn}", "a role_arn", false, true},
		{"a.*_id", "a grid", false, false},
		{`a."b.c/*"`, "a b.c/d/e", false, true},
		{"ingress_rule.ip_address", "ingressRules ipAddresses", true, true},
		{"ingress_rule", "ingressRules", false, false},
		{"a.b", "a ( b", false, true},
		{"a.**.b", "a ( x b", false, true},
		{"**.b", "a ( b", false, false},
		{"a.b_c", "a ( bC", true, false},
	} {
		parsed, err := Parse("f", []byte("version: 1\nrules: [{id: a, types: t, relation: case, evidence: e, paths: '"+c.pattern+"'}]"))
		if err != nil {
			t.Fatal(err)
		}
		cursor := NewSet(parsed...).Root(plan.Type{Name: "t", CamelCase: c.camel})
		for key := range strings.FieldsSeq(c.keys) {
			if key == "(" {
				cursor = cursor.Document()
			} else {
				cursor = cursor.Enter(key)
			}
		}
		if got := len(cursor.Rules) > 0; got != c.want {
			t.Errorf("%s at %s: got %v", c.pattern, c.keys, got)
		}
	}
}

// testdata/version1.yaml is a file as a user of format 1 keeps it. It must
// open in every release.
func TestStoredFormatOpens(t *testing.T) {
	text, _ := os.ReadFile("testdata/version1.yaml")
	if parsed, err := Parse("version1.yaml", text); err != nil || len(parsed) != 2 || parsed[1].Twin == nil {
		t.Errorf("%d rules, %v", len(parsed), err)
	}
}

func FuzzParse(f *testing.F) {
	text, _ := os.ReadFile("testdata/version1.yaml")
	f.Add(text)
	f.Fuzz(func(t *testing.T, text []byte) {
		parsed, err := Parse("f", text)
		if err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("the error does not name the file: %v", err)
		} else if err == nil {
			NewSet(parsed...).Root(plan.Type{Provider: "acme", Name: "acme_database"}).Enter("tier")
		}
	})
}
