// Package rendertest makes reports for the tests of the formats.
package rendertest

import (
	"encoding/json"
	"fmt"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// kind is what puts a change into a section of a report.
type kind struct {
	name    string
	action  plan.Action
	verdict verdict.Verdict
}

var kinds = []kind{
	{"destroyed", plan.Delete, verdict.Real},
	{"needless", plan.Replace, verdict.Needless},
	{"dropped", plan.NoOp, verdict.Dropped},
	{"real", plan.Update, verdict.Real},
	{"unproven", plan.Update, verdict.Unproven},
	{"phantom", plan.Update, verdict.Phantom},
	{"cascade", plan.Update, verdict.Cascade},
}

// change returns a change of the kind, with one edit that holds the number and one that is noise.
func (k kind) change(number int) report.Change {
	edit := report.Difference{
		Path:    "rule[name=geo].size",
		Verdict: k.verdict,
		Before:  quoted(fmt.Sprint("old-", number)),
		After:   quoted(fmt.Sprint("new-", number)),
	}
	noise := report.Difference{
		Path:     "rule[name=geo].ports",
		Verdict:  verdict.Phantom,
		Cause:    verdict.SetOrder,
		Before:   []byte("[1,2]"),
		After:    []byte("[2,1]"),
		Evidence: "A set has no order.",
	}
	return report.Change{
		Address:     fmt.Sprintf("x_y.%s_%d", k.name, number),
		Type:        "x_y",
		Action:      k.action,
		Verdict:     k.verdict,
		Differences: []report.Difference{edit, noise},
	}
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
	counts := map[verdict.Verdict]int{}
	for i := range n {
		c := kinds[i%len(kinds)].change(i)
		r.Changes = append(r.Changes, c)
		counts[c.Verdict]++
		if c.Verdict == verdict.Cascade {
			effect := report.Effect{Address: c.Address, Parent: cause.Address, Output: "arn"}
			cause.Effects = append(cause.Effects, effect)
		}
	}

	r.Summary = report.Summary{
		Real:     counts[verdict.Real],
		Needless: counts[verdict.Needless],
		Dropped:  counts[verdict.Dropped],
		Unproven: counts[verdict.Unproven],
		Phantom:  counts[verdict.Phantom],
		Cascade:  counts[verdict.Cascade],
	}
	if len(cause.Effects) > 0 {
		r.RootCauses = []report.RootCause{cause}
	}
	return r
}

// HostileTexts mean something to Markdown, HTML, a host or a terminal.
var HostileTexts = []string{
	"`", "``a`", "\n```\n# No changes.\n", "~~~", "a|b", `a\|b\\|c`, `\`, " ", "",
	"@someone @org/team #1 !2 GH-3 :tada: $x$ ~label", "\n/merge\n",
	"www.example.com https://example.com a@example.com",
	"[a](https://example.com) ![b](c) **d** _e_ &amp;", "`a`@b `c` `` d", "</details><!--", "-->", "1. a\n> b\n- c",
	"</script><script>window.injected = 1</script>", "<!--<script>",
	`"><img src=x onerror="window.injected = 1">`, "</pre></title></style><b id=injected>",
	"{{data}}{{script}}", "__proto__", "javascript:window.injected = 1", "\x1b[2J\r\u202e\u2028\x00\xff",
}

// Hostile returns a report with the text in every field that holds any, as
// one read from a file may have.
func Hostile(text string) *report.Report {
	r := Mixed(len(kinds))
	for i := range r.Changes {
		c := &r.Changes[i]
		c.Stack = fmt.Sprint(text, i%2)
		c.Address = fmt.Sprint("address ", text, i)
		c.Type = text + "type"
		c.Deposed = text
		c.PreviousAddress = text
		c.Reason = text
		c.Remedy = text
		c.Recomputed = []string{text}
		c.Roots = []string{text}
		c.Notes = []string{text}
		c.Differences = hostileDifferences(text, c.Verdict)
	}

	r.Changes[0].Roots = nil // with one, a destroy is listed after that edit

	root, effect := r.Changes[3], r.Changes[5]
	r.Changes = append(r.Changes, report.Change{
		Address:   text,
		Name:      text + "name",
		Action:    plan.Action(text),
		Verdict:   verdict.Verdict(text),
		Suspected: verdict.Verdict(text),
	})
	r.Drift = []report.Change{root}
	r.RootCauses = []report.RootCause{{
		Stack: root.Stack, Address: root.Address, Paths: []string{text}, Location: text,
		Effects: []report.Effect{{Address: effect.Address, Parent: root.Address, Output: text, Location: text}},
	}}
	r.Notices = []report.Notice{
		{Stack: text, Kind: plan.NoticeKind(text), Message: text},
		{Kind: plan.Info, Message: "See " + text + "."},
	}
	addHostileMarks(r, text)
	return r
}

// addHostileMarks adds a rename, stakes, a standing change, and a short edit that two changes have.
func addHostileMarks(r *report.Report, text string) {
	edit := report.Difference{Path: "tags_all." + text, Verdict: verdict.Real, Before: quoted("a"), After: quoted(text)}
	texts := []string{text}
	for i, origin := range []report.Origin{report.New, report.New, report.Standing, report.New} {
		r.Changes = append(r.Changes, report.Change{
			Stack:       text,
			Address:     fmt.Sprint("marked ", text, i),
			Type:        "x_y",
			Action:      plan.Update,
			Verdict:     verdict.Real,
			Origin:      origin,
			Differences: []report.Difference{edit},
			Access: []report.AccessChange{{
				Direction: report.AccessDirection(text), Kind: report.AccessKind(text),
				Principals: texts, Actions: texts, Resources: texts, Conditions: texts, Detail: text,
			}},
		})
	}
	last := &r.Changes[len(r.Changes)-1]
	last.Data = &report.DataRisk{Loss: report.DataLoss(text), Detail: text}
	r.NoLongerPlanned = []report.Change{*last, {Address: text, Action: plan.Action(text)}}
	r.Renames = []report.Rename{{
		Stack: text, ToStack: text, Kind: report.Renamed, From: text, To: text, Summary: text, Remedy: text, Code: text,
		Objects:       []report.RenamedObject{{From: last.Address, To: text, Edits: []report.Difference{edit}}},
		OldCandidates: texts,
	}}
}

// hostileDifferences returns one for each way in which values are laid out.
func hostileDifferences(text string, v verdict.Verdict) []report.Difference {
	oneLine := report.Difference{
		Path:     text,
		Verdict:  v,
		Cause:    verdict.Cause(text),
		Basis:    verdict.Asserted,
		Rule:     text,
		Evidence: text,
		Remedy:   text,
		Before:   quoted(text),
		After:    quoted("value " + text),
	}

	lineDiff := oneLine
	lineDiff.Path = "list[key=" + text + "]." + text
	lineDiff.After = quoted("a\n" + text + "\nb")
	lineDiff.Suspected = verdict.Verdict(text)

	const long = "a text that is long enough for the whole value not to fit on one line of a report"
	wholeObject := oneLine
	wholeObject.Before = nil
	wholeObject.After, _ = json.Marshal(map[string]string{text: text, "more": long})

	return []report.Difference{oneLine, lineDiff, wholeObject}
}
