package value

import "testing"

func TestDisputedYAMLIsNeverTheSame(t *testing.T) {
	read := func(text string) Value {
		documents, err := PlainYAML.Parse([]byte(text))
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		return documents[0]
	}
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"{a: 1, b: x}", `{"b": "x", a: 1}`, true},
		{"{a: &x [1], b: *x}", "{a: [1], b: [1]}", true},
		{"{a: 10.0.0.1, b: 500m, c: yes}", `{a: "10.0.0.1", b: "500m", c: yes}`, true},
		{"{<<: {a: 1}, a: 5}", "{a: 5, <<: {a: 1}}", false},
		{"{<<: {a: 1}}", "{a: 1}", false},
		{"{<<: {a: 1}}", "{<<: {a: 1}}", false},
		{"{1.30: a}", `{"1.30": a}`, false},
		{"{80: a}", `{"80": a}`, false},
		{"{true: a}", `{"true": a}`, false},
		{"{~: a}", `{"~": a}`, false},
		{"{on: a, yes: b}", "{yes: b, on: a}", false},
		{"[!x 1]", `[!x "1"]`, false},
		{"%YAML 1.1\n---\n[yes]", "[yes]", false},
		{"[yes]", `["yes"]`, false},
		{"[0755]", "[493]", false},
		{"[1e3]", `["1e3"]`, false},
		{"[1e999]", `["1e999"]`, false},
		{"[1:30]", `["1:30"]`, false},
		{"[0xFFFFFFFFFFFFFFFFFF]", `["0xFFFFFFFFFFFFFFFFFF"]`, false},
		{"[2001-12-14 21:59:43.10 -5]", `["2001-12-14 21:59:43.10 -5"]`, false},
	} {
		if Equal(read(c.a), read(c.b)) != c.same {
			t.Errorf("%s against %s: want the same to be %v", c.a, c.b, c.same)
		}
	}
	if _, err := PlainYAML.Parse([]byte("{a: 1, a: 2}")); err == nil {
		t.Error("a repeated key was read")
	}
}
