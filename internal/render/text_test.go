package render

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/render/rendertest"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

func textOf(t testing.TB, r *report.Report, options TextOptions) string {
	t.Helper()
	var out strings.Builder
	if err := Text(&out, r, options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func edit(path, before, after string) report.Difference {
	return report.Difference{Path: path, Verdict: verdict.Real, Before: json.RawMessage(before), After: json.RawMessage(after)}
}

func change(address string, action plan.Action, differences ...report.Difference) report.Change {
	return report.Change{Address: "x_y." + address, Type: "x_y", Action: action, Verdict: verdict.Real, Differences: differences}
}

func reportOf(changes ...report.Change) *report.Report {
	r := &report.Report{FormatVersion: report.FormatVersion, Changes: changes}
	for _, c := range changes {
		report.Count(&r.Summary, c.Verdict)
	}
	return r
}

// taggedStack has a default tag edit on 43 resources, of which the last also gains a permission.
func taggedStack() *report.Report {
	var changes []report.Change
	for i := range 43 {
		changes = append(changes, change(fmt.Sprint("r", i), plan.Update, edit("tags_all.CostCenter", `"1001"`, `"2002"`)))
	}
	last := &changes[42]
	last.Differences = append(last.Differences, edit("policy.Action[1]", "", `"s3:PutObject"`))
	last.Access = []report.AccessChange{{Direction: report.Gained, Principals: []string{"worker"}, Actions: []string{"s3:PutObject"}}}
	return reportOf(changes...)
}

func TestEqualDifferencesAreOneEntryInEveryFormat(t *testing.T) {
	r := taggedStack()
	text := textOf(t, r, TextOptions{})
	checkOrder(t, text, "worker gains s3:PutObject", "x_y.r42", "default tag CostCenter: 1001 → 2002, on 43 resources", "39 more, 1 listed above")

	verbose := textOf(t, r, TextOptions{Verbose: true})
	for name, shown := range map[string]string{"text": text, "verbose": verbose, "markdown": markdownOf(t, r, MarkdownOptions{})} {
		if got := strings.Count(shown, "2002"); got != 1 {
			t.Errorf("%s has the edit %d times:\n%s", name, got, shown)
		}
	}
	if !strings.Contains(verbose, "x_y.r41") {
		t.Errorf("--verbose does not name every resource:\n%s", verbose)
	}
	if groups := viewOf(r).Sections[edited].Groups; len(groups) != 1 || len(groups[0].Members) != 43 {
		t.Errorf("the page has the groups %v", groups)
	}
	if repeats := report.WithRepeats(r).Repeats; len(repeats) != 1 || len(repeats[0].Changes) != 43 {
		t.Errorf("the JSON has the repeats %v", repeats)
	}
}

func TestWhatOnlyLooksEqualIsNotMerged(t *testing.T) {
	masked := edit("password", `"(sensitive)"`, `"(sensitive)"`)
	masked.Sensitive = true
	forcing := edit("zone", `"a"`, `"b"`)
	forcing.ForcesReplacement = true
	r := reportOf(
		change("a", plan.Replace, masked, forcing, edit("size", "1", "2")),
		change("b", plan.Replace, masked, forcing, edit("size", "1", `"2"`)),
	)
	if text := textOf(t, r, TextOptions{}); strings.Contains(text, "resources") || strings.Count(text, "forces replacement") != 2 {
		t.Error(text)
	}
}

func TestSectionsAddUpToTheHeadlineAndTheEnginesLine(t *testing.T) {
	r := rendertest.Mixed(14)
	r.Changes[0].Verdict = verdict.Unproven
	text := textOf(t, reportOf(r.Changes...), TextOptions{})
	checkOrder(t, text, "10 to review (3 real, 2 needless, 2 dropped, 3 unproven), 4 noise",
		"2 to add, 8 to change, 4 to destroy (2 replacements count twice); besides 2 other changes.",
		"Destroyed or replaced (1 real, 1 unproven)", "for it (2)", "applied (2)", "Real changes (2 more)", "decide (2)", "needed (4)")
}

func TestStacksAreNotInterleaved(t *testing.T) {
	r := rendertest.Mixed(21)
	r.RootCauses = nil
	for i := range r.Changes {
		r.Changes[i].Stack = "stack" + strconv.Itoa(i/7)
	}
	r.Changes = r.Changes[1:] // the first stack destroys nothing

	var stacks []int
	for _, number := range regexp.MustCompile(`x_y\.[a-z]+_(\d+)`).FindAllStringSubmatch(textOf(t, r, TextOptions{}), -1) {
		n, _ := strconv.Atoi(number[1])
		stacks = append(stacks, n/7)
	}
	if len(stacks) != 20 || !slices.Equal(slices.Compact(stacks), []int{1, 2, 0}) {
		t.Errorf("changes are listed from the stacks %v", stacks)
	}
}

func TestTheNewLeadsAndAStandingDestroyIsNotFolded(t *testing.T) {
	r := reportOf(
		change("gone", plan.Delete, edit("id", `"old-id"`, "")),
		change("perpetual", plan.Update, edit("ttl", `"60s"`, `"1m"`)),
		change("drifted", plan.Update, edit("size", "9", "1")),
		change("mine", plan.Update, edit("port", "80", "443")),
	)
	for i := range r.Changes {
		r.Changes[i].Origin = report.Standing
	}
	r.Changes[2].RevertsDrift = true
	r.Changes[2].Differences[0].RevertsDrift = true
	r.Changes[3].Origin = report.New
	r.NoLongerPlanned = []report.Change{change("adopted", plan.Update, edit("open", "true", "false"))}
	r.NoLongerPlanned[0].RevertsDrift = true

	text := textOf(t, r, TextOptions{})
	checkOrder(t, text, "1 new, 3 standing", "80 → 443", "Standing destroys", "old-id", "Standing:", "x_y.drifted", "reverts drift", "9 → 1",
		"x_y.perpetual", "No longer planned", "x_y.adopted", "adopts a change made outside")
	if strings.Contains(text, "60s") {
		t.Errorf("a standing change is not folded:\n%s", text)
	}
	checkOrder(t, markdownOf(t, r, MarkdownOptions{}), "x_y.mine", "x_y.gone", "<details><summary>Standing", "1 will revert drift", "60s", "</details>", "x_y.adopted")
}

func TestARenameHoldsItsHalvesAndEffects(t *testing.T) {
	r := reportOf(change("a", plan.Delete), change("b", plan.Create), change("user", plan.Replace), change("other", plan.Delete))
	r.Changes[0].Data = &report.DataRisk{Loss: report.CertainLoss, Detail: "It holds data."}
	r.Renames = []report.Rename{{
		Kind: report.Renamed, From: "x_y.a", To: "x_y.b", Effects: []string{"x_y.user"}, Remedy: "Add this.", Code: "moved {\n}\n",
		Objects: []report.RenamedObject{{From: "x_y.a", To: "x_y.b", Edits: []report.Difference{edit("size", "1", "2")}}},
	}}
	checkOrder(t, textOf(t, r, TextOptions{}), "Renamed", "(3 real)", "x_y.a → x_y.b", "It holds data.", "size: 1 → 2", "x_y.user  replace", "moved {",
		"Destroyed or replaced (1 real)", "x_y.other")
}

func TestNoLineHasEqualSidesWithoutAReason(t *testing.T) {
	predicted := edit("name", `"a"`, `"a"`)
	predicted.Verdict, predicted.Predicted = verdict.Cascade, true
	masked := edit("password", `"(sensitive)"`, `"(sensitive)"`)
	masked.Sensitive = true
	for want, d := range map[string]report.Difference{
		`"a" → "a"  # unknown in the plan, and comes back the same`: predicted,
		"# the hidden value changes":                                masked,
		"# they differ only in empty fields":                        edit("rule", `{"a":1,"b":null}`, `{"a":1,"b":[]}`),
		"# listed by the engine":                                    edit("size", "1", "1"),
		`"\u00e9" → "e\u0301"`:                                      edit("name", `"\u00e9"`, `"e\u0301"`),
	} {
		checkOrder(t, textOf(t, reportOf(change("a", plan.Update, d)), TextOptions{Verbose: true}), want)
	}
}
