package acceptance_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/internal/cli"
)

// advisedFile returns the file of rules that a remedy advises, or "" if it names no rule.
func advisedFile(remedy string) string {
	_, advice, isSpecific := strings.Cut(remedy, "add a rule to .trueplan.yaml with ")
	if !isSpecific {
		return ""
	}
	file := "version: 1\nrules:\n"
	for i, keys := range strings.Split(strings.TrimSuffix(advice, "."), "; and another with ") {
		file += fmt.Sprintf("  - {id: advised-%d, evidence: As advised., %s}\n", i, keys)
	}
	return file
}

// explainWithRules is explain with a file of the user's rules.
func explainWithRules(t *testing.T, args []string, rules string) *trueplan.Report {
	t.Helper()
	file := filepath.Join(t.TempDir(), "rules.yaml")
	must(t, os.WriteFile(file, []byte(rules), 0o644))

	var out, complaints bytes.Buffer
	args = slices.Concat([]string{"explain", "--format", "json", "--rules", file}, args)
	if code := cli.Run(t.Context(), args, nil, &out, &complaints); code != 0 {
		t.Fatalf("exit %d with\n%s%s", code, rules, &complaints)
	}
	var report trueplan.Report
	must(t, json.Unmarshal(out.Bytes(), &report))
	return &report
}

// openDifference says where in a report a difference is that needs review.
type openDifference struct {
	isDrift              bool
	stack, address, path string
}

// openDifferences returns the remedy of each.
func openDifferences(report *trueplan.Report) map[openDifference]string {
	remedies := map[openDifference]string{}
	for isDrift, changes := range map[bool][]trueplan.Change{false: report.Changes, true: report.Drift} {
		for _, change := range changes {
			for _, d := range change.Differences {
				if !isNoise(d.Verdict) {
					remedies[openDifference{isDrift, change.Stack, change.Address, d.Path}] = d.Remedy
				}
			}
		}
	}
	return remedies
}

// checkAdvice follows each piece of advice in a report by itself, and returns how many there were.
func checkAdvice(t *testing.T, args []string) (count int) {
	t.Helper()
	for place, remedy := range openDifferences(explain(t, args...)) {
		rules := advisedFile(remedy)
		if rules == "" {
			continue
		}
		count++
		if _, isOpen := openDifferences(explainWithRules(t, args, rules))[place]; isOpen {
			t.Errorf("%v: %+v is still open with\n%s", args, place, rules)
		}
	}
	return count
}

func TestAdvisedRulesSettleTheCases(t *testing.T) {
	count := 0
	for _, c := range slices.Concat(loadCases(t), casesIn(t, root+"testdata/samples/", "*")) {
		count += checkAdvice(t, c.paths(c.Args, nil))
		if c.ArgsWithSource != nil {
			count += checkAdvice(t, c.paths(c.ArgsWithSource, nil))
		}
	}
	t.Logf("followed %d pieces of advice", count)
	if count == 0 {
		t.Error("no report advises a rule; has the sentence changed?")
	}
}

// Each of these resembles the other by a wider test than the relation of that name makes.
func TestAdviceWhereTheObviousRelationIsTooNarrow(t *testing.T) {
	pairs := [][2]string{
		{`"one  two"`, `"one two"`},
		{`"192.0.2.7"`, `"192.0.2.7/32"`},
		{`"2031-05-04"`, `"2031-05-04T00:00:00Z"`},
		{`false`, `null`},
		{`"<p>&amp;</p>"`, `"<p>&</p>"`},
	}
	var changes []string
	for i, pair := range pairs {
		changes = append(changes, fmt.Sprintf(`{"address": "acme_box.b%[1]d", "mode": "managed", "type": "acme_box",
			"name": "b%[1]d", "provider_name": "example.com/acme/acme",
			"change": {"actions": ["update"], "before": {"x": %s}, "after": {"x": %s}}}`, i, pair[0], pair[1]))
	}
	planFile := filepath.Join(t.TempDir(), "plan.json")
	text := `{"format_version": "1.2", "resource_changes": [` + strings.Join(changes, ",") + `]}`
	must(t, os.WriteFile(planFile, []byte(text), 0o644))

	if count := checkAdvice(t, []string{planFile}); count != len(pairs) {
		t.Errorf("%d of %d changes have advice", count, len(pairs))
	}
}
