package text

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

func parse(text string) []*Preview {
	var lines []input.Line
	for i, line := range strings.Split(text, "\n") {
		lines = append(lines, input.Line{Number: i + 1, Text: line})
	}
	return Parse(lines)
}

// onlyStep parses a text that must have one run with one step.
func onlyStep(t *testing.T, text string) *Step {
	t.Helper()
	previews := parse(text)
	if len(previews) != 1 || len(previews[0].Steps) != 1 {
		t.Fatalf("want one run with one step in %q", text)
	}
	return previews[0].Steps[0]
}

// show tells apart the values that JSON has no word for.
func show(v value.Value) string {
	switch {
	case v.Is(value.Sensitive):
		return "secret"
	case v.Kind() == value.Absent:
		return "absent"
	case v.Kind() == value.Hidden:
		return "hidden"
	case v.Kind() == value.Unknown:
		return "unknown"
	}
	return string(v.AppendJSON(nil))
}

const update = "    ~ aws:sqs/queue:Queue: (update)\n"

func TestReadsBothSidesOfAProperty(t *testing.T) {
	for _, c := range []struct{ name, lines, before, after string }{
		{"an edit", `~ p: 1 => 2`, `1`, `2`},
		{"an addition", `+ p: true`, `absent`, `true`},
		{"a removal", `- p: "a"`, `"a"`, `absent`},
		{"a removal and an addition", "- p: 1\n+ p: \"1\"", `1`, `"1"`},
		{"an arrow in a string", `~ p: "a => b" => "c"`, `"a => b"`, `"c"`},
		{"a secret", `~ p: [secret] => "[secret]"`, `secret`, `secret`},
		{"an unknown", `~ p: "a" => [unknown]`, `"a"`, `unknown`},
		{"an unknown of an older release", `~ p: <null> => output<string>`, `null`, `unknown`},
		{"strings that differ past the cut", `~ p: "abc..." => "abc..."`, `hidden`, `hidden`},
		{"strings that are quoted twice", `~ p: "\"a\"" => "\"b\""`, `"a"`, `"b"`},
		{"a hidden diff", `~ p (hidden)`, `hidden`, `hidden`},
		{"an asset", `~ p: asset(file:aa->bb) { ./f }`, `"asset aa"`, `"asset bb"`},
		{"an archive on several lines", "~ p: archive(assets:aa->bb) {\n    ~ \"f\": 1\n  }", `"archive aa"`, `"archive bb"`},
		{"an object", "~ p: {\n    ~ a: 1 => 2\n    + b: 3\n  }", `{"a":1}`, `{"a":2,"b":3}`},
		{"a document in a string", "~ p: (json) {\n    ~ a: 1 => 2\n  }", `"{\"a\":1}"`, `"{\"a\":2}"`},
		{
			"a move past elements that are left out", "~ p: [\n    - [0]: 1\n    + [2]: 1\n  ]",
			`[1,"(unchanged)"]`, `["(unchanged)",1]`,
		},
		{
			"a long text, whose lines are not kept", "~ p:\n    - canary\n    + one\n    + two",
			`"(text, lines removed: 1)"`, `"(text, lines added: 2)"`,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			step := onlyStep(t, update+"      "+strings.ReplaceAll(c.lines, "\n", "\n      "))
			if len(step.Properties) != 1 || step.UnreadLine != 0 {
				t.Fatalf("want one property and no unread line, got %+v", step)
			}
			p := step.Properties[0]
			if show(p.Before) != c.before || show(p.After) != c.after || !p.Changes {
				t.Errorf("want %s => %s, got %s => %s (%t)", c.before, c.after, show(p.Before), show(p.After), p.Changes)
			}
		})
	}
}

func TestNamesTheFirstLineThatItCannotRead(t *testing.T) {
	for _, c := range []struct {
		name, lines string
		want        int
	}{
		{"a value of no known form", "      ~ a: 1 => what\n      ~ b: what", 2},
		{"text after a string", `      ~ a: "x" y`, 2},
		{"an object that is cut off", "      ~ a: {\n          ~ b: 1 => 2", 3},
		{"an object that runs into the totals", "      ~ a: {\nResources:", 2},
		{"an edit below a foreign line", "      [urn=u]\n      ~ a: 1 => 2\nretrying\n      ~ b: 1 => 2", 5},
		{"nesting without end", strings.Repeat("      ~ a: {\n", value.MaxDepth), value.MaxDepth/2 + 1},
	} {
		if got := onlyStep(t, update+c.lines).UnreadLine; got != c.want {
			t.Errorf("%s: want line %d, got %d", c.name, c.want, got)
		}
	}
}

func TestReadsAHeading(t *testing.T) {
	step := onlyStep(t, `
    - aws:s3/bucket:Bucket: (delete[retain]) 🔓
        [id=logs-1]
        [urn=urn:pulumi:dev::shop::aws:s3/bucket:Bucket::logs]
        [provider: old => new]`)
	got := fmt.Sprintln(step.Op, step.Token, step.ID, step.URN, step.Providers, step.Retained, step.Unprotects)
	want := "delete aws:s3/bucket:Bucket logs-1 urn:pulumi:dev::shop::aws:s3/bucket:Bucket::logs [old new] true true\n"
	if got != want {
		t.Errorf("want %sgot  %s", want, got)
	}

	const urn = "urn:pulumi:dev::shop::my:index:Site$aws:s3/bucket:Bucket::logs"
	if step := onlyStep(t, "+ "+urn+": (create)"); step.URN != urn || step.Token != "aws:s3/bucket:Bucket" {
		t.Errorf("with --urns, got %+v", step)
	}
}

