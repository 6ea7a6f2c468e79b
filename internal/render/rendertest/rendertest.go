// Package rendertest makes reports for the tests of the formats.
package rendertest

import (
	"encoding/json"
	"fmt"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

var kinds = []struct {
	name    string
	action  plan.Action
	verdict verdict.Verdict
	count   func(*report.Summary) *int
}{
	{"destroyed", plan.Delete, verdict.Real, func(s *report.Summary) *int { return &s.Real }},
	{"needless", plan.Replace, verdict.Needless, func(s *report.Summary) *int { return &s.Needless }},
	{"dropped", plan.NoOp, verdict.Dropped, func(s *report.Summary) *int { return &s.Dropped }},
	{"real", plan.Update, verdict.Real, func(s *report.Summary) *int { return &s.Real }},
	{"unproven", plan.Update, verdict.Unproven, func(s *report.Summary) *int { return &s.Unproven }},
	{"phantom", plan.Update, verdict.Phantom, func(s *report.Summary) *int { return &s.Phantom }},
	{"cascade", plan.Update, verdict.Cascade, func(s *report.Summary) *int { return &s.Cascade }},
}

func quoted(text string) json.RawMessage {
	raw, _ := json.Marshal(text)
	return raw
}

// Mixed returns n changes, no two alike, that belong to each section in turn:
// x_y.destroyed_0, x_y.needless_1, and so on. The first real change causes every cascade.
func Mixed(n int) *report.Report {
	r := &report.Report{FormatVersion: report.FormatVersion}
	cause := report.RootCause{Address: "x_y.real_3", Paths: []string{"size"}}
	for i := range n {
		kind := kinds[i%len(kinds)]
		*kind.count(&r.Summary)++
		c := report.Change{Address: fmt.Sprintf("x_y.%s_%d", kind.name, i), Type: "x_y", Action: kind.action, Verdict: kind.verdict}
		c.Differences = []report.Difference{
			{Path: "rule[name=geo].size", Verdict: kind.verdict, Before: quoted(fmt.Sprint("old-", i)), After: quoted(fmt.Sprint("new-", i))},
			{Path: "rule[name=geo].ports", Verdict: verdict.Phantom, Cause: verdict.SetOrder, Before: []byte("[1,2]"), After: []byte("[2,1]"), Evidence: "A set has no order."},
		}
		if r.Changes = append(r.Changes, c); kind.verdict == verdict.Cascade {
			cause.Effects = append(cause.Effects, report.Effect{Address: c.Address, Parent: cause.Address, Output: "arn"})
		}
	}
	if len(cause.Effects) > 0 {
		r.RootCauses = []report.RootCause{cause}
	}
	return r
}

// HostileTexts mean something to Markdown, HTML, a host or a terminal.
var HostileTexts = []string{
	"`", "``a`", "\n```\n# No changes.\n", "~~~", "a|b", `a\|b\\|c`, `\`, " ", "",
	"@someone @org/team #1 !2 GH-3 :tada: $x$ ~label", "\n/merge\n", "www.example.com https://example.com a@example.com",
	"[a](https://example.com) ![b](c) **d** _e_ &amp;", "`a`@b `c` `` d", "</details><!--", "-->", "1. a\n> b\n- c",
	"</script><script>window.injected = 1</script>", "<!--<script>", `"><img src=x onerror="window.injected = 1">`, "</pre></title></style><b id=injected>",
	"{{data}}{{script}}", "__proto__", "javascript:window.injected = 1", "\x1b[2J\r\u202e\u2028\x00\xff",
}

// Hostile returns a report with the text in every field that holds any, as
// one read from a file may have.
func Hostile(text string) *report.Report {
	r := Mixed(len(kinds))
	object, _ := json.Marshal(map[string]string{text: text, "more": "a text that is long enough for the whole value not to fit on one line of a report"})
	for i := range r.Changes {
		c := &r.Changes[i]
		c.Stack, c.Address = fmt.Sprint(text, i%2), fmt.Sprint("address ", text, i)
		c.Type, c.Deposed, c.PreviousAddress, c.Reason, c.Remedy = text+"type", text, text, text, text
		c.Recomputed, c.Roots, c.Notes = []string{text}, []string{text}, []string{text}
		d := report.Difference{
			Path: text, Verdict: c.Verdict, Cause: verdict.Cause(text), Basis: verdict.Asserted, Rule: text, Evidence: text, Remedy: text,
			Before: quoted(text), After: quoted("value " + text),
		}
		lines, whole := d, d
		lines.Path, lines.After, lines.Suspected = "list[key="+text+"]."+text, quoted("a\n"+text+"\nb"), verdict.Verdict(text)
		whole.Before, whole.After = nil, object
		c.Differences = []report.Difference{d, lines, whole}
	}
	odd := report.Change{Address: text, Name: text + "name", Action: plan.Action(text), Verdict: verdict.Verdict(text), Suspected: verdict.Verdict(text)}
	root, effect := r.Changes[3], r.Changes[5]
	r.Changes, r.Drift = append(r.Changes, odd), []report.Change{root}
	r.RootCauses = []report.RootCause{{
		Stack: root.Stack, Address: root.Address, Paths: []string{text}, Location: text,
		Effects: []report.Effect{{Address: effect.Address, Parent: root.Address, Output: text, Location: text}},
	}}
	r.Notices = []report.Notice{{Stack: text, Kind: plan.NoticeKind(text), Message: text}, {Kind: plan.Info, Message: "See " + text + "."}}
	return r
}
