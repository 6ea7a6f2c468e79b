package cloudformation

import "testing"

func parsed(t testing.TB, text string) *Template {
	t.Helper()
	template, err := ParseTemplate([]byte(text), "")
	if err != nil {
		t.Fatal(err)
	}
	return template
}

func TestNudgeIsBookkeeping(t *testing.T) {
	queue := func(metadata string) string {
		return "Resources: {Q: {Type: 'AWS::SQS::Queue', Metadata: {" + metadata + "}}}"
	}
	alone := func(after string) string {
		return ready + "Changes: [{ResourceChange: {Action: Modify, LogicalResourceId: Q, BeforeContext: {Metadata: {a: b}}, AfterContext: {Metadata: {" + after +
			"}}, Details: [{ChangeSource: DirectModification, Target: {Attribute: Metadata, AfterValue: x}}]}}]"
	}
	for _, c := range [][2]string{
		{explain(t, queue("'trueplan:nudge': '1'"), queue("")), "Q update phantom"},
		{explain(t, queue("'trueplan:nudge': '1'"), queue("a: b")), "Q update real"},
		{explain(t, "", "", alone("a: b, 'trueplan:nudge': '1'")), "Q update phantom; incomplete"},
		{explain(t, "", "", alone("a: c, 'trueplan:nudge': '1'")), "Q update real; incomplete"},
	} {
		if c[0] != c[1] {
			t.Errorf("want %q, got %q", c[1], c[0])
		}
	}
}

func TestReadingBack(t *testing.T) {
	const resources = "\nResources: {Q: {Type: T}}"
	for _, c := range []struct {
		read, wanted string
		stores       bool
	}{
		{"Description: ? Shop", "Description: 🚀 Shop", true},
		{"?Description: Why?", "Description: Why?", true},
		{"Metadata: {??: a, ??: b}", "Metadata: {東京: b, 大阪: a}", true},
		{`Description: "\u20ac ?"`, `Description: "\u20ac £"`, true},
		{"? Description\n: a", "Description: a", true},
		{`Description: "\u20ac"`, `Description: "\u00a3"`, false},
		{"Description: a?", "Description: ab", false},
		{"Description: ??", "Description: €", false},
		{"Metadata: {??: a}", "Metadata: {東京: a, b: a}", false},
		{"Metadata: {a: 1}", "Metadata: {a: '1'}", false},
	} {
		read, err := ParseDeployed(c.read + resources)
		if err != nil || read.Stores(parsed(t, c.wanted+resources)) != c.stores || read.Text() != nil {
			t.Errorf("%s read back as %s: want %t (%v)", c.wanted, c.read, c.stores, err)
		}
	}
}
