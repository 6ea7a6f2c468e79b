package acceptance_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
)

// mixedPlans returns plans of both engines, in every form that stands alone.
func mixedPlans(t *testing.T, count int) (plans []string) {
	var files []string
	for _, glob := range []string{"*/*/*.jsonl", "terraform/*/plan.json", "pulumi/*/preview.json", "pulumi/w*/diff.txt", "terraform/[a-d]*/plan.txt"} {
		found, _ := filepath.Glob(root + "testdata/cases/" + glob)
		files = append(files, found...)
	}
	for i := range count {
		plans = append(plans, string(readFile(t, files[i*7%len(files)])))
	}
	return plans
}

// verdictsByStack lists each stack's verdicts, in the report's order and without the stack's name.
func verdictsByStack(report *trueplan.Report) (stacks []string) {
	for i, change := range report.Changes {
		if i == 0 || change.Stack != report.Changes[i-1].Stack {
			stacks = append(stacks, "")
		}
		stacks[len(stacks)-1] += fmt.Sprintln(change.Address, change.Verdict)
	}
	return stacks
}

func TestTwoHundredPlansMakeOneReport(t *testing.T) {
	plans, reports, mixed := t.TempDir(), t.TempDir(), t.TempDir()
	var want []string
	for i, text := range mixedPlans(t, 200) {
		name := fmt.Sprintf("stack-%03d.json", i)
		must(t, os.WriteFile(filepath.Join(plans, name), []byte(text), 0o600))
		alone, _, _ := run(t, filepath.Join(plans, name), "--format", "json")
		must(t, os.WriteFile(filepath.Join(reports, name), []byte(alone), 0o600))
		must(t, os.WriteFile(filepath.Join(mixed, name), []byte([]string{text, alone}[i%2]), 0o600))
		want = append(want, verdictsByStack(mustExplain(t, text))...)
	}
	files, _ := filepath.Glob(filepath.Join(plans, "*"))
	for name, args := range map[string][]string{"files": files, "a folder": {plans}, "reports": {reports}, "plans and reports": {mixed}} {
		report := explain(t, args...)
		s := report.Summary
		if got := verdictsByStack(report); !reflect.DeepEqual(got, want) || s.Real+s.Needless+s.Dropped+s.Unproven+s.Phantom+s.Cascade != len(report.Changes) {
			t.Errorf("%s: %d stacks, want %d; %+v", name, len(got), len(want), s)
		}
	}
}

func TestOneDocumentAfterAnother(t *testing.T) {
	var all strings.Builder
	var want []string
	for i, text := range mixedPlans(t, 200) {
		// Text may retell the JSON beside it, and events may follow their own preview.
		if !strings.HasPrefix(text, "{") || strings.HasPrefix(text, `{"sequence"`) && i > 20 {
			continue
		}
		all.WriteString(text + []string{"", "\n", "\nINFO the next unit\n"}[i%3])
		want = append(want, verdictsByStack(mustExplain(t, text))...)
	}
	if got := verdictsByStack(mustExplain(t, all.String())); !reflect.DeepEqual(got, want) {
		t.Errorf("%d stacks, want %d", len(got), len(want))
	}
}

func TestAReportReadsBackTheSame(t *testing.T) {
	file := filepath.Join(t.TempDir(), "report.json")
	for _, c := range loadCases(t) {
		flags := []string{"--format", "json", "--detailed-exitcode"}
		want, _, wantCode := run(t, append(c.paths(c.Args, nil), flags...)...)
		must(t, os.WriteFile(file, []byte(want), 0o600))
		if got, stderr, code := run(t, append(flags, file)...); got != want || code != wantCode {
			t.Errorf("%s: %s\n%s", c.name, stderr, got)
		}
	}
	if stored := explain(t, root+"testdata/report-v1.json"); len(stored.Changes) == 0 {
		t.Error("the stored report reads as empty")
	}
}

// A log of `plan` and then `show -json` has each change once.
func TestTextThatRetellsJSONIsLeftOut(t *testing.T) {
	const folder = root + "testdata/cases/terraform/beanstalk-settings"
	text, json := string(readFile(t, folder+"/plan.txt")), string(readFile(t, folder+"/plan.json"))
	if got := mustExplain(t, text+json); !reflect.DeepEqual(got, mustExplain(t, json)) {
		t.Errorf("%+v", got.Summary)
	}
	if got := mustExplain(t, strings.Replace(text, "e-c343227c7a", "e-another", 1)+json); len(got.Changes) != 6 {
		t.Errorf("another stack's text is lost: %+v", got.Summary)
	}
	if got := explain(t, folder); len(got.Changes) != 3 || got.Summary.Phantom != 2 {
		t.Errorf("a folder with one plan in three forms: %+v", got.Summary)
	}
}