func TestReadsARowOfTheTable(t *testing.T) {
	for row, want := range map[string]string{
		" ~   └─ aws:sqs:Queue  jobs  update  [diff: +tags~name,policy]": "update jobs [tags name policy]",
		" +   ├─ aws:sqs:Queue  my jobs  created (2s)":                   "create my jobs []",
		" +-  └─ aws:sqs:Queue  jobs  replace  [diff: ~name]":            "replace jobs [name]",
		" ++ aws:sqs:Queue jobs creating replacement":                    "replace jobs []",
		" -- aws:sqs:Queue jobs delete original":                         "delete-replaced jobs []",
		" -   └─ aws:sqs:Queue  jobs  **deleting failed**":               "delete jobs []",
		"     └─ aws:sqs:Queue  jobs  [diff: ~protect]":                  "same jobs [protect]",
		"     pulumi:pulumi:Stack  shop-dev":                             "same shop-dev []",
	} {
		step := onlyStep(t, row)
		if got := fmt.Sprintf("%s %s %v", step.Op, step.Name, step.Listed); got != want {
			t.Errorf("%s: want %q, got %q", row, want, got)
		}
	}
}

func TestPrefersTheDiffToARowOfTheSameResource(t *testing.T) {
	step := onlyStep(t, " ~  aws:sqs:Queue jobs update [diff: ~name]\n"+
		update+"        [urn=urn:pulumi:dev::shop::aws:sqs/queue:Queue::jobs]")
	if step.URN == "" {
		t.Error("the row was kept")
	}
}

func TestTellsTheStacksOutputsFromAResources(t *testing.T) {
	preview := parse(`
  pulumi:pulumi:Stack: (same)
    ~ aws:sqs/queue:Queue: (refresh)
        --outputs:--
      ~ drifted: 1 => 2
    ~ aws:sns/topic:Topic: (update)
        --outputs:--
      ~ echoed: 1 => 2
    --outputs:--
  ~ exported: 1 => 2`)[0]

	keys := func(properties []Property) (found []string) {
		for _, p := range properties {
			found = append(found, p.Key)
		}
		return found
	}
	got := fmt.Sprint(keys(preview.Steps[1].Properties), keys(preview.Steps[2].Properties), keys(preview.Outputs))
	if want := "[drifted] [] [exported]"; got != want {
		t.Errorf("want %s, got %s", want, got)
	}
}

func TestReadsTheTotals(t *testing.T) {
	preview := parse("Resources:\n    + 2 to create\n    +-1 to replace\n    7 unchanged\nDuration: 3s")[0]
	want := map[string]int{"create": 2, "update": 0, "delete": 0, "replace": 1}
	if !maps.Equal(preview.Totals, want) || preview.TotalsLine != 1 || preview.Unchanged != 7 {
		t.Errorf("got %+v", preview)
	}
	if cut := parse(update + "Resources:")[0]; cut.Totals != nil {
		t.Errorf("a text that ends at the title has the totals %v", cut.Totals)
	}
}

func TestNotesHowARunWent(t *testing.T) {
	const totals = "Resources:\n    1 unchanged\n"
	for text, want := range map[string][]string{
		"Previewing update (dev):":  {"previews", "started"},
		"Updating (dev):":           {"started"},
		"Previewing refresh (dev):": {"previews", "refreshes", "started"},
		"Refreshing (dev):":         {"refreshes", "started"},
		update + "[snip]":           {"gap"},
		totals + "...":              nil,
		update + "    error: no":    {"failed"},
		"Resources:\n    1 errored": {"failed"},

		"warning: Attempting to deploy with 1 pending operations from previous deployment.": {"interrupted"},
	} {
		p := parse(text)[0]
		flags := map[string]bool{
			"started": p.Started, "previews": p.Previews, "refreshes": p.OnlyRefreshes,
			"gap": p.HasGap, "failed": p.Failed, "interrupted": p.Interrupted,
		}
		maps.DeleteFunc(flags, func(_ string, isSet bool) bool { return !isSet })
		if got := slices.Sorted(maps.Keys(flags)); !slices.Equal(got, want) {
			t.Errorf("%q: want %v, got %v", text, want, got)
		}
	}
}

func TestBeginsANewRunAtAFirstLineOrAfterTotals(t *testing.T) {
	const totals = "Resources:\n    ~ 1 to update\n"
	var steps []int
	for _, preview := range parse("Previewing update (a):\n" + update + "Previewing update (b):\n" + totals + update + update) {
		steps = append(steps, len(preview.Steps))
	}
	if want := []int{1, 0, 2}; !slices.Equal(steps, want) {
		t.Errorf("want runs of %v steps, got %v", want, steps)
	}
}
