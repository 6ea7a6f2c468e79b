package rulecheck

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

func TestPropose(t *testing.T) {
	parse := func(text string) value.Value {
		v, err := value.ParseJSON([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	for _, c := range []struct{ before, after, want string }{
		{`{"x": "A"}`, `{"x": "a"}`, `id: t-x paths: "x" relation: case`},
		{`{"x": "v1"}`, `{"x": "v12"}`, `id: t-x paths: "x" relation: synonyms with: {values: ["v1", "v12"]}`},
		{`{"x": {"a.b": 5}}`, `{"x": {}}`, `id: t-x-a-b paths: "x.\"a.b\"" relation: default with: {value: 5}`},
		{`{"x": ["A", "B"]}`, `{"x": ["a", "b"]}`, `id: t-x paths: "x" relation: case`},
		{
			`{"x": "[1, 2]"}`, `{"x": "[2, 1]"}`,
			`id: t-x paths: "x" relation: json id: t-x-2 paths: "x" relation: unordered`,
		},
		{`{"x": ["a"]}`, `{"x": ["a", "b"]}`, ""},
		{`{"password": "hunter22"}`, `{"password": "hunter23"}`, ""},
	} {
		example := &rules.Example{Type: plan.Type{Name: "t"}, Before: parse(c.before), After: parse(c.after)}
		tried := trial{set: rules.NewSet(), example: example}
		judged := tried.judge(tried.change())

		var drafts []rules.Draft
		for _, d := range judged.Differences {
			drafts = append(drafts, Propose(judged, d)...)
		}
		file := rules.FileOf(drafts, "why")
		if _, err := rules.Parse("file", []byte(strings.Join(file, "\n"))); err != nil {
			t.Error(err)
		}
		if got := withoutCommonLines(file); got != c.want {
			t.Errorf("%s to %s:\nwant %s\ngot  %s", c.before, c.after, c.want, got)
		}
	}
}

func withoutCommonLines(file []string) string {
	var kept []string
	for _, line := range file[2:] {
		line = strings.TrimLeft(line, " -")
		if line != `types: "t"` && line != `evidence: "why"` {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, " ")
}
